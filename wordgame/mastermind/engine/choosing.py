"""Choosing a guess by one step: by the sizes of the groups that it leaves."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordgame.mastermind.engine.counting import Sizes, group_sizes, summed
from wordgame.mastermind.engine.table import Candidates, Indices, Table

Scores: TypeAlias = NDArray[np.float64]
Penalty: TypeAlias = Callable[[Sizes], Scores]

# Sums of the same terms in another order differ in their last bits, and must still tie.
TIE = 1e-9
# The pairs of guess and candidate that one move may count: under a second at eight letters.
PAIRS_PER_MOVE = 400_000_000
FINALISTS = 500


def bits(sizes: Sizes) -> Scores:
    """The information that each guess is expected to gain."""
    total = int(sizes[:, :1].sum())
    shares = np.arange(1, total + 1) / total
    terms = np.concatenate(([0.0], shares * np.log2(1 / shares)))
    return summed(terms, sizes)


def fewer_bits(sizes: Sizes) -> Scores:
    return -bits(sizes)


def largest_group(sizes: Sizes) -> Scores:
    largest: Scores = sizes.max(axis=0).astype(np.float64)
    return largest


def contenders(
    table: Table, guesses: Indices, candidates: Candidates, penalty: Penalty
) -> tuple[Indices, Sizes]:
    """The guesses with their exact group sizes; or, if that is too slow, the best on a sample."""
    if len(guesses) * len(candidates) > PAIRS_PER_MOVE and len(guesses) > FINALISTS:
        sample_size = max(PAIRS_PER_MOVE // (2 * len(guesses)), 256)
        sample = candidates[:: -(-len(candidates) // sample_size)]
        penalties = penalty(group_sizes(table, guesses, sample))
        guesses = np.sort(guesses[np.argsort(penalties, kind="stable")[:FINALISTS]])
    return guesses, group_sizes(table, guesses, candidates)


def best_first(penalties: Scores, sizes: Sizes) -> Indices:
    """The columns by rising penalty. Ties go to a candidate, then to the earlier column."""
    order = np.argsort(penalties)
    ranks = np.zeros(len(order), np.intp)
    ranks[order[1:]] = np.cumsum(np.diff(penalties[order]) > TIE)
    return np.argsort(2 * ranks - sizes[-1], kind="stable")


def most_bits(table: Table, guesses: Indices, candidates: Candidates) -> int:
    """The most informative of these guesses, counted exactly however long that takes."""
    sizes = group_sizes(table, guesses, candidates)
    return int(guesses[best_first(fewer_bits(sizes), sizes)[0]])


def first_candidate(table: Table, candidates: Candidates) -> int:
    return table.playable(candidates)[0]


def least_penalty(table: Table, candidates: Candidates, penalty: Penalty) -> int:
    """The guess that `best_first` would put first."""
    if len(candidates) <= 2:
        return first_candidate(table, candidates)
    if len(candidates) <= len(table.assessments):
        # Nothing beats a candidate that tells all the others apart.
        for guess in table.playable(candidates):
            if len(table.split(guess, candidates)) == len(candidates):
                return guess
    guesses, sizes = contenders(table, table.guesses(candidates), candidates, penalty)
    penalties = penalty(sizes)
    tied = np.flatnonzero(penalties <= penalties.min() + TIE)
    return int(guesses[tied[sizes[-1, tied].argmax()]])
