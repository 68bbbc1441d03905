"""Bringing a spelling list. Its preview is the list itself, and every line can be edited."""

from collections.abc import Callable
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.saves.own import OwnSpellings, load_spellings, save_spellings
from wordgame.lexicon.reading.spellings import MAX_SPELLING_BYTES, read_spellings, too_long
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
from wordgame.widgets.base.draft import Draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.base.storage import Kept, Storage

_REMOVED = "was removed"


class SpellingEditor(Part):
    """The desk and the spelling board edit the same list. A panel holds all of `parts`."""

    def __init__(
        self, screen: Screen, storage: Storage, changed: Callable[[], None] = lambda: None
    ) -> None:
        self._screen, self._changed = screen, changed
        self._draft = Draft(screen, storage, "spellings", ["pasted"])
        self._own = Kept(
            storage, "wordgame.spellings", OwnSpellings(), save_spellings, load_spellings
        )
        self.parts = (self._own, self._draft, self)

    @property
    def name(self) -> str:
        return self._own.value.name

    @property
    def is_in_use(self) -> bool:
        return bool(self._own.value.lines or self._draft.fields["pasted"])

    @property
    def has_words(self) -> bool:
        return any(not line.left_out for line in checked(self._own.value.lines))

    @property
    def spellings(self) -> SpellingList:
        if not self._own.value.lines:
            raise WordGameError("Paste or upload your words first.")
        return SpellingList.of_lines(self._own.value.lines)

    def context(self) -> dict[str, Any]:
        own = self._own.value
        return {
            "editor": {
                "name": own.name,
                "lines": list(zip(own.lines, checked(own.lines), strict=True)),
                "may_undo": bool(own.earlier_lines),
                "limits": (MAX_SPELLINGS, MAX_MEANING, MAX_SPELLING_BYTES),
            }
        }

    def saved(self) -> str:
        return save_spellings(self._own.value)

    def merge(self, saved: str) -> None:
        """Another desk's list takes a place that is free: the list's, or else the earlier one's."""
        own, other = self._own.value, load_spellings(saved)
        if not own.lines:
            self._replace(other.name, other.lines)
        elif not own.earlier_lines and other.lines != own.lines:
            self._own.value = own._replace(earlier_name=other.name, earlier_lines=other.lines)

    def _do_paste_list(self, event: Event) -> None:
        self._draft.read(event)
        if not self._draft.fields["pasted"].strip():
            raise WordGameError("Paste or type some words first.")
        self._take(self._draft.fields["pasted"], "", adding=event.text() == "add")
        self._draft.fill(pasted="")

    def _do_upload_list(self, event: Event) -> None:
        name, data = event.upload(MAX_SPELLING_BYTES)
        self._take(data, name, adding=False)

    def _do_edit_line(self, event: Event) -> None:
        part, _, number = event.source.partition("-")
        index, text = self._index(number), tidy(event.text())
        line = self._own.value.lines[index]
        # Someone who corrects a heading's text wants it in the list.
        self._put(
            index, Line(text, line.meaning) if part == "word" else line._replace(meaning=text)
        )

    def _do_remove_line(self, event: Event) -> None:
        index = self._index(event.text())
        self._put(index, self._own.value.lines[index]._replace(left_out=_REMOVED))

    def _do_restore_line(self, event: Event) -> None:
        index = self._index(event.text())
        self._put(index, self._own.value.lines[index]._replace(left_out=""))

    def _do_clear_list(self, _: Event) -> None:
        self._replace("", ())
        self._screen.say("The list is empty.")

    def _do_earlier_list(self, _: Event) -> None:
        own = self._own.value
        if own.earlier_lines:
            self._replace(own.earlier_name, own.earlier_lines)
            self._screen.say("The earlier list is back.")

    def _take(self, source: str | bytes, name: str, *, adding: bool) -> None:
        lines, note = read_spellings(source, name)
        own = self._own.value
        whole = within_limit([*own.lines, *lines] if adding else lines, name)
        if len(whole) > MAX_LINES:
            raise too_long(name)
        summary = SpellingList.of_lines(whole, note).summary
        self._replace(own.name if adding else name, tuple(whole))
        self._screen.say(summary, "good")

    def _replace(self, name: str, lines: tuple[Line, ...]) -> None:
        own = self._own.value
        if lines != own.lines:
            earlier = (own.name, own.lines) if own.lines else own[2:]
            self._own.value = OwnSpellings(name, lines, *earlier)
            self._changed()

    def _index(self, number: str) -> int:
        if number not in map(str, range(len(self._own.value.lines))):
            raise WordGameError("That line is no longer in the list.")
        return int(number)

    def _put(self, index: int, line: Line) -> None:
        lines = list(self._own.value.lines)
        lines[index] = line
        self._own.value = self._own.value._replace(lines=tuple(lines))
        self._changed()
        verdict = list(checked(lines))[index].left_out or "is in the list"
        self._screen.say(f"{excerpt(line.word)} {verdict}.", "quiet")
