# The dependencies of pyproject.toml, from conda-forge. A test keeps the two in step.
name: wordgame
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget>=0.9.18
  - ipykernel>=6.29,<7
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - lazy-loader>=0.4
  - matplotlib-base>=3.9
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2
  - pillow>=10
  - platformdirs>=3
  - segno>=1.6
  - voila>=0.5.11,<0.6
  - pip
  - pip:
      - -e .
