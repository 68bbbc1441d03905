"""Load your own word list, for the panels that follow this one."""

from typing import Any, Literal

from wordgame.errors import WordGameError
from wordgame.formats.saves.own import OwnWords, load_words, save_words
from wordgame.jobs import Job, finish
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import configured_lexicon
from wordgame.lexicon.reading import MAX_BYTES, WordReading
from wordgame.lexicon.reading.entries import Take
from wordgame.lexicon.reading.word_list import DICTIONARY_SIZE
from wordgame.lexicon.reading.word_reading import reading_words
from wordgame.lexicon.words import lexicon_of
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.state import State

WORDS_KEY = "wordgame.words"


def served_lexicon() -> Lexicon:
    """The lists given to `wordgame serve`, `lab` or `site`, or else the shipped one."""
    return configured_lexicon()


class WordPicker(Panel):
    """A box that takes a word file. Pass it to another panel in place of a lexicon."""

    _template = "word_picker"

    def __init__(self, lexicon: Lexicon | None = None, **options: Any) -> None:
        require(lexicon, Lexicon | None, "a Lexicon")
        super().__init__(**options)
        self._usual = configured_lexicon() if lexicon is None else lexicon
        self._upload: tuple[bytes, WordReading] | None = None
        self._has_recalled = self._is_set_by_python = False
        self._use(None)
        self._draw()

    @State
    def lexicon(self) -> Lexicon:
        """The words in force."""
        return self._lexicon

    @lexicon.setter
    def _set_lexicon(self, lexicon: Lexicon) -> None:
        require(lexicon, Lexicon, "a Lexicon")
        # The reader's own list stays stored, but must not come back over this one.
        self._usual, self._upload = lexicon, None
        self._has_recalled = self._is_set_by_python = True
        self._use(None)
        self._screen.say("")

    value = lexicon.alias()

    def _context(self) -> dict[str, Any]:
        return {
            "own": self._own,
            "lexicon": self._own_lexicon,
            "is_set_by_python": self._is_set_by_python,
            "shown": self._own_lexicon.listed(self._own.words[:200]) if self._own else [],
            "reading": self._upload and self._upload[1],
            "limit": MAX_BYTES,
        }

    def _for_script(self) -> dict[str, Any]:
        return {"picker": {"id": self._id, "key": WORDS_KEY}}

    def _resume(self, event: Event) -> None:
        # Panels arrive in any order, so each follower passes its arrival on to here.
        if not self._has_recalled:
            self._has_recalled = True
            self._use(self._storage.recall(event, WORDS_KEY, load_words))

    def _do_words_stored(self, event: Event) -> None:
        """Another picker on the page has changed the list, which all of them share."""
        if own := self._storage.from_elsewhere(event, WORDS_KEY, load_words):
            self._upload = None
            self._use(own)
        elif event.stored(WORDS_KEY) is None:
            self._use(None)
        self._screen.say("")

    def _do_upload(self, event: Event) -> None:
        name, data = event.upload(MAX_BYTES)
        self._start_reading(name, data, "auto")

    def _do_paste(self, event: Event) -> None:
        if not event.text("list").strip():
            raise WordGameError("Paste or type some words first.")
        self._start_reading("your pasted list", event.text("list").encode(errors="replace"), "auto")

    def _do_take(self, event: Event) -> None:
        if self._own and self._upload:
            take: Literal["first", "every"] = "first" if event.text() == "first" else "every"
            self._start_reading(self._own.name, self._upload[0], take)

    def _do_use(self, event: Event) -> None:
        if self._own:
            self._choose(self._own._replace(draw_only=event.text() == "draw"))
            self._screen.say(f"The list is now {self._role}.", "good")

    def _do_forget(self, _: Event) -> None:
        self._upload = None
        self._choose(None)
        self._screen.say("The usual words are back.")

    @property
    def _role(self) -> str:
        return "the words to draw" if self._own and self._own.draw_only else "the dictionary"

    def _read(self, name: str, data: bytes, take: Take) -> None:
        finish(self._reading(name, data, take))

    def _start_reading(self, name: str, data: bytes, take: Take) -> None:
        self._long_work.start(f"Reading {name}…", self._reading(name, data, take))

    def _reading(self, name: str, data: bytes, take: Take) -> Job[None]:
        reading = yield from reading_words(data, name, take)
        yield 0.95
        # A class's list is too short to judge guesses, so it starts as the words to draw.
        small = len(reading.words) < DICTIONARY_SIZE
        draw_only = self._own.draw_only if self._own and take != "auto" else small
        self._choose(OwnWords(name, list(reading.words), draw_only))
        self._upload = (data, reading)
        self._screen.say(f"{reading.summary} This list is now {self._role}.", "good")

    def _choose(self, own: OwnWords | None) -> None:
        self._use(own)
        self._storage.remember(WORDS_KEY, save_words(own) if own else None)

    def _use(self, own: OwnWords | None) -> None:
        self._long_work.drop()
        words = lexicon_of(own.words) if own else self._usual
        self._own, self._own_lexicon = own, words
        self._lexicon: Lexicon = self._usual.drawing_from(words) if own and own.draw_only else words
