"""The fewest clues that leave the same words as all of them do.

A *rival* is a word that some clue eliminates, and a set will do if it eliminates every rival. That
is set cover, which has no quick method in general, so the search is exact but has limits.
"""

from collections.abc import Iterator
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.analysis.fits import bitsets, every_column, fit_flags
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, as_clues
from wordgame.prose import counted

MOST_SETS = 10_000
MOST_TRIES = 1_000_000


def smallest_clue_sets(clues: Clues, lexicon: Lexicon) -> list[tuple[int, ...]]:
    """Every smallest set, as the clues' indices, in order. It is empty if no word is eliminated.

    It refuses if there are more than `MOST_SETS`, or if finding them takes over `MOST_TRIES`.
    """
    search = _Search(fit_flags(as_clues(clues, lexicon.alphabet), lexicon, DEFAULT_LENGTH))
    # All the clues together will do, so some size has a set.
    by_size = (list(islice(search.sets_of(size), MOST_SETS + 1)) for size in count())
    sets = next(filter(None, by_size))
    if len(sets) > MOST_SETS:
        raise WordGameError(
            f"More than {MOST_SETS:,} sets of {counted(len(sets[0]), 'clue')} leave the same words "
            "as all the clues do, which is too many to list. Try fewer clues."
        )
    return sorted(tuple(sorted(indices)) for indices in sets)


class _Search:
    """Sets of clues and sets of rivals are both bitsets."""

    def __init__(self, flags: NDArray[np.bool_]) -> None:
        rivals = flags[:, ~flags.all(axis=0)]
        # The highest bit is then the rival that fewest clues eliminate, which branches least.
        rivals = rivals[:, np.argsort(rivals.sum(axis=0), kind="stable")]
        self._every_rival, self._every_clue = every_column(rivals), every_column(rivals.T)
        self._spared_by = bitsets(rivals)
        self._eliminators = bitsets(~rivals.T)
        self._tries = 0

    def sets_of(self, size: int) -> Iterator[tuple[int, ...]]:
        """Each set of this size that will do, once, provided that no smaller set will."""
        return self._completions(self._every_rival, self._every_clue, size)

    def _completions(self, rivals: int, allowed: int, room: int) -> Iterator[tuple[int, ...]]:
        if not rivals:
            yield ()
            return
        options = allowed & self._eliminators_of_hardest(rivals) if room else 0
        while options:
            self._count_try()
            clue = options.bit_length() - 1
            options ^= 1 << clue
            # Every set with this clue is found now, so the later branches leave it out.
            allowed ^= 1 << clue
            spared = rivals & self._spared_by[clue]
            if spared and room == 1:
                # The last clue must eliminate what this one missed, which rules out many at once.
                options &= self._eliminators_of_hardest(spared)
            else:
                for rest in self._completions(spared, allowed, room - 1):
                    yield (clue, *rest)

    def _eliminators_of_hardest(self, rivals: int) -> int:
        return self._eliminators[rivals.bit_length() - 1]

    def _count_try(self) -> None:
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise WordGameError(
                f"These {len(self._spared_by):,} clues combine in too many ways: the search for "
                f"the smallest sets stops after {MOST_TRIES:,} tries. Try fewer clues."
            )
