"""Pasted listings and lists: how each was read is shown, and can be corrected."""

import json
import re

import pytest
from helpers import desk
from helpers.paths import CASES
from helpers.tab import Tab

from wordgame import Lexicon, SpellingList, WordGameError, formats, geocache, mastermind, widgets
from wordgame.cli import main

LISTINGS = json.loads((CASES / "listings.json").read_text("utf-8"))
REAL = LISTINGS[0]


def solve(tmp_path, capsys, text):
    (tmp_path / "listing.txt").write_text(text, "utf-8")
    status = main(["solve", str(tmp_path / "listing.txt")])
    return status, " ".join("".join(capsys.readouterr()).split())


@pytest.mark.parametrize("case", json.loads((CASES / "places.json").read_text("utf-8")), ids=str)
def test_a_link_means_its_destination(case):
    place = geocache.read_location(case["text"])
    assert [place.latitude, place.longitude] == pytest.approx(case["decimal"])


def test_a_rare_answer_that_one_slip_would_explain_is_doubted(tmp_path, capsys):
    assert "ALANT" not in solve(tmp_path, capsys, REAL["text"])[1]
    slipped = REAL["text"].replace("DEPTH\t2-0", "DEPTH\t1-0").replace("TPE", "TOE")
    assert re.search("Coordinates.*ALANT.*DEPTH.*PLANT", solve(tmp_path, capsys, slipped)[1])


def test_the_last_puzzles_title_and_formula_do_not_carry_over():
    tab = Tab(widgets.PuzzleEditor(example=formats.load_puzzle("bonnie-and-clyde")), {}).do(
        "example"
    )
    old = tab.panel.puzzle
    tab.do("solve", clues=REAL["text"], title=old.title, formula=old.formula)
    assert (tab.panel.puzzle.title, REAL["result"] in tab.text) == ("", True)


def test_make_it_uses_the_words_on_the_screen():
    teacher = desk.paste(desk.desk({}).do("kind", "spelling"), "owl\ngym")
    desk.make(teacher, "spelling", pasted="knee\nsign\nisland")
    pupil = Tab(widgets.SpellingBoard(), {}, code=desk.links(teacher)[0])
    assert sorted(pupil.panel.value.spellings.words) == ["island", "knee", "sign"]


@pytest.mark.parametrize("name", ["3-1", "TRUE"])
def test_a_pupils_name_stays_a_name_in_the_csv(name):
    teacher = desk.make(desk.desk({}).do("kind", "spelling"), "spelling", pasted="owl")
    pupil = Tab(widgets.SpellingBoard(), {}, code=desk.links(teacher)[0]).do("skip")
    desk.add_results(teacher, desk.result_of(pupil, name)).press("download_table", "The class")
    assert teacher.downloads[-1].splitlines()[1].startswith(f"'{name},")


def test_a_link_too_long_for_google_classroom_is_offered_as_a_file():
    teacher = desk.make(desk.desk({}).do("kind", "spelling"), "spelling", pasted="owl")
    assert "Classroom" not in teacher.text
    words = Lexicon.default().words(8)[::90]
    long = "\n".join(
        f"{word}: {other}" for word, other in zip(words[:200], words[200:], strict=False)
    )
    assert "Classroom takes 2,024" in desk.make(teacher, "spelling", pasted=long).text


@pytest.mark.parametrize(
    "above", ["```csv\n", "Exported on Monday,\nRoom 4,Ms Li\n", "List,Help\n"]
)
def test_whatever_stands_above_a_lists_header_is_no_word(above):
    assert SpellingList.read(f"{above}Word,Meaning\nowl,a bird\ngym,a hall").words == ("owl", "gym")


@pytest.mark.parametrize(
    "text",
    ["GUESS,ANN,BO\nCRANE,2-2,1-1\nMOIST,1-1,2-2", "ANN,BO,Guess\n2-2,1-1,CRANE\n1-1,2-2,MOIST"],
)
def test_a_header_in_capitals_or_with_the_guess_last(text):
    (first, clues), (second, _) = mastermind.read_puzzle(text)
    assert (first, second, list(map(str, clues))) == ("ANN", "BO", ["CRANE 2-2", "MOIST 1-1"])


@pytest.mark.parametrize("guess", ["Bië Mîvé-Seç", "暇剤表ズクザォ", "Gure ✅", "CRANE\tmore"])
@pytest.mark.parametrize(
    "table",
    [
        "Guess,Ann,Bo\n{},2-2,1-1\nMOIST,1-1,2-2\nBULKY,1-1,0-0",
        "guess,shared,placed\n{},2,2\nMOIST,1,1\nBULKY,0,0",
    ],
)
def test_a_broken_first_row_under_a_header_is_an_error(table, guess):
    with pytest.raises(WordGameError, match="Line 2"):
        mastermind.read_puzzle(table.format(f'"{guess}"'))


def test_a_sentence_between_the_header_and_the_clues_is_no_clue():
    clues = mastermind.read_clues("Guess Answer\nAllow 1-2 hours.\nCRANE 2-2\nMOIST 1-1")
    assert list(map(str, clues)) == ["CRANE 2-2", "MOIST 1-1"]
