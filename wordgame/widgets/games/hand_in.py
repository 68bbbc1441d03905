"""The result that a pupil sends back, for a game that was handed out."""

from collections.abc import Callable
from typing import Any

from wordgame.formats.results import Mark, PupilResult, checked_name, write_result
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.games.sharing import Sharing


class HandIn(Part):
    """The name is never stored, as the next pupil may use the same computer."""

    def __init__(
        self, screen: Screen, sharing: Sharing, marked: Callable[[], tuple[list[Mark], str]]
    ) -> None:
        self._screen, self._sharing, self._marked = screen, sharing, marked
        self.name = ""

    def context(self) -> dict[str, Any]:
        game = self._sharing.game
        if not game:
            return {"hand_in": None}
        marks, summary = self._marked()
        is_finished = all(mark.ending != "not reached" for mark in marks)
        summary += "" if is_finished else ", not finished"
        line = self.name and write_result(PupilResult(self.name, game.tag, tuple(marks)), summary)
        return {"hand_in": {"is_finished": is_finished, "line": line, "name": self.name}}

    def _do_hand_in(self, event: Event) -> None:
        self.name = checked_name(event.text("pupil"))
        self._screen.say("Your result is ready to copy.", "quiet")
        self._screen.focus("[data-key=result] [data-copy]")
