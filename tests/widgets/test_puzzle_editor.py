"""The editor shows a listing's blocks, and lets a person choose among them and mend their rows."""

import json

import pytest
from helpers.paths import CASES
from helpers.spreadsheets import ods, xlsx
from helpers.tab import Tab
from selectolax.lexbor import LexborHTMLParser

from wordgame import widgets

LISTINGS = json.loads((CASES / "listings.json").read_text("utf-8"))
TABLE, WRAPPED, TWO_LISTS = (LISTINGS[i]["text"] for i in (0, 7, 10))
PLACE, OTHER_PLACE = LISTINGS[0]["result"], LISTINGS[10]["result"]
# Its worked example passes for more of the first word's clues.
MISREAD = "Say it were BLAST:\nCRAFT 2-2\nCRUMB 1-0\n\n" + TWO_LISTS.replace(
    "Romeo's clues", "Go on"
)


def editor(storage=None):
    storage = {} if storage is None else storage
    return Tab(widgets.PuzzleEditor(), storage, address="https://words.example/your-own-puzzle")


def uses(tab):
    return [each.attributes["value"] for each in LexborHTMLParser(tab.html).css("[selected]")]


def marked(tab, kind):
    marks = LexborHTMLParser(tab.html).css(f"[data-{kind}]")
    return [mark.parent.attributes["data-key"] for mark in marks]


def mend(tab, line, text):
    return tab.do("mend", source=f"line-{line}", **{f"line-{line}": text})


def chosen(storage=None):
    tab = editor(storage).do("solve", clues=MISREAD)
    assert (uses(tab), OTHER_PLACE in tab.text) == (["first", "first", "second"], False)
    return tab.do("use_block", "neither", source="block-1")


def test_a_choice_is_used_saved_and_kept_through_a_reload():
    tab = chosen(storage := {})
    assert OTHER_PLACE in tab.text
    assert "CRAFT" not in tab.do("save").downloads[0]
    assert OTHER_PLACE in editor(storage).text


def test_a_choice_stays_with_its_block_as_the_text_is_edited():
    edited = "Terrain 2/2\n\n" + MISREAD.replace("CRUMB 1-0", "CRUMB 1-1")
    tab = chosen().do("solve", clues=edited)
    assert uses(tab) == ["neither", "neither", "first", "second"]
    assert uses(tab.do("solve", clues=TABLE)) == ["both"]


def test_a_choice_comes_back_with_the_text_that_was_set_aside():
    tab = chosen().do("open", "clues.txt", [b"CRAFT 2-2\nCRUMB 1-0"])
    assert uses(tab) == ["first"]
    assert OTHER_PLACE in tab.do("undo").do("solve").text


def test_the_suspect_clue_is_marked_and_mended_in_the_listing():
    for slip in ("DEPTH\t1-0", "DEPTH\t5-0", "DWPTH\t2-0"):
        tab = editor().do("solve", clues=TABLE.replace("DEPTH\t2-0", slip))
        assert marked(tab, "suspect") == ["line-11"]
        mend(tab, 11, "DEPTH\t2-0\t2-0")
        assert (PLACE in tab.text, marked(tab, "suspect")) == (True, [])
        assert "Difficulty: 3/5" in tab.text


def test_a_refused_edit_is_marked_and_takes_the_coordinates_away():
    tab = mend(editor().do("solve", clues=TABLE), 11, "DEPTH 2-3 2-0")
    assert (marked(tab, "fault"), tab.said[:9]) == (["line-11"], "Line 11: ")
    assert (PLACE in tab.text, tab.do("waypoint").downloads) == (False, [])
    assert PLACE in mend(tab, 11, "DEPTH 2-0 2-0").text


def test_a_row_of_one_cell_to_a_line_is_mended_or_taken_out_whole():
    tab = editor().do("solve", clues="CRAFT\n2-2\nCRUMB\n1-0\nEXALT\n3-2")
    mend(mend(tab, 3, ""), 1, "MEANT 2-2")
    assert list(map(str, tab.panel.puzzle.words[0].clues)) == ["MEANT 2-2", "EXALT 3-2"]


def test_rows_that_are_out_of_date_are_neither_shown_nor_mended():
    tab = editor().do("solve", clues=TABLE).do("draft", clues=f"Hello\n{TABLE}")
    assert (uses(tab), "Press Solve first" in mend(tab, 11, "").said) == ([], True)


def test_the_lines_of_the_formula_are_shown():
    tab = editor().do("solve", clues=WRAPPED)
    shown = LexborHTMLParser(tab.html).css("[data-key=formula-lines] li")
    assert [each.text()[:15] for each in shown] == ["Line 10 The fin", "Line 11 (M - 1)"]


@pytest.mark.parametrize("saved_as", [xlsx, ods])
def test_a_spreadsheet_opens_as_a_listing(saved_as):
    data = saved_as([line.split("\t") for line in TABLE.splitlines()])
    tab = editor().do("open", "cache", [data])
    assert (uses(tab), PLACE in tab.text) == (["both"], True)
    assert PLACE in tab.do("open", "notes.txt", [b"No clues in this one."]).text
