"""A reader's own deductions."""

import pytest
from deduction.brute_force import CLYDE, clues_for, every_string, fitting, made_up_game

from wordgame import Lexicon, WordGameError
from wordgame.mastermind.deduction import Claim, ConflictError, check_claim, claims
from wordgame.mastermind.deduction.claims import read_claim


@pytest.mark.parametrize(
    ("claim", "texts"),
    [
        (Claim("T", "in"), ["T is in", "t in", "There is a T.", "T is in the word", "it has a T"]),
        (Claim("E", "out"), ["no E", "E is out", "E isn’t in the word", "there are no Es"]),
        (Claim("A", "out"), ["no A", "A is not in", "there is no a"]),
        (Claim("R", "at", 1), ["R is first", "r 1st", "R is in position 1", "the 1st letter is R"]),
        (Claim("Y", "at", 5), ["Y is last", "Y is the fifth letter", "Y at 5"]),
        (Claim("S", "not at", 3), ["S is not 3rd", "S can't be third", "S cannot be in place 3"]),
        (Claim("S", "exactly", 2), ["S appears twice", "exactly two Ss", "S appears 2 times"]),
        (Claim("A", "exactly", 1), ["one A", "A appears exactly once", "A is in once"]),
    ],
)
def test_typed_claims(claim, texts):
    assert [read_claim(text) for text in [*texts, str(claim)]] == [claim] * (len(texts) + 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a claim"),
        ("T or R is in", "one letter"),
        ("T is in " * 1000, "not a claim"),
        (None, "not a claim"),
        ("T is sixth", "position from 1 to 5"),
        ("T is 0th", "position from 1 to 5"),
        ("T appears 9 times", "count from 0 to 5"),
        (Claim("T", "at", 6), "position from 1 to 5"),
    ],
    ids=range(8),
)
def test_a_claim_that_cannot_be_checked_says_why(text, cause):
    with pytest.raises(WordGameError, match=cause):
        check_claim(text, CLYDE)


@pytest.mark.parametrize("parts", [("TT", "in"), (7, "in"), ("T", "near"), ("T", "at")])
def test_a_malformed_claim_is_refused(parts):
    with pytest.raises(WordGameError):
        Claim(*parts)


def test_verdicts_agree_with_brute_force():
    for seed in range(6):
        clues = made_up_game(seed, 4, "ABCDE")
        strings = {bytes(codes).decode() for codes in fitting(clues, every_string(4)).T}
        for letter in "ABZ":
            tests = {
                Claim(letter, "in"): lambda text, c: c in text,
                Claim(letter, "out"): lambda text, c: c not in text,
                Claim(letter, "at", 2): lambda text, c: text[1] == c,
                Claim(letter, "not at", 4): lambda text, c: text[3] != c,
                Claim(letter, "exactly", 0): lambda text, c: text.count(c) == 0,
                Claim(letter, "exactly", 1): lambda text, c: text.count(c) == 1,
            }
            for claim, holds in tests.items():
                against = {text for text in strings if not holds(text, letter)}
                verdict = check_claim(claim, clues)
                assert verdict.follows == (not against)
                assert verdict.counter_example in (against or {None})
                assert ("rule that out" in verdict.text) == (against == strings)


def test_a_word_is_preferred_as_the_counter_example(lexicon):
    assert check_claim("H is in", CLYDE, lexicon).counter_example == "RUSTY"
    verdict = check_claim("U is in", CLYDE, lexicon)
    assert verdict.counter_example not in lexicon
    assert "not in the dictionary" in verdict.text


def test_a_counter_example_is_never_unprintable(monkeypatch):
    clues = clues_for("BLAST", ["BLASH", "CLAST", "BLOST"])
    hushed = Lexicon(["BLAST"], unlisted=["BLAST"])
    assert check_claim("no B", clues).counter_example == "BLAST"
    assert check_claim("no B", clues, hushed).counter_example is None
    monkeypatch.setattr(claims, "unprintable_words", lambda: {"BLAST"})
    verdict = check_claim("no B", clues)
    assert (verdict.follows, verdict.counter_example) == (False, None)
    assert "BLAST" not in verdict.text


def test_nothing_follows_from_clues_that_conflict():
    with pytest.raises(ConflictError):
        check_claim("T is in", [("BIKER", "0-0"), ("BRICK", "2-0")])


@pytest.mark.parametrize(
    ("text", "follows"),
    [
        ("it starts with B", True),
        ("ends in S", False),
        ("A, S and T are in", True),
        ("m, o and e are all out", True),
        ("B and C are in", False),
    ],
)
def test_claims_as_the_proofs_word_them(text, follows):
    clues = [("MONEY", "0-0"), ("BLOOM", "2-2"), ("YEAST", "3-3"), ("CRUMB", "1-0")]
    assert check_claim(text, clues).follows is follows
