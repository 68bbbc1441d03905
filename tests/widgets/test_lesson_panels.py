"""Lessons keep their place, and follow the reader's word list."""

from itertools import product

import pytest
from helpers.tab import Tab
from pandas import DataFrame
from selectolax.lexbor import LexborHTMLParser

from wordgame import Lexicon, WordGameError, charts, formats, tables, widgets

PUZZLE = formats.load_puzzle("bonnie-and-clyde")


def published(panel, storage):
    return Tab(panel, storage, address="http://localhost/lesson")


def prediction(question="How many?"):
    return widgets.Prediction(question, {"One": 1, "Two": 2}, 2, "There are two.")


@pytest.mark.parametrize("panel", [widgets.Elimination, widgets.ProofWalk, widgets.CacheFinder])
def test_a_walk_returns_to_its_step(panel):
    storage = {}
    published(panel(PUZZLE), storage).do("step", "next").do("step", "next")
    assert " 2 of " in published(panel(PUZZLE), storage).text
    assert " 0 of " in published(panel(PUZZLE), {}).text


def test_each_word_keeps_its_own_step():
    storage = {}
    tab = published(widgets.Elimination(PUZZLE), storage)
    tab.do("step", "end").do("word", "1").do("step", "next")
    tab = published(widgets.Elimination(PUZZLE), storage)
    assert "Clue 1 of 7" in tab.text
    assert "Clue 7 of 7" in tab.do("word", "0").text


def test_a_prediction_is_kept_for_its_own_question():
    storage = {}
    published(prediction(), storage).do("predict", "Two")
    assert published(prediction(), storage).said == "Well predicted. There are two."
    assert published(prediction("How few?"), storage).said == ""


def test_a_cell_that_is_run_again_starts_again():
    storage = {}
    Tab(prediction(), storage).do("predict", "Two")
    assert storage == {}


def test_a_newer_bookmark_is_left_alone():
    storage = {}
    published(prediction(), storage).do("predict", "One")
    newer = dict.fromkeys(storage, '{"version": 2}')
    tab = published(prediction(), dict(newer)).do("predict", "Two")
    assert "newer version" in tab.text
    assert tab.storage == newer


def test_a_solved_puzzle_is_solved_again_and_an_edited_one_waits():
    storage = {}
    published(widgets.PuzzleEditor(), storage).do("solve", clues="blast 5-5")
    tab = published(widgets.PuzzleEditor(), storage)
    assert tab.panel.puzzle.words[0].clues[0].guess == "BLAST"
    tab.do("draft", clues="blast 5-")
    tab = published(widgets.PuzzleEditor(), storage)
    assert (tab.panel.puzzle, tab.said) == (None, "")


def shown(result):
    """The text of a result, once its stand-in has had its turn."""
    Tab(result.children[0], {})
    tab = Tab(result.children[0], {})
    return tab.text + tab.said


def ranking(lexicon):
    return widgets.Table("Openers", tables.ranking([], lexicon).head(3))


def test_a_result_follows_the_list_through_a_refusal_and_back():
    picker = Tab(widgets.WordPicker(), {})
    result = widgets.WithWords(picker.panel, ranking)
    usual = shown(result)

    picker.do("upload", "list.txt", [b"zorgy zorgs"]).do("use", "dictionary")
    assert "ZORGY" in shown(result)
    picker.do("upload", "list.txt", [b"planet rocket"]).do("use", "dictionary")
    assert "five" in shown(result)
    assert "Openers" not in shown(result)
    picker.do("forget")
    assert shown(result) == usual


def test_a_result_refuses_a_list_that_would_take_minutes():
    words = ("".join(letters) for letters in product("bcdghjklm", repeat=5))
    with_many = widgets.WithWords(widgets.WordPicker(Lexicon(words)), ranking)
    assert "at most 50,000 words" in shown(with_many)


def test_a_chart_of_one_length_names_it_once():
    sizes = tables.set_sizes(Lexicon(["listen", "silent", "planet", "rocket"]))
    described = charts.set_sizes(sizes).description
    assert "50% of accepted words have an anagram at 6 letters. " in described


def test_a_result_needs_a_picker(lexicon):
    with pytest.raises(WordGameError, match="WordPicker"):
        widgets.WithWords(lexicon, ranking)


def supposing(**options):
    blank = DataFrame("?", index=list("BLOCK"), columns=["in", 1, 2, 3, 4, 5])
    marked = blank.copy()
    marked.at["B", "in"] = "no"
    steps = [("Start.", blank), ("STOCK breaks, so B is out.\nBLAST is full.", marked)]
    clues = [("BLAST", "1-1"), ("CRANE", "2-1"), ("STOCK", "1-1")]
    return Tab(widgets.GridWalk("Supposing", steps, clues, **options), {})


def texts(tab, selector):
    return ["".join(node.text().split()) for node in LexborHTMLParser(tab.html).css(selector)]


def test_a_grids_step_gives_its_working_lights_its_clues_and_is_not_saved_in_a_notebook():
    tab = supposing()
    assert texts(tab, ".wg-lit") == []
    assert tab.do("step", "next").said == "STOCK breaks, so B is out."
    assert texts(tab, "details li") == ["BLASTisfull."]
    assert [clue[:5] for clue in texts(tab, ".wg-lit")] == ["BLAST", "STOCK"]
    assert "B is out" not in str(tab.panel._repr_mimebundle_())


def test_grids_at_once_stand_before_and_after_their_reasons():
    tab = supposing(at_once=True)
    assert texts(tab, "[aria-label=Before] .wg-no") == texts(tab, "button") == []
    assert texts(tab, "[aria-label=After] .wg-new") == ["out"]
    assert "STOCK breaks" in tab.text
