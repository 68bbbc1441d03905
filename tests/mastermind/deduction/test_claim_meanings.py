"""A sentence gets the verdict of what it means, or none."""

import json
import random
from functools import cache

import pytest
from helpers.brute_force import every_string, fitting, made_up_game
from helpers.paths import CASES
from helpers.tab import Tab

from wordgame import WordGameError, widgets
from wordgame.mastermind import check_claim

PLACES = ["first", "second", "third", "last"]
# Letters are a and b, and places are p and q. Each sentence comes with what a speaker means by it.
CLAUSES = {
    "{a} is in|there is an {a}|it has a {a}": lambda s, a, b, p, q: a in s,
    "{a} is out|no {a}|{a} isn't in the word|{a} is not in": lambda s, a, b, p, q: a not in s,
    "{a} is not out": lambda s, a, b, p, q: a in s,
    "{a} is {p}|the {p} letter is {a}": lambda s, a, b, p, q: s[p] == a,
    "{a} is not {p}|the {p} letter isn't {a}|{a} can't be {p}": lambda s, a, b, p, q: s[p] != a,
    "the {p} letter is {a}, not {b}|{a} is {p}, not {b}|{a} is {p} and {b} is not": (
        lambda s, a, b, p, q: s[p] == a
    ),
    "{a} is {p}, not {q}|{a} is {p} but not {q}": lambda s, a, b, p, q: s[p] == a != s[q],
    "the {p} letter is not {a} and not {b}|neither {a} nor {b} is {p}": (
        lambda s, a, b, p, q: s[p] not in (a, b)
    ),
    "{a} and {b} are not both {p}": lambda s, a, b, p, q: True,
    "{a} and {b} are not both in|{a} and {b} can't both be in": (
        lambda s, a, b, p, q: not (a in s and b in s)
    ),
    "{a} and {b} are not both out|{a} or {b} is in": lambda s, a, b, p, q: a in s or b in s,
    "no {a} or {b}|{a} and {b} are out|{a} or {b} can't be in the word|{a} or {b} is not in": (
        lambda s, a, b, p, q: a not in s and b not in s
    ),
    "{a} is in and {b} is not|{a} is in, but not {b}": lambda s, a, b, p, q: a in s and b not in s,
    "{a} is in but not {p}": lambda s, a, b, p, q: a in s and s[p] != a,
    "{a} is not {p} or {q}|{a} is neither {p} nor {q}": lambda s, a, b, p, q: a not in (s[p], s[q]),
    "{a} is {p} or {q}": lambda s, a, b, p, q: a in (s[p], s[q]),
    "{a} only appears once|exactly one {a}": lambda s, a, b, p, q: s.count(a) == 1,
    "{a} is not repeated": lambda s, a, b, p, q: s.count(a) < 2,
    "{a} is {p} or {b} is {q}": lambda s, a, b, p, q: s[p] == a or s[q] == b,
    "if {a} is in then {b} is out": lambda s, a, b, p, q: a not in s or b not in s,
    "it is not true that {a} is {p}": lambda s, a, b, p, q: s[p] != a,
}


@cache
def game(seed):
    clues = made_up_game(seed, 4, "BCDEF")
    return clues, [bytes(codes).decode() for codes in fitting(clues, every_string(4, "BCDEFXYZ")).T]


def clause(rng):
    texts, holds = rng.choice(list(CLAUSES.items()))
    (a, b), (p, q) = rng.sample("BCDEFZ", 2), rng.sample(range(4), 2)
    text = rng.choice(texts.split("|")).format(a=a, b=b, p=PLACES[p], q=PLACES[q])
    return text, lambda string: holds(string, a, b, p, q)


def test_a_generated_sentence_gets_the_brute_forces_verdict_or_none():
    judged = 0
    for seed in range(1500):
        rng = random.Random(seed)
        clues, strings = game(seed % 12)
        texts, tests = zip(*(clause(rng) for _ in range(rng.choice([1, 2, 2, 3]))), strict=True)
        sentence = rng.choice([" and ", ", ", ", and ", " but ", ". "]).join(texts)
        try:
            verdict = check_claim(sentence, clues)
        except WordGameError:
            continue
        truth = {all(test(string) for test in tests) for string in strings}
        expected = (False not in truth, True in truth)
        assert (verdict.follows, verdict.is_possible) == expected, (sentence, verdict.reading)
        assert verdict.text.startswith(verdict.reading)
        judged += 1
    assert judged > 800


@pytest.mark.parametrize("case", json.loads((CASES / "claims.json").read_text("utf-8")), ids=str)
def test_claims_that_children_make(case, outlaws):
    clues = outlaws[case["of"]]
    if "why" in case:
        with pytest.raises(WordGameError, match="more than one way") as doubt:
            check_claim(case["claim"], clues)
        neither = next(iter(doubt.value.readings))
        assert not check_claim(case["claim"], clues, reading=neither).is_possible
    else:
        assert check_claim(case["claim"], clues).follows


def test_the_page_offers_the_readings_and_judges_the_one_that_is_chosen(outlaws):
    tab = Tab(widgets.ProofWalk(outlaws["Clyde"]), {})
    tab.do("claim", claim="A or R can't be in the word")
    assert "rule that out" not in tab.said
    assert "Yes" not in tab.said
    assert tab.press("reading", "A is out and R is out").said.startswith(
        "Read as: A is out and R is out. No"
    )
