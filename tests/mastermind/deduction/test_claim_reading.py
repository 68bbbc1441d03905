"""What typed claims are taken to mean."""

import random
import re

import pytest
from helpers.brute_force import BONNIE, CLYDE, made_up_game, real_game

from wordgame import WordGameError
from wordgame.mastermind.deduction import Claim, explain
from wordgame.mastermind.deduction.claim_reading import read_claim
from wordgame.mastermind.deduction.claims import KINDS
from wordgame.mastermind.deduction.strings import fitting_strings

STRINGS = [
    "".join(random.Random(seed).choices("AEIRST" if seed % 2 else "AERSTKPY", k=5))
    for seed in range(600)
]


def among(letters, string):
    return len(set(letters) & set(string))


MEANINGS = {
    "T is in|t in|There is a T.|T is in the word|it has a T|T is in?": lambda s: "T" in s,
    "there's an R|There’s an R in it|it's got an R|I think R is in": lambda s: "R" in s,
    "A is in|there is an A|it contains the letter A|at least one A": lambda s: "A" in s,
    "two Is|it has two Is in it|I appears 2": lambda s: s.count("I") == 2,
    "I is in|it has an I|I think I is in": lambda s: "I" in s,
    "no E|E is out|E isn’t in the word|there are no Es|zero E's": lambda s: "E" not in s,
    "it doesn't have an E|it doesnt have any Es|there isn’t an E": lambda s: "E" not in s,
    "no A|A is not in|there is no a|A does not appear": lambda s: "A" not in s,
    "no P or K|P and K are out|no P and no K|neither P nor K is in": lambda s: not among("PK", s),
    "it doesn’t have a P or a K|none of P and K|no P, no K": lambda s: not among("PK", s),
    "T or R is in|at least one of T and R|it has a T or an R": lambda s: among("TR", s) > 0,
    "T and R are not both in|at most one of T and R is in": lambda s: among("TR", s) < 2,
    "one of A, E and T is in|one of A, E, T|two of A, E and T are out": lambda s: (
        among("AET", s) == 1
    ),
    "two of A, E and T are in|exactly 2 of A, E, and T": lambda s: among("AET", s) == 2,
    "one or two of A, E and T": lambda s: among("AET", s) in (1, 2),
    "R is first|r 1st|R is in position 1|the 1st letter is R": lambda s: s[0] == "R",
    "A is first|it starts with an A|there's an A at the start": lambda s: s[0] == "A",
    "Y is last|Y is the fifth letter|Y at 5|Y is at the end|it ends in Y": lambda s: s[4] == "Y",
    "S is not 3rd|S can't be third|S cannot be in place 3|no S in the middle": lambda s: (
        s[2] != "S"
    ),
    "it doesn't end with an S|the last letter is not S": lambda s: s[4] != "S",
    "it ends in ST|the word is ???ST|S and T are fourth and fifth": lambda s: s[3:] == "ST",
    "T is not third or fifth|T is neither third nor last": lambda s: "T" not in s[2::2],
    "T is second or fourth|T is either 2nd or second to last": lambda s: "T" in s[1::2],
    "T can only be second or fourth, if it is in at all": lambda s: "T" not in s[::2],
    "the third letter is A, E or T|one of A, E and T is third": lambda s: s[2] in "AET",
    "R is in but cannot be third|there's an R but it's not third": lambda s: (
        "R" in s and s[2] != "R"
    ),
    "S appears twice|exactly two Ss|S appears 2 times|it has two Ss": lambda s: s.count("S") == 2,
    "one A|A appears exactly once|A is in once|there's only one A": lambda s: s.count("A") == 1,
    "there is a second S|S is repeated|more than one S|S and S are in": lambda s: s.count("S") > 1,
    "there is no second R|at most one R|it doesn't have two Rs": lambda s: s.count("R") < 2,
    "there is no second R or S": lambda s: s.count("R") < 2 and s.count("S") < 2,
    "one of T and a second S": lambda s: ("T" in s) != (s.count("S") > 1),
    "one of S third and T fourth": lambda s: (s[2] == "S") != (s[3] == "T"),
    "another S is fourth": lambda s: s[3] == "S" and s.count("S") > 1,
    "no letter appears more than once|no letter is repeated": lambda s: len(set(s)) == 5,
    "every letter but A, E, R and S is out": lambda s: set(s) <= set("AERS"),
}


@pytest.mark.parametrize(("texts", "holds"), MEANINGS.items(), ids=range(len(MEANINGS)))
def test_typed_claims(texts, holds):
    expected = set(filter(holds, STRINGS))
    assert 0 < len(expected) < len(set(STRINGS))
    for text in texts.split("|"):
        said = read_claim(text)
        assert {s for s in STRINGS if all(part.is_true_of(s) for part in said)} == expected, text


@pytest.mark.parametrize("kind", KINDS)
def test_a_built_claim_reads_back_as_it_prints(kind):
    for claim in (Claim(letter, kind, number) for letter in "AIS" for number in (1, 2)):
        [condition] = read_claim(str(claim))
        assert all(condition.is_true_of(s) == claim.is_true_of(s) for s in STRINGS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a claim"),
        (None, "not a claim"),
        ("they are all out", "Name the letters"),
        ("R is first or T is last", "not a claim"),
        ("T is in " * 1000, "more than 300 characters"),
        ("a, " * 99, "not a claim"),
        ("no a and " * 33, "not a claim"),
        ("T is sixth", "position from 1 to 5"),
        ("T is 0th", "position from 1 to 5"),
        ("T appears 9 times", "count from 0 to 5"),
        ("three of A and B", "count from 0 to 2"),
        ("one or three of A, B and C", "gap"),
        ("the word is R?S?YY", "six places"),
    ],
    ids=range(13),
)
def test_a_claim_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(WordGameError, match=cause):
        read_claim(text)


def test_a_word_of_even_length_has_no_middle():
    with pytest.raises(WordGameError, match="no middle"):
        read_claim("A is in the middle", 6)


# These conclusions point back at their step, and mean nothing alone.
POINTS_BACK = re.compile(
    "was guessed|they are all|named here|any other letter|these lists|anywhere else"
)


def test_every_conclusion_and_summary_is_read_as_the_proof_means_it(lexicon):
    games = [real_game(seed, 4 + seed % 2, lexicon) for seed in range(30)]
    games += [made_up_game(seed, 5, "ABCDEFGI") for seed in range(30)]
    read = 0
    for clues in [BONNIE, CLYDE, *games]:
        proof, length = explain(clues), len(clues[0][0])
        example = next(fitting_strings(proof.clues, length))
        for step in proof:
            *_, conclusion = re.split(r"\bSo |In particular, ", step.text)
            claims = [step.summary] * step.summary.startswith("The word")
            claims += [conclusion] * (not POINTS_BACK.search(conclusion))
            for claim in claims:
                assert all(part.is_true_of(example) for part in read_claim(claim, length)), claim
                read += 1
    assert read > 500
