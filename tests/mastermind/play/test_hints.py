"""Hints over whole games: each is news, and can be followed from what the player has seen."""

import re
from random import Random

import pytest
from helpers.brute_force import CLYDE, clues_for

from wordgame import Lexicon
from wordgame.mastermind.deduction import explain
from wordgame.mastermind.play.hints import RUNGS, hint
from wordgame.mastermind.play.notepad import Notepad
from wordgame.mastermind.rules import as_clues

LETTERS = r"((?:\b[A-Z](?:, | and ))*\b[A-Z])\b"


def ask(rung, clues, lexicon, told=()):
    return hint(rung, as_clues(clues), lexicon, length=5, notepad=Notepad(), told=told)


def letters_in(pattern, text):
    return {c for found in re.findall(pattern, text) for c in re.findall("[A-Z]", found)}


@pytest.fixture(scope="module")
def games(lexicon):
    """For each game, its hidden word and the second hint of every turn."""
    played = []
    for seed in range(6):
        hidden, *guesses = Random(seed).sample(lexicon.common(5), 10)
        told = []
        for turn in range(1, len(guesses) + 1):
            told.append(ask(1, clues_for(hidden, guesses[:turn]), lexicon, told))
        played.append((hidden, [each.text for each in told]))
    return played


def test_no_letter_is_tallied_or_settled_twice(games):
    for _, told in games:
        tallied = re.findall(r"[Tt]he letter ([A-Z])(?: is in|\.)", " ".join(told))
        unsupposed = " ".join(re.sub(r"(below\..*?So [^.]*\.).*", r"\1", text) for text in told)
        conclusions = re.findall(r"So [^.]*", unsupposed)
        settled = [
            c
            for text in conclusions
            for c in letters_in(rf"{LETTERS} (?:is|are) (?:in|out)\b", text)
        ]
        assert tallied or settled
        assert len(set(tallied)) == len(tallied)
        assert len(set(settled)) == len(settled)
        assert len(set(told)) == len(told)


def test_what_a_hint_takes_as_known_has_been_said(games):
    premises = 0
    for hidden, told in games:
        ins, outs = set(), set()
        for text in told:
            # Inside a supposition, what is known is only supposed.
            for line in re.split(r"(?<=\.) ", re.sub(r"(below\..*?So [^.]*\.).*", r"\1", text)):
                if line.startswith(("So ", "From the clues", "Every word", "The only word")):
                    gone = letters_in(rf"{LETTERS} (?:is|are) out", line)
                    outs |= gone
                    ins |= set(re.findall("[A-Z]", line[1:])) & set(hidden)
                    assert not gone & set(hidden)
                elif not line.startswith("Suppose"):
                    had = letters_in(rf"(?:already have|Adding) {LETTERS}", line)
                    lost = letters_in(rf"{LETTERS} (?:is|are) out", line)
                    assert had <= ins, text
                    assert lost <= outs, text
                    premises += bool(had or lost)
    assert premises > 10


def test_a_hint_brings_the_step_that_it_rests_on(lexicon):
    text = ask(1, [("RIGHT", "2-0"), ("VIDEO", "1-1")], lexicon).text
    assert text.startswith("RIGHT has no letters placed. So I cannot be second. VIDEO is 1-1")
    assert text.endswith("So I is out.")


def test_the_pattern_comes_after_the_logic_and_before_the_dictionary(lexicon):
    told = []
    while not (given := ask(1, CLYDE, lexicon, told)).text.startswith("The only word"):
        told.append(given)
    told, text = [each.text for each in told], given.text
    assert told[-1] == "From the clues alone, the word is R?S?Y, and also has T; one of C, H and U."
    assert all("So " in earlier for earlier in told[:-1])
    assert text == "The only word that fits has the letter U."


def test_rewording_a_hint_does_not_change_the_next(lexicon):
    first = ask(1, CLYDE, lexicon)
    second = ask(1, CLYDE, lexicon, [first])
    assert ask(1, CLYDE, lexicon, [first._replace(text="Reworded.")]) == second != first


def test_no_rung_repeats_itself_when_guesses_teach_nothing():
    few, told = Lexicon(["BLAST", "CRYPT", "MONEY"]), []
    for turn in range(1, 18):
        for rung in range(RUNGS):
            told.append(ask(rung, [("MONEY", "0-0")] * turn, few, told))
    assert len({each.text for each in told}) == len(told)
    assert "nothing new" in told[-2].text


def test_a_count_says_when_it_includes_an_unlisted_word():
    hushed, clues = Lexicon(["BLAST", "BOAST", "CRYPT"], unlisted=["BOAST"]), [("YEAST", "3-3")]
    count, guess = ask(0, clues, hushed).text, ask(2, clues, hushed).text
    assert count == "Two words fit, counting one that this workbook does not print."
    assert guess == "Try BLAST: of the two words left, this workbook prints no other."


def test_an_unlisted_word_is_not_shown_as_a_guess_or_as_the_pattern():
    hushed = Lexicon(["BLAST", "MONEY"], unlisted=["BLAST", "MONEY"])
    clues, told = clues_for("BLAST", ["MONEY", "BLASH", "CLAST", "CHIRP"]), []
    for _ in range(10):
        told += [ask(rung, clues, hushed, told) for rung in range(RUNGS)]
    told = [each.text for each in told]
    assert explain(clues)[-1].pattern == "BLAST"
    assert told[1].startswith("Guess 1 and CHIRP share no letters")
    assert not re.search("BLAST|MONEY", " ".join(told))
