"""A table as a page shows it and as it downloads."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class PlainTable:
    """Plain rows, so that a game page needs no pandas to show a table."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    @classmethod
    def of(cls, caption: str, frame: "DataFrame") -> Self:
        if frame.index.name:
            frame = frame.reset_index()
        rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        return cls(caption, [str(column).replace("_", " ") for column in frame.columns], rows)

    @property
    def numeric(self) -> list[bool]:
        """Which columns hold numbers, to be set flush right."""
        columns = range(len(self.header))
        return [any(_is_number(row[column]) for row in self.rows) for column in columns]

    @property
    def file_name(self) -> str:
        return "-".join(re.findall("[a-z0-9]+", self.caption.lower())[:8] or ["table"]) + ".csv"


def score_sheet(columns: Mapping[str, Sequence[tuple[str, object]]]) -> PlainTable:
    """Columns of clues, as one table."""
    rows = [(title, *clue) for title, clues in columns.items() for clue in clues]
    return PlainTable("Score sheet", ["column", "guess", "assessment"], rows)


def _is_number(cell: object) -> bool:
    return isinstance(cell, Real) and not isinstance(cell, bool)
