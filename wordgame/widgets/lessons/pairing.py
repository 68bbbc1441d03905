"""A picture of an assessment: each shared letter joined to its one partner."""

from typing import Any, NamedTuple

from wordgame.lexicon.spelling import clean_word, game_word
from wordgame.mastermind.rules import compare, shared_letters
from wordgame.prose import joined
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.panel import Panel
from wordgame.widgets.core.traits import Trait


class Pair(NamedTuple):
    guess: str
    hidden: str


class Pairing(Panel[Pair]):
    """Shows how a guess's letters pair off with a hidden word's. The reader can try other words."""

    _template = "pairing"

    def __init__(self, guess: str, hidden: str, **options: Any) -> None:
        super().__init__(self._pair(guess, hidden), **options)

    @Trait
    def guess(self) -> str:
        """The top word."""
        return self._state.guess

    @guess.setter
    def _set_guess(self, pair: Pair, guess: str) -> Pair:
        return self._pair(guess, pair.hidden)

    @Trait
    def hidden(self) -> str:
        """The bottom word, which has as many letters."""
        return self._state.hidden

    @hidden.setter
    def _set_hidden(self, pair: Pair, hidden: str) -> Pair:
        return self._pair(pair.guess, clean_word(hidden, len(pair.guess)))

    value = guess.alias()

    def _context(self, pair: Pair) -> dict[str, Any]:
        return pair._asdict() | {"partners": shared_letters(*pair)}

    def _do_pair(self, pair: Pair, event: Event) -> Pair:
        return self._pair(event.text("guess"), event.text("hidden"))

    def _pair(self, guess: str, hidden: str) -> Pair:
        hidden = game_word(hidden)
        guess = clean_word(guess, len(hidden))
        self._say.fill(guess=guess, hidden=hidden)
        assessment = compare(guess, hidden)
        spare = sorted(
            letter for letter in set(guess) if 0 < hidden.count(letter) < guess.count(letter)
        )
        repeats = (
            f" A spare {joined(spare, 'or')} finds no partner, so it does not count."
            if spare
            else ""
        )
        self._say(
            f"{guess} against {hidden} is {assessment}: {assessment.shared} paired off, "
            f"{assessment.placed} of them straight down.{repeats}"
        )
        return Pair(guess, hidden)
