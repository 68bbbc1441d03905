"""The words that fit each clue, one bit a word, so that clues combine with a single `&`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordgame.lexicon import Lexicon
from wordgame.mastermind.engine.table import table_for
from wordgame.mastermind.rules import Clue, word_length


def fit_flags(clues: Sequence[Clue], lexicon: Lexicon, length: int) -> NDArray[np.bool_]:
    """Whether each word (a column) fits each clue (a row)."""
    length = word_length(clues, length)
    if not (clues and lexicon.words(length)):
        return np.zeros((len(clues), len(lexicon.words(length))), np.bool_)
    return np.array(list(map(table_for(lexicon, length).fits, clues)))


def bitsets(flags: NDArray[np.bool_]) -> list[int]:
    """Each row as a number, whose lowest bit is the first column."""
    rows = np.packbits(flags, axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in rows]


def every_column(flags: NDArray[np.bool_]) -> int:
    """The bitset that holds all the columns."""
    return (1 << int(flags.shape[1])) - 1
