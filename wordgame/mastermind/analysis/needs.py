"""Which clues a puzzle could not do without."""

from itertools import accumulate
from operator import and_
from typing import NamedTuple

from wordgame.lexicon import Lexicon
from wordgame.mastermind.analysis.fits import bitsets, every_column, fit_flags
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues, as_clues


class ClueNeed(NamedTuple):
    """The words left by a clue alone, and by all the others. Dropping a needed one lets more in."""

    clue: Clue
    left_alone: int
    left_without: int
    needed: bool


def needed_clues(clues: Clues, lexicon: Lexicon) -> list[ClueNeed]:
    """For each clue, what it does alone and what is lost without it."""
    checked = as_clues(clues, lexicon.alphabet)
    flags = fit_flags(checked, lexicon, DEFAULT_LENGTH)
    fits, everything = bitsets(flags), every_column(flags)
    fit_first = list(accumulate(fits, and_, initial=everything))
    fit_last = list(accumulate(reversed(fits), and_, initial=everything))[::-1]
    needs = []
    for index, clue in enumerate(checked):
        without = fit_first[index] & fit_last[index + 1]
        needed = without != fit_first[-1]
        needs.append(ClueNeed(clue, fits[index].bit_count(), without.bit_count(), needed))
    return needs
