"""Things to look at: a table, a score sheet, and a result that waits for a prediction."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from wordgame.errors import WordGameError
from wordgame.mastermind.rules import Clues, as_clues
from wordgame.widgets.base.bookmarking import BookmarkingPanel
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.plain_table import PlainTable, score_sheet

if TYPE_CHECKING:
    from pandas import DataFrame

    from wordgame.charts import Chart

_MOST_NARROW_COLUMNS = 6


class Table(Panel):
    """A pandas table with a caption and a CSV download, and perhaps a chart beside it."""

    _template = "table.html"

    def __init__(self, caption: str, table: "DataFrame", chart: "Chart | None" = None) -> None:
        super().__init__()
        self._shown = {"sheet": PlainTable.of(caption, table), "chart": chart}
        self._draw()

    def _context(self) -> dict[str, Any]:
        return self._shown


class ScoreSheet(Panel):
    """Columns of clues, side by side as on paper, under their headings."""

    _template = "score_sheet.html"

    def __init__(self, columns: Mapping[str, Clues], story: str = "") -> None:
        super().__init__()
        self._columns = {title: as_clues(clues) for title, clues in columns.items()}
        self._story = story
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {"columns": self._columns, "story": self._story, "sheet": score_sheet(self._columns)}


class Prediction(BookmarkingPanel):
    """Asks first and shows afterwards. The right choice has the value nearest to `answer`."""

    _template = "prediction.html"

    def __init__(
        self,
        question: str,
        choices: Mapping[str, float],
        answer: float,
        explanation: str,
        *,
        tables: Mapping[str, "DataFrame"] | None = None,
        charts: Iterable["Chart"] = (),
    ) -> None:
        super().__init__()
        if not choices:
            raise WordGameError("A prediction needs some choices.")
        self._question, self._choices, self._explanation = question, list(choices), explanation
        self._right = min(choices, key=lambda choice: abs(choices[choice] - answer))
        sheets = [PlainTable.of(*captioned) for captioned in (tables or {}).items()]
        self._results = {
            "exhibits": list(zip_longest(sheets, charts)),
            "is_wide": any(len(sheet.header) > _MOST_NARROW_COLUMNS for sheet in sheets),
        }
        self._chosen: str | None = None
        self._keep_place_in(repr((question, self._choices)))
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {
            "question": self._question,
            "choices": self._choices,
            "chosen": self._chosen,
            "unreadable": self._unreadable,
            **self._results,
        }

    def _places(self) -> Sequence[range]:
        return [range(-1, len(self._choices))]

    def _place(self) -> Sequence[int]:
        return [-1 if self._chosen is None else self._choices.index(self._chosen)]

    def _return_to(self, place: Sequence[int]) -> None:
        if place[0] >= 0:
            self._choose(self._choices[place[0]])

    def _do_predict(self, event: Event) -> None:
        self._choose(event.choice(self._choices))

    def _choose(self, choice: str) -> None:
        self._chosen = choice
        verdict = (
            "Well predicted." if self._chosen == self._right else f"The answer is “{self._right}”."
        )
        self._say(f"{verdict} {self._explanation}")
