"""Which letters spell several words, and how often a game meets them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import prod
from typing import Literal

from wordgame.anagram.dealing import ROUNDS
from wordgame.errors import WordGameError
from wordgame.lexicon.alphabet import clean_words, letter_set
from wordgame.prose import excerpt

# Quoted from the original boards, whose list is unpublished. Ours is never tuned to match.
ORIGINAL_FIVE_LETTER_SIZES = {1: 592, 2: 32, 3: 2}
ORIGINAL_LONG_WORDS = 757
ORIGINAL_LONG_WORDS_IN_SETS = 32


def anagram_sets(words: Iterable[str]) -> dict[str, list[str]]:
    """The words, grouped by their sorted letters."""
    sets = defaultdict(list)
    for word in clean_words(words):
        sets[letter_set(word)].append(word)
    return dict(sets)


def set_sizes(words: Iterable[str]) -> dict[int, int]:
    """How many letter sets spell one of these words, how many spell two, and so on."""
    return dict(sorted(Counter(Counter(map(letter_set, clean_words(words))).values()).items()))


def meeting_chance(
    sizes: Mapping[int, int], by: Literal["word", "set"] = "word", rounds: int = ROUNDS
) -> float:
    """The chance that a game meets a set with several answers.

    `sizes` says how many sets there are of each size. The draw makes each word, or each set,
    equally likely.
    """
    if by not in ("word", "set"):
        raise WordGameError(f"Rounds are drawn by word or by set, not by {excerpt(by)}.")
    single = sizes.get(1, 0)
    tickets = sum(count * (size if by == "word" else 1) for size, count in sizes.items())
    if tickets == single:
        return 0.0
    # Until one is met, each round takes a single-answer set, and so one ticket, from the hat.
    draws = range(min(rounds, single + 1))
    return 1 - prod((single - drawn) / (tickets - drawn) for drawn in draws)
