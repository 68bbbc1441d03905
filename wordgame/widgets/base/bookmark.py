"""A lesson's place, kept through a reload."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from zlib import crc32

from wordgame.formats.saves.bookmark import load_bookmark, save_bookmark
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.storage import Storage


@dataclass
class Bookmark(Part):
    """The place is kept for one tab of the web app, so that the next class starts unspoiled.

    In JupyterLab, running a cell again starts it again. A place is a few whole numbers, and
    `places` gives the values that each may have. `subject` tells panels of one `kind` apart.
    """

    storage: Storage
    kind: str
    subject: str
    places: Callable[[], Sequence[range]]
    place: Callable[[], Sequence[int]]
    return_to: Callable[[Sequence[int]], None]
    _kept: Sequence[int] | None = None

    @property
    def _key(self) -> str:
        return f"wordgame.tab.{self.kind}.{crc32(self.subject.encode()):08x}"

    def arrival_keys(self) -> list[str]:
        return [self._key]

    def resume(self, event: Event) -> None:
        if event.address:
            self._kept = self.place()
            if place := self.storage.recall(event, self._key, self._read):
                self.return_to(place)

    def keep(self) -> None:
        if self._kept is not None and self._kept != self.place():
            self._kept = self.place()
            self.storage.remember(self._key, save_bookmark(self._kept))

    def _read(self, text: str) -> list[int]:
        return load_bookmark(text, self.places())
