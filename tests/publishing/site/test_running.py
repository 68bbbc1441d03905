"""A notebook is run once for the site. Each panel is live and right, or says that it is not."""

import re

import pytest
from helpers.workbooks import PAGES, write_notebook

from wordgame.errors import WordGameError
from wordgame.publishing.site.prepared.opening import NotebookFunction
from wordgame.publishing.site.running import run_page
from wordgame.publishing.workbook import Page

START = "from wordgame import *\nfrom wordgame import formats, widgets\nimport pandas as pd"
PUZZLE = "puzzle = formats.load_puzzle('bonnie-and-clyde')\n"


def panels_of(folder, *cells):
    page = Page.read(write_notebook(folder / "own.ipynb", START, *cells))
    run = run_page(page, folder, {})
    assert [each for outputs in run.outputs.values() for each in outputs if "ename" in each] == []
    return list(run.panels.values())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_shipped_panel_is_live(page, site):
    """The build has made each again with no pandas, and found it the same as the notebook's."""
    html = (site.folder / f"{page.name}.html").read_text("utf-8")
    assert 'class="site-widget"' in html
    assert not re.search("site-still|site-text|could not be made", html)


def test_panels_stay_live_through_changes_shared_chance_and_any_kind_of_function(tmp_path):
    (tmp_path / "plans.py").write_text("def last(words, clues):\n    return words[-1]\n")
    panels = panels_of(
        tmp_path,
        PUZZLE + "walk = widgets.Elimination(puzzle)\nwalk.step = 3\nwalk",
        "import random\nrng = random.Random()\nwidgets.AnagramBoard('five', rng=rng)",
        "widgets.AnagramBoard('long', rng=rng)",
        "words = widgets.WordPicker()\n"
        "size = lambda lexicon: pd.DataFrame({'n': [len(lexicon.words(5))]})\n"
        "widgets.WithWords(words, lambda lexicon: widgets.Table('Size', size(lexicon)))",
        "from plans import last\nwidgets.StrategyRace({'Last': last}, pool='common')",
        "import ipywidgets\nipywidgets.VBox([widgets.SetLookup('LATER')])",
    )
    assert [panel.problem for panel in panels] == [""] * 6
    assert not any(panel.is_followed for panel in panels)


def test_a_panel_that_a_browser_could_not_repeat_says_why(tmp_path):
    own_kind, own_value, moved, followed = panels_of(
        tmp_path,
        "class Mine(widgets.SetLookup):\n    pass\nMine('LATER')",
        "class Text(str):\n    pass\nwidgets.SetLookup(Text('LATER'))",
        "board = widgets.AnagramBoard('five')\nboard._receive({'do': 'skip'})\nboard",
        "lookup = widgets.SetLookup('LATER')\nlookup.observe(print, 'letters')\nlookup",
    )
    assert "class of the notebook's own" in own_kind.problem
    assert "given a Text" in own_value.problem
    assert "would not come out there" in moved.problem
    assert (followed.problem, followed.is_followed) == ("", True)


def test_a_cell_that_kills_python_is_named(tmp_path):
    with pytest.raises(WordGameError, match=r"own.ipynb, cell 2 .*Python stopped"):
        panels_of(tmp_path, "import os; os._exit(1)")


def test_a_notebooks_function_runs_without_the_names_in_its_annotations():
    function = NotebookFunction("double", "def double(words: Lexicon):\n    return words * TIMES")
    function.names = {"TIMES": 2}
    assert function("ab") == "abab"
