"""An independent answer key: try every string, straight from the rules of the game."""

import random
import re
from functools import cache
from string import ascii_uppercase

import numpy as np

from wordgame.mastermind.rules import assess

GUESSES = ["SNAKE", "VITAL", "SPORT", "PORKY", "PRISM", "ROSIN", "CRUSH"]
CLYDE = list(zip(GUESSES, ["1-0", "1-0", "3-0", "2-1", "2-0", "2-2", "3-0"], strict=True))
BONNIE = list(zip(GUESSES, ["1-0", "1-0", "2-0", "2-0", "1-1", "1-0", "3-2"], strict=True))


def clues_for(hidden, guesses):
    return [(guess, assess(guess, hidden)) for guess in guesses]


def made_up_game(seed, length, letters):
    """Random strings of a few letters, which repeat them far more often than words do."""
    rng = random.Random(seed)
    hidden = "".join(rng.choices(letters + "Z", k=length))
    guesses = ["".join(rng.choices(letters, k=length)) for _ in range(rng.randint(1, 7))]
    return clues_for(hidden, guesses)


def real_game(seed, length, lexicon):
    rng = random.Random(seed)
    words = lexicon.words(length)
    return clues_for(rng.choice(words), rng.sample(words, rng.randint(1, 9)))


def argument_of(step):
    """A step's text, with the letter that it supposes masked, and its words in any order."""
    supposed = re.match(r"Suppose that (\w) ", step.text)
    words = re.findall(r"\w+", str(step))
    return tuple(sorted(word for word in words if not supposed or word != supposed[1]))


@cache
def every_string(length, alphabet=ascii_uppercase):
    """Character codes, with a row for each position and a column for each string."""
    codes = np.frombuffer(alphabet.encode(), np.uint8)
    return np.stack([grid.ravel() for grid in np.meshgrid(*[codes] * length, copy=False)])


def count_of(letter, strings):
    return (strings == ord(letter)).sum(0, dtype=np.uint8)


def fitting(clues, strings):
    for guess, (shared, placed) in clues:
        codes = np.frombuffer(guess.encode(), np.uint8)[:, None]
        strings = strings.compress((strings == codes).sum(0, dtype=np.uint8) == placed, 1)
        both = sum(np.minimum(count_of(c, strings), guess.count(c)) for c in set(guess))
        strings = strings.compress(both == shared, 1)
    return strings


def truth(strings, alphabet):
    """The range of each letter's count, and the letters that each position can hold."""
    counts = {letter: count_of(letter, strings) for letter in alphabet}
    ranges = {letter: (count.min(), count.max()) for letter, count in counts.items()}
    return ranges, [set(map(chr, np.flatnonzero(np.bincount(row)))) for row in strings]
