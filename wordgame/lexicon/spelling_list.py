"""A teacher's own words, kept exactly as they were written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Self, Unpack

from wordgame.errors import WordGameError
from wordgame.files import read_bytes
from wordgame.lexicon.reading.grid import Choices, Grid, read_grid
from wordgame.lexicon.spelling_lines import (
    MAX_LINES,
    MAX_SPELLINGS,
    PAST_THE_LIMIT,
    Line,
    checked,
    tidy,
)
from wordgame.prose import counted, excerpt

MAX_SPELLING_BYTES = 1_000_000
_MOST_NAMED = 12
_NO_WORD = "has nothing in the column of words"


@dataclass(frozen=True, init=False)
class SpellingList:
    """Words of 2 to 20 tiles in any alphabet. Give a list of them, or a dict of meanings.

    `meanings` has one for each word, which may be empty. `left_out` has what `read` passed over.
    """

    words: tuple[str, ...]
    meanings: tuple[str, ...] = field(repr=False)
    left_out: tuple[Line, ...] = field(repr=False, compare=False)
    note: str = field(repr=False, compare=False)

    def __init__(self, words: Iterable[str] | Mapping[str, str]) -> None:
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise WordGameError("Give a list of words. For text or a file, use SpellingList.read.")
        pairs = words.items() if isinstance(words, Mapping) else ((word, "") for word in words)
        given = list(islice(pairs, MAX_SPELLINGS + 1))
        if not all(isinstance(text, str) for pair in given for text in pair):
            raise WordGameError("A word and its meaning are both text.")
        lines = list(checked(Line(tidy(word), tidy(meaning)) for word, meaning in given))
        for line in lines:
            if line.left_out:
                raise WordGameError(f"{excerpt(line.word)} {line.left_out}.")
        self._take(lines)

    @classmethod
    def read(cls, source: str | bytes, name: str = "", **choices: Unpack[Choices]) -> Self:
        """The words of pasted text, or of a file's bytes and name: text or a spreadsheet.

        The choices are `sheet`, `first_row`, `separator`, `columns`, `meanings` and `encoding`.
        """
        grid = spelling_grid(source, name, choices)
        return cls.of_lines(lines_in(grid, name), grid.note)

    @classmethod
    def from_file(cls, path: str | PathLike[str], **choices: Unpack[Choices]) -> Self:
        return cls.read(read_bytes(path, MAX_SPELLING_BYTES), Path(path).name, **choices)

    @classmethod
    def of_lines(cls, lines: Iterable[Line], note: str = "") -> Self:
        """Those of the lines that can be played."""
        spellings = cls.__new__(cls)
        spellings._take(list(checked(lines)), note)
        return spellings

    @property
    def summary(self) -> str:
        """What was taken and what was left out, in sentences."""
        return _account(f"Took {counted(len(self), 'word')}.", self.note, self.left_out)

    def __len__(self) -> int:
        return len(self.words)

    def _take(self, lines: list[Line], note: str = "") -> None:
        taken = [line for line in lines if not line.left_out]
        left_out = tuple(line for line in lines if line.left_out)
        if not taken:
            raise WordGameError(_account("The list has no word to play.", note, left_out))
        object.__setattr__(self, "words", tuple(line.word for line in taken))
        object.__setattr__(self, "meanings", tuple(line.meaning for line in taken))
        object.__setattr__(self, "left_out", left_out)
        object.__setattr__(self, "note", note)


def spelling_grid(source: str | bytes, name: str, choices: Choices) -> Grid:
    if choices.get("ignore_marks"):
        raise WordGameError("A spelling list keeps its marks.")
    if isinstance(source, str) and len(source) > MAX_SPELLING_BYTES:
        raise _too_long(name)
    return read_grid(source, name, MAX_SPELLING_BYTES, choices, is_dictionary=False)


def lines_in(grid: Grid, name: str, before: Iterable[Line] = ()) -> list[Line]:
    """The lines `before`, and then the grid's. A long list is refused, and never cut short."""
    headings = (Line(tidy(heading), "", "was read as a heading") for heading in grid.headings)
    entries = (
        Line(tidy(word), tidy(said)) if word else Line(tidy(said), "", _NO_WORD)
        for word, said in grid.entries()
    )
    lines = list(islice(chain(before, headings, entries), MAX_LINES + 1))
    if len(lines) > MAX_LINES or any(line.left_out == PAST_THE_LIMIT for line in checked(lines)):
        raise _too_long(name)
    return lines


def _too_long(name: str) -> WordGameError:
    return WordGameError(
        f"{excerpt(name) if name else 'That list'} is too long for the spelling board, which "
        f"takes {MAX_SPELLINGS} words at most."
    )


def _account(opening: str, note: str, left_out: tuple[Line, ...]) -> str:
    named = [f"{excerpt(line.word)} {line.left_out}" for line in left_out[:_MOST_NAMED]]
    if more := len(left_out) - len(named):
        named.append(f"and {counted(more, 'more line')}")
    losses = f"Left out: {'; '.join(named)}." if named else ""
    return " ".join(filter(None, (opening, note, losses)))
