"""Yes-or-no facts about the hidden word, and what is known of them.

There are two kinds. A *copy* says "there is an S" or "there is a second S"; a *cell* says "S is
third". A clue's shared number counts its true copies, and its placed number its true cells, so
repeated letters need no rules of their own.

A set of facts is an int, with sixteen bits to a letter: eight copies, then eight cells.
"""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

Facts: TypeAlias = int

ALPHABET = ascii_uppercase
FIRST_COPIES: Facts = sum(1 << 16 * index for index in range(len(ALPHABET)))
COPIES: Facts = FIRST_COPIES * 0x00FF
CELLS: Facts = FIRST_COPIES * 0xFF00
REPEATS: Facts = COPIES & ~FIRST_COPIES
ABOUT = {letter: 0xFFFF << 16 * index for index, letter in enumerate(ALPHABET)}
COPIES_OF = {letter: facts & COPIES for letter, facts in ABOUT.items()}
CELLS_OF = {letter: facts & CELLS for letter, facts in ABOUT.items()}
CELLS_AT = [FIRST_COPIES << 8 + position for position in range(8)]


def copy(letter: str, number: int = 1) -> Facts:
    """The fact that the letter appears at least this many times."""
    return ABOUT[letter] & FIRST_COPIES << number - 1


def cell(letter: str, position: int) -> Facts:
    """The fact that the letter stands at this position, counted from 0."""
    return ABOUT[letter] & CELLS_AT[position]


def about(letters: Iterable[str]) -> Facts:
    """Every fact about these letters."""
    return sum(ABOUT[letter] for letter in set(letters))


def copies_in(word: str) -> list[Facts]:
    """The copies that are true of a word, in its order."""
    return [copy(letter, word.count(letter, 0, i + 1)) for i, letter in enumerate(word)]


def cells_in(word: str) -> list[Facts]:
    """The cells that are true of a word, in its order."""
    return [cell(letter, position) for position, letter in enumerate(word)]


def each(facts: Facts) -> Iterator[Facts]:
    """The facts one at a time, in alphabetical order."""
    while facts:
        fact = facts & -facts
        yield fact
        facts ^= fact


def letter_of(fact: Facts) -> str:
    return ALPHABET[(fact.bit_length() - 1) // 16]


def number_of(fact: Facts) -> int:
    """Which copy, or which position, counted from 1."""
    return (fact.bit_length() - 1) % 8 + 1


def letters_of(facts: Facts) -> list[str]:
    """The letters that the facts are about, in alphabetical order."""
    letters = []
    while facts:
        letters.append(letter_of(facts & -facts))
        facts &= ~ABOUT[letters[-1]]
    return letters


def names_of(facts: Facts) -> str:
    """As text that outlives this layout of bits: "S2" is a second S, and "S@3" is S third."""
    names = (f"{letter_of(f)}{'@' if f & CELLS else ''}{number_of(f)}" for f in each(facts))
    return " ".join(names)


def facts_named(names: str) -> Facts:
    return sum(
        cell(name[0], int(name[-1]) - 1) if "@" in name else copy(name[0], int(name[-1]))
        for name in set(names.split())
    )


def lowest_copies(facts: Facts) -> Facts:
    """Of each unbroken run of a letter's copies, the first."""
    return facts & COPIES & ~((facts & COPIES) << 1)


class Known(NamedTuple):
    """The facts known to be true, and those known to be false."""

    yes: Facts
    no: Facts

    @classmethod
    def nothing(cls, length: int) -> "Known":
        """Only that the word has this length."""
        beyond = FIRST_COPIES * (0xFF >> length << length)
        return cls(0, beyond | beyond << 8)

    @property
    def settled(self) -> Facts:
        return self.yes | self.no

    def bounds(self, letter: str) -> tuple[int, int]:
        """The fewest and the most times that the letter can appear."""
        copies = COPIES_OF[letter]
        return (copies & self.yes).bit_count(), (copies & ~self.no).bit_count()

    def learn(self, yes: Facts = 0, no: Facts = 0) -> "Known":
        """Add facts, and what goes without saying: a letter that is out stands nowhere, say."""
        all_yes, all_no = self.yes | yes, self.no | no
        for fact in each(yes):
            letter = letter_of(fact)
            if fact & CELLS:
                times = (all_yes & CELLS_OF[letter]).bit_count()
                all_no |= CELLS_AT[number_of(fact) - 1] & ~all_yes
            else:
                times = number_of(fact)
            all_yes |= copy(letter) * ((1 << times) - 1) & ~all_no
        higher = no & COPIES
        while higher := higher << 1 & COPIES & ~all_no:
            all_no |= higher & ~all_yes
        return Known(all_yes, all_no | (no & FIRST_COPIES) * 0xFF00 & ~all_yes)

    def grounds(self, facts: Facts) -> Facts:
        """The plainest reasons for settled facts: "A is out" stands for "A is not third"."""
        grounds = facts & self.yes
        for fact in each(facts & self.no):
            letter = letter_of(fact)
            if fact & COPIES or copy(letter) & self.no:
                grounds |= lowest_copies(self.no & COPIES_OF[letter])
            else:
                grounds |= self.yes & CELLS_AT[number_of(fact) - 1] or fact
        return grounds
