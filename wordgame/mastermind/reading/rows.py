"""Tells the lines that hold clues from those that do not, and never drops one that might."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgame.mastermind.reading.headings import (
    delimiter,
    guess_columns,
    in_usual_order,
    is_header,
    is_stock,
    labels,
    role,
    sure_heading,
)
from wordgame.mastermind.reading.lookalikes import Lookalikes
from wordgame.mastermind.reading.style import Style
from wordgame.mastermind.reading.tokens import (
    BLANK,
    DATE,
    DIGIT,
    NUMBER,
    OTHER,
    PAIR,
    WORD,
    Line,
    Token,
    tokenized,
)
from wordgame.prose import excerpt

# A guess, and one assessment or two: each is a pair, or two digits in cells of their own.
_CLUE = re.compile(r"([WB])(P{1,2}|DDDD|DD)(?!P)")
_BAD_PAIR = re.compile(r"\W{1,9}(?:\w{1,2} ?[-/] ?\w{0,2}|[-/] ?\d|\d[^\d\s]\d)\W{0,9}")
_NUMBERS_IN_WORDS = re.compile(
    r"\W+(?:no|none|nil|nothing|zero|one|two|three|four|five|six|seven|eight|all)\b", re.I
)
_EXAMPLE = "Write each clue as a guess and two numbers, such as CRAFT 2-1."


class Entry(NamedTuple):
    """A guess and its assessment as written, and where the assessment stands in its line."""

    guess: Token
    numbers: tuple[int, int]
    line: Line
    start: int
    end: int

    @property
    def cell(self) -> int:
        mark = delimiter(self.line.text)
        return self.line.text.count(mark, 0, self.start) if mark else 0

    @property
    def word(self) -> str:
        return self.guess.text.replace(" ", "")

    @property
    def ends_game(self) -> bool:
        return self.numbers == (len(self.word), len(self.word))


class Row(NamedTuple):
    """A line, its clues if it has any, and any name before them, as in "Clyde: CRAFT 2-1"."""

    line: Line
    entries: tuple[Entry, ...] = ()
    label: str = ""


def read_rows(lines: Sequence[Line]) -> list[Row]:
    """Every line that has something on it, with its clues."""
    lines = list(_unstacked(list(_by_header(lines))))
    found = [[] if sure_heading(line.text) else list(_entries(line)) for line in lines]
    found = _without_titles(lines, found)
    words = [entry.word for entries in found for entry in entries if entry.guess.kind == WORD]
    style = Style.of(words)
    filled = [i for i, entries in enumerate(found) if entries] or [len(lines)]
    header = _header_end(lines[: filled[0]])
    lookalikes = Lookalikes(lines, filled, style)
    rows = []
    for i, (line, entries) in enumerate(zip(lines, found, strict=True)):
        if entries:
            rows += _clue_rows(line, entries, style, lookalikes, is_first=i == filled[0])
            continue
        first = line.tokens[0]
        if style.fits(first) and _NUMBERS_IN_WORDS.match(line.text, first.end):
            raise _unreadable(line, line.tokens, style)
        may_be_clue = i >= header and not sure_heading(line.text)
        if may_be_clue and (guess := lookalikes.broken_guess(i)):
            raise _unreadable(line, line.tokens[line.tokens.index(guess) :], style)
        if i > header and not sure_heading(line.text):
            is_in_table = header >= 0 and _has_cells_of(line, lines[header])
            among_clues = filled[0] < i < filled[-1] or is_in_table
            _refuse_near_clue(line, style, among_clues=among_clues)
            is_wedged = line.kinds == WORD and 0 < i < filled[-1] and found[i - 1] and found[i + 1]
            if is_wedged and style.resembles(line.tokens[0].text):
                raise _unreadable(line, line.tokens, style)
        rows.append(Row(line))
    return rows


def _header_end(lines: Sequence[Line]) -> int:
    """The index of the header's last line, or -1. Titles above it may say anything."""
    last_two = [role(line.text) for line in lines[-2:] if line.kinds == WORD]
    if last_two == ["guess", "answer"]:
        return len(lines) - 1
    return max((i for i, line in enumerate(lines) if is_header(line)), default=-1)


