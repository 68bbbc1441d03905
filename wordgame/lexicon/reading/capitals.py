"""What a capital letter means in a word list."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from wordgame.lexicon.reading.english import is_english
from wordgame.lexicon.spelling import LENGTHS, fold

# Names are a seventh of an English or a Dutch dictionary. With nouns, German's share is a third.
_MOST_NAMES = 1 / 4


class Capitals(Enum):
    NOTHING = auto()  # someone typed the list
    NAMES = auto()  # Paris
    NOUNS = auto()  # Apfel

    def rule_out(self, entry: str) -> bool:
        """Whether the entry's capitals show it to be a name or an abbreviation."""
        if self is Capitals.NOTHING or entry.islower():
            return False
        return self is Capitals.NAMES or not entry[1:].islower()


def capitals_in(written: Sequence[str], *, is_large: bool) -> Capitals:
    """What the capitals of these entries mark."""
    if not _is_system_dictionary(written, is_large):
        return Capitals.NOTHING
    plain = [entry for entry in written if entry.isalpha()]
    if not is_large or sum(map(str.istitle, plain)) <= _MOST_NAMES * len(plain):
        return Capitals.NAMES
    lower = (fold(entry) for entry in plain if entry.islower() and len(entry) in LENGTHS)
    return Capitals.NAMES if is_english(lower) else Capitals.NOUNS


def _is_system_dictionary(written: Sequence[str], is_large: bool) -> bool:
    lower = sum(map(str.islower, written))
    if not lower or (is_large and lower < len(written) / 2):
        return False
    stems = {entry[:-2] for entry in written if entry.endswith(("'s", "’s"))}
    has_possessives = not stems.isdisjoint(written)
    middle = max(0, len(written) // 2 - 1000)
    pairs = list(pairwise(entry for entry in written[middle : middle + 2000] if entry.isalpha()))
    is_sorted = sum(a <= b or fold(a) <= fold(b) for a, b in pairs) >= 0.9 * len(pairs)
    return (is_sorted or has_possessives) if is_large else (is_sorted and has_possessives)
