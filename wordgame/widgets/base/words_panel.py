"""Panels that work on a lexicon, or on whatever a picker holds."""

from functools import lru_cache
from typing import Any, TypeAlias
from zlib import crc32

from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import configured_lexicon
from wordgame.lexicon.spelling import LENGTHS
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.word_picker import WordPicker

Words: TypeAlias = Lexicon | WordPicker | None


class WordsPanel(Panel):
    """The picker may not be on the page, so its followers bring it the list that is stored."""

    def __init__(self, words: Words, **options: Any) -> None:
        require(words, Lexicon | WordPicker | None, "a Lexicon or a WordPicker")
        super().__init__(**options)
        self._words = configured_lexicon() if words is None else words
        self._picker = words if isinstance(words, WordPicker) else None
        if self._picker:
            self._follow(self._picker, "lexicon", self._words_changed)

    def _words_changed(self) -> None:
        """Bring the panel up to date with another list."""

    @property
    def _lexicon(self) -> Lexicon:
        return self._words if isinstance(self._words, Lexicon) else self._words.lexicon

    @property
    def _list_suffix(self) -> str:
        """Tells apart pages that start from different lists."""
        return _suffix(self._usual_lexicon)

    @property
    def _usual_lexicon(self) -> Lexicon:
        return self._picker._usual if self._picker else self._lexicon

    @property
    def _list_id(self) -> str:
        """Tells the list in force from others. It is empty for the shipped one."""
        return _suffix(self._lexicon)

    @property
    def _list_name(self) -> str:
        return self._picker._own.name if self._picker and self._picker._own else ""

    def _for_script(self) -> dict[str, Any]:
        return self._picker._for_script() if self._picker else {}

    def _answer(self, event: Event) -> None:
        # The list comes first, since a save is read against it.
        if event.action == "arrive" and (picker := self._picker):
            picker._guarded(lambda: picker._resume(event))
        super()._answer(event)

    def _do_words_stored(self, event: Event) -> None:
        if picker := self._picker:
            picker._guarded(lambda: picker._do_words_stored(event))


@lru_cache(maxsize=4)
def _suffix(lexicon: Lexicon) -> str:
    if lexicon is Lexicon.default():
        return ""
    drawn = " ".join(word for length in LENGTHS for word in lexicon.common(length))
    return f".{crc32(drawn.encode()):08x}"
