"""Panels that people type into at length, whose text survives a reload."""

from typing import Any, ClassVar

from wordgame.formats.saves.own import load_draft, save_draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.storage import RememberingPanel


class DraftingPanel(RememberingPanel):
    _draft_key: ClassVar[str]
    _draft: dict[str, str]
    _arrived = False

    def _context(self) -> dict[str, Any]:
        return {"draft": self._draft, "unreadable": self._unreadable}

    def _arrival_keys(self) -> list[str]:
        return [*super()._arrival_keys(), self._draft_key]

    def _do_arrive(self, event: Event) -> None:
        super()._do_arrive(event)
        if not self._arrived:
            self._arrived = True
            self._draft |= self._recall(event, self._draft_key, load_draft) or {}
        self._fill(**self._draft)

    def _do_draft(self, event: Event) -> None:
        self._redraft(**{name: event.text(name) for name in self._draft if event.has(name)})

    def _redraft(self, **fields: str) -> None:
        self._draft |= fields
        self._remember(self._draft_key, save_draft(self._draft))
