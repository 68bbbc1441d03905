"""The pencil's way through a puzzle: a proof, a step at a time."""

from string import ascii_uppercase
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.mastermind.deduction import Proof, check_claim, explain
from wordgame.mastermind.deduction.claim_reading import AmbiguousClaimError
from wordgame.mastermind.deduction.wording import ORDINALS
from wordgame.mastermind.rules import word_length
from wordgame.prose import excerpt
from wordgame.widgets.base.caching import cached
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.proof_grid import view_of
from wordgame.widgets.walks.walk import Walk


class ProofWalk(Walk):
    """Lights the cited clues, fills the grid, and judges the reader's own deductions."""

    _template = "proof_walk"
    _example = (-1, "")
    _doubt: tuple[int, str, tuple[str, ...]] = (-1, "", ())

    @State
    def proof(self) -> Proof | None:
        """That word's whole proof. It is None if the clues conflict."""
        proof = self._proofs[self._which] if self._puzzle else None
        return proof if isinstance(proof, Proof) else None

    def _study(self, puzzle: PuzzleFile) -> None:
        self._proofs: list[Proof | str] = []
        self._looked_up = [False, False]
        for word in puzzle.words:
            try:
                self._proofs.append(cached(explain)(word.clues))
            except WordGameError as conflict:
                self._proofs.append(str(conflict))

    def _last_step(self, which: int) -> int:
        proof = self._proofs[which]
        return len(proof) if isinstance(proof, Proof) else 0

    def _describe(self) -> str:
        proof = self._proofs[self._which]
        if isinstance(proof, str):
            return proof
        return f"Step {self.step}. {proof[self.step - 1]}" if self.step else proof.start.text

    def _shown(self) -> dict[str, Any]:
        proof = self._proofs[self._which]
        if isinstance(proof, str):
            return {"conflict": proof}
        look_up = proof.look_up(self._lexicon).text if self._looked_up[self._which] else ""
        return {
            "conflict": "",
            "view": view_of(proof, self.step),
            "look_up": look_up,
            "has_example": bool(self._example_on_offer),
            "readings": self._readings_on_offer,
            "letters": {letter: letter for letter in ascii_uppercase},
            "predicates": {words: words for words in self._predicates},
        }

    def _shown_snapshot(self) -> dict[str, Any]:
        return {"proofs": self._proofs}

    def _do_look_up(self, _: Event) -> None:
        self._looked_up[self._which] = True
        self._screen.say(self._shown().get("look_up", ""), "quiet")

    def _do_claim(self, event: Event) -> None:
        self._judge(event.text("claim"))

    def _do_built_claim(self, event: Event) -> None:
        letter = event.choice(list(ascii_uppercase), "letter")
        self._judge(f"{letter} {event.choice(self._predicates, 'predicate')}")

    def _do_example(self, _: Event) -> None:
        if example := self._example_on_offer:
            self._screen.say(example)

    def _do_reading(self, event: Event) -> None:
        self._judge(self._doubt[1], event.choice(self._readings_on_offer))

    def _judge(self, claim: str, reading: str = "") -> None:
        try:
            verdict = check_claim(claim, self._clues, reading=reading)
        except AmbiguousClaimError as doubt:
            self._screen.say(f"{excerpt(claim, 100)} can be read in more than one way. Choose one.")
            self._doubt = (self._screen.message["serial"], claim, tuple(doubt.readings))
            return
        self._screen.say(
            f"Read as: {verdict.reading} {verdict.reason}", "good" if verdict.follows else "bad"
        )
        self._example = (self._screen.message["serial"], verdict.example_text)

    @property
    def _example_on_offer(self) -> str:
        """A string that fits every clue is nearly the answer. It goes with its verdict alone."""
        serial, text = self._example
        return text if serial == self._screen.message["serial"] else ""

    @property
    def _readings_on_offer(self) -> tuple[str, ...]:
        serial, _, readings = self._doubt
        return readings if serial == self._screen.message["serial"] else ()

    @property
    def _predicates(self) -> list[str]:
        """What can be said of a letter by pressing alone."""
        positions = ORDINALS[: word_length(self._clues)]
        return [
            "is in",
            "is out",
            *(f"is {position}" for position in positions),
            *(f"is not {position}" for position in positions),
            "appears exactly once",
            "appears exactly twice",
        ]