def _has_cells_of(line: Line, header: Line) -> bool:
    mark = delimiter(header.text)
    return bool(mark) and len(labels(line)) > 1 and line.text.count(mark) >= header.text.count(mark)


def _by_header(lines: Sequence[Line]) -> Iterator[Line]:
    header = None
    for line in lines:
        if is_header(line) and not _CLUE.search(line.kinds) and DATE not in line.kinds:
            header = line
        elif header and re.search("[PDT]", line.kinds) and not sure_heading(line.text):
            line = in_usual_order(line, header)
        if re.fullmatch("[DN]?PW", line.kinds):
            *_, answer, guess = (token.text for token in line.tokens)
            line = tokenized(line.number, f"{guess} {answer}")
        if line.tokens:
            yield line


def _unstacked(lines: Sequence[Line]) -> Iterator[Line]:
    """Joins a guess to the assessments below it, for tables that paste one cell to a line."""
    shape = "".join(line.kinds if len(line.tokens) == 1 else "-" for line in lines)
    done = 0
    for stack in re.finditer("[WB](?:[PT]{1,2}|DDDD|DD)", shape):
        yield from lines[done : stack.start()]
        parts = lines[slice(*stack.span())]
        yield tokenized(parts[0].number, "\t".join(part.tokens[0].text for part in parts))
        done = stack.end()
    yield from lines[done:]


def _entries(line: Line) -> Iterator[Entry]:
    for clue in _CLUE.finditer(line.kinds):
        answers = line.tokens[slice(*clue.span(2))]
        size = 1 if answers[0].kind == PAIR else 2
        for first, last in zip(answers[::size], answers[size - 1 :: size], strict=True):
            numbers = int(first.text[0]), int(last.text[-1 if size == 1 else 0])
            yield Entry(line.tokens[clue.start()], numbers, line, first.start, last.end)


def _without_titles(lines: Sequence[Line], found: list[list[Entry]]) -> list[list[Entry]]:
    """Above the header, "Week 3-4" is a title, unless its word is as long as a guess below."""
    header = next((i for i, line in enumerate(lines) if not found[i] and is_header(line)), 0)
    lengths = {len(entry.word) for entries in found[header:] for entry in entries}
    if not lengths or sum(map(bool, found[:header])) > 2:
        return found
    return [
        entries
        if i >= header or any(len(e.word) in lengths or not is_stock(e.word) for e in entries)
        else []
        for i, entries in enumerate(found)
    ]


def _clue_rows(
    line: Line, entries: list[Entry], style: Style, lookalikes: Lookalikes, *, is_first: bool
) -> list[Row]:
    """The line as a row, once everything around its clues is accounted for."""
    clues = list(_CLUE.finditer(line.kinds))
    lead = line.tokens[: clues[0].start()]
    lead_text = line.text[: entries[0].guess.start]
    above = tokenized(line.number, lead_text)
    rows, label = [], ""
    if not re.search("[PT]", above.kinds) and (
        sure_heading(lead_text) or not all(map(_is_numbering, lead))
    ):
        if is_first and guess_columns([above]) and lead and role(lead[-1].text):
            rows, lead = [Row(above)], ()
        elif lead_text.rstrip(' \t*"').endswith(":") or (
            delimiter(lead_text[lead[-1].end :]) and not any(map(style.fits, lead))
        ):
            label, lead = lead_text.strip(' \t*"|,;:#-'), ()
    ends = [clue.start() for clue in clues[1:]]
    gaps = [line.tokens[clue.end() : end] for clue, end in zip(clues, ends, strict=False)]
    for gap in (lead, *gaps):
        if not all(map(_is_numbering, gap)) or lookalikes.has_stray_guess(line, gap):
            raise _unreadable(line, gap, style)
    tail = line.tokens[clues[-1].end() :]
    if tail and not _is_remark(line, tail, line.tokens[clues[-1].end() - 1].end, style):
        raise _unreadable(line, tail, style)
    return [*rows, Row(line, tuple(entries), label)]


