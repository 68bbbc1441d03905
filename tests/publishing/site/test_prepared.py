"""A prepared page is the page that its notebook makes, at a fraction of the cost."""

import json
import os
import subprocess
import sys

import pytest

from wordgame.errors import WordGameError
from wordgame.publishing.site.prepared.opening import NotebookFunction
from wordgame.publishing.site.prepared.packing import prepare
from wordgame.publishing.workbook import PAGES
from wordgame.resources import bundled

# Prints what each panel shows once every prediction is made, and which libraries opening it took.
SHOW = """
import json, random, re, sys
from pathlib import Path
from ipywidgets.widgets.widget import _instances
from wordgame.publishing.workbook import read_outputs
from wordgame.widgets.base import arguments, diagnostics
diagnostics.dealer().getrandbits = lambda bits: 0
way, notebook, stem = sys.argv[1:]
if way == "run":
    from wordgame.publishing.site.prepared.cells import run_cells
    outputs = run_cells(Path(notebook))
else:
    from wordgame.publishing.site.prepared.opening import open_page
    open_page(stem + ".pickle")
    outputs = read_outputs(Path(stem + ".json").read_text())
outputs = [output for cell in outputs.values() for output in cell]
shown = [_instances[text] for kind, text, _ in outputs if kind == "widget"]
panels = [getattr(widget, "children", [widget])[0] for widget in shown]
for panel in panels:
    panel._receive({"do": "arrive"})
libraries = sorted({"pandas", "matplotlib"} & sys.modules.keys())
for panel in panels:
    if type(panel).__name__ == "Prediction":
        panel._receive({"do": "predict", "value": panel._choices[0]})
seen = [text for kind, text, _ in outputs if kind != "widget"] + [p.view["html"] for p in panels]
seen = [re.sub(r"wg\\d+|\\b[mp][0-9a-f]{10}\\b", "id", text) for text in seen]
print(json.dumps([seen, libraries]), file=sys.__stdout__)
"""
# Like the Anagram game, each is one call with no results in it. `pages/` plays them.
LIKE_THE_BOARD = {"word-scramble", "spelling-board", "new-puzzles", "teachers-desk"}


def python(*arguments):
    environment = os.environ | {"VOILA_PREHEAT": "False", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.name not in LIKE_THE_BOARD], ids=lambda page: page.name
)
def test_it_shows_all_that_the_notebook_does_and_opens_without_pandas(page, tmp_path):
    places = bundled("notebooks") / page.file, tmp_path / "page"
    python("-m", "wordgame.publishing.site.prepared", *places)
    expected, _ = json.loads(python("-c", SHOW, "run", *places))
    shown, libraries = json.loads(python("-c", SHOW, "open", *places))
    assert shown == expected != []
    assert libraries == []


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("from random import Random", "imports random"),
        ("import math, datetime", "imports datetime"),
        ("walk.step = 3", "uses .step"),
        ("walk.observe(print)", "uses .observe"),
        ("%time 1", "not plain Python"),
    ],
)
def test_a_notebook_that_might_differ_between_runs_is_not_prepared(code, reason, tmp_path):
    cell = {"cell_type": "code", "source": code, "metadata": {}}
    (tmp_path / "own.ipynb").write_text(json.dumps({"cells": [cell]}))
    with pytest.raises(WordGameError, match=reason):
        prepare(tmp_path / "own.ipynb")


def test_a_notebooks_function_runs_without_the_names_in_its_annotations():
    function = NotebookFunction("double", "def double(words: Lexicon):\n    return words * TIMES")
    function.names = {"TIMES": 2}
    assert function("ab") == "abab"
