"""The guesses that are worth searching in a position, most promising first."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordgame.mastermind.engine.choosing import Scores, contenders
from wordgame.mastermind.engine.counting import Sizes
from wordgame.mastermind.engine.table import Candidates, Codes, Indices, Table

# Up to this many candidates, the number of groups is a good first sieve, and far quicker.
FEW = 48
SIEVED = 300
CACHE_BYTES = 16_000_000

# The mean turns that five-letter positions of these sizes take. They only order the guesses.
_SIZES = (1, 2, 3, 4, 6, 10, 20, 50, 100, 500, 10_000, 1_000_000)
_TURNS = (1, 1.5, 1.72, 1.85, 2.0, 2.18, 2.43, 2.8, 3.1, 3.85, 5.3, 7.6)


def estimated_total(sizes: Sizes) -> Scores:
    """A forecast of the guesses still needed after each guess, over all the candidates."""
    total = int(sizes[:, :1].sum())
    totals: Scores = _estimates(total.bit_length()).take(sizes[:-1]).sum(axis=0)
    return totals


@cache
def _estimates(size_bits: int) -> Scores:
    sizes = np.arange(2**size_bits)
    turns = np.interp(np.log(np.maximum(sizes, 1)), np.log(_SIZES), _TURNS)
    # In 1/1024ths every sum is exact, so that ties fall the same way on every machine.
    estimates: Scores = np.round(sizes * turns * 1024) / 1024
    return estimates


class Shortlister:
    """Ranks guesses for a search, and keeps the rows of the table that it used last."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._one = np.uint32(1) if table.found < 32 else np.uint64(1)
        self._unlisted = np.array(sorted(table.unlisted), np.intp)
        rows = max(CACHE_BYTES // (len(table.words) * self._one.itemsize), 1)
        self.row = lru_cache(rows)(table.row)
        self._flags = lru_cache(rows)(lambda word: self._one << self.row(word))

    def shortlist(self, candidates: Candidates, width: int) -> list[int]:
        """Up to `width` guesses, no two of them equivalent."""
        table = self._table
        if len(candidates) <= FEW:
            guesses, codes, sizes = self.sieve(candidates)
        else:
            guesses, sizes = contenders(
                table, table.guesses(candidates), candidates, estimated_total
            )
        estimates = estimated_total(sizes)
        chosen: dict[bytes, int] = {}
        for column in _lowest(estimates, 40 * width):
            if sizes[:-1, column].max() == len(candidates):
                continue
            # With many candidates, the same sizes all but prove a symmetry, such as two letters
            # that no clue has told apart. With few, only the same groups are equivalent.
            likeness = codes[:, column] if len(candidates) <= FEW else sizes[:, column]
            chosen.setdefault(likeness.tobytes(), int(guesses[column]))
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
        codes = np.array([self.row(word).take(guesses) for word in candidates])
        cells = codes.astype(np.intp) * len(guesses) + np.arange(len(guesses))
        sizes = np.bincount(cells.ravel(), minlength=(self._table.found + 1) * len(guesses))
        return guesses, codes, sizes.reshape(-1, len(guesses)).astype(np.int32)

    def _merit(self, candidates: Candidates) -> Codes:
        """How many groups each guess makes, and one more if it may be the hidden word."""
        seen: NDArray[Any] = self._flags(candidates[0]).copy()
        for word in candidates[1:]:
            seen |= self._flags(word)
        merit: Codes = np.bitwise_count(seen)
        playable = np.array(self._table.playable(candidates))
        of_candidates = merit[playable] + 1
        merit[self._unlisted] = 0
        merit[playable] = of_candidates
        return merit


def _lowest(estimates: Scores, count: int) -> list[int]:
    """The columns of the lowest estimates, in order; ties stay in the order that they came."""
    columns = np.arange(len(estimates))
    if count < len(estimates):
        columns = np.flatnonzero(estimates <= np.partition(estimates, count)[count])
    lowest: list[int] = columns[np.argsort(estimates[columns], kind="stable")].tolist()
    return lowest
