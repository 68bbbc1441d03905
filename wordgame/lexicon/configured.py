"""The dictionary that pages start with."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import LENGTHS
from wordgame.lexicon.words import lexicon_of

WORDS_VARIABLE = "WORDGAME_WORDS"
DRAW_VARIABLE = "WORDGAME_DRAW_FROM"
_COPY_SUFFIX = ".wordgame-list"


def configured_lexicon() -> Lexicon:
    """The lists given to `wordgame serve`, `lab` or `site`, or else the shipped one."""
    return _lexicon_from(os.environ.get(WORDS_VARIABLE), os.environ.get(DRAW_VARIABLE))


@cache
def _lexicon_from(judging: str | None, drawing: str | None) -> Lexicon:
    lexicon = _read(Path(judging)) if judging else Lexicon.default()
    return lexicon.drawing_from(_read(Path(drawing))) if drawing else lexicon


@lru_cache(maxsize=4)
def list_id(lexicon: Lexicon) -> str:
    """Tells one list from another, at the end of a record's key. The shipped one has none."""
    if lexicon is Lexicon.default():
        return ""
    drawn = " ".join(word for length in LENGTHS for word in lexicon.common(length))
    return f".{crc32(drawn.encode()):08x}"


def _read(file: Path) -> Lexicon:
    if file.suffix == _COPY_SUFFIX:
        return lexicon_of(file.read_text("ascii").split())
    return Lexicon.from_file(file)


def write_copy(words: Sequence[str], folder: Path) -> Path:
    """A file for those variables, with a list's words and nothing else that its own file held.

    Other words get another name.
    """
    text = "\n".join(words).encode("ascii")
    copy = folder / f"{crc32(text):08x}-{len(text)}{_COPY_SUFFIX}"
    if not copy.exists():
        copy.write_bytes(text)
    return copy
