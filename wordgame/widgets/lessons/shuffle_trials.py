"""Many shuffles, counted."""

from collections.abc import Iterable
from operator import mul
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgame import tables
from wordgame.anagram.shuffles import MAX_LENGTH, MAX_TRIALS
from wordgame.tables.rows import Rows
from wordgame.widgets.core.arguments import given_or_fresh, number_in
from wordgame.widgets.core.drawn_chart import DrawnChart
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.panel import Panel
from wordgame.widgets.core.traits import Trait

if TYPE_CHECKING:
    from pandas import DataFrame

_LENGTHS = range(2, 11)
_TRIALS = (10, 100, 1_000, 10_000, 100_000)


class Run(NamedTuple):
    length: int
    trials: int
    table: Rows


class ShuffleTrials(Panel[Run]):
    """The exact distribution of letters left in place, beside a simulation."""

    _template = "shuffle_trials"

    def __init__(
        self, length: int = 5, trials: int = 1_000, rng: Random | None = None, **options: Any
    ) -> None:
        self._rng = given_or_fresh(rng)
        super().__init__(self._shuffle(length, trials), **options)

    @Trait
    def length(self) -> int:
        """How many different letters are shuffled."""
        return self._state.length

    @length.setter
    def _set_length(self, run: Run, length: int) -> Run:
        return self._shuffle(length, run.trials)

    @Trait
    def trials(self) -> int:
        """How many times they are shuffled."""
        return self._state.trials

    @trials.setter
    def _set_trials(self, run: Run, trials: int) -> Run:
        return self._shuffle(run.length, trials)

    @Trait
    def table(self) -> "DataFrame":
        """`tables.fixed_points`, for the run that is on show."""
        return self._state.table.frame()

    value = trials.alias()

    def _context(self, run: Run) -> dict[str, Any]:
        return {
            "lengths": {length: length for length in _choices(_LENGTHS, run.length)},
            "trial_counts": {n: f"{n:,}" for n in _choices(_TRIALS, run.trials)},
            "table": Rows.of(run.table, f"Shuffles of {run.length} different letters"),
            "chart": DrawnChart.named("fixed_points", run.table),
        }

    def _do_run(self, run: Run, event: Event) -> Run:
        return self._shuffle(
            event.number(_choices(_LENGTHS, run.length), "length"),
            event.number(_choices(_TRIALS, run.trials), "trials"),
        )

    def _shuffle(self, length: int, trials: int) -> Run:
        length = number_in(range(1, MAX_LENGTH + 1), length, "length")
        trials = number_in(range(1, MAX_TRIALS + 1), trials, "trials")
        table = tables.fixed_points.rows(length, trials, self._rng)
        column = table.column
        exact, seen = (
            sum(map(mul, column("in_place"), column(name))) / sum(column(name))
            for name in ("orders", "shuffles")
        )
        self._say(
            f"The exact mean is {exact:g} letter in place. "
            f"These {trials:,} shuffles averaged {seen:.3f}."
        )
        return Run(length, trials, table)


def _choices(usual: Iterable[int], current: int) -> list[int]:
    return sorted({*usual, current})
