"""Exercises that check themselves."""

from random import Random
from typing import Any

from wordgame.lexicon import Lexicon
from wordgame.teaching.exercises import EXERCISES, make_exercise
from wordgame.widgets.base.arguments import given_or_fresh, require, require_choice
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel


class Exercises(Panel):
    """Fresh instances of these kinds from `teaching.EXERCISES`, or of all of them."""

    _template = "exercises"

    def __init__(
        self, *kinds: str, lexicon: Lexicon | None = None, rng: Random | None = None, **options: Any
    ) -> None:
        require(lexicon, Lexicon | None, "a Lexicon")
        for kind in kinds:
            require_choice(kind, EXERCISES, "exercise")
        super().__init__(**options)
        self._kinds = kinds or tuple(EXERCISES)
        self._lexicon = Lexicon.default() if lexicon is None else lexicon
        self._rng = given_or_fresh(rng)
        self._set(self._kinds[0])
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {
            "titles": {kind: EXERCISES[kind] for kind in self._kinds},
            "kind": self._kind,
            "exercise": self._exercise,
            "reply": self._reply,
        }

    def _set(self, kind: str) -> None:
        self._exercise = make_exercise(kind, self._lexicon, self._rng)
        self._kind, self._reply = kind, ""
        self._screen.fill(reply="")

    def _do_another(self, event: Event) -> None:
        self._set(event.choice(self._kinds, "kind"))
        self._screen.say(str(self._exercise), "quiet")

    def _do_reply(self, event: Event) -> None:
        reply = event.text() or event.text("reply")
        feedback = self._exercise.check(reply)
        self._reply = reply
        self._screen.say(feedback.text, "good" if feedback.right else "bad")

    def _do_solution(self, _: Event) -> None:
        self._screen.say(self._exercise.solution)
