"""A teacher's list. A line is an entry, unless the lines are split into words or make a table."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.lexicon.reading.files import FileText, file_text, with_line_feeds
from wordgame.lexicon.reading.lines import cells
from wordgame.lexicon.reading.word_list import split_lines
from wordgame.lexicon.spelling_lines import MAX_LINES, MAX_SPELLINGS, Line, tidy
from wordgame.prose import excerpt

MAX_SPELLING_BYTES = 1_000_000
_HEADING = "was read as a heading"
_TITLE = re.compile(
    r"(?i)#.*|.*:|(?:spelling |word )?(?:spellings?|words|list)"
    r"|[^:]*\b(?:week|unit|list|lesson|year|grade|term|set|group|class|level|test) \d[^:]*"
)
_WORD_COLUMN = re.compile(r"(?i)(?:\w+[ _])?(?:words?|spellings?|terms?)")
_MEANING_COLUMN = re.compile(r"(?i).*(?:mean|defin|sentence|example|translat|clue|hint).*")
_BULLET = re.compile(
    r"(?:^|(?<=\s))(?:\(?(?:\d+|[a-z])[.)]\s*|\d+\s+|[-–*•·▪◦●○■□☐✓\uf0b7]\s+)(?=\S)"
)
_WITH_MEANING = re.compile(r"([^\t:=]+?) ?(?:[\t:=]| [-–—]+ |[–—])(.+)|(.+?) \((.+)\)")
_LABEL = re.compile(r"[^:]*\d ?:")
_SEPARATOR = re.compile(r"[\t,;|/、，]|  ")
_MANY_WORDS = 4


class Choices(NamedTuple):
    """How a list is read. Columns count from 0, and only a table that is not split has any."""

    is_split: bool = False
    word_column: int = 0
    meaning_column: int | None = None
    code_page: str = ""


class SpellingReading(NamedTuple):
    """Every line, headings too. `columns` has the first cell of each of a table's columns."""

    lines: list[Line]
    choices: Choices
    columns: list[str]
    can_split: bool
    note: str


def read_spellings(
    source: str | bytes, name: str = "", choices: Choices | None = None
) -> SpellingReading:
    """With no `choices` they are made from the text, and the result says what they were."""
    if isinstance(source, str):
        read = FileText(with_line_feeds(source[: MAX_SPELLING_BYTES + 1]).replace("\ufeff", ""))
    else:
        read = file_text(source, MAX_SPELLING_BYTES, choices.code_page if choices else "")
    raw = split_lines(re.sub(r"\Asep=.\n", "", read.text).strip("\n"))
    lines = [line[:20_000] for line in raw if re.search(r"[^\W_]", line)]
    if len(read.text) > MAX_SPELLING_BYTES or len(lines) > MAX_LINES:
        raise too_long(name)
    # A first line that stands apart from a list with no other gaps is its title.
    title = lines[0] if raw[1:2] == [""] and raw[2:].count("") < len(lines) // 2 - 1 else ""
    # So is whatever stands above a header.
    top = next((i for i, line in enumerate(lines[:6]) if _is_header_of_words(line)), 0)
    is_title = [
        i < top or line == title or bool(_TITLE.fullmatch(line.strip(" \t,;")))
        for i, line in enumerate(lines)
    ]
    body = [line for line, titled in zip(lines, is_title, strict=True) if not titled]
    mark = _delimiter(body)
    rows = [_cells(line, mark) for line in body] if mark else []
    header = rows[0] if _has_header(rows) else None
    choices = (choices or _likeliest(body, rows, header))._replace(code_page=read.code_page)
    found: list[Line] = []
    for line, titled in zip(lines, is_title, strict=True):
        row = _cells(line, mark) if mark else []
        if titled or (row == header and not choices.is_split):
            found.append(Line(line.strip(" \t,;|"), left_out=_HEADING))
        elif choices.is_split:
            found += (Line(_bare(word)) for word in _words_in(line))
        else:
            found.append(_in_columns(row, choices) if mark else _entry(line))
    if len(found) > MAX_LINES:
        raise too_long(name)
    columns = [_cell(rows[0], place) for place in range(max(map(len, rows), default=0))][:20]
    can_split = choices.is_split or any(len(list(_words_in(line))) > 1 for line in body)
    note = " ".join(filter(None, (read.note, _how(choices, columns))))
    tidied = [Line(tidy(word), tidy(meaning), reason) for word, meaning, reason in found]
    return SpellingReading(tidied, choices, columns, can_split, note)


