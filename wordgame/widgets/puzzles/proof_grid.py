"""What a step of a proof knows, as a grid of letters by positions."""

from typing import Literal, NamedTuple, TypeAlias

from wordgame.mastermind.deduction.proof import Proof, Step

Mark: TypeAlias = Literal["yes", "no", "open"]


class Cell(NamedTuple):
    state: Mark
    is_new: bool


class GridRow(NamedTuple):
    letter: str
    cells: list[Cell]
    tally: str
    is_new: bool


class ProofView(NamedTuple):
    """A proof, shown as far as one of its steps."""

    step: Step
    earlier: list[Step]
    rows: list[GridRow]
    marks: dict[str, str]


def view_of(proof: Proof, number: int) -> ProofView:
    """The proof after this many steps."""
    steps = [proof.start, *proof]
    step, before = steps[number], steps[max(number - 1, 0)]
    positions = range(len(step.places))
    rows = [
        GridRow(
            letter,
            [
                Cell(_state(step, letter, i), _state(step, letter, i) != _state(before, letter, i))
                for i in positions
            ],
            _count(step, letter),
            _count(step, letter) != _count(before, letter),
        )
        for letter in step.counts
    ]
    marks = {
        letter: "in" if low else "out"
        for letter, (low, high) in step.counts.items()
        if low or not high
    }
    return ProofView(step, steps[1:number], rows, marks)


def _state(step: Step, letter: str, position: int) -> Mark:
    if letter not in step.places[position]:
        return "no"
    return "yes" if len(step.places[position]) == 1 else "open"


def _count(step: Step, letter: str) -> str:
    low, high = step.counts[letter]
    if low == high:
        return {0: "out", 1: "once", 2: "twice"}.get(low, str(low))
    return "in" if low == 1 else f"{low}+" if low else ""
