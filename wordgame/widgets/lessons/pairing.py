"""A picture of an assessment: each shared letter joined to its one partner."""

from typing import Any

from wordgame.lexicon.spelling import clean_word, game_word
from wordgame.mastermind.rules import compare, shared_letters
from wordgame.prose import joined
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.state import State


class Pairing(Panel):
    """Shows how a guess's letters pair off with a hidden word's. The reader can try other words."""

    _template = "pairing"

    def __init__(self, guess: str, hidden: str, **options: Any) -> None:
        super().__init__(**options)
        self._pair(guess, hidden)
        self._draw()

    @State
    def guess(self) -> str:
        """The top word."""
        return self._guess

    @guess.setter
    def _set_guess(self, guess: str) -> None:
        self._pair(guess, self._hidden)

    @State
    def hidden(self) -> str:
        """The bottom word, which has as many letters."""
        return self._hidden

    @hidden.setter
    def _set_hidden(self, hidden: str) -> None:
        self._pair(self._guess, clean_word(hidden, len(self._guess)))

    value = guess.alias()

    def _context(self) -> dict[str, Any]:
        partners = shared_letters(self._guess, self._hidden)
        return {"guess": self._guess, "hidden": self._hidden, "partners": partners}

    def _do_pair(self, event: Event) -> None:
        self._pair(event.text("guess"), event.text("hidden"))

    def _pair(self, guess: str, hidden: str) -> None:
        hidden = game_word(hidden)
        guess = clean_word(guess, len(hidden))
        self._guess: str = guess
        self._hidden: str = hidden
        self._screen.fill(guess=guess, hidden=hidden)
        assessment = compare(guess, hidden)
        spare = sorted(
            letter for letter in set(guess) if 0 < hidden.count(letter) < guess.count(letter)
        )
        repeats = (
            f" A spare {joined(spare, 'or')} finds no partner, so it does not count."
            if spare
            else ""
        )
        self._screen.say(
            f"{guess} against {hidden} is {assessment}: {assessment.shared} paired off, "
            f"{assessment.placed} of them straight down.{repeats}"
        )
