"""Type, paste, open and save a puzzle of your own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from wordgame.lexicon import Lexicon
from wordgame.mastermind.diagnosis import Diagnosis, diagnosing
from wordgame.mastermind.reading import read_clues, read_puzzle, write_clues
from wordgame.mastermind.reading.puzzle import read_listing
from wordgame.teaching.cache_working import Working, leads_to_a_cache, word_titles, work_out
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.panel import Panel
from wordgame.widgets.core.store import bookmark
from wordgame.widgets.core.text_boxes import TextBoxes, Texts
from wordgame.widgets.core.traits import Trait
from wordgame.widgets.lists.words import Words, WordSource
from wordgame.widgets.puzzles.formula_solver import waypoint_file

_DETAILS = ("title", "formula", "story", "checker")


class Solution(NamedTuple):
    puzzle: PuzzleFile
    lexicon: Lexicon
    diagnoses: Sequence[Diagnosis]
    cache: Working


@dataclass(frozen=True)
class Solved:
    """The last puzzle that was read without a fault, and the text that it was read from."""

    solution: Solution | None = None
    texts: Texts = field(default_factory=dict)
    # Of those texts. A reload solves them again, if they are still in the boxes.
    checksum: int = 0
    formulas: Sequence[str] = ()
    passed_over: Mapping[int, str] = field(default_factory=dict)
    # Some formulas, and the one that was chosen among them.
    choice: tuple[Sequence[str], str] = ((), "")
    # The work in hand, to start afresh if the list changes under it.
    again: Callable[[], None] | None = None


class PuzzleEditor(Panel[Solved]):
    """Reads clues and says what fits. Pass it to another panel in place of a puzzle."""

    _template = "puzzle_editor"

    def __init__(
        self,
        lexicon: WordSource = None,
        *,
        example: PuzzleLike | None = None,
        puzzle: PuzzleLike | None = None,
        **options: Any,
    ) -> None:
        self._example = None if example is None else as_puzzle_file(example)
        self._words = self._hold(Words(lexicon))
        self._boxes = self._hold(TextBoxes("puzzle", ("clues", *_DETAILS)))
        saved = bookmark(self, "", lambda: [range(2**32)], sum, lambda it: [it], "checksum")
        super().__init__(self._set_puzzle(Solved(), puzzle), saved, **options)

    @Trait
    def puzzle(self) -> PuzzleFile | None:
        """The last puzzle that was read without a fault."""
        return self._state.solution.puzzle if self._state.solution else None

    @puzzle.setter
    def _set_puzzle(self, state: Solved, puzzle: PuzzleLike | None) -> Solved:
        solution = None if puzzle is None else finish(self._solving(as_puzzle_file(puzzle)))
        self._work.drop()
        return self._opened(state, solution) if solution else replace(state, solution=None)

    @Trait
    def is_out_of_date(self) -> bool:
        """Whether the clues or the formula have been edited since that puzzle was read."""
        solved, now = _clues_and_formula(self._state.texts), _clues_and_formula(self._boxes.texts)
        return bool(self._state.solution) and solved != now

    value = puzzle.alias()

    def _context(self, state: Solved) -> dict[str, Any]:
        solution = state.solution
        # Solving again for another list may have been stopped.
        is_stale = self.is_out_of_date or bool(
            solution and solution.lexicon is not self._words.lexicon
        )
        results = solution and zip(word_titles(solution.puzzle), solution.diagnoses, strict=True)
        return {
            "puzzle": self.puzzle,
            "cache": solution.cache if solution and not is_stale else Working([]),
            "is_out_of_date": is_stale,
            "formulas": [] if self.is_out_of_date else state.formulas,
            "passed_over": state.passed_over,
            "limit": MAX_BYTES,
            "has_example": bool(self._example),
            "results": list(results or ()),
        }

    def _arrive(self, state: Solved, event: Event) -> Solved:
        # Text that has been edited since it was solved waits for Solve.
        if state.solution or state.checksum != _checksum(self._boxes.texts):
            return replace(state, texts=state.texts or self._boxes.texts)
        return self._solve(replace(state, texts=self._boxes.texts))

    def _words_changed(self, state: Solved) -> Solved:
        if self._work.is_running and state.again:
            state.again()
        elif state.solution:
            return self._work_on(state, state.solution.puzzle, self._with_solution)
        return state

    def _formulas(self, state: Solved) -> list[str]:
        """The formulas that may be meant: the one in its box, and those pasted with the clues."""
        clues, boxed = _clues_and_formula(self._boxes.texts)
        listed = find_formulas(clues)
        formulas = [boxed] if boxed in listed else [boxed] * bool(boxed) + listed
        among, chosen = state.choice
        return [chosen] if formulas and formulas == among else formulas

    def _drafted(self, formulas: Sequence[str]) -> PuzzleFile:
        details = {name: self._boxes.texts[name] for name in _DETAILS}
        details["formula"] = formulas[0] if len(formulas) == 1 else ""
        return PuzzleFile(read_puzzle(self._boxes.texts["clues"]), **details)

    def _read(self, state: Solved, event: Event) -> None:
        """Take the boxes' text. Details that were left from another puzzle are set aside."""
        self._boxes.read(event)
        last, now = state.texts, self._boxes.texts
        left = {name: "" for name in _DETAILS if now[name] and now[name] == last.get(name)}
        if left and _is_another_puzzle(last["clues"], now["clues"]):
            self._boxes.replace(now | left)

    def _do_solve(self, state: Solved, event: Event) -> Solved:
        self._read(state, event)
        passed_over = read_listing(self._boxes.texts["clues"]).passed_over
        return self._solve(replace(state, passed_over=passed_over))

    def _do_edit_clue(self, state: Solved, event: Event) -> Solved:
        words = list(self.puzzle.words if self.puzzle and not self.is_out_of_date else ())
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
        checked, formulas = PuzzleFile(tuple(words)), find_formulas(self._boxes.texts["clues"])
        text = "\n".join([write_clues(checked.words), *formulas])
        self._boxes.replace(self._boxes.texts | {"clues": text})
        return self._solve(state)

    def _do_choose_formula(self, state: Solved, event: Event) -> Solved:
        chosen = event.choice(formulas := self._formulas(state))
        self._boxes.fill(formula=chosen)
        return self._solve(replace(state, choice=(formulas, chosen)))

    def _do_save(self, state: Solved, event: Event) -> None:
        self._read(state, event)
        if len(formulas := self._formulas(state)) > 1:
            raise WordGameError("There is more than one formula. Press Solve, and choose one.")
        self._say.download("puzzle.toml", self._drafted(formulas).to_text(), "application/toml")
        self._say("The puzzle is downloading as puzzle.toml.")

    def _do_waypoint(self, state: Solved, _: Event) -> None:
        location = (
            state.solution.cache.location if state.solution and not self.is_out_of_date else None
        )
        self._say.download(*waypoint_file(location, self._boxes.texts["title"]))

    def _do_open(self, state: Solved, event: Event) -> Solved:
        _, data = event.upload(MAX_BYTES)
        then = partial(self._opened, formulas=listed_formulas(data))
        return self._work_on(state, PuzzleFile.from_bytes(data), then)

    def _do_example(self, state: Solved, _: Event) -> Solved:
        return self._work_on(state, self._example, self._opened) if self._example else state

    def _solve(self, state: Solved) -> Solved:
        self._work.drop()
        # Typing may go on meanwhile, and that text is not what was solved.
        formulas = self._formulas(state)
        then = partial(self._solved, texts=self._boxes.texts, formulas=formulas)
        return self._work_on(state, self._drafted(formulas), then)

    def _work_on(
        self, state: Solved, puzzle: PuzzleFile, then: Callable[[Solved, Solution], Solved]
    ) -> Solved:
        def start() -> None:
            self._start("Solving…", self._solving(puzzle), then)

        start()
        return replace(state, again=start)

    def _solving(self, puzzle: PuzzleFile) -> Job[Solution]:
        lexicon = self._words.lexicon
        each_word = in_turn([diagnosing(word.clues, lexicon) for word in puzzle.words])
        diagnoses = yield from stage(each_word, 0, 0.8)
        yield 0.8
        cache = work_out(puzzle, lexicon) if leads_to_a_cache(puzzle) else Working([])
        return Solution(puzzle, lexicon, diagnoses, cache)

    def _opened(self, state: Solved, solution: Solution, formulas: Sequence[str] = ()) -> Solved:
        """A whole puzzle takes the boxes. Formulas to choose among go after its clues."""
        clues = "\n".join(
            [write_clues(solution.puzzle.words), *(formulas if len(formulas) > 1 else ())]
        )
        self._boxes.replace(
            {name: getattr(solution.puzzle, name) for name in _DETAILS} | {"clues": clues}
        )
        return self._solved(replace(state, passed_over={}), solution, self._boxes.texts, formulas)

    def _solved(
        self, state: Solved, solution: Solution, texts: Texts, formulas: Sequence[str]
    ) -> Solved:
        state, formulas = (
            self._with_solution(state, solution),
            formulas if len(formulas) > 1 else (),
        )
        if formulas:
            self._say("There is more than one formula. Choose the cache's, below.")
        return replace(state, texts=texts, checksum=_checksum(texts), formulas=formulas)

    def _with_solution(self, state: Solved, solution: Solution) -> Solved:
        found = " ".join(diagnosis.text for diagnosis in solution.diagnoses)
        self._say(f"{found} {solution.cache.location or solution.cache.obstacle}", "quiet")
        return replace(state, solution=solution)


def _checksum(texts: Texts) -> int:
    return crc32(repr(texts).encode())


def _clues_and_formula(texts: Texts) -> tuple[str, str]:
    return texts.get("clues", "").strip(), texts.get("formula", "").strip()


def _is_another_puzzle(old_text: str, new_text: str) -> bool:
    """Whether under half of the clues are the same. Mending one or two leaves the puzzle."""
    old, new = _clues_in(old_text), _clues_in(new_text)
    return 2 * len(old & new) < min(len(old), len(new))


def _clues_in(text: str) -> set[object]:
    try:
        return {clue for word in read_puzzle(text) for clue in word.clues}
    except WordGameError:
        return set()
