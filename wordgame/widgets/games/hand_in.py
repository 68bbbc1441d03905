"""The result that a pupil sends back, for the games that were handed out."""

from collections.abc import Callable, Sequence
from typing import Any

from wordgame.formats.results import Mark, PupilResult, checked_name, write_result
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.games.saves import GameSaves, Progress
from wordgame.widgets.games.sharing import Sharing

# As many as a set can have, and as many again.
_MOST_OFFERED = 24


class HandIn(Part):
    """The name is never stored, as the next pupil may use the same computer."""

    def __init__(
        self,
        screen: Screen,
        sharing: Sharing,
        saves: GameSaves[Any],
        marked: Callable[[], tuple[list[Mark], str]],
    ) -> None:
        self._screen, self._sharing, self._saves, self._marked = screen, sharing, saves, marked
        self.name = ""
        self._chosen: set[str] = set()

    @property
    def progress(self) -> Progress | None:
        """That of the game on the table, if it was handed out."""
        if not (game := self._sharing.game):
            return None
        marks, summary = self._marked()
        summary += "" if _is_finished(marks) else ", not finished"
        title = game.title or (f"Code {game.code[:11]}…" if game.code else game.page.title)
        return Progress(title, self._screen.today.isoformat(), game.tag, tuple(marks), summary)

    def context(self) -> dict[str, Any]:
        progress, others = self.progress, self._others()
        if not progress:
            return {"hand_in": None, "handed_out": others}
        offered = dict(list(others.items())[:_MOST_OFFERED])
        todays = {key for key, each in offered.items() if each.day == progress.day}
        chosen = self._chosen if self.name else todays
        return {
            "handed_out": others,
            "hand_in": {
                "is_finished": _is_finished(progress.marks),
                "line": self._line([progress, *(offered[key] for key in offered if key in chosen)]),
                "name": self.name,
                "others": [(key, each, key in chosen) for key, each in offered.items()],
            },
        }

    def _others(self) -> dict[str, Progress]:
        here = self._saves.key(self._sharing.code)
        return {key: each for key, each in self._saves.handed_out().items() if key != here}

    def _line(self, games: list[Progress]) -> str:
        if not self.name:
            return ""
        results = ((PupilResult(self.name, game.tag, game.marks), game.summary) for game in games)
        return " ".join(write_result(*each) for each in results)

    def _do_hand_in(self, event: Event) -> None:
        self.name = checked_name(event.text("pupil"))
        self._chosen = {key for key in self._others() if event.text(f"with {key}")}
        self._screen.say("Your result is ready to copy.", "quiet")
        self._screen.focus("[data-key=result] [data-copy]")


def _is_finished(marks: Sequence[Mark]) -> bool:
    return all(mark.ending != "not reached" for mark in marks)
