"""Type, paste, open and save a puzzle of your own."""

import re
from collections.abc import Sequence
from typing import Any
from zlib import crc32

from wordgame.formats.puzzle_file import MAX_BYTES, PuzzleFile, PuzzleLike, as_puzzle_file
from wordgame.mastermind.diagnosis import Diagnosis, diagnose
from wordgame.mastermind.reading import read_puzzle, write_clues
from wordgame.teaching.cache_working import Working, word_titles, work_out
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.draft import Draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.walks.waypoint import waypoint_file

_DETAILS = ("title", "formula", "story", "checker")
_FORMULA_IN_A_LISTING = re.compile(
    r"\b(?:N|S|North|South) ?\d.{5,120}?[\s,]+(?:E|W|East|West) ?\d.{5,120}"
)


class PuzzleEditor(WordsPanel):
    """Reads clues and says what fits. Pass it to another panel in place of a puzzle."""

    _template = "puzzle_editor"

    def __init__(
        self,
        lexicon: Words = None,
        *,
        example: PuzzleLike | None = None,
        puzzle: PuzzleLike | None = None,
        **options: Any,
    ) -> None:
        self._example = None if example is None else as_puzzle_file(example)
        super().__init__(lexicon, **options)
        fields = dict.fromkeys(("clues", *_DETAILS), "")
        self._draft = self._hold(
            Draft(self._screen, self._storage, "wordgame.draft.puzzle", fields)
        )
        self._hold(
            Bookmark(
                self._storage,
                type(self).__name__,
                "",
                places=lambda: [range(2**32)],
                place=lambda: [self._solved_draft],
                return_to=self._solve_again,
            )
        )
        self._solved_draft = 0
        self._set_puzzle(puzzle)
        self._draw()

    @State
    def puzzle(self) -> PuzzleFile | None:
        """The last puzzle that was read without a fault."""
        return self._puzzle

    @puzzle.setter
    def _set_puzzle(self, puzzle: PuzzleLike | None) -> None:
        if puzzle is None:
            self._puzzle: PuzzleFile | None = None
            self._cache = Working([])
            self._diagnoses: list[Diagnosis] = []
            return
        puzzle = as_puzzle_file(puzzle)
        self._diagnose(puzzle)
        details = {name: getattr(puzzle, name) for name in _DETAILS}
        self._draft.replace({"clues": write_clues(puzzle.words), **details})
        self._solved_draft = self._draft_checksum

    value = puzzle.alias()

    def _context(self) -> dict[str, Any]:
        titles = word_titles(self._puzzle) if self._puzzle else []
        return {
            "puzzle": self._puzzle,
            "cache": self._cache,
            "limit": MAX_BYTES,
            "has_example": bool(self._example),
            "results": list(zip(titles, self._diagnoses, strict=True)),
            "lexicon": self._lexicon,
        }

    @property
    def _draft_checksum(self) -> int:
        return crc32(repr(self._draft.fields).encode())

    def _solve_again(self, place: Sequence[int]) -> None:
        # Text that has been edited since it was solved waits for Solve.
        if place[0] == self._draft_checksum:
            self._solve(self._drafted())

    def _words_changed(self) -> None:
        if self._puzzle:
            self._diagnose(self._puzzle)

    def _typed(self, event: Event) -> PuzzleFile:
        self._draft.read(event)
        fields = self._draft.fields
        if not fields["formula"] and (listed := _FORMULA_IN_A_LISTING.search(fields["clues"])):
            self._draft.fill(formula=" ".join(listed[0].split()))
        return self._drafted()

    def _drafted(self) -> PuzzleFile:
        fields = self._draft.fields
        return PuzzleFile(read_puzzle(fields["clues"]), **{name: fields[name] for name in _DETAILS})

    def _do_solve(self, event: Event) -> None:
        self._solve(self._typed(event))

    def _do_save(self, event: Event) -> None:
        self._screen.download("puzzle.toml", self._typed(event).to_text(), "application/toml")
        self._screen.say("The puzzle is downloading as puzzle.toml.")

    def _do_waypoint(self, _: Event) -> None:
        self._screen.download(*waypoint_file(self._cache.location, self._draft.fields["title"]))

    def _do_open(self, event: Event) -> None:
        self._open(PuzzleFile.from_bytes(event.upload(MAX_BYTES)[1]))

    def _do_example(self, _: Event) -> None:
        if self._example:
            self._open(self._example)

    def _open(self, puzzle: PuzzleFile) -> None:
        with self._working("Solving…"):
            self._set_puzzle(puzzle)

    def _solve(self, puzzle: PuzzleFile) -> None:
        with self._working("Solving…"):
            self._diagnose(puzzle)
        self._solved_draft = self._draft_checksum

    def _diagnose(self, puzzle: PuzzleFile) -> None:
        self._diagnoses = [diagnose(word.clues, self._lexicon) for word in puzzle.words]
        self._puzzle = puzzle
        leads_on = puzzle.formula or len(puzzle.words) == 2
        self._cache = work_out(puzzle, self._lexicon) if leads_on else Working([])
        found = " ".join(diagnosis.text for diagnosis in self._diagnoses)
        self._screen.say(f"{found} {self._cache.location or self._cache.obstacle}", "quiet")
