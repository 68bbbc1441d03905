"""Bringing a spelling list. Its preview is the list itself, and every line can be edited."""

from typing import Any, NamedTuple

from wordgame.errors import WordGameError
from wordgame.formats.saves.own import OwnSpellings, load_spellings, save_spellings
from wordgame.lexicon.reading.files import CODE_PAGES
from wordgame.lexicon.reading.spellings import (
    MAX_SPELLING_BYTES,
    Choices,
    SpellingReading,
    read_spellings,
    too_long,
)
from wordgame.lexicon.spelling_lines import (
    MAX_LINES,
    MAX_MEANING,
    MAX_SPELLINGS,
    Line,
    checked,
    tidy,
)
from wordgame.lexicon.spelling_list import SpellingList, within_limit
from wordgame.prose import excerpt
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.parts import Part
from wordgame.widgets.core.store import Saved
from wordgame.widgets.core.text_boxes import TextBoxes

_REMOVED = "was removed"
_SAVED = Saved("wordgame.spellings", load_spellings, save_spellings)


class _Brought(NamedTuple):
    """What was last pasted or uploaded, the lines that it was added to, and how it was read."""

    source: str | bytes
    name: str
    before: tuple[Line, ...]
    reading: SpellingReading


class SpellingEditor(Part):
    """The desk and the spelling board edit the same list, whose record is all its state."""

    def __init__(self) -> None:
        self._box = TextBoxes("spellings", ["pasted"])
        self._brought: _Brought | None = None

    def attach(self, panel: Any) -> None:
        super().attach(panel)
        self._store.watch(_SAVED.key)
        panel._hold(self._box)

    @property
    def _own(self) -> OwnSpellings:
        return self._store.load(_SAVED, OwnSpellings())

    @property
    def name(self) -> str:
        return self._own.name

    @property
    def is_in_use(self) -> bool:
        return bool(self._own.lines or self._box.texts["pasted"])

    @property
    def has_words(self) -> bool:
        return any(not line.left_out for line in checked(self._own.lines))

    @property
    def spellings(self) -> SpellingList:
        if not self._own.lines:
            raise WordGameError("Paste or upload your words first.")
        return SpellingList.of_lines(self._own.lines)

    def context(self, state: Any) -> dict[str, Any]:
        own = self._own
        return {
            "editor": {
                "name": own.name,
                "lines": list(zip(own.lines, checked(own.lines), strict=True)),
                "reading": self._reading,
                "code_pages": CODE_PAGES,
                "may_undo": bool(own.earlier_lines),
                "limits": (MAX_SPELLINGS, MAX_MEANING, MAX_SPELLING_BYTES),
            }
        }

    @property
    def _reading(self) -> SpellingReading | None:
        """It can be read another way only until its lines are edited, which that would undo."""
        brought = self._brought
        is_current = brought and (*brought.before, *brought.reading.lines) == self._own.lines
        return brought.reading if brought and is_current else None

    def take_pasted(self, event: Event) -> None:
        """Words that are still in the box are the ones that are meant."""
        self._box.read(event)
        if self._box.texts["pasted"].strip():
            self._take(self._box.texts["pasted"], "", adding=False)
            self._box.fill(pasted="")

    def _do_paste_list(self, state: Any, event: Event) -> None:
        self._box.read(event)
        if not self._box.texts["pasted"].strip():
            raise WordGameError("Paste or type some words first.")
        self._take(self._box.texts["pasted"], "", adding=event.text() == "add")
        self._box.fill(pasted="")

    def _do_upload_list(self, state: Any, event: Event) -> None:
        name, data = event.upload(MAX_SPELLING_BYTES)
        self._take(data, name, adding=False)

    def _do_read_again(self, state: Any, event: Event) -> None:
        if not (self._brought and self._reading):
            raise WordGameError("The list has been edited. Paste it again to read it another way.")
        source, name, before, reading = self._brought
        was, places = reading.choices, range(len(reading.columns))
        word, meaning = was.word_column, was.meaning_column
        if event.has("word_column") and places:
            word = event.number(places, "word_column")
            meaning = (
                event.number(places, "meaning_column") if event.text("meaning_column") else None
            )
        if word == meaning:
            # Choosing the other's column swaps the two.
            word, meaning = (
                (word, was.word_column)
                if word != was.word_column
                else (was.meaning_column or 0, meaning)
            )
        code_page = event.choice(CODE_PAGES, "code_page") if event.has("code_page") else ""
        choices = Choices(
            bool(event.text("split")), word, None if word == meaning else meaning, code_page
        )
        lines, summary = self._read(source, name, before, choices)
        self._store.save(_SAVED, self._own._replace(lines=lines))
        self._say(summary, "good")

    def _do_edit_line(self, state: Any, event: Event) -> None:
        part, _, number = event.source.partition("-")
        index, text = self._index(number), tidy(event.text())
        line = self._own.lines[index]
        # Someone who corrects a heading's text wants it in the list.
        self._put(
            index, Line(text, line.meaning) if part == "word" else line._replace(meaning=text)
        )

    def _do_remove_line(self, state: Any, event: Event) -> None:
        index = self._index(event.text())
        self._put(index, self._own.lines[index]._replace(left_out=_REMOVED))

    def _do_restore_line(self, state: Any, event: Event) -> None:
        index = self._index(event.text())
        self._put(index, self._own.lines[index]._replace(left_out=""))

    def _do_clear_list(self, state: Any, _: Event) -> None:
        self._replace("", ())
        self._say("The list is empty.")

    def _do_earlier_list(self, state: Any, _: Event) -> None:
        own = self._own
        if own.earlier_lines:
            self._replace(own.earlier_name, own.earlier_lines)
            self._say("The earlier list is back.")

    def _take(self, source: str | bytes, name: str, *, adding: bool) -> None:
        own = self._own
        lines, summary = self._read(source, name, own.lines * adding)
        self._replace(own.name if adding else name, lines)
        self._say(summary, "good")

    def _read(
        self,
        source: str | bytes,
        name: str,
        before: tuple[Line, ...],
        choices: Choices | None = None,
    ) -> tuple[tuple[Line, ...], str]:
        reading = read_spellings(source, name, choices)
        whole = within_limit([*before, *reading.lines], name)
        if len(whole) > MAX_LINES:
            raise too_long(name)
        try:
            summary = SpellingList.of_lines(whole, reading.note).summary
        except WordGameError as error:
            # Another way of reading it may find words, so its switches are shown.
            if not reading.can_split:
                raise
            summary = str(error)
        self._brought = _Brought(source, name, before, reading)
        return tuple(whole), summary

    def _replace(self, name: str, lines: tuple[Line, ...]) -> None:
        own = self._own
        if lines != own.lines:
            earlier = (own.name, own.lines) if own.lines else own[2:]
            self._store.save(_SAVED, OwnSpellings(name, lines, *earlier))

    def _index(self, number: str) -> int:
        if number not in map(str, range(len(self._own.lines))):
            raise WordGameError("That line is no longer in the list.")
        return int(number)

    def _put(self, index: int, line: Line) -> None:
        lines = list(self._own.lines)
        lines[index] = line
        self._store.save(_SAVED, self._own._replace(lines=tuple(lines)))
        verdict = list(checked(lines))[index].left_out or "is in the list"
        self._say(f"{excerpt(line.word)} {verdict}.", "quiet")
