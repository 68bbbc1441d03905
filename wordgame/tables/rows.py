"""A table without pandas, which costs a page more time and memory than all else that it does."""

from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from pandas import DataFrame


class Rows(NamedTuple):
    """Two with the same cells are equal. If it `is_labelled`, the first column names the rows."""

    columns: tuple[Any, ...]
    cells: tuple[tuple[Any, ...], ...]
    is_labelled: bool = False

    @classmethod
    def of(cls, frame: "DataFrame") -> Self:
        if frame.index.name:
            frame = frame.reset_index()
        cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        return cls(tuple(frame.columns), tuple(map(tuple, cells)))

    def frame(self) -> "DataFrame":
        from pandas import DataFrame

        if not self.is_labelled:
            return DataFrame(list(self.cells), columns=list(self.columns))
        label, *columns = self.columns
        labels, cells = [row[0] for row in self.cells], [row[1:] for row in self.cells]
        return DataFrame(cells, index=labels, columns=columns).rename_axis(label)

    def column(self, name: str) -> list[Any]:
        place = self.columns.index(name)
        return [row[place] for row in self.cells]

    def without(self, name: str) -> Self:
        place = self.columns.index(name)
        columns, *cells = (row[:place] + row[place + 1 :] for row in (self.columns, *self.cells))
        return self._replace(columns=columns, cells=tuple(cells))
