"""Where a game is kept between visits."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from wordgame.formats.saves.envelope import fingerprint, list_of, with_list
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.storage import Storage

Game = TypeVar("Game")


class Played(NamedTuple, Generic[Game]):
    """A game, the share code that it came from if any, and the list that it was dealt from."""

    game: Game
    code: str
    list_id: str | None


class GameSaves(Part, Generic[Game]):
    """A game from a share code has a save of its own, so a link never ends a game in progress.

    With no `storage`, saves last as long as the panel does.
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
        self._latest: dict[bool, Played[Game]] = {}
        self._stored: dict[bool, tuple[int, str | None]] = {}

    def key(self, shared: bool) -> str:
        return f"wordgame.{self.name}{'.shared' if shared else ''}"

    def watched_keys(self) -> list[str]:
        return [self.key(False), self.key(True)] if self._storage else []

    def stop_storing(self) -> None:
        self._storage = None

    def latest(self, shared: bool) -> Played[Game] | None:
        return self._latest.get(shared)

    def catch_up(self, event: Event) -> set[bool]:
        """Read what other tabs and visits have stored, and say which of the saves are new."""
        news = set()
        for shared in (False, True):
            key = self.key(shared)
            if self._storage and (saved := self._storage.from_elsewhere(event, key, self._read)):
                self._latest[shared] = saved
                self._stored.pop(shared, None)
                news.add(shared)
        return news

    def note(self, played: Played[Game]) -> None:
        self._latest[bool(played.code)] = played

    def put(self, played: Played[Game]) -> None:
        self.note(played)
        shared = bool(played.code)
        if self._storage:
            text = self._save(played.game, played.code)
            # The browser stores the time itself, so a clock that has moved on is no news.
            if self._stored.get(shared) != (position := (fingerprint(text), played.list_id)):
                self._stored[shared] = position
                self._storage.remember(self.key(shared), with_list(text, played.list_id))

    def _read(self, text: str) -> Played[Game]:
        return Played(*self._load(text), list_of(text))
