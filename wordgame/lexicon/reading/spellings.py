"""A teacher's list as lines: each word as it was written, with its meaning."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from wordgame.errors import WordGameError
from wordgame.lexicon.reading.entries import TITLE, entries
from wordgame.lexicon.reading.files import file_text, with_line_feeds
from wordgame.lexicon.reading.layout import Layout, find_layout
from wordgame.lexicon.reading.lines import TITLE_WORDS, Shape, cells, shape, tokens, without_label
from wordgame.lexicon.reading.word_list import split_lines
from wordgame.lexicon.spelling_lines import MAX_LINES, MAX_SPELLINGS, SPELLING_LENGTHS, Line, tidy
from wordgame.prose import excerpt

MAX_SPELLING_BYTES = 1_000_000
_HEADING = "was read as a heading"
_MEANING_HEADER = re.compile(r"(?i)mean|defin|sentence|example|translat|clue|hint")
_WITH_MEANING = re.compile(r"([^\t:=]*?[^\W\d_][^\t:=]*?) ?(?:[\t:=]| [-–—]+ |[–—])(.+)")
_MOST_WORDS_IN_A_PHRASE = 3


def read_spellings(source: str | bytes, name: str = "") -> tuple[list[Line], str]:
    """Every line of pasted text or of a file, headings too, and a note on how it was read."""
    if isinstance(source, str):
        text, note = with_line_feeds(source[: MAX_SPELLING_BYTES + 1]).replace("\ufeff", ""), ""
    else:
        text, note = file_text(source, MAX_SPELLING_BYTES)
    lines = split_lines(text)
    is_short = len(text) <= MAX_SPELLING_BYTES and len(lines) <= 4 * MAX_LINES
    found = list(islice(_lines(lines), MAX_LINES + 1)) if is_short else []
    if not is_short or len(found) > MAX_LINES:
        raise too_long(name)
    return [Line(tidy(word), tidy(meaning), reason) for word, meaning, reason in found], note


def too_long(name: str = "") -> WordGameError:
    return WordGameError(
        f"{excerpt(name) if name else 'That list'} is too long for the spelling board, which "
        f"takes {MAX_SPELLINGS} words at most."
    )


def _lines(lines: Sequence[str]) -> Iterator[Line]:
    layout = find_layout(lines, SPELLING_LENGTHS[0])
    header = lines[layout.start - 1] if layout.start and layout.columns else ""
    for number, line in enumerate(lines):
        line = line[:20_000]
        if shape(line) is Shape.EMPTY:
            continue
        if number < layout.start or line == header:
            yield _heading(line)
        else:
            yield from _in_line(line, layout._replace(start=0), header)


def _in_line(line: str, layout: Layout, header: str) -> Iterator[Line]:
    if not layout.columns and (defined := _defined(line, layout)):
        yield defined
        return
    words = [word for found in entries([line], layout, "auto") for word in found]
    if not words:
        yield Line(line, left_out="has nothing in the column of words")
    for word in words:
        if word == TITLE:
            yield _heading(line)
        else:
            meaning = _meaning(word, line, layout, header) if len(words) == 1 else ""
            yield Line(_with_apostrophe(word, line), meaning)


def _heading(line: str) -> Line:
    return Line(line.strip(" \t,;"), left_out=_HEADING)


def _defined(line: str, layout: Layout) -> Line | None:
    """A word or a phrase, then a colon, a tab or a dash, and then its meaning."""
    found = _WITH_MEANING.fullmatch(line[:1000])
    if not found or not tokens(found[2]) or shape(line) is Shape.TITLE:
        return None
    is_labelled_row = without_label(line) != line and not layout.has_meanings
    if is_labelled_row or (shape(line) is Shape.CELLS and not layout.has_meanings):
        return None
    (head, *others), *_ = entries([found[1]], Layout(0, Shape.SINGLE), "auto")
    if head == TITLE or others or head.count(" ") >= _MOST_WORDS_IN_A_PHRASE:
        return None
    if TITLE_WORDS.fullmatch(head) and head[0].isupper() and not layout.has_meanings:
        return _heading(line)
    return Line(_with_apostrophe(head, found[1]), found[2].strip(" \t-–—"))


def _meaning(word: str, line: str, layout: Layout, header: str) -> str:
    if not layout.columns:
        rest = line.partition(word)[2].strip(" \t,;:-–—")
        is_bracketed = rest.startswith("(") and rest.endswith(")") and " " in rest
        return rest[1:-1] if is_bracketed else rest if layout.has_meanings else ""
    row, names = cells(line, layout.delimiter), cells(header, layout.delimiter)
    if any(map(tokens, names[1:])):
        named = zip(names, row, strict=False)
        meanings = (cell for name, cell in named if _MEANING_HEADER.search(name) and cell.strip())
    else:
        meanings = (cell for cell in row[layout.columns[0] + 1 :] if len(tokens(cell)) > 1)
    return next(meanings, "")


def _with_apostrophe(word: str, line: str) -> str:
    """An apostrophe on one side is part of the word, as in dogs'. One on each is a quotation."""
    found = re.search(rf"(?<!\w)(['‘’]?){re.escape(word)}(['’]?)(?!\w)", line)
    return word if not found or all(found.groups()) else found[0].replace("‘", "’")
