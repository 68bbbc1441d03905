"""Asks before work is thrown away."""

from collections.abc import Callable
from typing import Any, NamedTuple

from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen


class Question(NamedTuple):
    text: str
    label: str
    action: Callable[[], None]
    refusal: str


class Confirmation(Part):
    """A question lasts until the next event. Anything but yes is no."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.question: Question | None = None

    def context(self) -> dict[str, Any]:
        return {"question": self.question}

    def notice(self, event: Event) -> None:
        if event.action not in ("confirm", "look", "continue"):
            self.question = None

    def ask(
        self, text: str, label: str, action: Callable[[], None], refusal: str = "Keep playing"
    ) -> None:
        self.question = Question(text, label, action, refusal)
        self._screen.say(text, "quiet")
        self._screen.focus("[data-do=cancel]")

    def _do_confirm(self, _: Event) -> None:
        question, self.question = self.question, None
        if question:
            question.action()

    def _do_cancel(self, _: Event) -> None:
        self._screen.say("Nothing has changed.", "quiet")
