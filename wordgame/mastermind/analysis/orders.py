"""How the order of the clues changes the way to the same words."""

from collections.abc import Sequence
from itertools import accumulate
from operator import and_
from typing import NamedTuple

from wordgame.lexicon import Lexicon
from wordgame.mastermind.analysis.fits import bitsets, every_column, fit_flags
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, as_clues


class ClueOrder(NamedTuple):
    """The clues' indices in the order of use, and the words left at the start and after each."""

    indices: tuple[int, ...]
    remaining: tuple[int, ...]


def clue_orders(
    clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH
) -> dict[str, ClueOrder]:
    """Four orders: "as_given", "reversed", "best_first" and "worst_first".

    The last two take, each time, the clue that leaves fewest words or most; the earlier on a tie.
    """
    flags = fit_flags(as_clues(clues, lexicon.alphabet), lexicon, length)
    fits, everything = bitsets(flags), every_column(flags)

    def followed(indices: Sequence[int]) -> ClueOrder:
        left = accumulate((fits[index] for index in indices), and_, initial=everything)
        return ClueOrder(tuple(indices), tuple(words.bit_count() for words in left))

    return {
        "as_given": followed(range(len(fits))),
        "reversed": followed(range(len(fits))[::-1]),
        "best_first": followed(_greedy_order(fits, everything, fewest=True)),
        "worst_first": followed(_greedy_order(fits, everything, fewest=False)),
    }


def _greedy_order(fits: Sequence[int], words: int, *, fewest: bool) -> list[int]:
    unused, order = list(range(len(fits))), []
    while unused:
        left = [(words & fits[index]).bit_count() for index in unused]
        order.append(unused.pop(left.index(min(left) if fewest else max(left))))
        words &= fits[order[-1]]
    return order
