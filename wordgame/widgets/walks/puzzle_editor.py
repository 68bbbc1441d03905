"""Type, paste, open and save a puzzle of your own."""

import re
from collections.abc import Callable, Sequence
from typing import Any
from zlib import crc32

from wordgame.formats.puzzle_file import MAX_BYTES, PuzzleFile
from wordgame.mastermind.diagnosis import Diagnosis, diagnose
from wordgame.mastermind.reading import read_puzzle, write_clues
from wordgame.teaching.cache_working import Working, word_titles, work_out
from wordgame.widgets.base.bookmarking import BookmarkingPanel
from wordgame.widgets.base.drafting import DraftingPanel
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.word_picker import Words, WordsPanel
from wordgame.widgets.walks.waypoint import waypoint_file

_DETAILS = ("title", "formula", "story", "checker")
_FORMULA_IN_A_LISTING = re.compile(
    r"\b(?:N|S|North|South) ?\d.{5,120}?[\s,]+(?:E|W|East|West) ?\d.{5,120}"
)


class PuzzleEditor(BookmarkingPanel, DraftingPanel, WordsPanel):
    """Reads clues and says what fits. Pass it to another panel in place of a puzzle."""

    _template = "puzzle_editor.html"
    _draft_key = "wordgame.draft.puzzle"

    def __init__(self, lexicon: Words = None, *, example: PuzzleFile | None = None) -> None:
        super().__init__(lexicon)
        self._draft = dict.fromkeys(("clues", *_DETAILS), "")
        self._example = example
        self._replaced: dict[str, str] | None = None
        self._puzzle: PuzzleFile | None = None
        self._cache = Working([])
        self._diagnoses: list[Diagnosis] = []
        self._followers: list[Callable[[], None]] = []
        self._solved_draft = 0
        self._keep_place_in("")
        self._draw()

    @property
    def puzzle(self) -> PuzzleFile | None:
        """The last puzzle that was read without a fault."""
        return self._puzzle

    def _context(self) -> dict[str, Any]:
        titles = word_titles(self._puzzle) if self._puzzle else []
        return super()._context() | {
            "cache": self._cache,
            "limit": MAX_BYTES,
            "may_undo": bool(self._replaced),
            "has_example": bool(self._example),
            "results": list(zip(titles, self._diagnoses, strict=True)),
            "lexicon": self._lexicon,
        }

    @property
    def _draft_checksum(self) -> int:
        return crc32(repr(self._draft).encode())

    def _places(self) -> Sequence[range]:
        return [range(2**32)]

    def _place(self) -> Sequence[int]:
        return [self._solved_draft]

    def _return_to(self, place: Sequence[int]) -> None:
        # Text that has been edited since it was solved waits for Solve.
        if place[0] == self._draft_checksum:
            self._solve(self._drafted())

    def _words_changed(self) -> None:
        if self._puzzle:
            self._diagnose(self._puzzle)

    def _typed(self, event: Event) -> PuzzleFile:
        self._do_draft(event)
        listed = not self._draft["formula"] and _FORMULA_IN_A_LISTING.search(self._draft["clues"])
        if listed:
            self._redraft(formula=" ".join(listed[0].split()))
            self._fill(formula=self._draft["formula"])
        return self._drafted()

    def _drafted(self) -> PuzzleFile:
        details = {name: self._draft[name] for name in _DETAILS}
        return PuzzleFile(read_puzzle(self._draft["clues"]), **details)

    def _do_solve(self, event: Event) -> None:
        self._solve(self._typed(event))

    def _do_save(self, event: Event) -> None:
        self._download("puzzle.toml", self._typed(event).to_text(), "application/toml")
        self._say("The puzzle is downloading as puzzle.toml.")

    def _do_waypoint(self, _: Event) -> None:
        self._download(*waypoint_file(self._cache.location, self._draft["title"]))

    def _do_open(self, event: Event) -> None:
        self._open(PuzzleFile.from_bytes(event.upload(MAX_BYTES)[1]))

    def _do_undo(self, _: Event) -> None:
        if self._replaced:
            self._redraft(**self._replaced)
            self._fill(**self._draft)
            self._replaced = None
            self._say("Your text is back. Press Solve to read it.")

    def _do_example(self, _: Event) -> None:
        if self._example:
            self._open(self._example)

    def _open(self, puzzle: PuzzleFile) -> None:
        self._replaced = dict(self._draft) if any(self._draft.values()) else None
        self._redraft(
            clues=write_clues(puzzle.words), **{name: getattr(puzzle, name) for name in _DETAILS}
        )
        self._fill(**self._draft)
        self._solve(puzzle)

    def _solve(self, puzzle: PuzzleFile) -> None:
        with self._working("Solving…") as advance:
            self._diagnose(puzzle)
            for done, follower in enumerate(self._followers, 1):
                advance(done / (len(self._followers) + 1))
                follower()
        self._solved_draft = self._draft_checksum

    def _diagnose(self, puzzle: PuzzleFile) -> None:
        self._diagnoses = [diagnose(word.clues, self._lexicon) for word in puzzle.words]
        self._puzzle = puzzle
        leads_on = puzzle.formula or len(puzzle.words) == 2
        self._cache = work_out(puzzle, self._lexicon) if leads_on else Working([])
        found = " ".join(diagnosis.text for diagnosis in self._diagnoses)
        self._say(f"{found} {self._cache.location or self._cache.obstacle}", "quiet")
