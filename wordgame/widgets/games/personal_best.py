"""A board's personal best."""

from collections.abc import Callable
from typing import Any

from wordgame.anagram.scoring import Best
from wordgame.formats.saves.board import load_best, save_best
from wordgame.formats.saves.envelope import list_of, with_labels
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.storage import Storage


class PersonalBest(Part):
    """Each word list has its own, since ten easy spellings would beat any other game."""

    def __init__(
        self, storage: Storage, board: str, list_id: Callable[[], str], page_list_id: str
    ) -> None:
        self._storage, self._list_id, self._page_list_id = storage, list_id, page_list_id
        self._plain_key = f"wordgame.best.{board}"
        self._bests: dict[str, Best] = {}

    @property
    def _key(self) -> str:
        return self._plain_key + self._list_id()

    def context(self) -> dict[str, Any]:
        return {"best": self._bests.get(self._key)}

    def watched_keys(self) -> list[str]:
        # Another tab may set a better best while this game is on.
        return [self._key, self._plain_key]

    def notice(self, event: Event) -> None:
        stored = self._storage.from_elsewhere(event, self._key, load_best) or self._early_best(
            event
        )
        if stored and stored.beats(self._bests.get(self._key)):
            self._bests[self._key] = stored

    def _early_best(self, event: Event) -> Best | None:
        """A best that names no list is shown with the list that the page starts from."""
        text = event.stored(self._plain_key)
        if text and list_of(text) is None and self._list_id() == self._page_list_id:
            return self._storage.opened(self._plain_key, text, load_best)
        return None

    def is_beaten_by(self, result: Best) -> bool:
        """Whether the result is the new best. If it is, it is kept."""
        if is_better := result.beats(self._bests.get(self._key)):
            self._bests[self._key] = result
            self._storage.remember(self._key, with_labels(save_best(result), list=self._list_id()))
        return is_better
