"""The lines of a spelling list as a person edits them, and why one of them cannot be played."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordgame.lexicon.letters import (
    JOINERS,
    SIGNS,
    caseless,
    fewest_tiles,
    is_letter,
    is_mark,
    letters_of,
)
from wordgame.prose import counted, excerpt

SPELLING_LENGTHS = range(2, 21)
MAX_SPELLINGS = 200
MAX_MEANING = 200
# Room for the words, and for as many headings and rejects.
MAX_LINES = 2 * MAX_SPELLINGS
PAST_THE_LIMIT = f"is past the limit of {MAX_SPELLINGS} words"
_LONGEST_WRITTEN = 80


class Line(NamedTuple):
    """A word as it was written. `left_out` says why it is not played, if it is not."""

    word: str
    meaning: str = ""
    left_out: str = ""


def tidy(text: str) -> str:
    """The text on one line, composed, and without the invisible characters of a web page."""
    spaced = " ".join(text[: 4 * MAX_MEANING].split())
    shown = (char for char in spaced if char.isprintable() or char in JOINERS)
    return unicodedata.normalize("NFC", "".join(shown)).strip()


def checked(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, each with its reason if it cannot be played after those above it."""
    taken: dict[object, str] = {}
    for word, meaning, left_out in lines:
        look = caseless(word)
        left_out = left_out or _fault(word, meaning)
        if not left_out and look in taken:
            left_out = f"repeats {excerpt(taken[look])}"
        if not left_out and len(taken) == MAX_SPELLINGS:
            left_out = PAST_THE_LIMIT
        if not left_out:
            taken[look] = word
        yield Line(word, meaning, left_out)


def _fault(word: str, meaning: str) -> str:
    for before, char in zip(f" {word}", word, strict=False):
        is_marking = is_mark(char) and before not in SIGNS
        if not (is_letter(char) or is_marking or char in SIGNS or char in JOINERS):
            return f"has {excerpt(char)} in it, which is not a letter"
    # A list must open on every copy, though ឆ្មា is one tile on some and two on others.
    letters = sum(map(is_letter, word))
    shortest, longest = SPELLING_LENGTHS[0], SPELLING_LENGTHS[-1]
    if letters < shortest or fewest_tiles(word) > longest:
        tiles = counted(len(letters_of(word)), "tile")
        return f"has {tiles}, and a word needs {shortest} to {longest}"
    if len(word) > _LONGEST_WRITTEN or sum(char in SIGNS for char in word) > letters:
        return "has too many marks, spaces or hyphens"
    if len(meaning) > MAX_MEANING:
        return f"has a meaning of over {MAX_MEANING} characters"
    return ""
