"""Sorts a list's entries into the words of the games, and the kinds that are left out."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

from wordgame.lexicon.shipped import shipped_words
from wordgame.lexicon.spelling import LENGTHS, fold, is_word

# From this size on, a list is a dictionary, most of which is too obscure to draw.
DICTIONARY_SIZE = 2_000
SEVERAL_WORDS = "entries of several words"
_WRONG_LENGTH = f"words of fewer than {LENGTHS[0]} or more than {LENGTHS[-1]} letters"
# English dictionaries come near 100% by each measure. French and Dutch stay under 30%.
_SHARE_OF_COMMON, _SHARE_ACCEPTED = 3 / 4, 1 / 2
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


def capitals_in(written: Sequence[str]) -> Capitals:
    """What the capitals of these entries mark."""
    is_large = len(written) >= DICTIONARY_SIZE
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


def is_english(words: Iterable[str]) -> bool:
    """Whether these folded words, of 4 to 8 letters, are English and do not just borrow from it.

    A huge list holds the common words, whatever else it has. A selection holds little but English.
    """
    held = set(words)
    lengths = set(map(len, held))
    common = [word for word in shipped_words("common") if len(word) in lengths]
    if len(held.intersection(common)) > _SHARE_OF_COMMON * len(common):
        return True
    return len(held.intersection(shipped_words("accepted"))) > _SHARE_ACCEPTED * len(held)


class Sifting:
    """`words` are folded. `marked` and `misfits` hold entries as written, one for each spelling."""

    def __init__(self, written: Iterable[str], capitals: Capitals) -> None:
        self.words: dict[str, None] = {}
        self.left_out: Counter[str] = Counter()
        self.marked: dict[str, str] = {}
        self.misfits: dict[str, str] = {}
        self.has_other_letters = False
        self._spellings: set[str] = set()
        for entry in written:
            if reason := self._take(entry, capitals):
                self.left_out[reason] += 1

    def _take(self, entry: str, capitals: Capitals) -> str:
        """Add the entry to the words, or say why not."""
        word = fold(entry)
        if not is_word(word):
            self.has_other_letters |= word.isalpha()
            return _fault(entry)
        if capitals.rule_out(entry):
            return "names and abbreviations" if capitals is Capitals.NAMES else "abbreviations"
        spelling = word if entry.isascii() else _spelling(entry, word)
        if len(word) not in LENGTHS:
            self.misfits.setdefault(spelling, entry)
            return _WRONG_LENGTH
        if spelling in self._spellings:
            return "repeats"
        self._spellings.add(spelling)
        if spelling != word:
            self.marked[spelling] = entry
        if word in self.words:
            return "words that differ from another only in their marks"
        self.words[word] = None
        return ""


def _spelling(entry: str, word: str) -> str:
    """What all printings of one spelling share. Without marks, that is the folded word."""
    shown = "".join(char for char in entry if unicodedata.category(char) != "Cf")
    # Lower case, because upper case would turn ß into SS.
    lower = unicodedata.normalize("NFKC", shown).lower()
    return word if lower.isascii() else lower


def _fault(entry: str) -> str:
    if not entry:
        return "rows with nothing in the column of words"
    if " " in entry:
        return SEVERAL_WORDS
    if entry.lower().endswith(("'s", "’s")):
        return "possessives"
    return "entries with characters other than the letters A to Z"
