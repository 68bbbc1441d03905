"""An argument that holds alike for several letters is told once."""

import re
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from wordgame.mastermind.deduction.facts import (
    Known,
    Letter,
)
from wordgame.mastermind.deduction.inference import Inference, union
from wordgame.mastermind.deduction.wording import tell
from wordgame.prose import joined


class _Argument(NamedTuple):
    """An inference, and what was known when it was drawn."""

    inference: Inference
    known: Known

    @property
    def letter(self) -> Letter:
        return self.known.alphabet.letter_of(self.inference.yes | self.inference.no)

    @property
    def shape(self) -> Hashable:
        """What it cites and concludes, but for the letter. None if there is not just one letter."""
        found = self.inference
        if found.gist or (found.yes | found.no) & ~self.letter.facts:
            return None
        first = self.letter.copy()
        return found.rule, found.clues, found.yes // first, found.no // first

    def words(self) -> list[str]:
        """Its words, with the letter masked. They are sorted, as lists of letters would differ."""
        text = " ".join([tell(self.inference, self.known), *self.inference.cases(self.known)])
        return sorted("?" if word == self.letter else word for word in re.findall(r"\w+", text))

    def also_shows(self, later: "_Argument") -> bool:
        """Whether the later argument is this one for another letter, and could be made as soon."""
        return (
            self.shape is not None
            and self.shape == later.shape
            and not later.inference.needs & ~self.known.settled
            and self.words() == later.words()
        )


def without_repeats(inferences: Iterable[Inference], known: Known) -> list[Inference]:
    """The inferences, with each that repeats an earlier one folded into it."""
    groups: list[list[_Argument]] = []
    for inference in inferences:
        argument = _Argument(inference, known)
        if group := next((group for group in groups if group[0].also_shows(argument)), None):
            group.append(argument)
        else:
            groups.append([argument])
        known = known.learn(inference.yes, inference.no)
    return [_as_one(*group) for group in groups]


def _as_one(first: _Argument, *others: _Argument) -> Inference:
    if not others:
        return first.inference
    letters = joined(sorted((other.letter for other in others), key=Letter.copy), "or")
    likewise = f"The same argument holds with {letters} in place of {first.letter}."
    inferences = [argument.inference for argument in (first, *others)]
    return first.inference._replace(
        yes=union(inference.yes for inference in inferences),
        no=union(inference.no for inference in inferences),
        needs=union(inference.needs for inference in inferences),
        reason=lambda known: f"{first.inference.reason(known)} {likewise}",
        narrowed=None,
    )
