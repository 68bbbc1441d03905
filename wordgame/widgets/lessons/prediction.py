"""A result that waits for the reader's prediction."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, SupportsFloat

from wordgame.errors import WordGameError
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State

if TYPE_CHECKING:
    from pandas import DataFrame

    from wordgame.charts import Chart

_MOST_NARROW_COLUMNS = 6


class Prediction(Panel):
    """Asks first and shows afterwards. The right choice has the value nearest to `answer`.

    A saved notebook keeps the result in a fold, unless it `spoils` a puzzle.
    """

    _template = "prediction"

    def __init__(
        self,
        question: str,
        choices: Mapping[str, float],
        answer: float,
        explanation: str,
        *,
        tables: Mapping[str, "DataFrame"] | None = None,
        charts: Iterable["Chart"] = (),
        spoils: bool = False,
        **options: Any,
    ) -> None:
        require(choices, Mapping, "a dict from labels to numbers as the choices")
        if not choices:
            raise WordGameError("A prediction needs some choices.")
        for number in (answer, *choices.values()):
            require(number, SupportsFloat, "numbers as the answer and as the choices' values")
        require(tables, Mapping | None, "a dict from captions to tables")
        drawn = list(map(DrawnChart.of, charts))
        shown = [PlainTable.of(*captioned) for captioned in (tables or {}).items()]
        super().__init__(**options)
        self._choices, self._explanation = list(choices), explanation
        self._or_skipped = [*choices, ""]
        self._right = min(choices, key=lambda choice: abs(choices[choice] - answer))
        self._fixed = {
            "question": question,
            "choices": self._choices,
            "right": self._right,
            "explanation": explanation,
            "spoils": spoils,
            "exhibits": list(zip_longest(shown, drawn)),
            "is_wide": any(len(table.header) > _MOST_NARROW_COLUMNS for table in shown),
        }
        self._chosen: str | None = None
        self._hold(
            Bookmark(
                self._storage,
                type(self).__name__,
                repr((question, self._choices)),
                places=lambda: [range(-1, len(self._choices) + 1)],
                place=lambda: [
                    -1 if self._chosen is None else self._or_skipped.index(self._chosen)
                ],
                return_to=self._return_to,
            )
        )
        self._draw()

    @State
    def choice(self) -> str | None:
        """The reader's prediction, once it is made, or "" if it was skipped. It cannot change."""
        return self._chosen

    value = choice.alias()

    def _context(self) -> dict[str, Any]:
        return self._fixed | {"chosen": self._chosen}

    def _return_to(self, place: Sequence[int]) -> None:
        if place[0] >= 0:
            self._choose(self._or_skipped[place[0]])

    def _do_predict(self, event: Event) -> None:
        if self._chosen is None:
            self._choose(event.choice(self._choices))

    def _do_reveal(self, _: Event) -> None:
        if self._chosen is None:
            self._choose("")

    def _choose(self, choice: str) -> None:
        self._chosen = choice
        verdict = "Well predicted." if choice == self._right else f"The answer is “{self._right}”."
        self._screen.say(f"{verdict} {self._explanation}")
