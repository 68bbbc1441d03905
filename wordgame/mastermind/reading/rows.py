"""The clues in one line, whatever order its table's header gave them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from wordgame.mastermind.reading.headings import (
    delimiter,
    guess_columns,
    in_usual_order,
    is_header,
    is_stock,
    role,
    sure_heading,
)
from wordgame.mastermind.reading.tokens import (
    BLANK,
    DATE,
    DIGIT,
    NUMBER,
    PAIR,
    WORD,
    Line,
    Token,
    tokenized,
)

# A guess, and one assessment or two: each is a pair, or two digits in cells of their own.
_CLUE = re.compile(r"([WB])(P{1,2}|DDDD|DD)(?!P)")
_LONGEST_LABEL = 4

Shape: TypeAlias = tuple[int, bool, bool]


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


def in_usual_form(lines: Sequence[Line]) -> list[Line]:
    """The lines with each guess before its assessments, on one line with them."""
    return list(_unstacked(list(_by_header(lines))))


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


def clue_rows(line: Line) -> list[Row]:
    """The line as a row, after any header that it begins with, if it is clues and no sentence."""
    clues, entries = list(_CLUE.finditer(line.kinds)), tuple(_entries(line))
    if not clues or sure_heading(line.text):
        return []
    lead, lead_text = line.tokens[: clues[0].start()], line.text[: entries[0].guess.start]
    above, rows, label = tokenized(line.number, lead_text), [], ""
    is_guess = [_is_like(token, entries[0].guess) for token in lead]
    if not re.search("[PT]", above.kinds) and (
        sure_heading(lead_text) or not all(map(is_numbering, lead))
    ):
        if guess_columns([above]) and lead and role(lead[-1].text):
            rows, lead = [Row(above)], ()
        elif len(lead) <= _LONGEST_LABEL and (
            lead_text.rstrip(' \t*"').endswith(":")
            or (delimiter(lead_text[lead[-1].end :]) and not any(is_guess))
        ):
            label, lead = lead_text.strip(' \t*"|,;:#-'), ()
    gaps = [line.tokens[one.end() : two.start()] for one, two in pairwise(clues)]
    is_clean = all(_only_numbers(gap, line, entries[0].guess) for gap in (lead, *gaps))
    tail = line.tokens[clues[-1].end() :]
    if not is_clean or (tail and not _is_remark(line, tail, entries[-1])):
        return []
    return [*rows, Row(line, entries, label)]


def is_numbering(token: Token) -> bool:
    return token.kind in (DIGIT, NUMBER) or is_stock(token.text) or len(token.text) == 1


def shape_of(word: str) -> Shape:
    """A word's length and case, by which a guess is told from a remark."""
    return len(word.replace(" ", "")), word.isupper(), word.islower()


def _is_like(token: Token, guess: Token) -> bool:
    return token.kind == WORD and shape_of(token.text) == shape_of(guess.text)


def _only_numbers(gap: Sequence[Token], line: Line, guess: Token) -> bool:
    """As "ROUND 2" does. In "STAGE 10, DEPTH 2-2" the first is more likely a broken clue."""
    is_broken = (
        _is_like(token, guess) and re.match(r"\W+\d\d|[,\t]", line.text[token.end :])
        for token in gap
    )
    return all(map(is_numbering, gap)) and not any(is_broken)


def _is_remark(line: Line, tail: Sequence[Token], last: Entry) -> bool:
    """Whether the last clue is followed by a remark, such as "(so no E)", or a broken clue."""
    kinds = {token.kind for token in tail}
    if re.search(r"\(|#|//|<-", line.text[last.end : tail[0].start]):
        return PAIR not in kinds
    has_guess = any(_is_like(token, last.guess) for token in tail)
    is_lone_capitals = len(tail) == 1 and tail[0].text.isupper()
    return kinds == {BLANK} or (kinds == {WORD} and not has_guess and not is_lone_capitals)
