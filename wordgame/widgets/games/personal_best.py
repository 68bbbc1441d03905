"""A board's personal best."""

from typing import Any

from wordgame.anagram.scoring import Best
from wordgame.formats.saves.board import load_best, save_best
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.storage import Storage


class PersonalBest(Part):
    def __init__(self, storage: Storage, board: str) -> None:
        self._storage, self._key = storage, f"wordgame.best.{board}"
        self._best: Best | None = None

    def context(self) -> dict[str, Any]:
        return {"best": self._best}

    def watched_keys(self) -> list[str]:
        # Another tab may set a better best while this game is on.
        return [self._key]

    def notice(self, event: Event) -> None:
        stored = self._storage.recall(event, self._key, load_best)
        if stored and stored.beats(self._best):
            self._best = stored

    def is_beaten_by(self, result: Best) -> bool:
        """Whether the result is the new best. If it is, it is kept."""
        if is_better := result.beats(self._best):
            self._best = result
            self._storage.remember(self._key, save_best(result))
        return is_better
