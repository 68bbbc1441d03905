"""A claim about one letter, built from parts rather than typed."""

from dataclasses import dataclass

from wordgame.errors import WordGameError
from wordgame.lexicon.spelling import LENGTHS, fold, is_word
from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import COPIES_OF, cell, copy
from wordgame.mastermind.deduction.wording import ORDINALS, times
from wordgame.prose import excerpt

KINDS = ("in", "out", "at", "not at", "exactly")


@dataclass(frozen=True)
class Claim:
    """Something said of one letter. `number` is a position from 1, or for "exactly" a count."""

    letter: str
    kind: str
    number: int | None = None

    def __post_init__(self) -> None:
        letter = fold(self.letter).strip() if isinstance(self.letter, str) else ""
        if len(letter) != 1 or not is_word(letter):
            raise WordGameError(f"A claim is about one letter, A to Z, not {excerpt(self.letter)}.")
        if self.kind not in KINDS:
            raise WordGameError(
                f"{excerpt(self.kind)} is not a kind of claim. Use one of: {', '.join(KINDS)}."
            )
        object.__setattr__(self, "letter", letter)
        _check_number(self.kind, self.number, LENGTHS[-1])
        if self.kind in ("in", "out"):
            object.__setattr__(self, "number", None)

    def is_true_of(self, string: str) -> bool:
        """Whether the claim holds for a string in upper case."""
        if self.kind == "exactly":
            return string.count(self.letter) == self.number
        part = string[self.number - 1] if self.number else string
        return (self.letter in part) == (self.kind in ("in", "at"))

    def __str__(self) -> str:
        if self.kind == "exactly" and self.number:
            return f"{self.letter} appears exactly {times(self.number)}"
        if self.number:
            return f"{self.letter} is {'not ' * (self.kind != 'at')}{ORDINALS[self.number - 1]}"
        return f"{self.letter} is {'in' if self.kind == 'in' else 'out'}"


def condition_of(claim: Claim, length: int) -> Condition:
    """What the claim says of a word of this length."""
    _check_number(claim.kind, claim.number, length)
    number = claim.number or 0
    if claim.kind == "exactly":
        return Condition(COPIES_OF[claim.letter], number, number)
    fact = cell(claim.letter, number - 1) if number else copy(claim.letter)
    return Condition.all_of(fact) if claim.kind in ("in", "at") else Condition.none_of(fact)


def checked_number(number: object, what: str, lowest: int, highest: int) -> int:
    """A claim's position or count, if it is in range."""
    if type(number) is not int or not lowest <= number <= highest:
        raise WordGameError(
            f"That claim needs a {what} from {lowest} to {highest}, not {excerpt(number)}."
        )
    return number


def _check_number(kind: str, number: int | None, length: int) -> None:
    if kind == "exactly":
        checked_number(number, "count", 0, length)
    elif kind in ("at", "not at"):
        checked_number(number, "position", 1, length)
