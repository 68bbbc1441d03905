"""Panels whose state outlives the page, in the browser's storage."""

from collections.abc import Callable
from typing import TypeVar

from wordgame.errors import WordGameError
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel

Saved = TypeVar("Saved")


class RememberingPanel(Panel):
    """A save that cannot be read is never overwritten until its owner says so."""

    def __init__(self) -> None:
        super().__init__()
        self._unreadable: dict[str, str] = {}
        self._written: dict[str, str | None] = {}
        self._held: dict[str, str | None] = {}

    def _recall(self, event: Event, key: str, load: Callable[[str], Saved]) -> Saved | None:
        text = event.stored(key)
        if text is None:
            return None
        try:
            return load(text)
        except WordGameError as error:
            self._unreadable[key] = str(error)
            return None

    def _remember(self, key: str, text: str | None) -> None:
        if key in self._unreadable:
            self._held[key] = text
        elif key not in self._written or self._written[key] != text:
            self._written[key] = text
            self._effects.setdefault("store", {})[key] = text

    def _do_replace_save(self, event: Event) -> None:
        key = event.choice(self._unreadable)
        del self._unreadable[key]
        self._written.pop(key, None)
        self._remember(key, self._held.pop(key, None))
        self._say("The unreadable save has been replaced.")