def _is_numbering(token: Token) -> bool:
    return token.kind in (DIGIT, NUMBER) or is_stock(token.text) or len(token.text) == 1


def _is_remark(line: Line, tail: Sequence[Token], start: int, style: Style) -> bool:
    """Whether the last clue is followed by a remark, such as "(so no E)", or a broken clue."""
    kinds = {token.kind for token in tail}
    if re.search(r"\(|#|//|<-", line.text[start : tail[0].start]):
        return PAIR not in kinds
    is_lone = len(tail) == 1 and (tail[0].text.isupper() or style.resembles(tail[0].text))
    return kinds == {BLANK} or (kinds == {WORD} and not is_lone and not any(map(style.fits, tail)))


def _refuse_near_clue(line: Line, style: Style, *, among_clues: bool) -> None:
    """A line without a clue is a title or a remark, unless it may be a clue gone wrong."""
    last_word = max(line.kinds.rfind(WORD), line.kinds.rfind(OTHER), 0)
    start = next((i for i in range(last_word) if not _is_numbering(line.tokens[i])), last_word)
    tokens = line.tokens[start:]
    has_label = len(tokens) > 2 and ":" in line.text[tokens[0].end : tokens[1].start]
    if has_label and style.fits(tokens[1]) and tokens[2].kind != WORD:
        tokens = tokens[1:]
    first, rest = tokens[0], tokens[1:]
    after = line.text[first.end :]
    has_bad_guess = first.kind == OTHER and line.kinds.endswith("DD")
    has_bad_pair = first.kind == WORD and bool(_BAD_PAIR.fullmatch(after))
    if PAIR in line.kinds or has_bad_guess or has_bad_pair:
        raise _unreadable(line, tokens, style)
    has_number = 0 < len(rest) <= 3 and (rest[0].kind != WORD or DIGIT in line.kinds[-1])
    if among_clues:
        is_word = first.kind == WORD and not is_stock(first.text)
        is_suspect = style.fits(first) or (is_word and has_number)
    elif has_number:
        is_suspect = style.fits(first, any_case=rest[0].kind == DATE)
    else:
        is_bare = not rest and ":" not in after
        is_suspect = style.fits(first) and (is_bare or bool(re.fullmatch(r"\W+\w+[-/]\w+", after)))
    if is_suspect:
        raise _unreadable(line, tokens, style)


def _unreadable(line: Line, tokens: Sequence[Token], style: Style) -> ValueError:
    if date := next((token for token in tokens if token.kind == DATE), None):
        return line.error(
            f"{excerpt(date.text)} looks like an assessment that a spreadsheet turned into a date "
            "or a time. Format the column as text, and type the two numbers again."
        )
    if tokens[0].kind == OTHER and re.match("[PD]", "".join(t.kind for t in tokens[1:])):
        return line.error(
            f"{excerpt(tokens[0].text)} has digits in it, and a guess has only letters."
        )
    if len(tokens) == 1 and style.fits(tokens[0], any_case=True):
        return line.error(f"{tokens[0].text.upper()} has no assessment. {_EXAMPLE}")
    if tokens[0].kind == PAIR:
        return line.error(f"The assessment {tokens[0].text} has no guess of its own. {_EXAMPLE}")
    advice = "If it is none, delete it."
    if is_stock(tokens[0].text):
        advice = "If it is a heading, end it with a colon."
    return line.error(f"{excerpt(line.text, 60)} cannot be read as a clue. {_EXAMPLE} {advice}")
