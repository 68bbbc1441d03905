"""A chart as a page shows it."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from wordgame import charts
from wordgame.tables.rows import Rows
from wordgame.widgets.core.arguments import require
from wordgame.widgets.core.caching import cached

if TYPE_CHECKING:
    from wordgame.charts import Chart

# A table, or else each strategy's games by their lengths, as pairs.
Charted: TypeAlias = Rows | tuple[tuple[str, tuple[tuple[int, int], ...]], ...]


class Picture(NamedTuple):
    """All that a page needs of a chart, which then needs no matplotlib."""

    description: str
    svg: str

    @classmethod
    def of(cls, chart: "Chart") -> "Picture":
        return cls(chart.description, chart.svg)


class DrawnChart:
    """Drawn when it is first shown and never again, as charts are slow.

    It is false where it cannot be drawn: in the static edition, unless it was drawn beforehand.
    """

    def __init__(self, draw: Callable[[], Picture | None]) -> None:
        self.draw = cache(draw)

    @classmethod
    def named(cls, name: str, table: Charted, **options: Hashable) -> "DrawnChart":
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

    def __bool__(self) -> bool:
        return self.draw() is not None


@lru_cache(maxsize=32)
@cached
def _picture(name: str, table: Charted, **options: Hashable) -> Picture | None:
    if not find_spec("matplotlib"):
        return None
    data = table.frame() if isinstance(table, Rows) else {key: dict(row) for key, row in table}
    return Picture.of(getattr(charts, name)(data, **options))
