"""Lessons that keep their place through a reload."""

from collections.abc import Sequence
from zlib import crc32

from wordgame.formats.saves.bookmark import load_bookmark, save_bookmark
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.storage import RememberingPanel


class BookmarkingPanel(RememberingPanel):
    """The place is kept for one tab of the web app, so that the next class starts unspoiled.

    In JupyterLab, running a cell again starts it again.
    """

    _bookmark = ""
    _has_returned = False

    def _keep_place_in(self, subject: str) -> None:
        """Begin bookmarking. The subject tells this panel from others of its kind."""
        self._bookmark = f"wordgame.tab.{type(self).__name__}.{crc32(subject.encode()):08x}"

    def _places(self) -> Sequence[range]:
        """The values that each number of a place may have."""
        raise NotImplementedError

    def _place(self) -> Sequence[int]:
        raise NotImplementedError

    def _return_to(self, place: Sequence[int]) -> None:
        raise NotImplementedError

    def _arrival_keys(self) -> list[str]:
        return super()._arrival_keys() + [self._bookmark] * bool(self._bookmark)

    def _handle(self, event: Event) -> None:
        super()._handle(event)
        if not (self._bookmark and self._address):
            return
        if event.action != "arrive":
            self._remember(self._bookmark, save_bookmark(self._place()))
        elif not self._has_returned:
            self._has_returned = True
            if place := self._recall(event, self._bookmark, self._read_place):
                self._return_to(place)

    def _read_place(self, text: str) -> list[int]:
        return load_bookmark(text, self._places())
