"""What the ways through a puzzle share: the puzzle, and which of its words is on show."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from wordgame.formats.puzzle_file import PuzzleFile, PuzzleLike, as_puzzle_file
from wordgame.mastermind.rules import Clue
from wordgame.teaching.cache_working import word_titles
from wordgame.widgets.base.arguments import number_in
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.walks.puzzle_editor import PuzzleEditor

PuzzleSource: TypeAlias = PuzzleLike | PuzzleEditor


class PuzzlePanel(WordsPanel):
    """Shows a puzzle, or whichever one an editor last read."""

    _which: int

    def __init__(self, puzzle: PuzzleSource, lexicon: Words, **options: Any) -> None:
        self._source = puzzle if isinstance(puzzle, PuzzleEditor) else as_puzzle_file(puzzle)
        super().__init__(lexicon, **options)
        if isinstance(puzzle, PuzzleEditor):
            self._follow(puzzle, "puzzle", self._words_changed)
            self._follow(puzzle, "is_out_of_date", lambda: None)
        self._words_changed()

    @State
    def which(self) -> int:
        """Which of the puzzle's hidden words is on show, from 0."""
        return self._which

    @which.setter
    def _show_word(self, which: int) -> None:
        self._which = number_in(range(len(self._columns) or 1), which, "which")
        self._screen.say(self._describe() if self._puzzle else "", "quiet")

    @State
    def clues(self) -> tuple[Clue, ...]:
        """That word's clues."""
        return self._clues

    def _study(self, puzzle: PuzzleFile) -> None:
        """Start afresh on a puzzle."""

    def _describe(self) -> str:
        """What is on show, for a screen reader."""
        raise NotImplementedError

    def _shown(self) -> dict[str, Any]:
        raise NotImplementedError

    def _shown_snapshot(self) -> dict[str, Any]:
        return {}

    @property
    def _clues(self) -> tuple[Clue, ...]:
        return self._columns[self._which] if self._columns else ()

    @property
    def _is_out_of_date(self) -> bool:
        return isinstance(self._source, PuzzleEditor) and self._source.is_out_of_date

    def _words_changed(self) -> None:
        source = self._source
        self._puzzle = source if isinstance(source, PuzzleFile) else source.puzzle
        self._columns = [word.clues for word in self._puzzle.words] if self._puzzle else []
        self._which = 0
        self._screen.say("")
        if self._puzzle:
            self._study(self._puzzle)

    def _keep_place(
        self,
        places: Callable[[], Sequence[range]],
        place: Callable[[], Sequence[int]],
        return_to: Callable[[Sequence[int]], None],
    ) -> None:
        if isinstance(self._source, PuzzleFile):
            kind, subject = type(self).__name__, self._source.to_text() + self._list_suffix
            self._hold(Bookmark(self._storage, kind, subject, places, place, return_to))

    def _context(self) -> dict[str, Any]:
        return self._about_puzzle() | (self._shown() if self._puzzle else {})

    def _snapshot_context(self) -> dict[str, Any]:
        return self._about_puzzle() | (self._shown_snapshot() if self._puzzle else {})

    def _about_puzzle(self) -> dict[str, Any]:
        return {
            "puzzle": self._puzzle,
            "titles": word_titles(self._puzzle) if self._puzzle else [],
            "which": self._which,
            "is_out_of_date": self._is_out_of_date,
            "clues": self._clues,
            "lexicon": self._lexicon,
        }

    def _do_word(self, event: Event) -> None:
        self._show_word(event.number(range(len(self._columns))))
