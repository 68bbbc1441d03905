"""Text that people type at length, which survives a reload."""

from collections.abc import Iterable
from typing import Any

from wordgame.formats.saves.own import (
    SetAside,
    load_draft,
    load_set_aside,
    save_draft,
    save_set_aside,
)
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.base.storage import Kept, Storage

_MOST_REPLACED = 5


class Draft(Part):
    """Each tab has its own draft, and a new tab starts from the latest of them.

    Nothing that was typed is written over: it is set aside, and a button brings it back.
    """

    def __init__(self, screen: Screen, storage: Storage, name: str, boxes: Iterable[str]) -> None:
        self._screen, self._storage = screen, storage
        self._key, self._tab_key = f"wordgame.draft.{name}", f"wordgame.tab.draft.{name}"
        self._blank = dict.fromkeys(boxes, "")
        self.fields = self._kept = self._untyped = self._blank
        self._latest_elsewhere: dict[str, str] | None = None
        self._aside = Kept(
            storage, f"{self._key}.aside", SetAside((), {}), save_set_aside, load_set_aside
        )

    def context(self) -> dict[str, Any]:
        replaced, other = self._aside.value
        return {
            "draft": self.fields,
            "may_undo": any(draft != self.fields for draft in replaced),
            "has_other_draft": any(other.values()) and other != self.fields,
        }

    def arrival_keys(self) -> list[str]:
        return [*self.watched_keys(), self._tab_key]

    def watched_keys(self) -> list[str]:
        return [self._key, self._aside.key]

    def notice(self, event: Event) -> None:
        self._aside.notice(event)
        if other := self._storage.from_elsewhere(event, self._key, load_draft):
            self._latest_elsewhere = self._known(other)

    def resume(self, event: Event) -> None:
        from_python, latest = self.fields, self._latest_elsewhere
        own = self._storage.recall(event, self._tab_key, load_draft)
        self.fill(**self._known(own or latest or {}))
        if latest == self.fields:
            self._latest_elsewhere = None
        self._kept = self.fields
        if any(self.fields.values()):
            self._storage.remember(self._tab_key, save_draft(self.fields))
        if from_python != self._blank:
            self.replace(from_python)

    def keep(self) -> None:
        if self.fields != self._kept:
            if self._latest_elsewhere:
                self._aside.value = self._aside.value._replace(other=self._latest_elsewhere)
            self._kept, self._latest_elsewhere = self.fields, None
            for key in (self._key, self._tab_key):
                self._storage.remember(key, save_draft(self.fields))
        self._aside.keep()

    def read(self, event: Event) -> None:
        """Take the text that the boxes held when an event was sent."""
        typed = {name: event.text(name) for name in self.fields if event.has(name)}
        self.fields = self.fields | typed

    def fill(self, **fields: str) -> None:
        self.fields = self.fields | fields
        self._screen.fill(**fields)

    def replace(self, fields: dict[str, str]) -> None:
        """Fill the boxes from a file or an example."""
        self._set_aside([*self._typed(), *self._aside.value.replaced], besides=fields)
        self.fill(**fields)
        self._untyped = self.fields

    def _known(self, fields: dict[str, str]) -> dict[str, str]:
        return {name: fields.get(name, "") for name in self._blank}

    def _typed(self) -> list[dict[str, str]]:
        return [] if self.fields in (self._blank, self._untyped) else [self.fields]

    def _set_aside(self, drafts: list[dict[str, str]], besides: dict[str, str]) -> None:
        kept = [draft for i, draft in enumerate(drafts) if draft not in (besides, *drafts[:i])]
        self._aside.value = self._aside.value._replace(replaced=tuple(kept[:_MOST_REPLACED]))

    def _do_draft(self, event: Event) -> None:
        self.read(event)

    def _do_undo(self, _: Event) -> None:
        earlier = [draft for draft in self._aside.value.replaced if draft != self.fields]
        if earlier:
            self._set_aside([*earlier, *self._typed()], besides=earlier[0])
            self.fill(**self._known(earlier[0]))
            self._screen.say("Your text is back.")

    def _do_other_draft(self, _: Event) -> None:
        if other := self._aside.value.other:
            self._set_aside([*self._typed(), *self._aside.value.replaced], besides=other)
            self.fill(**self._known(other))
            self._screen.say("This is the text from the other tab.")
