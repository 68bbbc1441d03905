"""Keeps a panel that would answer a prediction out of sight until the prediction is made."""

from collections.abc import Sequence
from typing import Any

from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part


class SpoilerGuard(Part):
    def __init__(self, predictions: Sequence[Any]) -> None:
        self._predictions = predictions

    def context(self) -> dict[str, Any]:
        return {"predictions_left": self._left}

    def cover(self) -> str | None:
        return "spoiler_guard" if self._left else None

    @property
    def _left(self) -> int:
        return sum(prediction.choice is None for prediction in self._predictions)

    def _do_show_anyway(self, _: Event) -> None:
        self._predictions = ()
