"""How a word list is laid out: where its titles end, and where in each line the words are."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordgame.lexicon.reading.lines import (
    TITLE_WORDS,
    Shape,
    cells,
    has_count,
    shape,
    starts_like_prose,
    tokens,
    without_asides,
    without_label,
)
from wordgame.lexicon.spelling import LENGTHS

_SAMPLE = 300
_MAX_TITLES = 40
_WORD_HEADER = re.compile(
    r"(?i)(?:(?:spelling|target|head|key|english|vocabulary)[ _]?)?words?(?: ?\d+| ?list)?"
    r"|spellings?|terms?|lemma|entry|vocab(?:ulary)?"
)
_WEEKDAYS = re.compile(r"(?i)\W*monday\W+tuesday\b")
_OTHER_HEADER = re.compile(
    r"(?i)rank|count|freq\w*|meanings?|definitions?|examples?|sentence|notes?|number|no|id|length|"
    r"score|points|week|level|pos|part of speech|type|category|translation|synonyms?|hint|clue|"
    r"name|pupil|student|date|alphagram|.*hooks?|look|say|cover|write|check|difficulty"
)


class Layout(NamedTuple):
    """`start` is the first line after the titles. `columns` are a table's columns of words."""

    start: int
    shape: Shape
    delimiter: str = ""
    columns: tuple[int, ...] = ()
    has_counts: bool = False

    @property
    def has_meanings(self) -> bool:
        return self.shape in (Shape.DEFINED, Shape.SENTENCE)


