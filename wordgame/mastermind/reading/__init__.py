"""Clues as people type and paste them.

`tokens` splits a line, `rows` finds the clues in it, `headings` reads the lines above them,
`columns` parts a table between its two words, and `puzzle` puts it all together.
"""

from wordgame.mastermind.reading.puzzle import (
    MAX_CHARACTERS,
    MAX_CLUES,
    HiddenWord,
    read_clues,
    read_puzzle,
    write_clues,
)

__all__ = ["MAX_CHARACTERS", "MAX_CLUES", "HiddenWord", "read_clues", "read_puzzle", "write_clues"]
