"""A table as a page shows it and as it downloads."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any, Self

from wordgame.formats.spreadsheet import to_csv
from wordgame.tables.rows import Rows
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class PlainTable:
    """Plain rows, so that a game page needs no pandas to show a table."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    @classmethod
    def of(cls, caption: str, table: "DataFrame | Rows") -> Self:
        require(caption, str, "text as a table's caption")
        if not isinstance(table, Rows):
            from pandas import DataFrame

            require(table, DataFrame, "a pandas DataFrame")
            table = Rows.of(table)
        return cls(caption, [str(name).replace("_", " ") for name in table.columns], table.cells)

    @property
    def numeric(self) -> list[bool]:
        """Which columns hold numbers, to be set flush right."""
        columns = range(len(self.header))
        return [any(_is_number(row[column]) for row in self.rows) for column in columns]

    def bar_widths(self, names: Collection[str]) -> list[dict[int, int]]:
        """For each row, the percentages of its bars by column. They all share one scale."""
        columns = [place for place, name in enumerate(self.header) if name in names]
        cells: list[dict[int, Any]] = [
            {place: row[place] for place in columns if _is_number(row[place])} for row in self.rows
        ]
        most = max((cell for row in cells for cell in row.values()), default=0) or 1
        return [{place: round(100 * cell / most) for place, cell in row.items()} for row in cells]

    @property
    def file_name(self) -> str:
        return "-".join(re.findall("[a-z0-9]+", self.caption.lower())[:8] or ["table"]) + ".csv"


class TableDownloads(Part):
    """Keeps the tables that are on show, for their download buttons."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._tables: list[PlainTable] = []

    def context(self) -> dict[str, Any]:
        return {"offer": self._offer}

    def withdraw(self) -> None:
        self._tables = []

    def _offer(self, table: PlainTable) -> int:
        self._tables.append(table)
        return len(self._tables) - 1

    def _do_download_table(self, event: Event) -> None:
        table = self._tables[event.number(range(len(self._tables)))]
        self._screen.download(table.file_name, to_csv(table.header, table.rows), "text/csv")


def clue_table(columns: Mapping[str, Sequence[tuple[str, object]]]) -> PlainTable:
    """Columns of clues, as one table."""
    rows = [(title, *clue) for title, clues in columns.items() for clue in clues]
    return PlainTable("Score sheet", ["column", "guess", "assessment"], rows)


def _is_number(cell: object) -> bool:
    return isinstance(cell, Real) and not isinstance(cell, bool)
