"""The guesses that are worth searching in a position, most promising first."""

from collections.abc import Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordgame.mastermind.engine.choosing import PAIRS_PER_MOVE, Scores, contenders
from wordgame.mastermind.engine.counting import Sizes, summed
from wordgame.mastermind.engine.table import Candidates, Codes, Indices, Table

# Up to this many candidates, the number of groups is a good first sieve, and far quicker.
FEW = 48
SIEVED = 300

# Roughly the mean turns that five-letter positions of each size take. They only order guesses.
_MEAN_TURNS = {1: 1, 2: 1.5, 3: 1.72, 4: 1.87, 5: 1.98, 6: 2.06, 10: 2.25, 16: 2.46, 24: 2.65}
_MEAN_TURNS |= {40: 2.87, 70: 3.1, 110: 3.3, 250: 3.65, 1200: 4.32, 10_000: 5.3, 1_000_000: 7.6}


def estimated_total(sizes: Sizes) -> Scores:
    """A forecast of the guesses still needed after each guess, over all the candidates."""
    total = int(sizes[:, :1].sum())
    return summed(_estimates(total.bit_length()), sizes[:-1])


@cache
def _estimates(size_bits: int) -> Scores:
    sizes = np.arange(2**size_bits)
    turns = np.interp(np.log(sizes.clip(1)), np.log([*_MEAN_TURNS]), [*_MEAN_TURNS.values()])
    # In 1/1024ths every sum is exact, so that ties fall the same way on every machine.
    estimates: Scores = np.round(sizes * turns * 1024) / 1024
    return estimates


class Shortlister:
    """Ranks guesses for a search, and keeps the rows of the table that it used last."""

    def __init__(self, table: Table, cache_bytes: int) -> None:
        self._table = table
        self._unlisted = np.array(sorted(table.unlisted), np.intp)
        self._counting_work = 0
        one = np.uint32(1) if table.found < 32 else np.uint64(1)
        rows = cache_bytes // (len(table.words) * (one.itemsize + 1)) + 1
        self._row = row = lru_cache(rows)(table.row)
        self._flags = lru_cache(rows)(lambda word: one << row(word))

    @property
    def work(self) -> int:
        """A count of the steps taken so far, each kind weighted by roughly its time."""
        rows, flags = self._row.cache_info(), self._flags.cache_info()
        row_work = len(self._table.words) * self._table.length // 5
        return (
            self._counting_work
            + rows.hits * 2000
            + (rows.misses + flags.misses) * (row_work + 5000)
            + (flags.hits + flags.misses) * (row_work // 3 + 8000)
        )

    def codes(self, guess: int, candidates: Candidates) -> tuple[int, ...]:
        """The code that each of two or more candidates gives to a guess."""
        codes: tuple[int, ...] = itemgetter(*candidates)(self._row(guess).data)
        return codes

    def shortlist(self, candidates: Candidates, width: int) -> list[int]:
        """Up to `width` guesses that split the candidates, no two of them equivalent."""
        likeness: Codes | Sizes
        if len(candidates) <= FEW:
            guesses, likeness, sizes = self.sieve(candidates)
        else:
            # With this many candidates, equal sizes all but prove a symmetry, such as two
            # letters that no clue has told apart.
            guesses, sizes = self._count(candidates)
            likeness = sizes
        splits = sizes.max(axis=0) < len(candidates)
        chosen: dict[bytes, int] = {}
        for column in _rising(estimated_total(sizes), 2 * width):
            if splits[column]:
                chosen.setdefault(likeness[:, column].tobytes(), int(guesses[column]))
            if len(chosen) == width:
                break
        return list(chosen.values())

    def sieve(self, candidates: Candidates) -> tuple[Indices, Codes, Sizes]:
        """The guesses that make the most groups, with a column of codes and of sizes for each."""
        merit = self._merit(candidates)
        top = int(merit.max())
        guesses = np.flatnonzero(merit == top)
        for lower in range(top - 1, max(top - 2 - len(candidates) // 12, 1), -1):
            if len(guesses) < SIEVED:
                guesses = np.concatenate((guesses, np.flatnonzero(merit == lower)))
        guesses = guesses[:SIEVED]
        codes = np.array([self._row(word).take(guesses) for word in candidates])
        cells = codes.astype(np.intp) * len(guesses) + np.arange(len(guesses))
        sizes = np.bincount(cells.ravel(), minlength=(self._table.found + 1) * len(guesses))
        return guesses, codes, sizes.reshape(-1, len(guesses))

    def _count(self, candidates: Candidates) -> tuple[Indices, Sizes]:
        guesses = self._table.guesses(candidates)
        pairs = min((len(guesses) + 1000) * (len(candidates) + 150), PAIRS_PER_MOVE)
        self._counting_work += pairs * self._table.length**2 // 50
        return contenders(self._table, guesses, candidates, estimated_total)

    def _merit(self, candidates: Candidates) -> Codes:
        """How many groups each guess makes, and one more if it may be the hidden word."""
        seen: NDArray[Any] = self._flags(candidates[0]) | self._flags(candidates[1])
        for word in candidates[2:]:
            seen |= self._flags(word)
        merit: Codes = np.bitwise_count(seen)
        playable = np.array(self._table.playable(candidates))
        of_candidates = merit[playable] + 1
        merit[self._unlisted] = 0
        merit[playable] = of_candidates
        return merit


def _rising(estimates: Scores, likely_needed: int) -> Iterator[int]:
    """The columns from the lowest estimate up, without sorting more than is likely to be read."""
    last = min(likely_needed, len(estimates) - 1)
    low = estimates <= np.partition(estimates, last)[last]
    for part in (low, ~low):
        columns = np.flatnonzero(part)
        yield from columns[np.argsort(estimates[columns], kind="stable")].tolist()
