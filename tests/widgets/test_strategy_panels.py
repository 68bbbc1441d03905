"""The walk down a tree, the race, and two guesses side by side."""

import re

import pytest
from helpers.small_trees import WORDS, first_fit, last_fit, small_tree
from helpers.tab import Tab

from wordgame import Lexicon, WordGameError, mastermind, tables, widgets
from wordgame.jobs import at_once
from wordgame.widgets.core import work
from wordgame.widgets.lessons import guess_split, strategy_race

SMALL = Lexicon(WORDS)
PAGE = "http://localhost/lesson"


def test_a_walk_goes_down_back_and_to_a_word():
    tab = Tab(widgets.TreeWalk(small_tree()), {})
    assert re.findall(r"(\d-\d) +(\d) word", tab.text) == [("0-0", "2"), ("4-4", "3")]
    assert "One more word fits" in tab.text
    assert "Turn 2: three words fit. The guess is FIGHT" in tab.do("branch", "1").said
    assert tab.do("follow", word="might").said == "MIGHT is found on turn 4."
    assert tab.panel.answers == ((4, 4),) * 3
    assert tab.do("step", "back").panel.node.words == ["LIGHT", "MIGHT"]
    assert "not among this tree's six hidden words" in tab.do("follow", word="zebra").said
    assert len(tab.panel.answers) == 2
    assert tab.do("step", "start").do("step", "back").panel.answers == ()


@pytest.mark.parametrize(
    ("rule", "answer"),
    [("mastermind", "4-4"), ("mastermind", (4, 4)), ("jotto", 4), ("wordle", "-GGGG")],
)
def test_a_walks_place_can_be_set_under_any_rule(rule, answer):
    walk = widgets.TreeWalk(small_tree(rule=rule))
    walk.answers = [answer]
    assert walk.node.guess == "FIGHT"
    with pytest.raises(WordGameError, match="after FIGHT gets “9” on turn 2"):
        walk.answers = [answer, 9]
    assert walk.node.guess == "FIGHT"


def test_a_walk_returns_to_its_place():
    storage = {}
    Tab(widgets.TreeWalk(small_tree()), storage, address=PAGE).do("follow", word="light")
    assert Tab(widgets.TreeWalk(small_tree()), storage, address=PAGE).panel.node.guess == "LIGHT"


def test_a_walk_never_names_an_unlisted_word():
    tab = Tab(widgets.TreeWalk(small_tree(unlisted=["BIGHT", "LIGHT"])), {})
    assert "2 more, not shown" in tab.text
    for event in [("look", ""), ("branch", "1"), ("branch", "0"), ("follow", "")]:
        tab.do(*event, word="light")
        assert not re.search("BIGHT|LIGHT", str(tab.panel.view) + tab.panel._snapshot())
    assert tab.said == "That word is found on turn 3."


def test_a_race_takes_functions_names_and_an_opener():
    runners = [first_fit, lambda words, _: words[0], lambda words, _: words[-1], "simple"]
    race = Tab(widgets.StrategyRace(runners, SMALL), {}).do("race")
    totals = dict(race.panel.table[["strategy", "guesses"]].to_numpy())
    assert totals == {"first_fit": 15, "lambda": 15, "lambda 2": 14, "simple": 15}
    race = Tab(widgets.StrategyRace({"Mine": first_fit}, SMALL, opener="solve"), {}).do("race")
    assert race.said == "Over every hidden word, Mine takes 14 guesses."
    assert "Every game opens with SOLVE" in race.text


@pytest.mark.parametrize(("pool", "words"), [("common", 2), ("familiar", 6)])
def test_a_race_plays_and_weighs_its_pool(pool, words):
    lexicon = Lexicon(WORDS, ["LIGHT", "MIGHT"])
    (row,) = (
        Tab(widgets.StrategyRace(first_fit, lexicon, pool=pool), {}).do("race").panel.table.iloc
    )
    mean = mastermind.play_out(first_fit, lexicon, pool=pool).mean
    assert (row["words"], row["mean"]) == (words, pytest.approx(mean))
    assert mean != 15 / 6


def test_a_race_shows_where_a_strategy_failed():
    def brittle(words, clues):
        return words[3 * len(clues)]

    race = widgets.StrategyRace([first_fit, brittle], SMALL)
    said = Tab(race, {}).do("race").said
    assert "After BIGHT 0-0, the strategy raised IndexError" in said
    assert said.startswith("“brittle”")
    assert race.table is None


def test_a_race_can_be_stopped_and_run_again(monkeypatch):
    monkeypatch.setattr(work, "SLICE_SECONDS", 0)
    race = widgets.StrategyRace([first_fit, last_fit], SMALL)
    tab = Tab(race, {}, continues=False).do("race").do("continue")
    assert "<progress" in race.view["html"]
    assert tab.do("stop").do("continue").said.startswith("Stopped")
    assert race.table is None
    tab.continues = True
    assert tab.do("race").said.startswith("Over every hidden word")
    assert list(race.table["words"]) == [len(WORDS)] * 2


