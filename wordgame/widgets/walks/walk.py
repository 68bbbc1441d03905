"""A way through a puzzle that goes a step at a time."""

from collections.abc import Sequence
from typing import Any

from wordgame.widgets.base.arguments import number_in
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.walks.puzzle_editor import PuzzleEditor
from wordgame.widgets.walks.puzzle_panel import PuzzlePanel, PuzzleSource


class Walk(PuzzlePanel):
    """Each hidden word keeps its own step."""

    def __init__(
        self,
        puzzle: PuzzleSource,
        lexicon: Words = None,
        *,
        which: int = 0,
        step: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(puzzle, lexicon, **options)
        self._keep_place(self._places, self._place, self._return_to)
        self._show_word(which)
        if step is not None:
            self._go_to(step)
        self._screen.say("")
        self._draw()

    @State
    def step(self) -> int:
        """How many steps have been taken."""
        return self._steps[self._which]

    @step.setter
    def _go_to(self, step: int) -> None:
        self._steps[self._which] = number_in(range(self._last + 1), step, "step")
        self._screen.say(self._describe() if self._puzzle else "", "quiet")

    value = step.alias()

    def _last_step(self, which: int) -> int:
        raise NotImplementedError

    @property
    def _last(self) -> int:
        return self._last_step(self._which) if self._puzzle else 0

    def _words_changed(self) -> None:
        super()._words_changed()
        # Someone who brings a puzzle has asked for its answer.
        is_brought = isinstance(self._source, PuzzleEditor)
        words = range(len(self._columns))
        self._steps: list[int] = [self._last_step(i) if is_brought else 0 for i in words] or [0]

    def _places(self) -> Sequence[range]:
        words = range(len(self._columns))
        return [words, *(range(self._last_step(which) + 1) for which in words)]

    def _place(self) -> Sequence[int]:
        return [self._which, *self._steps]

    def _return_to(self, place: Sequence[int]) -> None:
        self._which, *self._steps = place

    def _context(self) -> dict[str, Any]:
        return super()._context() | {"step": self.step, "last": self._last}

    def _do_step(self, event: Event) -> None:
        self._go_to(stepped(event, self.step, self._last))


def stepped(event: Event, step: int, last: int) -> int:
    """Where a press on a stepper leads."""
    targets = {"back": max(step - 1, 0), "next": min(step + 1, last), "end": last}
    return targets[event.choice(targets)]
