"""Clues and conditions as arrays of sums, the form in which the search for strings takes them.

A symbol is a letter, or several that nothing tells apart.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordgame.lexicon.alphabet import LENGTHS
from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import (
    Facts,
    Letter,
)
from wordgame.mastermind.rules import Clue

Small: TypeAlias = NDArray[np.int8]
Symbol: TypeAlias = list[Letter]


class Sums(NamedTuple):
    """Sums that must each reach a total, or fall short of it by no more than the slack.

    `gains[symbol, sum, choice]` is what a symbol adds to a sum.
    """

    gains: Small
    totals: Small
    slack: Small


def shared_sums(
    clues: Sequence[Clue], symbols: list[Symbol], length: int, conditions: Sequence[Condition] = ()
) -> Sums:
    """The sums over copies. What a symbol adds depends on how many times it appears."""
    uses = np.array([[clue.guess.count(s[0]) for clue in clues] for s in symbols], np.int8)
    gains = np.minimum(uses[:, :, None], np.arange(length + 1, dtype=np.int8))
    first_copies = [
        [s[0].copy() * ((1 << n) - 1) for n in range(length + 1)] for s in symbols if conditions
    ]
    return _sums(gains, [clue.assessment.shared for clue in clues], conditions, first_copies)


def placed_sums(
    clues: Sequence[Clue], symbols: list[Symbol], length: int, conditions: Sequence[Condition] = ()
) -> Sums:
    """The sums over cells. What a symbol adds depends on its position."""
    guesses = np.array([list(clue.guess) for clue in clues], str).reshape(-1, length)
    gains = (np.array([str(s[0]) for s in symbols])[:, None, None] == guesses).astype(np.int8)
    cells = [[s[0].cell(position) for position in range(length)] for s in symbols if conditions]
    return _sums(gains, [clue.assessment.placed for clue in clues], conditions, cells)


def _sums(
    gains: Small, totals: list[int], conditions: Sequence[Condition], facts: list[list[Facts]]
) -> Sums:
    """The clues' sums, then the conditions', given the facts that each symbol's choices bring."""
    if conditions:
        more = [[[(c.facts & f).bit_count() for f in row] for c in conditions] for row in facts]
        gains = np.concatenate([gains, np.array(more, np.int8)], 1)
    # No sum can pass the length of the word, and the cap keeps these numbers small.
    highs = [min(condition.high, LENGTHS[-1]) for condition in conditions]
    slack = [max(-1, high - c.low) for high, c in zip(highs, conditions, strict=True)]
    return Sums(
        gains, np.array(totals + highs, np.int8), np.array([0] * len(totals) + slack, np.int8)
    )
