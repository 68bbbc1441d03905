"""Sorts a list's entries into the words of the A-to-Z games, and those left out."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from wordgame.lexicon.reading.capitals import Capitals
from wordgame.lexicon.reading.entries import TITLE
from wordgame.lexicon.spelling import LENGTHS, fold, is_word

_WRONG_LENGTH = f"words of fewer than {LENGTHS[0]} or more than {LENGTHS[-1]} letters"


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
    if entry == TITLE:
        return "titles and headers"
    if " " in entry:
        return "entries of several words"
    if entry.lower().endswith(("'s", "’s")):
        return "possessives"
    return "entries with characters other than the letters A to Z"
