"""The letters that a player has marked in or out, as on paper."""

from dataclasses import dataclass
from typing import Self

from wordgame.lexicon.alphabet import clean_word


@dataclass(frozen=True)
class Notepad:
    ins: frozenset[str] = frozenset()
    outs: frozenset[str] = frozenset()

    @property
    def marks(self) -> dict[str, str]:
        return dict.fromkeys(self.ins, "in") | dict.fromkeys(self.outs, "out")

    def pressed(self, letter: str) -> Self:
        """With the letter's mark moved on: unmarked, out, in, and unmarked again."""
        letters = frozenset(clean_word(letter, 1))
        if letters <= self.outs:
            return type(self)(self.ins | letters, self.outs - letters)
        if letters <= self.ins:
            return type(self)(self.ins - letters, self.outs)
        return type(self)(self.ins, self.outs | letters)
