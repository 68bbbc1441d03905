"""Each rule reads its answers as people write them, and hard mode holds every strategy."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from helpers.tab import Tab

from wordgame import Lexicon, WordGameError, mastermind, tables, widgets

WORDS = ["ELDER", "ERROR", "EAGER", "ENTER", "OTHER"]


def test_assess_takes_a_rule():
    assert mastermind.assess("ERROR", "ELDER", rule="wordle") == "G---G"
    assert mastermind.assess("error", "elder", rule="jotto") == 2
    assert mastermind.assess("ERROR", "ELDER", rule=lambda guess, word: [guess[0]]) == ("E",)


@pytest.mark.parametrize(
    ("rule", "given"),
    [
        *(("wordle", given) for given in ("G---G", "g---g", "GBBBG", "g . . . g", "🟩⬛⬛⬜🟩")),
        *(("jotto", given) for given in (2, "2", " 2")),
    ],
)
def test_an_answer_is_read_as_it_is_written(rule, given):
    assert mastermind.candidates([("ERROR", given)], WORDS, rule=rule) == [
        "EAGER",
        "ELDER",
        "ENTER",
    ]
    assert list(tables.elimination([("ERROR", given)], WORDS, rule=rule).remaining) == [3]


@pytest.mark.parametrize(
    ("rule", "given"),
    [
        *(("wordle", given) for given in ("G--G", "2-1", "GRBBG", "GGGGY", 2, None)),
        *(("jotto", given) for given in ("2-1", 6, -1, "two", (2, 1), 2.5)),
    ],
)
def test_an_answer_that_cannot_be_read_is_refused(rule, given):
    with pytest.raises(WordGameError, match=r"not an answer|cannot happen"):
        mastermind.candidates([("ERROR", given)], WORDS, rule=rule)


def test_elimination_takes_a_plain_list():
    assert list(tables.elimination([("ERROR", "2-2")], WORDS).remaining) == [3]


@pytest.fixture(scope="module")
def few(lexicon):
    words = Random(1).sample([word for word in lexicon.common(5) if "E" in word], 120)
    return Lexicon(words, words[:70])


@pytest.mark.parametrize("rule", mastermind.RULES)
@pytest.mark.parametrize("strategy", ["simple", "minimax", "entropy"])
def test_in_hard_mode_every_guess_fits_the_clues_before_it(strategy, rule, few):
    terms = {"pool": "common", "rule": rule, "hard": True}
    tree = mastermind.play_out(strategy, few, **terms)
    for word in tree.words:
        for (guess, answer), (later, _) in combinations(tree.path(word), 2):
            assert mastermind.assess(guess, later, rule=rule) == answer
    assert mastermind.game_lengths(few, strategy, **terms) == Counter(tree.turns.values())
    best = mastermind.optimal([], few, opener=tree.guess, **terms)
    assert sum(best.turns.values()) <= sum(tree.turns.values())


@pytest.mark.parametrize("rule", mastermind.RULES)
def test_a_hard_ranking_is_of_the_words_that_fit_whatever_their_pool(rule, few):
    clues = [("SLATE", mastermind.assess("SLATE", few.common(5)[0], rule=rule))]
    easy, hard = (
        mastermind.rank_guesses(clues, few, pool="common", rule=rule, hard=each)
        for each in (False, True)
    )
    fit = mastermind.candidates(clues, few, rule=rule)
    assert hard == [each for each in easy if each.guess in fit]


def test_hard_mode_refuses_what_it_cannot_hold(few):
    with pytest.raises(WordGameError, match="hard mode does not allow"):
        mastermind.play_out(lambda words, clues: few.words(5)[len(clues)], few, hard=True)
    with pytest.raises(WordGameError, match="does not search in hard mode"):
        mastermind.play_out("best", few, hard=True)


def test_a_race_in_hard_mode(few):
    tab = Tab(widgets.StrategyRace(["entropy", "best"], few, hard=True), {}).do("race")
    assert "does not search in hard mode" in tab.said
    assert list(tab.panel.table["mean"]) == [mastermind.play_out("entropy", few, hard=True).mean]


def test_a_split_reads_typed_clues_by_its_rule():
    tab = Tab(widgets.GuessSplit("OTHER", [], Lexicon(WORDS), rule="wordle"), {})
    tab.do("split", guess="elder", rival="enter", clues="error gbbbg")
    assert dict(tab.panel.table[["assessment", "words"]].values) == {"G--GG": 2, "GGGGG": 1}
    assert "not an answer in Wordle" in tab.do("split", guess="elder", clues="error 2-2").said
