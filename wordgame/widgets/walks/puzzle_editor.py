"""Type, paste, open and save a puzzle of your own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple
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
from wordgame.jobs import Job, finish, in_turn, stage
from wordgame.mastermind.diagnosis import Diagnosis, diagnosing
from wordgame.mastermind.reading import read_clues, read_puzzle, write_clues
from wordgame.mastermind.reading.puzzle import read_listing
from wordgame.teaching.cache_working import Working, leads_to_a_cache, word_titles, work_out
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.draft import Draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.walks.waypoint import waypoint_file

_DETAILS = ("title", "formula", "story", "checker")


class _Typed(NamedTuple):
    """The boxes at some moment: a checksum of them all, and the clues and formula."""

    checksum: int
    text: tuple[str, str]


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
        self._solved_with = self._lexicon
        self._formulas_to_choose: list[str] = []
        self._in_hand: Callable[[], Job[None]] | None = None
        self._choice: tuple[list[str], str] = ([], "")
        self._passed_over: dict[int, str] = {}
        # The boxes as they stood for the last puzzle, whose details are no part of the next.
        self._last_fields = self._draft.fields
        self._set_puzzle(puzzle)
        self._draw()

    @State
    def puzzle(self) -> PuzzleFile | None:
        """The last puzzle that was read without a fault."""
        return self._puzzle

    @puzzle.setter
    def _set_puzzle(self, puzzle: PuzzleLike | None) -> None:
        if puzzle is None:
            self._long_work.drop()
            self._puzzle: PuzzleFile | None = None
            self._cache = Working([])
            self._diagnoses: list[Diagnosis] = []
            return
        finish(self._opening(as_puzzle_file(puzzle)))
        self._long_work.drop()

    @State
    def is_out_of_date(self) -> bool:
        """Whether the clues or the formula have been edited since that puzzle was read."""
        return bool(self._puzzle) and self._text != self._solved_text

    value = puzzle.alias()

    def _context(self) -> dict[str, Any]:
        titles = word_titles(self._puzzle) if self._puzzle else []
        # Solving again for another list may have been stopped.
        is_stale = self.is_out_of_date or bool(titles and self._solved_with is not self._lexicon)
        return {
            "puzzle": self._puzzle,
            "cache": Working([]) if is_stale else self._cache,
            "is_out_of_date": is_stale,
            "formulas": [] if self.is_out_of_date else self._formulas_to_choose,
            "passed_over": self._passed_over,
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

    @property
    def _as_typed(self) -> _Typed:
        return _Typed(self._draft_checksum, self._text)

    def _note_solved(self, typed: _Typed, formulas: Sequence[str] = ()) -> None:
        self._solved_draft, self._solved_text = typed
        self._last_fields = self._draft.fields
        self._formulas_to_choose = list(formulas) if len(formulas) > 1 else []
        if self._formulas_to_choose:
            self._screen.say("There is more than one formula. Choose the cache's, below.")

    def _solve_again(self, place: Sequence[int]) -> None:
        # Text that has been edited since it was solved waits for Solve.
        if place[0] == self._draft_checksum:
            self._solve()

    def _words_changed(self) -> None:
        if self._long_work.is_running and self._in_hand:
            self._start(self._in_hand)
        elif self._puzzle:
            self._start(partial(self._diagnosing, self._puzzle))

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
        self._read(event)
        self._passed_over = read_listing(self._draft.fields["clues"]).passed_over
        self._solve()

    def _resume(self, event: Event) -> None:
        self._last_fields = self._draft.fields

    def _read(self, event: Event) -> None:
        """Take the boxes' text. Details that were left from another puzzle are set aside."""
        self._draft.read(event)
        last, now = self._last_fields, self._draft.fields
        left = {name: "" for name in _DETAILS if now[name] and now[name] == last[name]}
        if left and _is_another_puzzle(last["clues"], now["clues"]):
            self._draft.replace(now | left)

    def _do_edit_clue(self, event: Event) -> None:
        words = list(self._puzzle.words if self._puzzle and not self.is_out_of_date else ())
        places = {
            f"clue-{w}-{c}": (w, c)
            for w, word in enumerate(words)
            for c in range(len(word.clues) + 1)
        }
        if event.source not in places:
            raise WordGameError("The clues have changed. Press Solve first.")
        which, place = places[event.source]
        clues = list(words[which].clues)
        clues[place : place + 1] = read_clues(event.text()) if event.text().strip() else []
        words[which] = words[which]._replace(clues=tuple(clues))
        checked, formulas = PuzzleFile(tuple(words)), find_formulas(self._draft.fields["clues"])
        text = "\n".join([write_clues(checked.words), *formulas])
        self._draft.replace(self._draft.fields | {"clues": text})
        self._solve()

    def _do_choose_formula(self, event: Event) -> None:
        formulas = self._formulas()
        chosen = event.choice(formulas)
        self._draft.fill(formula=chosen)
        self._choice = (formulas, chosen)
        self._solve()

    def _do_save(self, event: Event) -> None:
        self._read(event)
        if len(formulas := self._formulas()) > 1:
            raise WordGameError("There is more than one formula. Press Solve, and choose one.")
        self._screen.download("puzzle.toml", self._drafted(formulas).to_text(), "application/toml")
        self._screen.say("The puzzle is downloading as puzzle.toml.")

    def _do_waypoint(self, _: Event) -> None:
        location = None if self.is_out_of_date else self._cache.location
        self._screen.download(*waypoint_file(location, self._draft.fields["title"]))

    def _do_open(self, event: Event) -> None:
        _, data = event.upload(MAX_BYTES)
        self._start(partial(self._opening_file, PuzzleFile.from_bytes(data), listed_formulas(data)))

    def _do_example(self, _: Event) -> None:
        if self._example:
            self._start(partial(self._opening, self._example))

    def _solve(self) -> None:
        self._long_work.drop()
        self._start(self._solving)

    def _start(self, job: Callable[[], Job[None]]) -> None:
        """What makes the job is kept, to start it afresh if the list changes under it."""
        self._in_hand = job
        self._long_work.start("Solving…", job())

    def _opening_file(self, puzzle: PuzzleFile, formulas: Sequence[str]) -> Job[None]:
        yield from self._opening(puzzle)
        if len(formulas) > 1:
            self._draft.fill(clues="\n".join([self._draft.fields["clues"], *formulas]))
            # The boxes have changed, so it is too late to stop.
            finish(self._solving())

    def _opening(self, puzzle: PuzzleFile) -> Job[None]:
        yield from self._diagnosing(puzzle)
        self._passed_over = {}
        details = {name: getattr(puzzle, name) for name in _DETAILS}
        self._draft.replace({"clues": write_clues(puzzle.words), **details})
        self._note_solved(self._as_typed)

    def _solving(self) -> Job[None]:
        # Typing may go on meanwhile, and that text is not what was solved.
        as_typed, formulas = self._as_typed, self._formulas()
        yield from self._diagnosing(self._drafted(formulas))
        self._note_solved(as_typed, formulas)

    def _diagnosing(self, puzzle: PuzzleFile) -> Job[None]:
        lexicon = self._lexicon
        each_word = in_turn([diagnosing(word.clues, lexicon) for word in puzzle.words])
        diagnoses = yield from stage(each_word, 0, 0.8)
        yield 0.8
        cache = work_out(puzzle, lexicon) if leads_to_a_cache(puzzle) else Working([])
        yield 0.9
        self._puzzle, self._diagnoses, self._cache = puzzle, diagnoses, cache
        self._solved_with = lexicon
        found = " ".join(diagnosis.text for diagnosis in self._diagnoses)
        self._screen.say(f"{found} {self._cache.location or self._cache.obstacle}", "quiet")


def _is_another_puzzle(old_text: str, new_text: str) -> bool:
    """Whether under half of the clues are the same. Mending one or two leaves the puzzle."""
    old, new = _clues_in(old_text), _clues_in(new_text)
    return 2 * len(old & new) < min(len(old), len(new))


def _clues_in(text: str) -> set[object]:
    try:
        return {clue for word in read_puzzle(text) for clue in word.clues}
    except WordGameError:
        return set()
