"""A chart as a page shows it."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordgame.charts import Chart


class DrawnChart:
    """`make(*arguments)`, drawn when it is first shown and never again, as charts are slow."""

    def __init__(self, make: Callable[..., "Chart"], *arguments: Any, **options: Any) -> None:
        self._make = partial(make, *arguments, **options)

    @classmethod
    def of(cls, chart: "Chart | None") -> "DrawnChart | None":
        return None if chart is None else cls(lambda: chart)

    @property
    def description(self) -> str:
        return self._drawn[0]

    @property
    def svg(self) -> str:
        return self._drawn[1]

    @cached_property
    def _drawn(self) -> tuple[str, str]:
        chart = self._make()
        return chart.description, chart.svg
