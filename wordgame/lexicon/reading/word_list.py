"""Word lists as people save them: what was taken, and what was left out and why."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, TypeAlias

from wordgame.errors import WordGameError
from wordgame.files import MAX_BYTES as MAX_BYTES
from wordgame.jobs import Job
from wordgame.lexicon.reading.grid import Choices, Grid, read_grid
from wordgame.lexicon.reading.rows import MAX_WORDS, too_many_words, unnumbered
from wordgame.lexicon.reading.sifting import (
    DICTIONARY_SIZE,
    SEVERAL_WORDS,
    Capitals,
    Sifting,
    capitals_in,
)
from wordgame.lexicon.shipped import unprintable_words
from wordgame.prose import counted, excerpt, joined

Take: TypeAlias = Literal["auto", "first", "every"]

_MOST_NAMED = 8
_MOST_EXAMPLES = 3
_ENTRIES_PER_STEP = 20_000
# Punctuation, and the marks that Scrabble programs put after a word.
_AFTER_A_WORD = ".!?#+$^"
_NOUNS_KEPT = "Words with a capital were kept as nouns, though some may be names."
_TRY_SPACES = "To take each word of a row, choose spaces as the separator."


@dataclass(frozen=True)
class FoundWords:
    """The words of a file, in its order, and an account of the reading."""

    words: list[str] = field(repr=False)
    left_out: Mapping[str, int]
    take: Literal["first", "every"]
    summary: str
    grid: Grid = field(repr=False)


def dictionary_grid(data: bytes, name: str, take: Take, choices: Choices) -> Grid:
    """`take` is short for some choices: "first" is the first word of each row."""
    if take not in ("auto", "first", "every"):
        raise WordGameError(f"Take “auto”, “first” or “every”, not {excerpt(take)}.")
    if isinstance(data, str):
        raise WordGameError("Give the file's contents as bytes.")
    grid = read_grid(data, name, MAX_BYTES, choices, is_dictionary=True)
    if take == "first":
        lines = [unnumbered(line.lstrip("|")) for line in grid.lines]
        return replace(grid, lines=lines, separator="space", columns=(1,), meanings=0)
    return replace(grid, separator="space", columns=(), meanings=0) if take == "every" else grid


def finding_words(grid: Grid, name: str) -> Job[FoundWords]:
    """The grid's entries that the games can play. It raises if there are none."""
    written: list[str] = []
    entries = (word.rstrip(_AFTER_A_WORD) for word, _ in grid.entries())
    while step := list(islice(entries, _ENTRIES_PER_STEP)):
        written += step
        if len(written) > MAX_WORDS:
            raise too_many_words()
        yield 0.8 * min(len(written) / len(grid.lines), 1)
    capitals = capitals_in(written)
    sifting = Sifting(written, capitals)
    sifting.left_out.update(["titles and headers"] * len(headings := grid.headings))
    words, left_out = list(sifting.words), dict(sifting.left_out.most_common())
    losses = joined(f"{reason} ({count:,})" for reason, count in left_out.items())
    rude = len(unprintable_words().intersection(words))
    source = f" from {excerpt(name)}" if name else ""
    sentences = (
        f"Took {counted(len(words), 'word')}{source}."
        if words
        else f"{excerpt(name) if name else 'The list'} has no words of 4 to 8 letters.",
        grid.note,
        losses and f"Left out: {losses}.",
        f"{excerpt(headings[-1])} was read as a heading." if headings else "",
        _TRY_SPACES * (left_out.get(SEVERAL_WORDS, 0) > len(words)),
        _misfits(sifting) * (len(written) < DICTIONARY_SIZE),
        _NOUNS_KEPT * (capitals is Capitals.NOUNS),
        _lost_marks(sifting),
        f"Accepted but never drawn, as unfit for a class: {counted(rude, 'word')}." if rude else "",
    )
    summary = " ".join(filter(None, sentences))
    if not words:
        raise WordGameError(summary)
    take: Literal["first", "every"] = "first" if len(grid.columns) == 1 else "every"
    return FoundWords(words, left_out, take, summary, grid.preview())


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
