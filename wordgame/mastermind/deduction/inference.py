"""What the rules work with: tallies of facts to reason from, and the inferences that they draw."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordgame.mastermind.deduction.facts import (
    CELLS,
    FIRST_COPIES,
    Alphabet,
    Facts,
    Known,
    Letter,
    cells_in,
    copies_in,
)
from wordgame.mastermind.rules import Clue


class Rule(StrEnum):
    """The names of the rules, from easy to hard."""

    NOTHING_SHARED = "Nothing shared"
    NOTHING_PLACED = "Nothing placed"
    USED_UP = "Count used up"
    NEEDS_ALL = "Needs all the rest"
    REPEATED_LETTER = "A repeated letter"
    WORD_FULL = "The word is full"
    SHARED_ARE_PLACED = "Shared means placed"
    ONE_PLACE_LEFT = "One place left"
    ONE_LETTER_LEFT = "One letter left"
    NO_PLACE_LEFT = "No place left"
    ALREADY_PLACED = "Already placed"
    THERE_OR_NOWHERE = "There or nowhere"
    NO_ROOM = "No room for more"
    COMPARE = "Compare two clues"
    ACCOUNTED_FOR = "All accounted for"
    COUNTED_TWICE = "Counted twice"
    PLACES_TAKEN = "Places taken"
    COMPARE_THREE = "Compare three clues"
    SUPPOSE = "Suppose"
    CASES = "Split into cases"
    SEARCH = "By search"

    @property
    def rank(self) -> int:
        """0 for the easiest rule, and more for harder ones."""
        return list(Rule).index(self)


class Tally(NamedTuple):
    """One of a clue's two numbers: exactly `total` of `facts` are true.

    Of those still `open`, exactly `need` are true. The `letters` spell the clue's guess.
    """

    source: int
    clue: Clue
    letters: list[Letter]
    alphabet: Alphabet
    facts: Facts
    total: int
    open: Facts
    need: int

    @property
    def counts_places(self) -> bool:
        return bool(self.facts & CELLS)

    @property
    def settled(self) -> Facts:
        return self.facts & ~self.open

    def given(self, known: Known) -> "Tally":
        source, clue, letters, alphabet, facts, total, _, _ = self
        still_open = facts & ~(known.yes | known.no)
        need = total - (facts & known.yes).bit_count()
        return Tally(source, clue, letters, alphabet, facts, total, still_open, need)


class Situation(NamedTuple):
    """What is known, and the tallies that have more to say."""

    length: int
    known: Known
    shared: list[Tally]
    placed: list[Tally]
    # By clue, every copy of its guess: the placed tallies look these up when `shared` has finished.
    copies: Sequence[Facts]
    # The rules that a reader has left out.
    barred: frozenset[Rule] = frozenset()

    @classmethod
    def opening(cls, clues: Sequence[Clue], length: int, alphabet: Alphabet) -> "Situation":
        shared, placed, every_copy = [], [], []
        for index, clue in enumerate(clues):
            guess = alphabet.spell(clue.guess)
            copies, cells = sum(copies_in(guess)), sum(cells_in(guess))
            every_copy.append(copies)
            if clue not in clues[:index]:
                in_word, in_place = clue.assessment
                shared.append(Tally(index, clue, guess, alphabet, copies, in_word, copies, in_word))
                placed.append(Tally(index, clue, guess, alphabet, cells, in_place, cells, in_place))
        return cls(length, Known.nothing(length, alphabet), shared, placed, every_copy)

    @property
    def alphabet(self) -> Alphabet:
        return self.known.alphabet

    def learn(self, yes: Facts = 0, no: Facts = 0) -> "Situation":
        known = self.known.learn(yes, no)
        changed = known.settled & ~self.known.settled

        def updated(tallies: list[Tally]) -> list[Tally]:
            fresh = (tally.given(known) if tally.open & changed else tally for tally in tallies)
            return [tally for tally in fresh if tally.open or tally.need]

        shared, placed = updated(self.shared), updated(self.placed)
        return Situation(self.length, known, shared, placed, self.copies, self.barred)


class Inference(NamedTuple):
    """New facts, and the settled facts and clues that they rest on.

    One with no new facts is a contradiction. Most inferences are tried and thrown away, so the
    sentences are written only on request, for a reader who knows what is passed in.
    """

    rule: Rule
    yes: Facts
    no: Facts
    needs: Facts
    clues: frozenset[int]
    reason: Callable[[Known], str]
    cases: Callable[[Known], Sequence[str]] = lambda known: ()
    # What follows, where there is a better way to say it than to list the new facts.
    gist: str = ""
    # For a rule that treats several letters at once: the same inference about only some facts.
    narrowed: Callable[[Facts], "Inference"] | None = None

    @property
    def fails(self) -> bool:
        return not self.yes | self.no

    def only(self, facts: Facts) -> "Inference":
        """The inference, concluding no more than these facts."""
        return self._replace(yes=self.yes & facts, no=self.no & facts)

    @property
    def is_detail(self) -> bool:
        """Whether it only rules out places or repeats."""
        return not self.yes and not self.no & FIRST_COPIES


def sources(tallies: Iterable[Tally]) -> frozenset[int]:
    return frozenset(tally.source for tally in tallies)


def union(sets: Iterable[Facts]) -> Facts:
    facts = 0
    for more in sets:
        facts |= more
    return facts