def too_long(name: str = "") -> WordGameError:
    return WordGameError(
        f"{excerpt(name) if name else 'That list'} is too long for the spelling board, which "
        f"takes {MAX_SPELLINGS} words at most."
    )


def _delimiter(lines: Sequence[str]) -> str:
    """The mark that parts the first line, and most others, before any meaning begins."""
    for mark in "\t|;,":
        parted = [bool(re.match(f"[^:=–—]*?[{mark}]", line.split(" - ")[0])) for line in lines]
        is_header = any(parted[:1]) and _has_header([_cells(lines[0], mark), []])
        if is_header or 2 * sum(parted) > len(parted):
            return mark
    return ""


def _cells(line: str, mark: str) -> list[str]:
    return [cell.strip() for cell in cells(line.strip("|").replace("\0", ""), mark)]


def _has_header(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row names a column, or is capitalised where the others are not."""
    if len(rows) < 2:
        return False
    names = [cell for cell in rows[0] if cell]
    below = [cell[:1].islower() for row in rows[1:] for cell in row if cell]
    stands_out = all(cell[:1].isupper() for cell in names) and 2 * sum(below) > len(below)
    return stands_out or any(map(_names_words, names))


def _names_words(cell: str) -> bool:
    return cell == "word" or bool(_WORD_COLUMN.fullmatch(cell) and cell[:1].isupper())


def _is_header_of_words(line: str) -> bool:
    names = [cell.strip(' "') for cell in re.split("[\t|;,]", line)]
    return any(map(_names_words, names)) and any(map(_MEANING_COLUMN.fullmatch, names))


def _likeliest(
    lines: Sequence[str], rows: Sequence[Sequence[str]], header: Sequence[str] | None
) -> Choices:
    if not rows:
        entries = [line if _LABEL.match(line) else _entry(line).word for line in lines]
        counts = [len(list(_words_in(entry))) for entry in entries] or [0]
        return Choices(is_split=median(counts) >= _MANY_WORDS or any(map(_LABEL.match, lines)))
    places = range(max(map(len, rows)))
    texts = {place: [_cell(row, place) for row in rows[bool(header) :]] for place in places}
    wordy = [place for place in places if any(char.isalpha() for char in "".join(texts[place]))]
    named = [place for place in wordy if header and _WORD_COLUMN.fullmatch(_cell(header, place))]
    word = next(iter(named + wordy), 0)
    others = [place for place in wordy if place != word]
    if header:
        meanings = [place for place in others if _MEANING_COLUMN.fullmatch(_cell(header, place))]
        return Choices(False, word, next(iter(meanings + others * (not named)), None))
    phrases = [
        place for place in others if 2 * sum(" " in cell for cell in texts[place]) >= len(rows)
    ]
    if others and (len(rows) == 1 or not phrases):
        return Choices(is_split=True)
    return Choices(False, word, next(iter(phrases), None))


def _cell(row: Sequence[str], place: int | None) -> str:
    return row[place] if place is not None and place < len(row) else ""


def _in_columns(row: Sequence[str], choices: Choices) -> Line:
    if word := _bare(_cell(row, choices.word_column)):
        return Line(word, _cell(row, choices.meaning_column))
    return Line(" ".join(row), left_out="has nothing in the column of words")


def _entry(line: str) -> Line:
    line = _without_bullet(line.strip(" \t,;"))
    parts = _WITH_MEANING.fullmatch(line[:1000]) or re.fullmatch(r"([A-Z]{2,}) ([a-z].*)", line)
    word, meaning = filter(None, parts.groups()) if parts else (line, "")
    return Line(_bare(word), meaning.strip(" \t-–—"))


def _words_in(line: str) -> Iterator[str]:
    line = _BULLET.sub(" ", line[label.end() :] if (label := _LABEL.match(line)) else line).strip()
    parts = _SEPARATOR.split(line) if _SEPARATOR.search(line) else line.split()
    return (part.strip().removeprefix("and ") for part in parts if re.search(r"[^\W\d_]", part))


def _without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _bare(word: str) -> str:
    """An apostrophe on one side is part of the word, as in dogs'. One on each is a quotation."""
    word = _without_bullet(word.strip()).strip(' *_"“”«»•')
    word = word[1:-1] if re.fullmatch("['‘].+['’]", word) else word
    return word.removesuffix(".") if word.count(".") == 1 else word


def _how(choices: Choices, columns: Sequence[str]) -> str:
    if choices.is_split:
        return "Each line was split into words."
    if not columns:
        return ""
    meanings = (
        ""
        if choices.meaning_column is None
        else f", and the meanings column {choices.meaning_column + 1}"
    )
    return f"The words are column {choices.word_column + 1}{meanings}."