def find_layout(lines: Sequence[str]) -> Layout:
    """The layout, judged from the first lines and a sample."""
    filled = [i for i, line in enumerate(lines) if line]
    head = [i for i in filled[:_MAX_TITLES] if shape(lines[i]) is not Shape.EMPTY]
    sample = [lines[i][:2000] for i in filled[:: len(filled) // _SAMPLE + 1]]
    if table := _under_header(lines, head, sample):
        return table
    if sum(map(has_count, sample)) > 0.6 * len(sample):
        start = next((i for i in head if has_count(lines[i])), 0)
        return Layout(start, Shape.SINGLE, has_counts=True)
    body = [line for line in sample if shape(line) not in (Shape.EMPTY, Shape.TITLE)]
    usual = _usual_shape([line for line in body if not _reads_as_title(line)] or body)
    start = next((i for i in head if not _is_title(lines, i, usual, head)), 0)
    body = [without_label(line) for line in body if line not in lines[:start]]
    delimiter = _delimiter(body)
    rows = [cells(line, delimiter) for line in body] if delimiter else []
    columns = _word_columns(rows) if rows else ()
    return Layout(start, usual, delimiter if columns else "", columns)


def _usual_shape(lines: Sequence[str]) -> Shape:
    counts = Counter(map(shape, lines))
    meanings = counts[Shape.DEFINED] + counts[Shape.SENTENCE]
    if meanings > 1 and meanings >= 0.4 * len(lines):
        if counts[Shape.DEFINED] > counts[Shape.SENTENCE]:
            return Shape.DEFINED
        is_prose = sum(map(starts_like_prose, lines)) > 0.15 * len(lines)
        return Shape.SPACED if is_prose else Shape.SENTENCE
    # A row of words holds more of the list than a lone word does, so it wins a tie.
    order = [Shape.CELLS, Shape.SINGLE, Shape.SPACED, Shape.DEFINED]
    if counts[Shape.SPACED] == counts[Shape.SINGLE] > 0 and shape(lines[0]) is Shape.SPACED:
        order.insert(0, Shape.SPACED)
    usual = max(order, key=counts.__getitem__)
    return usual if counts[usual] else Shape.SPACED


def _reads_as_title(line: str) -> bool:
    is_loose = shape(line) in (Shape.SPACED, Shape.SENTENCE)
    words = tokens(line)
    is_headword = len(words) > 1 and words[0].isupper() and words[1].islower()
    if not is_loose or is_headword or not TITLE_WORDS.search(line):
        return False
    has_marks = line[:1].isupper() or bool(re.search(r"[a-z] \d", line))
    return has_marks or 2 * len(TITLE_WORDS.findall(line)) >= len(words)


def _is_title(lines: Sequence[str], index: int, usual: Shape, head: Sequence[int]) -> bool:
    """Whether a line above all the entries is one more title."""
    line = lines[index][:2000]
    kind = shape(line)
    below = [lines[i][:2000] for i in head if i > index]
    if kind is Shape.TITLE or not below:
        return kind is Shape.TITLE
    stands_apart = shape(lines[index + 1]) is Shape.EMPTY and (
        len(below) == 1 or any(i + 1 in head for i in head if i > index)
    )
    case = _case(line)
    differs = all(_case(other) != case for other in below[-5:])
    if kind is Shape.SINGLE:
        word = tokens(without_asides(line))[0]
        is_stock = bool(TITLE_WORDS.fullmatch(word))
        return (
            word.lower() in ("word", "words", "wordlist", "spelling", "spellings")
            or (is_stock and (differs or stands_apart))
            or (stands_apart and (differs or usual is not Shape.SINGLE))
        )
    if kind is Shape.CELLS:
        if _WEEKDAYS.match(line) and not any("day" in other.lower() for other in below):
            return True
        numbered = [bool(re.search(r"\d", other)) for other in (line, *below)]
        if numbered[0] and not any(numbered[1:]):
            return bool(TITLE_WORDS.search(line)) or (stands_apart and differs)
        is_header = not numbered[0] and all(numbered[1:]) and len(below) > 1
        return is_header or (differs and usual is Shape.SINGLE and bool(TITLE_WORDS.search(line)))
    if kind is Shape.DEFINED:
        label = bool(TITLE_WORDS.search(line))
        return (label and usual is not kind) or (stands_apart and (label or usual is not kind))
    if usual in (Shape.SPACED, Shape.SENTENCE):
        return _reads_as_title(line) or (stands_apart and differs)
    is_like_entry = usual is Shape.DEFINED and not differs and not stands_apart
    return _reads_as_title(line) or not is_like_entry


def _case(line: str) -> tuple[bool, bool]:
    word = "".join(tokens(line)[:1])
    return word.isupper(), word.islower()


def _delimiter(lines: Sequence[str]) -> str:
    marks = (mark for mark in "\t|;," if sum(mark in line for line in lines) > 0.6 * len(lines))
    return next(marks, "")


def _under_header(
    lines: Sequence[str], head: Sequence[int], sample: Sequence[str]
) -> Layout | None:
    """The layout of a table whose header names its column of words."""
    for index in head[:10]:
        line = lines[index][:2000]
        delimiter = _delimiter([line])
        names = [name.strip(' "*:') for name in cells(line, delimiter)] if delimiter else []
        columns = [i for i, name in enumerate(names) if _WORD_HEADER.fullmatch(name)]
        others = [name for i, name in enumerate(names) if name and i not in columns]
        below = [lines[i] for i in head if i > index]
        is_all_labels = all(map(_OTHER_HEADER.fullmatch, others))
        if not columns or not (delimiter in "".join(below) or is_all_labels):
            continue
        is_named_word = any(names[i].lower() == "word" for i in columns) and index == head[0]
        is_grid = all(shape(row) is Shape.CELLS and not re.search(r"\d", row) for row in sample)
        if any(map(_OTHER_HEADER.fullmatch, others)) or (is_named_word and not is_grid):
            exact = [i for i in columns if "word" in names[i].lower()]
            return Layout(index + 1, Shape.CELLS, delimiter, tuple(exact or columns))
    return None


def _word_columns(rows: Sequence[Sequence[str]]) -> tuple[int, ...]:
    """The one column of a table that holds the words, or none if the words are all over it."""
    wordy: list[tuple[int, int]] = []
    others = 0
    for position in range(min(30, max(map(len, rows)))):
        column = [tokens(without_asides(row[position])) for row in rows if position < len(row)]
        column = [cell for cell in column if cell]
        words = [cell[0].upper() for cell in column if len(cell) == 1]
        # Parts of speech repeat, and alphagrams and hooks have their letters in order.
        is_varied = len(set(words)) > 0.7 * len(words) and max(map(len, words)) >= LENGTHS[0]
        is_sorted = len(words) > 2 and all(list(word) == sorted(word) for word in words)
        share = 0.5 if len(wordy) > 1 else 0.6
        if len(words) >= share * len(column) and is_varied and not is_sorted:
            wordy.append((position, len(words)))
        elif len(column) >= 0.4 * len(rows):
            others += 1
    is_table = len(rows) > 1 and others and wordy and wordy[0][1] > 0.6 * len(rows)
    is_grid = len(wordy) > 2 and wordy[-1][1] > 0.6 * len(rows)
    return (wordy[0][0],) if is_table and not is_grid else ()
