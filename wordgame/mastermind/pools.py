"""Which words may be hidden: all alike, only the common ones, or all by their familiarity."""

from collections.abc import Iterable
from typing import TypeAlias

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.prose import excerpt, joined

POOLS = ("accepted", "common", "familiar")

Words: TypeAlias = Lexicon | Iterable[str]


def check_pool(pool: str) -> str:
    if not isinstance(pool, str) or pool not in POOLS:
        raise WordGameError(f"{excerpt(pool)} is not a pool. Choose {joined(POOLS, 'or')}.")
    return pool


def pool_words(lexicon: Lexicon, length: int, pool: str) -> list[str]:
    """The words of this length that may be hidden, sorted."""
    return lexicon.common(length) if check_pool(pool) == "common" else lexicon.words(length)


def as_lexicon(words: Words, length: int) -> tuple[Lexicon, int]:
    """The lexicon, and the word length. A plain list of words of one length tells it."""
    if isinstance(words, Lexicon):
        return words, length
    lexicon = Lexicon(words)
    lengths = set(map(len, lexicon))
    return lexicon, lengths.pop() if len(lengths) == 1 else length
