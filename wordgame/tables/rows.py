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
        """Row labels become the first columns, unless they are only the rows' numbers."""
        index, columns = frame.index, list(map(_heading, frame.columns))
        if index.nlevels > 1 or index.name is not None or index.dtype.kind not in "iu":
            columns[:0] = ("" if name is None else name for name in index.names)
            frame = frame.set_axis(range(frame.shape[1]), axis=1)
            frame = frame.rename_axis([f"level {n}" for n in range(index.nlevels)]).reset_index()
        cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        return cls(tuple(columns), tuple(map(tuple, cells)))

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


def _heading(name: Any) -> Any:
    """A column of `agg` or `pivot_table` has a name at each of several levels."""
    return " ".join(map(str, name)).strip() if isinstance(name, tuple) else name
