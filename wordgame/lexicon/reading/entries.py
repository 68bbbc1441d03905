"""Takes the entries out of a word list's lines, as written."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, TypeAlias

from wordgame.lexicon.reading.layout import Layout
from wordgame.lexicon.reading.lines import (
    TITLE_WORDS,
    Shape,
    cells,
    has_count,
    shape,
    tokens,
    without_asides,
    without_label,
)

Take: TypeAlias = Literal["auto", "first", "every"]

# Stands among the entries for a line that was passed over as a title.
TITLE = "\n"
_CELL = re.compile(r"[^\t,;|/•·、，]+")
# The usual lines of a list with meanings, which need no closer look.
_HEADWORD = re.compile(r"[A-Za-z]+(?=(?:\t|: | [-–—] )[A-Za-z])|[A-Z]+(?= [a-z])")
_CHUNK = re.compile(r"(?s).{1,4000}(?:[\s,;]|$)|.{4000}")


def entries(lines: Sequence[str], layout: Layout, take: Take) -> Iterator[Sequence[str]]:
    """The entries of each line. An entry of several words has spaces in it."""
    for line in lines[: layout.start]:
        is_doubtful = not TITLE_WORDS.search(line) and shape(line) is not Shape.TITLE
        if words := tokens(line[:2000]):
            yield words if take == "every" and is_doubtful else [TITLE]
    header = lines[layout.start - 1] if layout.start and layout.columns else None
    for line in filter(None, islice(lines, layout.start, None)):
        if line.isalpha() and not any(layout.columns):
            yield (line,)
        elif layout.has_counts and has_count(line):
            yield tokens(line)
        elif line == header:
            yield [TITLE]
        elif layout.columns and take == "auto":
            yield _in_columns(line, layout)
        elif layout.has_meanings and take != "every" and (entry := _HEADWORD.match(line)):
            yield (entry[0],)
        else:
            yield from _in_line(line, layout, take)


def _in_columns(line: str, layout: Layout) -> list[str]:
    row = cells(line, layout.delimiter)
    if len(row) == 1 and layout.columns != (0,):
        return [TITLE] if tokens(line[:2000]) else []
    chosen = [row[i][:200] for i in layout.columns if i < len(row)]
    found = (TITLE if shape(cell) is Shape.TITLE else _phrase(cell) for cell in chosen)
    return list(filter(None, found))


def _in_line(line: str, layout: Layout, take: Take) -> Iterator[list[str]]:
    kind = shape(line)
    is_loose = kind in (Shape.SPACED, Shape.SENTENCE)
    if kind is Shape.TITLE:
        yield [TITLE]
    elif take == "first":
        yield tokens(line[:500])[:1]
    elif take == "every":
        yield from (tokens(chunk[0]) for chunk in _CHUNK.finditer(line))
    elif is_loose and layout.shape not in (Shape.SPACED, Shape.SENTENCE):
        first = tokens(line[:500])[0]
        if layout.has_meanings and kind is Shape.SENTENCE and first.isupper():
            yield [first]
        else:
            yield [TITLE if TITLE_WORDS.search(line) else _phrase(line[:500])]
    elif layout.has_meanings or (kind is Shape.DEFINED and layout.shape is Shape.SINGLE):
        yield tokens(line[:500])[:1]
    elif layout.shape is Shape.SPACED or "  " in line:
        for chunk in _CHUNK.finditer(without_label(line)):
            yield tokens(without_asides(chunk[0]))
    else:
        phrases = (_phrase(cell[0][:200]) for cell in _CELL.finditer(without_label(line)))
        while batch := list(islice(phrases, 1000)):
            yield [part for phrase in batch for part in re.split(r"(?:^| )and ", phrase) if part]


def _phrase(cell: str) -> str:
    return " ".join(tokens(without_asides(cell.strip())))
