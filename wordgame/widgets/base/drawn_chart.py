"""A chart as a page shows it."""

from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:
    from wordgame.charts import Chart


class DrawnChart(NamedTuple):
    """Drawn once, so that a panel can redraw itself without matplotlib."""

    description: str
    svg: str

    @classmethod
    def of(cls, chart: "Chart") -> Self:
        return cls(chart.description, chart.svg)
