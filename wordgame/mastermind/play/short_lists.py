"""Playing from a list in another language, which may have only a few words of each length."""

from collections.abc import Iterable

from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import LENGTHS
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue

# With fewer, the first guess settles the game.
_ENOUGH_TO_PLAY = 3


def fullest_length(lexicon: Lexicon) -> int:
    """The length with the most words to hide, or the usual one if it has as many."""
    return max((DEFAULT_LENGTH, *LENGTHS), key=lambda length: len(lexicon.common(length)))


def playable_lengths(lexicon: Lexicon) -> list[int]:
    """The lengths to offer. In English the usual words stand in for any that a list lacks."""
    if lexicon.is_english:
        return list(LENGTHS)
    lengths = [length for length in LENGTHS if len(lexicon.common(length)) >= _ENOUGH_TO_PLAY]
    return lengths or [fullest_length(lexicon)]


def word_bank(lexicon: Lexicon, length: int, given: Iterable[Clue] = ()) -> list[str]:
    """The words to show. None are, if only the answer is not among a puzzle's `given` clues."""
    if not lexicon.shows_words:
        return []
    words = [word for word in lexicon.words(length) if not lexicon.is_unlisted(word)]
    return words if len(set(words).difference(clue.guess for clue in given)) > 1 else []
