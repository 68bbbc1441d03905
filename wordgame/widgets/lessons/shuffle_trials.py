"""Many shuffles, counted."""

from collections.abc import Iterable
from operator import mul
from random import Random
from typing import TYPE_CHECKING, Any

from wordgame.anagram.shuffles import MAX_LENGTH, MAX_TRIALS
from wordgame.tables import plain
from wordgame.tables.rows import Rows
from wordgame.widgets.base.arguments import given_or_fresh, number_in
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State

if TYPE_CHECKING:
    from pandas import DataFrame

_LENGTHS = range(2, 11)
_TRIALS = (10, 100, 1_000, 10_000, 100_000)


class ShuffleTrials(Panel):
    """The exact distribution of letters left in place, beside a simulation."""

    _template = "shuffle_trials"

    def __init__(
        self, length: int = 5, trials: int = 1_000, rng: Random | None = None, **options: Any
    ) -> None:
        self._rng = given_or_fresh(rng)
        super().__init__(**options)
        self._run(length, trials)
        self._draw()

    @State
    def length(self) -> int:
        """How many different letters are shuffled."""
        return self._length

    @length.setter
    def _set_length(self, length: int) -> None:
        self._run(length, self._trials)

    @State
    def trials(self) -> int:
        """How many times they are shuffled."""
        return self._trials

    @trials.setter
    def _set_trials(self, trials: int) -> None:
        self._run(self._length, trials)

    @State
    def table(self) -> "DataFrame":
        """`tables.fixed_points`, for the run that is on show."""
        return self._table.frame()

    value = trials.alias()

    def _context(self) -> dict[str, Any]:
        return {
            "length": self._length,
            "trials": self._trials,
            "lengths": {length: length for length in _choices(_LENGTHS, self._length)},
            "trial_counts": {n: f"{n:,}" for n in _choices(_TRIALS, self._trials)},
            "table": PlainTable.of(f"Shuffles of {self._length} different letters", self._table),
            "chart": self._chart,
        }

    def _do_run(self, event: Event) -> None:
        self._run(
            event.number(_choices(_LENGTHS, self._length), "length"),
            event.number(_choices(_TRIALS, self._trials), "trials"),
        )

    def _run(self, length: int, trials: int) -> None:
        length = number_in(range(1, MAX_LENGTH + 1), length, "length")
        trials = number_in(range(1, MAX_TRIALS + 1), trials, "trials")
        self._length: int = length
        self._trials: int = trials
        self._table: Rows = plain.fixed_points(length, trials, self._rng)
        self._chart = DrawnChart.named("fixed_points", self._table)
        column = self._table.column
        exact, seen = (
            sum(map(mul, column("in_place"), column(name))) / sum(column(name))
            for name in ("orders", "shuffles")
        )
        self._screen.say(
            f"The exact mean is {exact:g} letter in place. "
            f"These {trials:,} shuffles averaged {seen:.3f}."
        )


def _choices(usual: Iterable[int], current: int) -> list[int]:
    return sorted({*usual, current})
