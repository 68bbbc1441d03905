"""One reader's work on a hidden word, as on paper: a grid of letters, and a word to try."""

from dataclasses import dataclass, field, replace
from typing import Self

from wordgame.mastermind.play.notepad import Notepad


@dataclass(frozen=True)
class Pad:
    """Row 0 marks the letters of the whole word, and row 1 onwards those of each position."""

    rows: tuple[Notepad, ...]
    typed: str = field(default="", repr=False)
    found: str = field(default="", repr=False)

    @classmethod
    def blank(cls, length: int) -> Self:
        return cls((Notepad(),) * (length + 1))

    def pressed(self, row: int, letter: str) -> Self:
        rows = list(self.rows)
        rows[row] = rows[row].pressed(letter)
        return replace(self, rows=tuple(rows))
