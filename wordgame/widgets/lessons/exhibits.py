"""Things to look at: a table, and a score sheet."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from wordgame.mastermind.rules import Clues, as_clues
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.plain_table import PlainTable, clue_table

if TYPE_CHECKING:
    from pandas import DataFrame

    from wordgame.charts import Chart


class Table(Panel):
    """A pandas table with a caption and a CSV download, and perhaps a chart beside it."""

    _template = "table"

    def __init__(
        self, caption: str, table: "DataFrame", chart: "Chart | None" = None, **options: Any
    ) -> None:
        self._shown = {"table": PlainTable.of(caption, table), "chart": DrawnChart.of(chart)}
        super().__init__(**options)
        self._draw()

    def _context(self) -> dict[str, Any]:
        return self._shown


class ScoreSheet(Panel):
    """Columns of clues, side by side as on paper, under their headings."""

    _template = "score_sheet"

    def __init__(self, columns: Mapping[str, Clues], story: str = "", **options: Any) -> None:
        require(columns, Mapping, "a dict from headings to clues")
        require(story, str, "text as the story")
        super().__init__(**options)
        self._columns = {title: as_clues(clues) for title, clues in columns.items()}
        self._story = story
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {"columns": self._columns, "story": self._story, "table": clue_table(self._columns)}
