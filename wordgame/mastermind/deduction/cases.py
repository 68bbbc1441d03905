"""Trial reasoning: assume something, and write down where it leads."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgame.mastermind.deduction.chains import COMBINING, DIRECT, Link, follow, trim
from wordgame.mastermind.deduction.facts import (
    COPIES,
    FIRST_COPIES,
    Alphabet,
    Facts,
    Known,
    each,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, Tally, union
from wordgame.mastermind.deduction.wording import ordinals, remainder, state, tell

_MOST_CASES = 4
_MOST_SPELLED_OUT = 5


class Assumption(NamedTuple):
    """Facts that are taken to be true, and facts that are taken to be false."""

    yes: Facts
    no: Facts


class Trial(NamedTuple):
    """An assumption, followed as far as the rules go."""

    given: Known
    links: list[Link]
    outcome: Situation

    @property
    def fails(self) -> bool:
        return self.links[-1].inference.fails

    def case(self, wanted: Facts = 0) -> "Case":
        """The part of the trial that leads to its contradiction, or else to the wanted facts."""
        kept, needs = trim(self.links, 0 if self.fails else wanted, self.given)
        assumption = self.links[0].inference
        chain = [_to_the_point(*pair) for pair in kept if pair[0] is not assumption]
        clues = frozenset().union(*(inference.clues for inference in chain))
        assumed = Assumption(assumption.yes, assumption.no)
        return Case(assumed, chain, needs, clues, self.given.alphabet)


class Case(NamedTuple):
    """An assumption and what follows from it, with the facts and clues that this rests on."""

    assumed: Assumption
    chain: list[Inference]
    needs: Facts
    clues: frozenset[int]
    alphabet: Alphabet

    @property
    def assumption(self) -> str:
        return state(*self.assumed, self.alphabet).replace("cannot be", "is not")

    @property
    def fails(self) -> bool:
        return bool(self.chain) and self.chain[-1].fails

    @property
    def size(self) -> int:
        """How much there is to read. An inference from several clues counts for more."""
        return sum(max(1, len(inference.clues)) for inference in self.chain)

    def lines(self, known: Known) -> list[str]:
        known = known.learn(*self.assumed)
        lines = []
        for inference in self.chain:
            lines.append(tell(inference, known))
            known = known.learn(inference.yes, inference.no)
        return lines

    def outcome(self, known: Known) -> Known:
        known = known.learn(*self.assumed)
        for inference in self.chain:
            known = known.learn(inference.yes, inference.no)
        return known

    def paragraph(self, known: Known) -> str:
        return " ".join([f"Suppose that {self.assumption}.", *self.lines(known)])


class Fork(NamedTuple):
    """Assumptions of which at least one is true. A tally or the facts in `needs` say why."""

    options: Sequence[Assumption]
    needs: Facts = 0
    tally: Tally | None = None

    @property
    def clues(self) -> frozenset[int]:
        return frozenset([self.tally.source] if self.tally else [])

    def reason(self, known: Known) -> str:
        if self.tally:
            return remainder(self.tally, known)
        if self.needs:
            cells = union(option.yes for option in self.options)
            letter = known.alphabet.letter_of(cells)
            return f"{letter} is in, and can only be {ordinals(cells, 'or')}."
        return f"Either {state(*self.options[0], known.alphabet)}, or it is out."


def _to_the_point(inference: Inference, point: Facts) -> Inference:
    """Inside a case, a line says only what the next lines need, and spells out a few facts."""
    gist = inference.gist if point.bit_count() > _MOST_SPELLED_OUT else ""
    return inference.only(point)._replace(gist=gist)


def attempt(now: Situation, assumed: Assumption) -> Trial:
    """Follow an assumption."""
    assumption = Inference(Rule.SUPPOSE, *assumed, 0, frozenset(), lambda _: "")
    supposed = now.learn(*assumed)
    links, outcome = follow(supposed, DIRECT + COMBINING)
    return Trial(now.known, [Link(assumption, now.known, supposed.known), *links], outcome)


def forks(now: Situation) -> Iterator[Fork]:
    """The ways to split what is still possible into a few cases."""
    known = now.known
    for fact in each(union(tally.open for tally in now.shared) & FIRST_COPIES):
        yield Fork([Assumption(fact, 0), Assumption(0, fact)])
    for tally in now.shared + now.placed:
        facts = list(each(tally.open))
        if len(facts) > _MOST_CASES:
            continue
        if len(now.alphabet.letters_of(tally.open & COPIES)) not in (0, len(facts)):
            continue
        if tally.need == 1:
            yield Fork([Assumption(fact, 0) for fact in facts], tally.settled, tally)
        elif tally.need == len(facts) - 1:
            yield Fork(
                [Assumption(tally.open - fact, fact) for fact in facts], tally.settled, tally
            )
    for letter in now.alphabet.letters_of(known.yes & FIRST_COPIES):
        spots = letter.cells & ~known.no
        if not spots & known.yes and spots.bit_count() <= _MOST_CASES:
            needs = letter.copy() | letter.cells & known.no
            yield Fork([Assumption(fact, 0) for fact in each(spots)], needs)
