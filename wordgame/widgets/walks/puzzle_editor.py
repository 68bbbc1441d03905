"""Type, paste, open and save a puzzle of your own."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from wordgame.errors import WordGameError
from wordgame.formats.puzzle_file import (
    MAX_BYTES,
    PuzzleFile,
    PuzzleLike,
    as_puzzle_file,
    listed_formulas,
)
from wordgame.geocache import find_formulas
from wordgame.mastermind.diagnosis import Diagnosis, diagnose
from wordgame.mastermind.reading import read_puzzle, write_clues
from wordgame.teaching.cache_working import Working, leads_to_a_cache, word_titles, work_out
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.draft import Draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.walks.waypoint import waypoint_file

_DETAILS = ("title", "formula", "story", "checker")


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
        self._draft = self._hold(Draft(self._screen, self._storage, "puzzle", ("clues", *_DETAILS)))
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
        self._solved_text = self._text
        self._formulas_to_choose: list[str] = []
        self._choice: tuple[list[str], str] = ([], "")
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
        self._note_solved()

    @State
    def is_out_of_date(self) -> bool:
        """Whether the clues or the formula have been edited since that puzzle was read."""
        return bool(self._puzzle) and self._text != self._solved_text

    value = puzzle.alias()

    def _context(self) -> dict[str, Any]:
        titles = word_titles(self._puzzle) if self._puzzle else []
        return {
            "puzzle": self._puzzle,
            "cache": Working([]) if self.is_out_of_date else self._cache,
            "is_out_of_date": self.is_out_of_date,
            "formulas": [] if self.is_out_of_date else self._formulas_to_choose,
            "limit": MAX_BYTES,
            "has_example": bool(self._example),
            "results": list(zip(titles, self._diagnoses, strict=True)),
            "lexicon": self._lexicon,
        }

    @property
    def _draft_checksum(self) -> int:
        return crc32(repr(self._draft.fields).encode())

    @property
    def _text(self) -> tuple[str, str]:
        return self._draft.fields["clues"].strip(), self._draft.fields["formula"].strip()

    def _note_solved(self, formulas_to_choose: Sequence[str] = ()) -> None:
        self._solved_draft, self._solved_text = self._draft_checksum, self._text
        self._formulas_to_choose = list(formulas_to_choose)

    def _solve_again(self, place: Sequence[int]) -> None:
        # Text that has been edited since it was solved waits for Solve.
        if place[0] == self._draft_checksum:
            self._solve()

    def _words_changed(self) -> None:
        if self._puzzle:
            self._diagnose(self._puzzle)

    def _formulas(self) -> list[str]:
        """The formulas that may be meant: the one in its box, and those pasted with the clues."""
        clues, boxed = self._text
        listed = find_formulas(clues)
        formulas = [boxed] if boxed in listed else [boxed] * bool(boxed) + listed
        among, chosen = self._choice
        return [chosen] if formulas and formulas == among else formulas

    def _drafted(self, formulas: Sequence[str]) -> PuzzleFile:
        details = {name: self._draft.fields[name] for name in _DETAILS}
        details["formula"] = formulas[0] if len(formulas) == 1 else ""
        return PuzzleFile(read_puzzle(self._draft.fields["clues"]), **details)

    def _do_solve(self, event: Event) -> None:
        self._draft.read(event)
        self._solve()

    def _do_choose_formula(self, event: Event) -> None:
        formulas = self._formulas()
        chosen = event.choice(formulas)
        self._draft.fill(formula=chosen)
        self._choice = (formulas, chosen)
        self._solve()

    def _do_save(self, event: Event) -> None:
        self._draft.read(event)
        if len(formulas := self._formulas()) > 1:
            raise WordGameError("There is more than one formula. Press Solve, and choose one.")
        self._screen.download("puzzle.toml", self._drafted(formulas).to_text(), "application/toml")
        self._screen.say("The puzzle is downloading as puzzle.toml.")

    def _do_waypoint(self, _: Event) -> None:
        location = None if self.is_out_of_date else self._cache.location
        self._screen.download(*waypoint_file(location, self._draft.fields["title"]))

    def _do_open(self, event: Event) -> None:
        _, data = event.upload(MAX_BYTES)
        self._open(PuzzleFile.from_bytes(data))
        if len(formulas := listed_formulas(data)) > 1:
            self._draft.fill(clues="\n".join([self._draft.fields["clues"], *formulas]))
            self._solve()

    def _do_example(self, _: Event) -> None:
        if self._example:
            self._open(self._example)

    def _open(self, puzzle: PuzzleFile) -> None:
        with self._working("Solving…"):
            self._set_puzzle(puzzle)

    def _solve(self) -> None:
        formulas = self._formulas()
        puzzle = self._drafted(formulas)
        with self._working("Solving…"):
            self._diagnose(puzzle)
        self._note_solved(formulas if len(formulas) > 1 else ())
        if self._formulas_to_choose:
            self._screen.say("There is more than one formula. Choose the cache's, below.")

    def _diagnose(self, puzzle: PuzzleFile) -> None:
        self._diagnoses = [diagnose(word.clues, self._lexicon) for word in puzzle.words]
        self._puzzle = puzzle
        self._cache = work_out(puzzle, self._lexicon) if leads_to_a_cache(puzzle) else Working([])
        found = " ".join(diagnosis.text for diagnosis in self._diagnoses)
        self._screen.say(f"{found} {self._cache.location or self._cache.obstacle}", "quiet")
