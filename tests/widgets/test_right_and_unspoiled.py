"""The pages say what is right, help when asked, and give nothing away unasked."""

import re

import pytest
from helpers import paths
from helpers.every_widget import PUZZLE, make
from helpers.tab import Tab

from wordgame import Lexicon, WordGameError, anagram, formats, mastermind, widgets

LISTING = (paths.CASES / "listing.txt").read_text("utf-8")
PLACE = "N 51° 30.124 W 000° 05.689"


def test_a_pasted_listing_leads_to_the_cache_and_a_corrected_formula_is_used():
    tab = Tab(widgets.PuzzleEditor(), {}).do("solve", clues=LISTING).do("waypoint")
    assert PLACE in tab.downloads[0]
    assert "N 51° 31.124" in tab.do("solve", clues=LISTING.replace("3B.", "3C.")).text


@pytest.mark.parametrize("how", ["pasted", "opened", "boxed"])
def test_of_several_formulas_the_reader_chooses(how):
    first, second = "N 51 3B.CEH W 000 0N.OST", "N 51 3C.CEH W 000 0N.OST"
    tab, both = Tab(widgets.PuzzleEditor(), {}), f"{LISTING}\nThe bonus is at {second}\n"
    if how == "opened":
        tab.do("open", "listing.txt", [both.encode()])
    else:
        tab.do(
            "solve", **{"clues": both} if how == "pasted" else {"clues": LISTING, "formula": second}
        )
    assert "Which formula" in tab.text
    assert "GPX" not in tab.text
    assert "N 51° 31.124" in tab.do("choose_formula", second).do("solve").text
    assert PLACE in tab.do("solve", formula=first).text


@pytest.mark.parametrize(
    ("action", "edit"),
    [("solve", {"clues": "craft 5-4"}), ("draft", {"formula": "N 51 3B.CEH W 000 0N.OSS"})],
)
def test_old_coordinates_go_when_the_puzzle_is_edited(action, edit):
    tab = Tab(widgets.PuzzleEditor(), {})
    cache = Tab(widgets.CacheFinder(tab.panel), {})
    assert PLACE in tab.do("solve", clues=LISTING).do("draft", title="Pen").text
    assert PLACE in cache.text
    tab.do(action, **edit)
    assert "as it was last solved" in tab.text
    for shown in (tab, cache):
        assert PLACE not in shown.text
        assert shown.do("waypoint").downloads == []
    assert PLACE in tab.do("draft", clues=LISTING, formula="").text


@pytest.mark.parametrize("key", ["CHARM GUEST", "guest, charm", "charm and guest", "ACEGHMRSTU"])
def test_two_words_make_a_key(key):
    tab = Tab(widgets.FormulaSolver(), {})
    tab.do("locate", formula="N 51 3A.CHM W 000 0E.RST", key=key)
    assert str(tab.panel.location) == "N 51° 30.145 W 000° 02.678"
    assert tab.do("draft", key="CHARM GUES").panel.location is None


def test_a_count_of_fair_orders_is_for_the_answers_that_are_named():
    assert len(anagram.fair_arrangements(["NOISY"])) == 89
    tab = Tab(widgets.WordShuffles("noisy"), {})
    assert tab.said.startswith("89 of the 120 arrangements are fair against NOISY.")
    assert "spell no word of the dictionary" in tab.do("compare", word="hellp").said


def test_a_word_of_the_wrong_length_is_named():
    desk = Tab(widgets.TeachersDesk(), {}).do("make", kind="word", word="cat")
    assert "CAT has three letters" in desk.said
    with pytest.raises(WordGameError, match="CAT has three letters"):
        mastermind.Match.new("cat", "dog", Lexicon.default())
    with pytest.raises(WordGameError, match="CAT has three letters"):
        mastermind.Solo.new("cat", Lexicon(["cat"]))
    with pytest.raises(WordGameError, match="CAT has three letters"):
        mastermind.candidates([("cat", "0-0")], Lexicon.default())


def test_why_not_knows_only_the_clues_on_show():
    tab = Tab(widgets.Elimination(PUZZLE, step=4), {})
    survivor, other = "RUSTY", next(word for word in tab.panel.candidates if word != "RUSTY")
    said = [tab.do("why_not", word=word).said.replace(word, "") for word in (survivor, other)]
    assert said[0] == said[1]
    assert "so far" in said[0]


def test_a_prediction_stands_and_what_would_answer_it_waits():
    prediction = make("Prediction")
    trials = Tab(widgets.ShuffleTrials(after=[prediction]), {})
    assert "Orders" not in trials.text
    tab = Tab(prediction, {}).do("predict", "One").do("predict", "Two")
    assert (prediction.choice, tab.said[:13]) == ("One", "The answer is")
    assert "Orders" in trials.text
    impatient = Tab(widgets.Pairing("stop", "pots", after=[make("Prediction")]), {})
    assert "Pair them" in impatient.do("show_anyway").text
    with pytest.raises(WordGameError, match="Prediction"):
        widgets.ShuffleTrials(after=[7])


def test_a_secret_that_is_sent_twice_goes_no_further():
    tab = Tab(widgets.MastermindGame("two"), {})
    for box, word in [("secret0", "quart")] * 2 + [("secret1", "vixen")] * 2:
        tab.do("hide", source=box, **{box: word})
    assert (tab.panel.game.words, tab.panel.clues) == (("QUART", "VIXEN"), ())


def test_earlier_hints_can_be_read_again():
    tab = Tab(widgets.MastermindGame("solo"), {}).do("enter", entry="xylyl").do("hint").do("hint")
    hint = tab.said
    assert hint in tab.do("enter", entry="fuzzy").text


def test_a_puzzles_hints_end_with_the_pattern_reached():
    code = formats.write_code(formats.SharedPuzzle(PUZZLE.words[0].clues))
    tab = Tab(widgets.PuzzleGame(), {}, code)
    for _ in mastermind.explain(tab.panel.clues):
        tab.do("hint")
    assert "The word is R?S?Y" in tab.said
    assert "The word is R?S?Y" in tab.text


def test_a_misspelt_guess_is_not_blamed_on_its_numbers():
    tab = Tab(widgets.PuzzleEditor(), {}).do("solve", clues=LISTING.replace("DEPTH", "DWPTH"))
    assert "DWPTH is not in the dictionary" in tab.text
    assert set(re.findall("If clue [^,]*", tab.text)) == {"If clue 4 were DEPTH and not DWPTH"}
