"""Rules that read a clue's two numbers together: their difference counts its misplaced letters."""

from collections.abc import Iterator
from typing import NamedTuple

from wordgame.mastermind.deduction.facts import (
    Facts,
    Known,
    Letter,
    about,
    lowest_copies,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, Tally, sources
from wordgame.mastermind.deduction.wording import are, clauses, ordinals, state, times
from wordgame.prose import counted, joined, number_word


class _Reading(NamedTuple):
    """A clue, and its shared letters that are known to be out of place."""

    tally: Tally
    copies: Facts
    known: Known
    strays: list[Letter]

    @property
    def allowed(self) -> int:
        shared, placed = self.tally.clue.assessment
        return shared - placed

    def present(self, letter: Letter) -> int:
        """How many of the guess's copies of the letter are known to be shared."""
        return (self.copies & self.known.yes & letter.facts).bit_count()

    def spots(self, letter: Letter) -> Facts:
        """Where the guess has the letter, and it could still be placed."""
        return self.tally.facts & ~self.known.no & letter.facts

    def evidence(self, letters: list[Letter]) -> Facts:
        return about(letters) & (self.copies & self.known.yes | self.tally.facts & self.known.no)

    def standing(self, letter: Letter) -> str:
        """What is known of a letter: "R is in but cannot be third"."""
        present, barred = self.present(letter), self.tally.facts & self.known.no & letter.facts
        parts = [f"appears {times(present)}" if present > 1 else "is in"] * bool(present)
        parts += [f"cannot be {ordinals(barred, 'or')}"] * bool(barred)
        return f"{letter} {' but '.join(parts)}"

    def standings(self, letters: list[Letter]) -> str:
        ordered = [letter for letter in dict.fromkeys(self.tally.letters) if letter in letters]
        simply_in = [letter for letter in ordered if self.evidence([letter]) == letter.copy()]
        others = [self.standing(letter) for letter in ordered if letter not in simply_in]
        return clauses([f"{are(simply_in)} in"] * bool(simply_in) + others)

    def premise(self) -> str:
        guess, assessment = self.tally.clue
        if not self.strays:
            return f"{guess} is {assessment}, so any letter that it shares is in the right place."
        return (
            f"{guess} is {assessment}, so it has just {counted(self.allowed, 'shared letter')} in "
            f"the wrong place: {joined(self.strays)}, since {self.standings(self.strays)}. "
            "Any other letter that it shares is in the right place."
        )


def shared_are_placed(now: Situation) -> Inference | None:
    """Once a clue's misplaced letters are known, any other letter that it shares is placed."""
    for reading in _readings(now):
        if len(reading.strays) > reading.allowed:
            return _too_many_strays(reading)
        yes = no = 0
        for letter in set(reading.tally.letters):
            present, spots = reading.present(letter), reading.spots(letter).bit_count()
            if present >= spots:
                yes |= reading.tally.open & letter.facts
            no |= reading.copies & letter.copies & -letter.copy() << max(present, spots)
        if facts := (yes | no) & ~now.known.settled:
            return _placed_or_out(reading, yes & facts, no & facts)
    return None


def there_or_nowhere(now: Situation) -> Inference | None:
    """A letter that would have to be placed, and has no copy to spare, can stand nowhere else."""
    for reading in _readings(now):
        elsewhere = 0
        for letter in set(reading.tally.letters) - set(reading.strays):
            if now.known.bounds(letter)[1] <= reading.tally.clue.guess.count(letter):
                elsewhere |= letter.cells & ~reading.tally.facts & ~now.known.settled
        if elsewhere:
            return _nowhere_else(reading, elsewhere)
    return None


def _readings(now: Situation) -> Iterator[_Reading]:
    """The clues whose misplaced letters are all known."""
    for tally in now.placed:
        copies, (shared, placed) = now.copies[tally.source], tally.clue.assessment
        if shared - placed <= (copies & now.known.yes).bit_count():
            reading = _Reading(tally, copies, now.known, [])
            strays = [
                letter
                for letter in dict.fromkeys(tally.letters)
                for _ in range(reading.present(letter) - reading.spots(letter).bit_count())
            ]
            if len(strays) >= shared - placed:
                yield reading._replace(strays=strays)


def _too_many_strays(reading: _Reading) -> Inference:
    def reason(known: Known) -> str:
        guess, assessment = reading.tally.clue
        allowed = f"only {number_word(reading.allowed)}" if reading.allowed else "none"
        return (
            f"But {reading.standings(reading.strays)}. That gives {guess} "
            f"{counted(len(reading.strays), 'shared letter')} in the wrong place, and "
            f"{assessment} allows {allowed}."
        )

    needs = reading.evidence(reading.strays)
    return Inference(Rule.SHARED_ARE_PLACED, 0, 0, needs, sources([reading.tally]), reason)


def _placed_or_out(reading: _Reading, yes: Facts, no: Facts) -> Inference:
    letters = reading.known.alphabet.letters_of(yes | no)

    def reason(known: Known) -> str:
        others = [letter for letter in letters if letter not in reading.strays]
        return reading.premise() + f" We know that {reading.standings(others)}." * bool(others)

    return Inference(
        Rule.SHARED_ARE_PLACED,
        yes,
        no,
        reading.evidence(reading.strays + letters),
        sources([reading.tally]),
        reason,
        narrowed=lambda facts: _placed_or_out(reading, yes & facts, no & facts),
    )


def _nowhere_else(reading: _Reading, elsewhere: Facts) -> Inference:
    alphabet = reading.known.alphabet
    letters = alphabet.letters_of(elsewhere)
    limits = lowest_copies(reading.known.no & about(letters))
    spots = [ordinals(reading.tally.facts & c.facts, "or") for c in letters]
    gist = clauses([f"{c} can only be {at}" for c, at in zip(letters, spots, strict=True)])
    if not all(map(reading.present, letters)):
        gist += f", if {'it is' if len(letters) == 1 else 'they are'} in at all"
    return Inference(
        Rule.THERE_OR_NOWHERE,
        0,
        elsewhere,
        reading.evidence(reading.strays) | limits,
        sources([reading.tally]),
        lambda _: f"{reading.premise()} We know that {state(0, limits, alphabet)}.",
        gist=gist,
        narrowed=lambda facts: _nowhere_else(
            reading, elsewhere & about(alphabet.letters_of(facts))
        ),
    )
