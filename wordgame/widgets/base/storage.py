"""The browser's storage, as one panel uses it."""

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
        self.unsaved: list[str] = []
        # Each save as this panel last wrote or saw it, clock aside.
        self._known: dict[str, int] = {}

    def context(self) -> dict[str, Any]:
        return {"unreadable": self._unreadable, "unsaved": self.unsaved}

    def notice(self, event: Event) -> None:
        self.unsaved = event.unsaved

    def recall(self, event: Event, key: str, load: Callable[[str], Saved]) -> Saved | None:
        text = event.stored(key)
        self._known[key] = fingerprint(text)
        self._written.pop(key, None)
        return None if text is None else self.opened(key, text, load)

    def opened(self, key: str, text: str, load: Callable[[str], Saved]) -> Saved | None:
        try:
            return load(text)
        except WordGameError as error:
            self._unreadable[key] = str(error)
            return None

    def from_elsewhere(self, event: Event, key: str, load: Callable[[str], Saved]) -> Saved | None:
        """The save under a watched key, if another tab has put it there."""
        return self.recall(event, key, load) if self.has_changed(event, key) else None

    def has_changed(self, event: Event, key: str) -> bool:
        """Whether the browser reports something under the key that this panel did not put there."""
        found = fingerprint(event.stored(key))
        if not event.knows(key) or found == self._known.get(key):
            return False
        self._known[key] = found
        self._written.pop(key, None)
        return True

    def remember(self, key: str, text: str | None) -> None:
        if key in self._unreadable:
            self._held[key] = text
        elif key not in self._written or self._written[key] != text:
            self._written[key] = text
            self._known[key] = fingerprint(text)
            self._screen.store(key, text)

    def _do_replace_save(self, event: Event) -> None:
        key = event.choice(self._unreadable)
        del self._unreadable[key]
        self.remember(key, self._held.pop(key, None))
        self._screen.say("The unreadable save has been replaced.")


class Records(Part):
    """Every save whose key starts with a prefix. Each is written alone, so tabs merge."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix
        self.texts: dict[str, str] = {}
        # The keys that another tab or visit had changed, at the latest event.
        self.news: set[str] = set()
        # The keys that the browser is known to hold.
        self.confirmed: set[str] = set()
        self._opened: dict[str, tuple[str, Any]] = {}

    def watched_keys(self) -> list[str]:
        return [self._prefix + "*"]

    def notice(self, event: Event) -> None:
        keys = event.keys_under(self._prefix)
        self.news = {key for key in keys if self._storage.has_changed(event, key)}
        self.confirmed |= {key for key in keys if event.stored(key)} | set(event.written)
        for key in self.news:
            self._note(key, event.stored(key))

    def put(self, key: str, text: str | None) -> None:
        self._note(key, text)
        self._storage.remember(key, text)

    def read(self, key: str, load: Callable[[str], Saved]) -> Saved | None:
        if (text := self.texts.get(key)) is None:
            return None
        if key not in self._opened or self._opened[key][0] != text:
            self._opened[key] = text, self._storage.opened(key, text, load)
        saved: Saved | None = self._opened[key][1]
        return saved

    def _note(self, key: str, text: str | None) -> None:
        self.texts.pop(key, None)
        if text is not None:
            self.texts[key] = text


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
        if (newer := self.storage.from_elsewhere(event, self.key, self.load)) is not None:
            self.value = self._stored = newer

    def keep(self) -> None:
        if self.value != self._stored:
            self._stored = self.value
            self.storage.remember(self.key, self.save(self.value))
