"""A result that is worked out again whenever the reader loads another word list."""

from collections.abc import Callable
from typing import Any

from ipywidgets.widgets.widget import Widget
from ipywidgets.widgets.widget_box import VBox

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import LENGTHS
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.word_picker import WordPicker

# Ranking grows with the square of this, and an upload must not keep a shared server for minutes.
_MOST_WORDS_OF_A_LENGTH = 50_000


class WithWords(VBox):
    """Shows the widget that `make` gives for the picker's list."""

    def __init__(self, words: WordPicker, make: Callable[[Lexicon], Widget]) -> None:
        if not isinstance(words, WordPicker) or not callable(make):
            raise WordGameError("Give WithWords a WordPicker, and a function of a lexicon.")
        super().__init__()
        self._words, self._make = words, make
        try:
            self._work_out()
        except WordGameError as error:
            self._put(_StandIn(problem=str(error)))
        words._followers.append(lambda: self._put(_StandIn(self._work_out)))

    def _work_out(self) -> None:
        lexicon = self._words.lexicon
        if any(len(lexicon.words(length)) > _MOST_WORDS_OF_A_LENGTH for length in LENGTHS):
            raise WordGameError(
                f"This is worked out for at most {_MOST_WORDS_OF_A_LENGTH:,} words of each length."
            )
        self._put(self._make(lexicon))

    def _put(self, widget: Widget) -> None:
        self.children = (widget,)


class _StandIn(Panel):
    """Starts the work once it is on the page, so that the wait shows; or says why it failed."""

    _template = "stand_in.html"

    def __init__(self, work: Callable[[], None] | None = None, problem: str = "") -> None:
        super().__init__()
        self._work = work
        self._say(problem or "Working this out for your words…", "bad" if problem else "plain")
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {"is_waiting": bool(self._work)}

    def _do_arrive(self, event: Event) -> None:
        work, self._work = self._work, None
        if work:
            work()
