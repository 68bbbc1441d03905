"""The calendar of the day's games."""

import json
from datetime import date, datetime, timedelta
from hashlib import sha256
from random import Random

import pytest
from helpers.paths import FIXTURES

from wordgame import WordGameError, formats, mastermind
from wordgame.anagram.dealing import round_of
from wordgame.formats.daily_games import masters_turns
from wordgame.lexicon.alphabet import letter_set

HELD = json.loads((FIXTURES / "daily-v1.json").read_text("utf-8"))


def days(count, first=date(2027, 3, 14)):
    return [first + timedelta(later) for later in range(count)]


def codes(day):
    return {kind: game.code for kind, game in formats.daily(day).items()}


def test_a_date_gives_the_games_that_it_always_has():
    assert {day: codes(date.fromisoformat(day)) for day in HELD["days"]} == HELD["days"]
    assert sha256(json.dumps(list(map(codes, days(1000)))).encode()).hexdigest() == HELD["sha256"]
    assert codes(datetime(2027, 3, 14, 23, 59)) == codes(date(2027, 3, 14))
    with pytest.raises(WordGameError, match="Give a date"):
        formats.daily("2027-03-14")


@pytest.mark.parametrize("first", [date(2026, 12, 1), date(2031, 7, 9)])
def test_no_hidden_word_comes_twice_until_all_have_come(first, lexicon):
    common = lexicon.common(5)
    assert (
        sorted(formats.daily(day)["word"].game.word for day in days(len(common), first)) == common
    )


def test_every_days_games_can_be_played_and_none_gives_another_away(lexicon):
    for day in days(len(lexicon.common(5))):
        word, puzzle, rounds = (each.game for each in formats.daily(day).values())
        (answer,) = mastermind.candidates(puzzle.clues, lexicon)
        seen = [word.word, answer, *(guess for guess, _ in puzzle.clues)]
        assert letter_set(word.word) not in map(letter_set, seen[1:])
        assert set(map(letter_set, seen)).isdisjoint(rounds.letter_sets)
        assert len([round_of(letters, lexicon) for letters in rounds.letter_sets]) == 10


def test_the_masters_turns_are_what_it_really_takes(lexicon):
    for day in days(25):
        game = mastermind.Solo.new(formats.daily(day)["word"].game.word, lexicon)
        while not game.over:
            game = game.guess(mastermind.computer_guess("master", game.clues, lexicon, Random(0)))
        assert len(game.clues) == masters_turns(day)
