"""Sorts a list's entries into the words of the games, and the kinds that are left out."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from unicodedata import normalize

from wordgame.lexicon.alphabet import (
    A_TO_Z,
    LENGTHS,
    alphabet_of,
    fold,
    has_clusters,
    is_letters,
    is_word,
)
from wordgame.lexicon.language import DICTIONARY_SIZE, is_english, spell_list

SEVERAL_WORDS = "entries of several words"
CLUSTERS = "words with a letter of several characters"
_WRONG_LENGTH = f"words of fewer than {LENGTHS[0]} or more than {LENGTHS[-1]} letters"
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
    lower = (entry.upper() for entry in plain if entry.islower() and len(entry) in LENGTHS)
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


class Sifting:
    """`words` map each word to its entry. `misfits` are the entries of the wrong length."""

    def __init__(self, written: Sequence[str], ignore_marks: str | bool) -> None:
        self.capitals = capitals_in(written)
        self.words: dict[str, str] = {}
        self.misfits: dict[str, str] = {}
        self.left_out: Counter[str] = Counter()
        # Names go first, or one İstanbul would make a dictionary Turkish.
        entries = [entry for entry in written if not self._is_name(entry)]
        self.spelt = spell_list(entries, ignore_marks)
        for entry, word in zip(entries, self.spelt.words, strict=True):
            if reason := self._take(entry, word):
                self.left_out[reason] += 1
        self.alphabet = A_TO_Z if self.spelt.is_english else alphabet_of(self.words)

    def _is_name(self, entry: str) -> bool:
        if is_name := entry.isalpha() and self.capitals.rule_out(entry):
            names = "names and " * (self.capitals is Capitals.NAMES)
            self.left_out[f"{names}abbreviations"] += 1
        return is_name

    def _take(self, entry: str, word: str) -> str:
        """Add the entry to the words, or say why not."""
        if not is_letters(word):
            return _fault(entry, word)
        if self.spelt.is_english and not is_word(word):
            return "words with letters that English does not have"
        if len(word) not in LENGTHS:
            self.misfits.setdefault(word, entry)
            return _WRONG_LENGTH
        if (earlier := self.words.get(word)) is None:
            self.words[word] = entry
            return ""
        # Small letters, as the capital of ß is SS.
        is_repeat = normalize("NFKC", earlier.lower()) == normalize("NFKC", entry.lower())
        return "repeats" if is_repeat else "words that differ from another only in their marks"


def _fault(entry: str, word: str) -> str:
    if not entry:
        return "rows with nothing in the column of words"
    if " " in entry:
        return SEVERAL_WORDS
    if entry.lower().endswith(("'s", "’s")):
        return "possessives"
    return CLUSTERS if has_clusters(word) else "entries with characters other than letters"
