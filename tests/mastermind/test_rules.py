import json
from itertools import product

import pytest
from helpers import paths
from hypothesis import given, settings
from hypothesis import strategies as st

from wordgame import Lexicon, WordGameError, formats, mastermind, tables
from wordgame.mastermind.rules import Clue, as_assessment, compare, fitting, shared_letters

CASES = json.loads((paths.CASES / "assessments.json").read_text())
word_pairs = st.integers(4, 8).flatmap(
    lambda n: st.tuples(*[st.text("ABCDE", min_size=n, max_size=n)] * 2)
)


def by_crossing_off(guess, hidden):
    """As a person would: placed letters first, then cross off one partner at a time."""
    rest = [(g, h) for g, h in zip(guess, hidden, strict=True) if g != h]
    placed, spare, moved = len(guess) - len(rest), [h for _, h in rest], 0
    for letter, _ in rest:
        if letter in spare:
            spare.remove(letter)
            moved += 1
    return placed + moved, placed


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['guess']}-{case['hidden']}")
def test_assessment_cases(case):
    assert str(mastermind.assess(case["guess"], case["hidden"])) == case["assessment"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(word_pairs)
def test_assessments_agree_with_crossing_off(pair):
    guess, hidden = pair
    expected = by_crossing_off(guess, hidden)
    assert mastermind.assess(guess.lower(), f" {hidden} ") == expected
    assert mastermind.assess(hidden, guess) == expected
    joins = [(i, j) for i, j in enumerate(shared_letters(guess, hidden)) if j is not None]
    assert (len({j for _, j in joins}), sum(i == j for i, j in joins)) == expected
    assert all(guess[i] == hidden[j] for i, j in joins)


def test_exactly_twenty_assessments_occur():
    seen = {by_crossing_off("ABCDE", hidden) for hidden in product("ABCDEF", repeat=5)}
    assert sorted(seen) == mastermind.assessments(5)
    assert len(seen) == 20


@pytest.mark.parametrize("text", ["2-1", " 2 – 1 ", "21", "2/1", "2 1", (2, 1), [2, 1]])
def test_an_assessment_may_be_written_in_many_ways(text):
    assert as_assessment(text, 5) == (2, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5-4", "last one is placed"),
        ("1-3", "swapped"),
        ("6-0", "only five"),
        ("two", "two numbers"),
        ((-1, 0), "two numbers"),
        (None, "two numbers"),
    ],
)
def test_an_impossible_assessment_names_its_cause(text, cause):
    with pytest.raises(WordGameError, match=cause):
        as_assessment(text, 5)


@pytest.mark.parametrize(
    "clues",
    [
        "CRAFT 2-2",
        [("CRAFT",)],
        [("CRAFT", "2-2"), ("CRAB", "1-0")],
        [("CAT", "1-0")],
        [(5, "1-0")],
        None,
    ],
)
def test_bad_clues_are_refused(clues, lexicon):
    with pytest.raises(WordGameError):
        mastermind.candidates(clues, lexicon)


@pytest.mark.parametrize("length", range(4, 9))
def test_candidates_agree_with_a_brute_force(length, lexicon):
    hidden, *guesses = lexicon.common(length)[100:400:100]
    clues = [(guess, by_crossing_off(guess, hidden)) for guess in guesses]
    expected = [
        w for w in lexicon.words(length) if all(by_crossing_off(g, w) == a for g, a in clues)
    ]
    assert mastermind.candidates(clues, lexicon) == expected
    assert hidden in expected


def test_both_puzzle_answers_are_unique(lexicon):
    words = formats.load_puzzle("bonnie-and-clyde").words
    found = {owner: mastermind.candidates(clues, lexicon) for owner, clues in words}
    assert found == {"Clyde": ["RUSTY"], "Bonnie": ["TRUCK"]}


def test_the_elimination_table():
    lexicon = Lexicon(["blast", "beast", "boast", "sassy", "money"])
    table = tables.elimination([("craft", "2-2"), ("yeast", (3, 3))], lexicon)
    assert list(table.columns) == ["guess", "assessment", "before", "eliminated", "remaining"]
    assert table.to_numpy().tolist() == [["CRAFT", "2-2", 5, 2, 3], ["YEAST", "3-3", 3, 1, 2]]


@pytest.mark.parametrize("guess", ["ABCDEF", "AABBZZ", "GGGGGA"])
def test_a_list_is_filtered_as_its_words_are_one_by_one(guess):
    words = ["".join(letters) for letters in product("ABCDEG", repeat=6)]
    clue = Clue(guess, compare(guess, "GABBED"))
    assert fitting(words, clue) == [w for w in words if compare(guess, w) == clue.assessment] != []
