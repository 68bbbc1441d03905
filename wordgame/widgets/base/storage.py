"""The browser's storage, as one panel uses it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordgame.errors import WordGameError
from wordgame.formats.saves.envelope import fingerprint
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen

Saved = TypeVar("Saved")


class Storage(Part):
    """A save that cannot be read is never overwritten until its owner says so."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._unreadable: dict[str, str] = {}
        self._held: dict[str, str | None] = {}
        self._written: dict[str, str | None] = {}
        # Fast typing outruns storage, so any of the latest saves may be the one that is there.
        self._expected: dict[str, list[int]] = defaultdict(list)

    def context(self) -> dict[str, Any]:
        return {"unreadable": self._unreadable}

    def recall(self, event: Event, key: str, load: Callable[[str], Saved]) -> Saved | None:
        text = event.stored(key)
        self._expected[key] = [fingerprint(text)]
        self._written.pop(key, None)
        if text is None:
            return None
        try:
            return load(text)
        except WordGameError as error:
            self._unreadable[key] = str(error)
            return None

    def from_elsewhere(self, event: Event, key: str, load: Callable[[str], Saved]) -> Saved | None:
        """The save under a watched key, if another tab has put it there."""
        if not event.knows(key):
            return None
        expected, found = self._expected[key], fingerprint(event.stored(key))
        if found in expected:
            del expected[: expected.index(found)]
            return None
        return self.recall(event, key, load)

    def remember(self, key: str, text: str | None) -> None:
        if key in self._unreadable:
            self._held[key] = text
        elif key not in self._written or self._written[key] != text:
            self._written[key] = text
            self._expected[key].append(fingerprint(text))
            self._screen.store(key, text)

    def _do_replace_save(self, event: Event) -> None:
        key = event.choice(self._unreadable)
        del self._unreadable[key]
        self.remember(key, self._held.pop(key, None))
        self._screen.say("The unreadable save has been replaced.")


@dataclass
class Kept(Part, Generic[Saved]):
    """A value that outlives the page. If it `watches`, it takes up the work of other tabs."""

    storage: Storage
    key: str
    value: Saved
    save: Callable[[Any], str]
    load: Callable[[str], Saved]
    watches: bool = True

    def __post_init__(self) -> None:
        self._stored = self.value

    def arrival_keys(self) -> list[str]:
        return [self.key]

    def watched_keys(self) -> list[str]:
        return [self.key] if self.watches else []

    def notice(self, event: Event) -> None:
        if newer := self.storage.from_elsewhere(event, self.key, self.load):
            self.value = self._stored = newer

    def keep(self) -> None:
        if self.value != self._stored:
            self._stored = self.value
            self.storage.remember(self.key, self.save(self.value))
