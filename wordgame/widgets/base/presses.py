"""Tells a double press from two presses."""

from collections.abc import Mapping
from typing import Any

from wordgame.widgets.base.event import Event

# Controls that people do press twice in a row, and that a second press can do no harm with.
_MEANT_TWICE = frozenset({"mark", "step", "shuffle", "switch", "earlier", "later"})


class Presses:
    def __init__(self) -> None:
        self._fields: Mapping[str, Any] = {}

    def is_accident(self, event: Event) -> bool:
        """Whether to ignore an event. One that brings new text is fast typing, and is kept."""
        if not event.is_press:
            return False
        before, self._fields = self._fields, event.fields
        if event.cleared:
            brings_text = any(event.cleared.values())
        else:
            brings_text = bool(event.source) and event.fields != before
        return event.is_repeat and event.action not in _MEANT_TWICE and not brings_text
