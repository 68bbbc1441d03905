"""From text to hidden words with their clues."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.files import with_line_feeds
from wordgame.lexicon.spelling import LENGTHS, clean_word, game_word, its_length
from wordgame.mastermind.reading.columns import columns
from wordgame.mastermind.reading.coordinates import without_coordinates
from wordgame.mastermind.reading.headings import (
    Heading,
    guess_columns,
    heading,
    names_one_word,
    sure_heading,
    two_owners,
)
from wordgame.mastermind.reading.rows import Entry, Row, in_usual_form
from wordgame.mastermind.reading.table import table_rows
from wordgame.mastermind.reading.tokens import BLANK, Line, tokenized
from wordgame.mastermind.rules import Clue, as_assessment, first_broken
from wordgame.prose import excerpt, number_word

MAX_CLUES = 200
MAX_LINES = 2_000
MAX_CHARACTERS = 50_000

# An owner in quotes is taken letter for letter, whatever it looks like: Word 1: "Team | 2-1"
_QUOTED_OWNER = re.compile(r'(Word [12]:) ("(?:[^"\\]|\\["\\])*+") *+')


class HiddenWord(NamedTuple):
    """A word to find: whose it is, or "" if the text does not say, and its clues."""

    owner: str
    clues: tuple[Clue, ...]


class Listing(NamedTuple):
    """The hidden words in a text, and its lines that gave no clue, by their numbers."""

    words: tuple[HiddenWord, ...]
    passed_over: dict[int, str]


@dataclass
class _Section:
    """The rows under one heading."""

    heading: Heading | None
    above: list[Line]
    rows: list[Row] = field(default_factory=list)


def read_clues(text: str) -> list[Clue]:
    """The clues to one hidden word, however they were typed or pasted."""
    first, *others = read_listing(text, expect_one=True).words
    if others:
        raise WordGameError(
            "These clues are for two hidden words. Give one word's clues, or use read_puzzle."
        )
    return list(first.clues)


def read_puzzle(text: str) -> tuple[HiddenWord, ...]:
    """One or two hidden words, from a table or from lists of clues under headings."""
    return read_listing(text).words


def read_listing(text: str, *, expect_one: bool = False) -> Listing:
    if not isinstance(text, str):
        raise WordGameError(f"Clues are read from text, and {excerpt(text)} is not text.")
    if len(text) > MAX_CHARACTERS:
        raise WordGameError(
            f"This is too long. The limit is {MAX_CLUES} clues in {MAX_CHARACTERS:,} characters."
        )
    numbered = enumerate(with_line_feeds(text).split("\n"), 1)
    lines = [(number, line) for number, line in numbered if line.strip(" \t,;")]
    if len(lines) > MAX_LINES:
        raise WordGameError(
            f"This is too long. The limit is {MAX_CLUES} clues in {MAX_LINES:,} lines."
        )
    quoted = {number: found for number, line in lines if (found := _QUOTED_OWNER.fullmatch(line))}
    written = dict(lines)
    lines = [(n, quoted[n][1] if n in quoted else without_coordinates(line)) for n, line in lines]
    breaks = set(range(text.count("\n") + 2)) - {number for number, line in lines if line}
    usual = in_usual_form([tokenized(number, line) for number, line in lines])
    rows = table_rows(usual, breaks)
    count = sum(entry.guess.kind != BLANK for row in rows for entry in row.entries)
    if count > MAX_CLUES:
        raise WordGameError(f"There are {count:,} clues here, and the limit is {MAX_CLUES}.")
    if not count:
        raise WordGameError("There are no clues here. Write one to a line, such as CRAFT 2-1.")
    sections = _sections(rows)
    words: list[HiddenWord] = []
    for section in sections:
        sides = columns(
            section.rows,
            announced=guess_columns(section.above),
            expect_one=expect_one,
            names_one=names_one_word(section.above),
        )
        if len(words) + len(sides) > 2:
            raise section.rows[0].line.error(
                "A third hidden word starts here, and the limit is two."
            )
        owners: Sequence[str] = [""]
        if len(sides) == 2:
            owners = two_owners(section.above)
        elif section.heading and (section.heading.sure or len(sections) > 1):
            owners = [section.heading.owner]
        words += map(_hidden_word, owners, sides, [section] * 2)
        exact = [quoted[line.number][2] for line in section.above if line.number in quoted]
        if exact and len(sides) == 1:
            words[-1] = words[-1]._replace(owner=json.loads(exact[-1], strict=False))
    passed = {row.line.number for row in rows if not row.entries} | breaks & written.keys()
    passed -= {row.line.number for row in rows if row.entries}
    return Listing(tuple(words), {number: written[number] for number in sorted(passed)})


def _sections(rows: Sequence[Row]) -> list[_Section]:
    sections: list[_Section] = []
    above: list[Line] = []
    for row in rows:
        if not row.entries:
            above.append(row.line)
            continue
        start = heading(above)
        if row.label:
            start = sure_heading(row.label) or Heading(row.label, sure=False)
        earlier = [s for s in sections if row.label and start and s.heading == start]
        is_repeat = bool(sections) and _texts(above) == _texts(sections[-1].above[-len(above) :])
        if earlier:
            section = earlier[0]
        elif not sections or (start and (row.label or not is_repeat or len(above) == 1)):
            if sections and start and not start.sure and not sections[0].heading:
                raise (above[-1] if above else row.line).error(
                    f"{excerpt(start.owner)} is not a clue. If a second hidden word starts here, "
                    "head it “Second word”."
                )
            sections.append(section := _Section(start, above))
        section.rows.append(row)
        above = []
    return sections


def _texts(lines: Sequence[Line]) -> list[str]:
    return [line.text for line in lines]


def _hidden_word(owner: str, entries: Sequence[Entry], section: _Section) -> HiddenWord:
    known = [entry for entry in entries if not is_placeholder(entry.word, entry.numbers)]
    if not known:
        raise section.rows[0].line.error("One of the hidden words has no clues.")
    length = Counter(len(entry.word) for entry in known).most_common(1)[0][0]
    clues = tuple(_clue(entry, length) for entry in known)
    # "Against BLAST" names the word itself, not its owner.
    is_word = owner.isascii() and owner.isalpha() and owner.isupper() and len(owner) == length
    if is_word and first_broken(owner, clues) is None:
        owner = ""
    return HiddenWord(owner, clues)


def is_placeholder(guess: str, numbers: tuple[int, int]) -> bool:
    """Whether this is a row such as "????? 5-5", which says only that the word was found."""
    shared, placed = numbers
    is_blank = set(guess.upper()) in ({"X"}, {"?"}, {"_"}, {"*"})
    return is_blank and shared == placed and shared in LENGTHS


def _clue(entry: Entry, length: int) -> Clue:
    try:
        guess = clean_word(entry.word)
        if len(entry.word) != length or (len(guess) != length and length in LENGTHS):
            others = f"the other guesses have {number_word(length)}"
            raise WordGameError(f"{its_length(guess)}, and {others}.")
        return Clue(game_word(guess), as_assessment(entry.numbers, len(guess)))
    except WordGameError as error:
        raise entry.line.error(error) from None
