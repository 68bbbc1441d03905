"""Where a game is kept between visits."""

from collections.abc import Callable
from typing import Generic, TypeVar

from wordgame.formats.saves.envelope import fingerprint
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.storage import Storage

Game = TypeVar("Game")


class GameSaves(Part, Generic[Game]):
    """A game from a share code has a save of its own, so a link never ends a game in progress.

    A save holds a game and its code. With no `storage`, saves last as long as the panel does.
    """

    def __init__(
        self,
        storage: Storage | None,
        name: str,
        save: Callable[[Game, str], str],
        load: Callable[[str], tuple[Game, str]],
    ) -> None:
        self.name = name
        self._storage, self._save, self._load = storage, save, load
        self._latest: dict[bool, tuple[Game, str]] = {}
        self._stored: dict[bool, int] = {}

    def key(self, shared: bool) -> str:
        return f"wordgame.{self.name}{'.shared' if shared else ''}"

    def watched_keys(self) -> list[str]:
        return [self.key(False), self.key(True)] if self._storage else []

    def resume(self, event: Event) -> None:
        for shared in (False, True):
            if self._storage and (
                saved := self._storage.recall(event, self.key(shared), self._load)
            ):
                self._latest[shared] = saved

    def latest(self, shared: bool) -> tuple[Game, str] | None:
        return self._latest.get(shared)

    def from_another_tab(self, event: Event, shared: bool) -> tuple[Game, str] | None:
        if not self._storage:
            return None
        if saved := self._storage.from_elsewhere(event, self.key(shared), self._load):
            self._stored.pop(shared, None)
        return saved

    def put(self, game: Game, code: str) -> None:
        shared = bool(code)
        self._latest[shared] = (game, code)
        if self._storage:
            text = self._save(game, code)
            # The browser stores the time itself, so a clock that has moved on is no news.
            if self._stored.get(shared) != fingerprint(text):
                self._stored[shared] = fingerprint(text)
                self._storage.remember(self.key(shared), text)
