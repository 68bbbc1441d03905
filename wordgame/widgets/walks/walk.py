"""What the ways through a puzzle share: the puzzle, a chosen word, and a step."""

from collections.abc import Sequence
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.mastermind.reading import HiddenWord
from wordgame.mastermind.rules import Clue
from wordgame.teaching.cache_working import word_titles
from wordgame.widgets.base.bookmarking import BookmarkingPanel
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.word_picker import Words, WordsPanel
from wordgame.widgets.walks.puzzle_editor import PuzzleEditor


class PuzzlePanel(BookmarkingPanel, WordsPanel):
    """Steps through a puzzle, or through whichever one an editor last read."""

    def __init__(self, puzzle: PuzzleFile | PuzzleEditor, lexicon: Words = None) -> None:
        super().__init__(lexicon)
        if not isinstance(puzzle, PuzzleFile | PuzzleEditor):
            raise WordGameError("Give the panel a PuzzleFile or a PuzzleEditor.")
        self._source = puzzle
        self._which = 0
        self._steps = [0, 0]
        if isinstance(puzzle, PuzzleEditor):
            puzzle._followers.append(lambda: self._guarded(self._words_changed))
        else:
            self._keep_place_in(puzzle.to_text() + self._list_suffix)
        self._guarded(self._words_changed)

    def _last_step(self, which: int) -> int:
        raise NotImplementedError

    def _describe(self) -> str:
        """The present step, for a screen reader."""
        raise NotImplementedError

    def _shown(self) -> dict[str, Any]:
        raise NotImplementedError

    def _study(self, puzzle: PuzzleFile) -> None:
        """Work out whatever does not change from step to step."""

    @property
    def _puzzle(self) -> PuzzleFile | None:
        return self._source.puzzle if isinstance(self._source, PuzzleEditor) else self._source

    @property
    def _hidden_words(self) -> tuple[HiddenWord, ...]:
        return self._puzzle.words if self._puzzle else ()

    @property
    def _clues(self) -> tuple[Clue, ...]:
        return self._hidden_words[self._which].clues

    @property
    def _step(self) -> int:
        return self._steps[self._which]

    def _words_changed(self) -> None:
        self._which, self._steps = 0, [0, 0]
        self._say("")
        if self._puzzle:
            self._study(self._puzzle)
            if isinstance(self._source, PuzzleEditor):
                # Someone who brings a puzzle has asked for its answer.
                self._steps = [self._last_step(i) for i in range(len(self._hidden_words))]

    def _places(self) -> Sequence[range]:
        words = range(len(self._hidden_words))
        return [words, *(range(self._last_step(which) + 1) for which in words)]

    def _place(self) -> Sequence[int]:
        return [self._which, *self._steps[: len(self._hidden_words)]]

    def _return_to(self, place: Sequence[int]) -> None:
        self._which, *self._steps = place

    def _context(self) -> dict[str, Any]:
        if not self._puzzle:
            return {"puzzle": None}
        return {
            "puzzle": self._puzzle,
            "titles": word_titles(self._puzzle),
            "which": self._which,
            "clues": self._clues,
            "step": self._step,
            "last": self._last_step(self._which),
            "lexicon": self._lexicon,
            "unreadable": self._unreadable,
            **self._shown(),
        }

    def _do_word(self, event: Event) -> None:
        self._which = event.number(range(len(self._hidden_words)))
        self._say(self._describe(), "quiet")

    def _do_step(self, event: Event) -> None:
        step, last = self._step, self._last_step(self._which)
        targets = {"back": max(step - 1, 0), "next": min(step + 1, last), "end": last}
        self._steps[self._which] = targets[event.choice(targets)]
        self._say(self._describe(), "quiet")
