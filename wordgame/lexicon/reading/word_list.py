"""Word lists as people save them: what was taken, and what was left out and why."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from wordgame.errors import WordGameError
from wordgame.jobs import Job, stage
from wordgame.lexicon.reading.capitals import Capitals, capitals_in
from wordgame.lexicon.reading.entries import Take, entries
from wordgame.lexicon.reading.files import reading_file
from wordgame.lexicon.reading.layout import Layout, find_layout
from wordgame.lexicon.reading.lines import Shape
from wordgame.lexicon.reading.sifting import Sifting
from wordgame.lexicon.reading.xlsx import MAX_CELLS
from wordgame.lexicon.shipped import unprintable_words
from wordgame.prose import counted, excerpt, joined

MAX_BYTES = 10_000_000
MAX_WORDS = 500_000
# From this size on, a list is a dictionary, most of which is too obscure to draw.
DICTIONARY_SIZE = 2_000

_MOST_NAMED = 8
_MOST_EXAMPLES = 3
_NOUNS_KEPT = "Words with a capital were kept as nouns, though some may be names."
_QUOTED_CELL = re.compile(r'(?m)(?:^|(?<=[,;\t]))"(?:[^"]++|""){1,50}+"(?=[,;\t]|$)')
_HUNSPELL_ENTRY = re.compile(r"(?m)^[^\s/]+/(?:[A-Z!]\S*|\d[\d,]*)$")


@dataclass(frozen=True)
class FoundWords:
    """The words of a file, in its order, and an account of the reading."""

    words: list[str] = field(repr=False)
    left_out: Mapping[str, int]
    take: Literal["first", "every"]
    summary: str


def finding_words(data: bytes, name: str, take: Take) -> Job[FoundWords]:
    """The words in a text, CSV or xlsx file."""
    if take not in ("auto", "first", "every"):
        raise WordGameError(f"Take “auto”, “first” or “every”, not {excerpt(take)}.")
    text, note, _ = yield from stage(reading_file(data, MAX_BYTES), 0, 0.8)
    _refuse_hunspell(text[:20_000], name)
    lines = split_lines(text)
    layout = find_layout(lines)
    yield 0.85
    written: list[str] = []
    several = False
    for found in entries(lines, layout, take):
        written += found
        several = several or len(found) > 1
        if len(written) > MAX_WORDS:
            raise _too_many()
    yield 0.9
    is_large = len(written) >= DICTIONARY_SIZE
    capitals = capitals_in(written, is_large=is_large)
    sifting = Sifting(written, capitals)
    words, left_out = list(sifting.words), dict(sifting.left_out.most_common())
    losses = joined(f"{reason} ({count:,})" for reason, count in left_out.items())
    losses = losses and f"Left out: {losses}."
    if not words:
        problem = f"{excerpt(name) if name else 'The list'} has no words of 4 to 8 letters."
        raise WordGameError(" ".join(filter(None, (problem, note, losses, _lost_marks(sifting)))))
    used: Literal["first", "every"] = "every" if several or take == "every" else "first"
    source = f" from {excerpt(name)}" if name else ""
    rude = len(unprintable_words().intersection(words))
    sentences = (
        f"Took {counted(len(words), 'word')}{source}, {_method(layout, take, used)}.",
        note,
        losses,
        "" if is_large else _misfits(sifting),
        _NOUNS_KEPT if capitals is Capitals.NOUNS else "",
        _lost_marks(sifting),
        _top_title(lines, layout) if take != "every" else "",
        f"Accepted but never drawn, as unfit for a class: {counted(rude, 'word')}." if rude else "",
    )
    return FoundWords(words, left_out, used, " ".join(filter(None, sentences)))


def _too_many() -> WordGameError:
    return WordGameError(f"The list is too long: the limit is {MAX_WORDS:,} words or lines.")


def _refuse_hunspell(start: str, name: str) -> None:
    flagged = len(_HUNSPELL_ENTRY.findall(start))
    is_announced = re.match(r"\s*\d+[ \t]*\n", start) or name.lower().endswith(".dic")
    is_affixes = re.search(r"(?m)^[SP]FX \S+ [YN] \d", start)
    if (flagged and is_announced) or flagged > max(2, start.count("\n") / 3) or is_affixes:
        raise WordGameError(
            "This is a Hunspell dictionary. It holds stems and rules, not words: it has TRAP but "
            "not TRAPS. Use a full list, such as /usr/share/dict/words, or expand this one with "
            "Hunspell's unmunch."
        )


def split_lines(text: str) -> list[str]:
    """The lines, with a run of blank ones as one, and a quoted cell's line breaks as spaces."""
    if sum(map(text.count, ",;\t|")) > MAX_CELLS:
        raise WordGameError(f"The list is too long: the limit is {MAX_CELLS:,} cells.")
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    filled = re.compile(r"(?m)^[^\S\n]*+\S")
    if text.count("\n") > MAX_WORDS and any(islice(filled.finditer(text), MAX_WORDS, None)):
        raise _too_many()
    text = re.sub(r"\n\s*\n", "\n\n", text.replace("\xa0", " "))
    return [line.lstrip(" ").rstrip() for line in text.split("\n")]


def _lost_marks(sifting: Sifting) -> str:
    """Without its marks a word may be another, or a rude one, so only the written form is shown."""
    marked = sifting.marked.values()
    if not marked:
        return "The Spelling board plays words in any alphabet." * sifting.has_other_letters
    return (
        f"These games use only A to Z, so marks were dropped from {counted(len(marked), 'word')}: "
        f"{_some(marked, _MOST_EXAMPLES)}. The Spelling board keeps them."
    )


def _misfits(sifting: Sifting) -> str:
    """In a class's list every word was chosen, so those of the wrong length are named."""
    misfits = sifting.misfits.values()
    return f"Too short or too long: {_some(misfits, _MOST_NAMED)}." if misfits else ""


def _some(written: Collection[str], most: int) -> str:
    return joined([*map(excerpt, islice(written, most)), *["others"] * (len(written) > most)])


def _top_title(lines: Sequence[str], layout: Layout) -> str:
    """Names the title, so that a person can see if it was really a word."""
    title = next(filter(None, lines[: layout.start]), "")
    return f"{excerpt(title)} was read as a heading." if title else ""


def _method(layout: Layout, take: Take, used: str) -> str:
    if take == "auto" and layout.columns:
        numbers = joined(str(column + 1) for column in layout.columns)
        return f"reading column{'s' * (len(layout.columns) > 1)} {numbers} of the table"
    if used == "every":
        return "reading every word"
    if take == "auto" and layout.shape is Shape.SINGLE:
        return "one to a line"
    return "reading the first word of each line"
