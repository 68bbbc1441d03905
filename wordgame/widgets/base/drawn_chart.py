"""A chart as a page shows it."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from wordgame import charts
from wordgame.tables.rows import Rows
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.remembering import remembered

if TYPE_CHECKING:
    from wordgame.charts import Chart


class Picture(NamedTuple):
    """All that a page needs of a chart, which then needs no matplotlib."""

    description: str
    svg: str

    @classmethod
    def of(cls, chart: "Chart") -> "Picture":
        return cls(chart.description, chart.svg)


class DrawnChart:
    """Drawn when it is first shown and never again, as charts are slow."""

    def __init__(self, draw: Callable[[], Picture]) -> None:
        self._draw = draw

    @classmethod
    def named(cls, name: str, table: Rows, **options: Hashable) -> "DrawnChart":
        """The chart that this function of `charts` makes."""
        return cls(partial(_picture, name, table, **options))

    @classmethod
    def of(cls, chart: "Chart | Picture | None") -> "DrawnChart | None":
        if isinstance(chart, Picture):
            return cls(lambda: chart)
        if chart is None:
            return None
        require(chart, charts.Chart, "a chart from wordgame.charts")
        return cls(partial(Picture.of, chart))

    @cached_property
    def picture(self) -> Picture:
        return self._draw()


@remembered
def _picture(name: str, table: Rows, **options: Hashable) -> Picture:
    return Picture.of(getattr(charts, name)(table.frame(), **options))
