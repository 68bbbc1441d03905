"""The pencil's way through a puzzle: a proof, a step at a time."""

from functools import lru_cache
from string import ascii_uppercase
from typing import Any, NamedTuple

from wordgame.errors import WordGameError
from wordgame.mastermind.deduction import Proof, check_claim, explain
from wordgame.mastermind.deduction.claim_reading import AmbiguousClaimError
from wordgame.mastermind.deduction.wording import ORDINALS
from wordgame.mastermind.rules import Clue, word_length
from wordgame.prose import excerpt
from wordgame.widgets.core.caching import cached
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.traits import Trait
from wordgame.widgets.puzzles.proof_grid import view_of
from wordgame.widgets.puzzles.walk import Place, Walk


class _Asked(NamedTuple):
    """The words that were looked up, and what the last claim left on offer beside its message."""

    looked_up: frozenset[int] = frozenset()
    message: int = -1
    claim: str = ""
    readings: tuple[str, ...] = ()
    # A string that fits every clue is nearly the answer, so it goes with its verdict alone.
    example: str = ""


class ProofWalk(Walk):
    """Lights the cited clues, fills the grid, and judges the reader's own deductions."""

    _template = "proof_walk"

    @Trait
    def proof(self) -> Proof | None:
        """That word's whole proof. It is None if the clues conflict."""
        proof = _proof_or_conflict(self.clues) if self.clues else None
        return proof if isinstance(proof, Proof) else None

    def _last_step(self, which: int) -> int:
        proof = _proof_or_conflict(self._puzzle.clues(which))
        return len(proof) if isinstance(proof, Proof) else 0

    def _describe(self, place: Place) -> str:
        proof = _proof_or_conflict(self._puzzle.clues(place.which))
        if isinstance(proof, str):
            return proof
        return f"Step {place.step}. {proof[place.step - 1]}" if place.step else proof.start.text

    def _asked(self, place: Place) -> _Asked:
        asked: _Asked = place.extra or _Asked()
        return asked if asked.message == self._say.message["serial"] else _Asked(asked.looked_up)

    def _shown(self, place: Place) -> dict[str, Any]:
        proof, asked = _proof_or_conflict(self._puzzle.clues(place.which)), self._asked(place)
        if isinstance(proof, str):
            return {"conflict": proof}
        is_looked_up = place.which in asked.looked_up
        return {
            "conflict": "",
            "view": view_of(proof, place.step),
            "look_up": proof.look_up(self._words.lexicon).text if is_looked_up else "",
            "has_example": bool(asked.example),
            "readings": asked.readings,
            "letters": {letter: letter for letter in ascii_uppercase},
            "predicates": {words: words for words in self._predicates},
        }

    def _shown_in_snapshot(self) -> dict[str, Any]:
        return {"proofs": list(map(_proof_or_conflict, self._puzzle.columns))}

    def _do_look_up(self, place: Place, _: Event) -> Place:
        place = place._replace(extra=_Asked(self._asked(place).looked_up | {place.which}))
        self._say(self._shown(place).get("look_up", ""), "quiet")
        return place

    def _do_claim(self, place: Place, event: Event) -> Place:
        return self._judge(place, event.text("claim"))

    def _do_built_claim(self, place: Place, event: Event) -> Place:
        letter = event.choice(list(ascii_uppercase), "letter")
        return self._judge(place, f"{letter} {event.choice(self._predicates, 'predicate')}")

    def _do_example(self, place: Place, _: Event) -> None:
        if example := self._asked(place).example:
            self._say(example)

    def _do_reading(self, place: Place, event: Event) -> Place:
        asked = self._asked(place)
        return self._judge(place, asked.claim, event.choice(asked.readings))

    def _judge(self, place: Place, claim: str, reading: str = "") -> Place:
        readings, example = tuple[str, ...](), ""
        try:
            verdict = check_claim(claim, self.clues, reading=reading)
        except AmbiguousClaimError as doubt:
            readings = tuple(doubt.readings)
            self._say(f"{excerpt(claim, 100)} can be read in more than one way. Choose one.")
        else:
            example = verdict.example_text
            text = f"Read as: {verdict.reading} {verdict.reason}"
            self._say(text, "good" if verdict.follows else "bad")
        looked_up, serial = self._asked(place).looked_up, self._say.message["serial"]
        return place._replace(extra=_Asked(looked_up, serial, claim, readings, example))

    @property
    def _predicates(self) -> list[str]:
        """What can be said of a letter by pressing alone."""
        positions = ORDINALS[: word_length(self.clues)]
        return [
            "is in",
            "is out",
            *(f"is {position}" for position in positions),
            *(f"is not {position}" for position in positions),
            "appears exactly once",
            "appears exactly twice",
        ]


@lru_cache(maxsize=8)
@cached
def _proof_or_conflict(clues: tuple[Clue, ...]) -> Proof | str:
    try:
        return explain(clues)
    except WordGameError as conflict:
        return str(conflict)
