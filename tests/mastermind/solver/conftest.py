from collections import Counter, defaultdict
from functools import cache
from math import log2
from random import Random

import pytest

from wordgame import Lexicon


class BruteForce:
    """The game in plain Python, sharing nothing with the engine."""

    @staticmethod
    @cache
    def assess(guess, hidden):
        shared = (Counter(guess) & Counter(hidden)).total()
        return shared, sum(a == b for a, b in zip(guess, hidden, strict=True))

    def groups(self, guess, words):
        groups = defaultdict(list)
        for word in words:
            groups[self.assess(guess, word)].append(word)
        return groups

    def sizes(self, guess, words):
        return [len(group) for group in self.groups(guess, words).values()]

    def bits(self, guess, words):
        return sum(n / len(words) * log2(len(words) / n) for n in self.sizes(guess, words))

    def play(self, next_guess, hidden):
        clues = []
        for _ in range(40):
            guess = next_guess(clues)
            clues.append((guess, self.assess(guess, hidden)))
            if guess == hidden:
                return clues
        pytest.fail(f"{hidden} was not found in 40 guesses.")

    def optimum(self, words):
        @cache
        def least(left):
            splits = ((guess, self.groups(guess, left).values()) for guess in words)
            return len(left) + min(
                sum(least(tuple(group)) for group in groups if group != [guess])
                for guess, groups in splits
                if len(groups) > 1 or guess in left
            )

        return least(tuple(words))


@pytest.fixture(scope="session")
def brute():
    return BruteForce()


@pytest.fixture(scope="session")
def made_up():
    """A lexicon of random strings. A small alphabet makes repeats and ties frequent."""

    def make(count, length=5, alphabet="ABCDEFGZ", seed=0):
        rng, words = Random(seed), set()
        for _ in range(100 * count):
            words.add("".join(rng.choices(alphabet, k=length)))
            if len(words) == count:
                return Lexicon(words)
        pytest.fail(f"{alphabet} makes too few strings of {length} letters for {count} words.")

    return make
