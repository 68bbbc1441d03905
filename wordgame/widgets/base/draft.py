"""Text that people type at length, which survives a reload."""

from typing import Any

from wordgame.formats.saves.own import load_draft, save_draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.base.storage import Storage


class Draft(Part):
    """`fields` is the text in the boxes. `replaced` is what a file or an example displaced."""

    def __init__(self, screen: Screen, storage: Storage, key: str, fields: dict[str, str]) -> None:
        self._screen, self._storage, self._key = screen, storage, key
        self._blank = fields
        self.fields = self._kept = fields
        self.replaced: dict[str, str] | None = None

    def context(self) -> dict[str, Any]:
        return {"draft": self.fields, "may_undo": bool(self.replaced)}

    def arrival_keys(self) -> list[str]:
        return [self._key]

    def resume(self, event: Event) -> None:
        from_python = self.fields
        self.fill(**self._blank | (self._storage.recall(event, self._key, load_draft) or {}))
        if from_python != self._blank:
            self.replace(from_python)
        # What was typed on an earlier visit stays stored until the reader changes something.
        self._kept = self.fields

    def keep(self) -> None:
        if self.fields != self._kept:
            self._kept = self.fields
            self._storage.remember(self._key, save_draft(self.fields))

    def read(self, event: Event) -> None:
        """Take the text that the boxes held when an event was sent."""
        typed = {name: event.text(name) for name in self.fields if event.has(name)}
        self.fields = self.fields | typed

    def fill(self, **fields: str) -> None:
        self.fields = self.fields | fields
        self._screen.fill(**fields)

    def replace(self, fields: dict[str, str]) -> None:
        """Fill the boxes in a way that can be undone."""
        if self.fields not in (fields, self._blank):
            self.replaced = self.fields
        self.fill(**fields)

    def _do_draft(self, event: Event) -> None:
        self.read(event)

    def _do_undo(self, _: Event) -> None:
        if self.replaced:
            self.fill(**self.replaced)
            self.replaced = None
            self._screen.say("Your text is back. Press Solve to read it.")
