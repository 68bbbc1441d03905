"""Sets of clues that single out one word, with no clue to spare."""

import random
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_

import numpy as np

from wordgame.lexicon import Lexicon
from wordgame.mastermind.deduction.strings import survey
from wordgame.mastermind.engine.table import table_for
from wordgame.mastermind.rules import Clue, compare

_MOST_GUESSES = 400
_TRIES = 400
_DRAWS_PER_CLUE = 12
# A change that leaves somewhat more strings is taken too, so the walk does not get stuck.
_TOLERANCE = 1.5


class ClueSets:
    """A random walk among such sets for one hidden word. A clue is known by its guess."""

    def __init__(
        self, hidden: str, guesses: Sequence[str], lexicon: Lexicon, rng: random.Random
    ) -> None:
        self._hidden, self._rng = hidden, rng
        table = table_for(lexicon, len(hidden))
        index = table.index(hidden)
        self._everyone_else = (1 << len(table.words)) - 1 - (1 << index)
        # For each guess, the words that answer it as the hidden word does, one bit each.
        self._rivals: dict[str, int] = {}
        for guess in rng.sample(guesses, min(len(guesses), _MOST_GUESSES)):
            if guess != hidden:
                row = table.row(table.index(guess))
                bits = np.packbits(row == row[index], bitorder="little")
                self._rivals[guess] = int.from_bytes(bits.tobytes(), "little")
        self._guesses = list(self._rivals)

    def tightening(self, fewest_clues: int) -> Iterator[tuple[Clue, ...]]:
        """Different sets, each a change to an earlier one, which tend to leave fewer strings."""
        current: list[str] = []
        strings = float("inf")
        seen = set()
        for _ in range(_TRIES):
            kept = self._rng.sample(current, max(0, len(current) - self._rng.choice((1, 1, 2))))
            guesses = self._completed(kept)
            if len(guesses) < fewest_clues or frozenset(guesses) in seen:
                continue
            seen.add(frozenset(guesses))
            clues = tuple(Clue(guess, compare(guess, self._hidden)) for guess in guesses)
            yield clues
            if (left := survey(clues, len(self._hidden)).strings) <= strings * _TOLERANCE:
                current, strings = guesses, left

    def _left(self, guesses: Sequence[str]) -> int:
        return reduce(and_, map(self._rivals.__getitem__, guesses), self._everyone_else)

    def _completed(self, guesses: list[str]) -> list[str]:
        """The guesses, with more until no rival is left, less any to spare. Empty if that fails."""
        left = self._left(guesses)
        for guess in self._rng.choices(self._guesses, k=_DRAWS_PER_CLUE * len(self._hidden)):
            if left and left & self._rivals[guess] != left:
                guesses, left = [*guesses, guess], left & self._rivals[guess]
        if left:
            return []
        for guess in self._rng.sample(guesses, len(guesses)):
            others = [other for other in guesses if other != guess]
            if not self._left(others):
                guesses = others
        return guesses
