"""The pencil's way through a puzzle: a proof, a step at a time."""

from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.mastermind.deduction import Proof, check_claim, explain
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.proof_grid import view_of
from wordgame.widgets.walks.walk import Walk


class ProofWalk(Walk):
    """Lights the cited clues, fills the grid, and judges the reader's own deductions."""

    _template = "proof_walk"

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
                self._proofs.append(explain(word.clues))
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
        return {"conflict": "", "view": view_of(proof, self.step), "look_up": look_up}

    def _shown_still(self) -> dict[str, Any]:
        return {"proofs": self._proofs}

    def _do_look_up(self, _: Event) -> None:
        self._looked_up[self._which] = True
        self._screen.say(self._shown().get("look_up", ""), "quiet")

    def _do_claim(self, event: Event) -> None:
        # With no lexicon the counter-example is a mere string, and so cannot spoil the answer.
        verdict = check_claim(event.text("claim"), self._clues)
        self._screen.say(verdict.text, "good" if verdict.follows else "bad")
