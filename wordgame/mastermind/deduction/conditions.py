"""What the search for strings can be asked besides the clues: so many of these facts are true."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgame.mastermind.deduction.facts import (
    CELLS,
    Facts,
    Letter,
    cells_in,
    copies_in,
)


class Condition(NamedTuple):
    """From `low` to `high` of the facts are true. They are all copies, or all cells."""

    facts: Facts
    low: int
    high: int

    @property
    def counts_places(self) -> bool:
        return bool(self.facts & CELLS)

    def opposites(self) -> Iterator["Condition"]:
        """The ways in which it can fail: too few of the facts are true, or too many."""
        if self.low > 0:
            yield Condition(self.facts, 0, self.low - 1)
        if self.high < self.facts.bit_count():
            yield Condition(self.facts, self.high + 1, self.facts.bit_count())

    def true_facts(self, string: Sequence[Letter]) -> Facts:
        return self.facts & sum(copies_in(string) + cells_in(string))

    def is_true_of(self, string: Sequence[Letter]) -> bool:
        return self.low <= self.true_facts(string).bit_count() <= self.high
