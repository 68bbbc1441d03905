"""Clues as people type and paste them.

`coordinates` clears a line of what is no clue, `tokens` splits it, `rows` finds the clues in it,
`table` finds the run of clue lines, `headings` reads the lines above them,
`columns` parts a table between its two words, and `puzzle` puts it all together.
"""

from wordgame.mastermind.reading.puzzle import (
    MAX_CHARACTERS,
    MAX_CLUES,
    HiddenWord,
    read_clues,
    read_puzzle,
)
from wordgame.mastermind.reading.writing import write_clues

__all__ = ["MAX_CHARACTERS", "MAX_CLUES", "HiddenWord", "read_clues", "read_puzzle", "write_clues"]
