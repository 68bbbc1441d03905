"""Load your own word list, for the panels that follow this one."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias
from zlib import crc32

from wordgame.errors import WordGameError
from wordgame.formats.saves.own import OwnWords, load_words, save_words
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import served_lexicon as served_lexicon
from wordgame.lexicon.reading.word_list import (
    DICTIONARY_SIZE,
    MAX_BYTES,
    WordReading,
    lexicon_of,
    read_words,
)
from wordgame.lexicon.spelling import LENGTHS
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.storage import RememberingPanel

WORDS_KEY = "wordgame.words"


class WordPicker(RememberingPanel):
    """A fold that takes a word file. Pass it to another panel in place of a lexicon."""

    _template = "word_picker.html"

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        super().__init__()
        self._usual = self._lexicon = served_lexicon() if lexicon is None else lexicon
        self._own: OwnWords | None = None
        self._own_lexicon = self._usual
        self._upload: tuple[bytes, WordReading] | None = None
        self._followers: list[Callable[[], None]] = []
        self._resumed = False
        self._draw()

    @property
    def lexicon(self) -> Lexicon:
        """The words in force."""
        return self._lexicon

    def _context(self) -> dict[str, Any]:
        return {
            "own": self._own,
            "lexicon": self._own_lexicon,
            "shown": self._own_lexicon.listed(self._own.words[:200]) if self._own else [],
            "reading": self._upload and self._upload[1],
            "limit": MAX_BYTES,
            "unreadable": self._unreadable,
        }

    def _arrival_keys(self) -> list[str]:
        return [WORDS_KEY]

    def _do_arrive(self, event: Event) -> None:
        # Panels arrive in any order, so each follower passes its arrival on to here.
        if not self._resumed:
            self._resumed = True
            if own := self._recall(event, WORDS_KEY, load_words):
                self._use(own)

    def _do_upload(self, event: Event) -> None:
        name, data = event.upload(MAX_BYTES)
        self._read(name, data, "auto")

    def _do_take(self, event: Event) -> None:
        if self._own and self._upload:
            take: Literal["first", "every"] = "first" if event.text() == "first" else "every"
            self._read(self._own.name, self._upload[0], take)

    def _do_use(self, event: Event) -> None:
        if self._own:
            self._choose(self._own._replace(draw_only=event.text() == "draw"))
            self._say(f"{self._own.name} is now {self._role}.", "good")

    def _do_forget(self, _: Event) -> None:
        self._upload = None
        self._choose(None)
        self._say("The usual words are back.")

    @property
    def _role(self) -> str:
        return "the words to draw" if self._own and self._own.draw_only else "the dictionary"

    def _read(self, name: str, data: bytes, take: Literal["auto", "first", "every"]) -> None:
        with self._working(f"Reading {name}…"):
            reading = read_words(data, name, take=take)
            # A class's list is too short to judge guesses, so it starts as the words to draw.
            small = len(reading.words) < DICTIONARY_SIZE
            draw_only = self._own.draw_only if self._own and take != "auto" else small
            self._choose(OwnWords(name, list(reading.words), draw_only))
        self._upload = (data, reading)
        self._say(f"{reading.summary} This list is now {self._role}.", "good")

    def _choose(self, own: OwnWords | None) -> None:
        self._use(own)
        self._remember(WORDS_KEY, save_words(own) if own else None)

    def _use(self, own: OwnWords | None) -> None:
        words = lexicon_of(own.words) if own else self._usual
        self._own, self._own_lexicon = own, words
        self._lexicon = self._usual.drawing_from(words) if own and own.draw_only else words
        for follower in self._followers:
            follower()


Words: TypeAlias = Lexicon | WordPicker | None


class WordsPanel(RememberingPanel):
    """A panel that works on a lexicon, or on whatever a picker holds."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        if not isinstance(words, Lexicon | WordPicker | None):
            raise WordGameError("Give the panel a Lexicon or a WordPicker.")
        self._words = served_lexicon() if words is None else words
        if isinstance(words, WordPicker):
            words._followers.append(lambda: self._guarded(self._words_changed))

    @property
    def _lexicon(self) -> Lexicon:
        return self._words.lexicon if isinstance(self._words, WordPicker) else self._words

    @property
    def _list_suffix(self) -> str:
        """Tells apart the saves of pages that start from different lists."""
        usual = self._words._usual if isinstance(self._words, WordPicker) else self._words
        if usual is Lexicon.default():
            return ""
        drawn = " ".join(word for length in LENGTHS for word in usual.common(length))
        return f".{crc32(drawn.encode()):08x}"

    @property
    def _list_name(self) -> str:
        own = self._words._own if isinstance(self._words, WordPicker) else None
        return own.name if own else ""

    def _words_changed(self) -> None:
        """Bring the panel up to date with another list."""

    def _arrival_keys(self) -> list[str]:
        return [WORDS_KEY] if isinstance(self._words, WordPicker) else []

    def _do_arrive(self, event: Event) -> None:
        super()._do_arrive(event)
        if isinstance(picker := self._words, WordPicker):
            picker._guarded(lambda: picker._do_arrive(event))
