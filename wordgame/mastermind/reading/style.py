"""The length and case of a text's guesses, by which a broken clue is told from a remark."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from wordgame.lexicon.spelling import LENGTHS
from wordgame.mastermind.reading.headings import is_stock
from wordgame.mastermind.reading.tokens import WORD, Token


class Style(NamedTuple):
    """What the guesses of this text look like."""

    lengths: frozenset[int]
    cases: frozenset[tuple[bool, bool]]

    @classmethod
    def of(cls, guesses: Sequence[str]) -> Self:
        return cls(frozenset(map(len, guesses)), frozenset(map(_case, guesses)))

    def fits(self, token: Token, *, any_case: bool = False) -> bool:
        word = token.text.replace(" ", "")
        if token.kind != WORD or "'" in word or is_stock(word):
            return False
        return self.resembles(word, any_case=any_case) if self.lengths else len(word) in LENGTHS

    def resembles(self, word: str, *, any_case: bool = False) -> bool:
        return len(word) in self.lengths and (any_case or _case(word) in self.cases)


def _case(word: str) -> tuple[bool, bool]:
    return word.isupper(), word.islower()
