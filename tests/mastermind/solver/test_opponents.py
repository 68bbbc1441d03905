from random import Random
from statistics import mean

import pytest

from wordgame import Lexicon, WordGameError
from wordgame.mastermind import computer_guess, first_broken
from wordgame.mastermind.opponents import LEVELS


def games(brute, level, hidden_words, lexicon):
    rng, length = Random(1), len(hidden_words[0])
    return [
        brute.play(lambda clues: computer_guess(level, clues, lexicon, rng, length=length), word)
        for word in hidden_words
    ]


def test_the_levels_differ_as_their_names_say(brute, lexicon):
    hidden_words = Random(2).sample(lexicon.common(5), 60)
    casual, sharp, master = (games(brute, level, hidden_words, lexicon) for level in LEVELS)
    assert mean(map(len, casual)) - 0.3 > mean(map(len, sharp)) > mean(map(len, master)) + 0.3
    assert all(lexicon.is_common(guess) for game in casual for guess, _ in game)
    assert all(len(game) == len(dict(game)) for game in casual)
    for game in sharp:
        assert all(first_broken(guess, game[:i]) is None for i, (guess, _) in enumerate(game))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("length", [4, 8])
@pytest.mark.parametrize("familiar", [0, 20])
def test_every_level_finds_unfamiliar_and_unlisted_words(brute, made_up, level, length, familiar):
    words = made_up(60, length).words(length)
    lexicon = Lexicon(words, common=words[:familiar], unlisted=words[-1:])
    unfamiliar, unlisted = games(brute, level, words[-2:], lexicon)
    assert words[-1] not in dict(unfamiliar)
    assert unlisted[-1][0] == words[-1]


def test_an_unknown_level_is_refused(lexicon):
    with pytest.raises(WordGameError, match="casual, sharp or master"):
        computer_guess("wizard", [], lexicon, Random(1))