def test_a_failed_race_names_no_unlisted_guess():
    race = widgets.StrategyRace(lambda *_: "BIGHT", Lexicon(WORDS, unlisted=["BIGHT"]))
    assert "After (not shown) 0-0, the strategy plays (not shown)" in Tab(race, {}).do("race").said


def predicted_race(storage):
    race = widgets.StrategyRace([first_fit, last_fit], SMALL, predict=True)
    return Tab(race, storage, address=PAGE)


@pytest.mark.parametrize(
    ("winner", "margin", "verdict"),
    [
        ("last_fit", "0.1 to 0.5", "Well predicted."),
        ("last_fit", "Over 0.5", "Right winner, wrong margin."),
        ("first_fit", "0.1 to 0.5", "Right margin, wrong winner."),
        ("first_fit", "Under 0.1", "Not this time."),
    ],
)
def test_a_prediction_comes_before_the_race_and_stands(winner, margin, verdict):
    storage = {}
    tab = predicted_race(storage).do("pick_winner", winner).do("race")
    assert (tab.panel.table, tab.panel.choice) == (None, None)
    tab.do("pick_margin", margin)
    tab = predicted_race(storage).do("pick_winner", "last_fit").do("pick_margin", "0.1 to 0.5")
    assert tab.panel.choice == winner
    assert tab.do("race").said.startswith(f"{verdict} “last_fit” wins, by 0.167 guesses a word.")


def test_either_of_two_level_winners_is_right():
    tab = Tab(widgets.StrategyRace([first_fit, "simple"], SMALL, predict=True), {})
    tab.do("pick_winner", "simple").do("pick_margin", "Under 0.1").do("race")
    assert tab.said.startswith("Well predicted. “first_fit” and “simple” tie.")


def test_a_race_explains_a_winners_worse_worst_case(monkeypatch):
    games = {"best": {2: 8, 5: 2}, "minimax": {3: 10}}
    monkeypatch.setattr(
        strategy_race, "_playing", lambda name, *_: at_once(lambda: [games[name]] * 2)
    )
    text = Tab(widgets.StrategyRace(list(games), SMALL), {}).do("race").text
    assert "“minimax” never needs more than 3 guesses, and “best” does for two words" in text
    games["minimax"] = {5: 10}
    assert "never needs" not in Tab(widgets.StrategyRace(list(games), SMALL), {}).do("race").text


@pytest.mark.parametrize(
    ("limit", "runners", "said"),
    [
        ("_MOST_WORDS", ["simple"], "races at most"),
        ("_MOST_WORDS_TO_SEARCH", ["simple", "best"], "“best” sat out"),
        ("_MOST_WORDS_TO_SEARCH", ["best"], "“best” cannot run"),
    ],
)
def test_a_race_that_is_too_long_names_no_command(limit, runners, said, monkeypatch):
    monkeypatch.setattr(strategy_race, limit, 3)
    tab = Tab(widgets.StrategyRace(runners, SMALL), {}).do("race")
    assert said in tab.said
    assert "wordgame" not in tab.said


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pool": "rare"}, "no pool"),
        ({"opener": "cat"}, "five"),
        ({"strategies": {1: first_fit}}, "text as a strategy's name"),
        ({"strategies": "simple", "predict": True}, "two strategies"),
    ],
)
def test_a_race_refuses_bad_terms(options, cause):
    with pytest.raises(WordGameError, match=cause):
        widgets.StrategyRace(**options)


def test_two_guesses_share_a_scale_and_have_their_ranks(monkeypatch):
    bits = tables.ranking([], SMALL).set_index("guess").bits.round(9)
    ranks = bits.rank(method="min", ascending=False).astype(int)
    tab = Tab(widgets.GuessSplit("light", [], SMALL, rival="money"), {})
    assert re.findall(r"[Rr]ank (\d) of 6", tab.text) == [str(ranks["LIGHT"]), str(ranks["MONEY"])]

    tab.do("split", guess="solve", rival="zzzzz")
    assert "Not ranked" in tab.text
    # SOLVE leaves no more than three words, so it owes this tick to its rival.
    assert tab.panel.view["html"].count(">6</text>") == 2
    assert "differ in length" in tab.do("split", guess="solve", rival="planet").said
    assert tab.panel.rival == "ZZZZZ"

    monkeypatch.setattr(guess_split, "_MOST_PAIRS_TO_RANK", 35)
    tab.panel.rival = "light"
    assert "Too many words to rank" in tab.text
    assert tab.do("split", guess="solve", rival=" ").panel.view["html"].count("<svg") == 1
