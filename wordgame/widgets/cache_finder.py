"""From a puzzle's two words to its key, and on to the cache."""

from typing import Any, NamedTuple

from wordgame import geocache
from wordgame.errors import WordGameError
from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.mastermind.rules import candidates
from wordgame.prose import counted, joined
from wordgame.widgets.event import Event
from wordgame.widgets.puzzle_editor import word_titles
from wordgame.widgets.puzzle_panel import PuzzlePanel


class Stage(NamedTuple):
    """One step of the working: a sentence, and tiles or a formula to go with it."""

    text: str
    words: tuple[str, ...] = ()
    changed: int | None = None
    numbered: bool = False
    formulas: tuple[str, ...] = ()


class CacheFinder(PuzzlePanel):
    """Builds the digit key a step at a time, fills in the formula, and shows the place."""

    _template = "cache_finder.html"

    def _study(self, puzzle: PuzzleFile) -> None:
        self._stages: list[Stage] = []
        self._location: geocache.Location | None = None
        self._obstacle = ""
        try:
            self._work_out(puzzle)
        except WordGameError as error:
            self._obstacle = str(error)

    def _work_out(self, puzzle: PuzzleFile) -> None:
        first, second = self._answers(puzzle)
        steps = geocache.key_steps(first, second)
        self._stages += [
            Stage("Take the two words.", (first, second)),
            Stage("Sort their ten letters.", (steps.letters,)),
        ]
        letters = steps.letters
        for position, old, new in steps.replacements:
            letters = letters[:position] + new + letters[position + 1 :]
            text = f"A repeated {old} becomes {new}, the next letter that is not yet taken."
            self._stages.append(Stage(text, (letters,), position))
        self._stages.append(
            Stage("Sort again, and number from 0 to 9.", (steps.key,), numbered=True)
        )
        if puzzle.formula:
            self._location = geocache.locate(puzzle.formula, steps.key)
            filled = geocache.fill(puzzle.formula, steps.key)
            self._stages += [
                Stage(
                    "Put each letter's digit into the formula.", formulas=(puzzle.formula, filled)
                ),
                Stage("Read it as degrees and minutes."),
            ]

    def _answers(self, puzzle: PuzzleFile) -> list[str]:
        if len(puzzle.words) != 2:
            raise WordGameError("A digit key needs two hidden words, and this puzzle has one.")
        answers = []
        for title, (_, clues) in zip(word_titles(puzzle), puzzle.words, strict=True):
            words = candidates(clues, self._lexicon)
            if len(words) != 1:
                fit = counted(len(words), "word")
                raise WordGameError(f"{title} is not settled ({fit} fit), so there is no key yet.")
            if self._lexicon.is_unlisted(words[0]):
                raise WordGameError(f"{title} is one that this workbook does not print.")
            answers.append(words[0])
        return answers

    def _last_step(self, which: int) -> int:
        return len(self._stages)

    def _describe(self) -> str:
        if not self._step:
            return "Nothing is shown yet."
        stage = self._stages[self._step - 1]
        at_the_end = self._location and self._step == len(self._stages)
        shown = [
            *map(" ".join, stage.words),
            *stage.formulas[1:],
            *[str(self._location)] * bool(at_the_end),
        ]
        return f"{stage.text} {joined(shown)}"

    def _shown(self) -> dict[str, Any]:
        return {
            "stages": self._stages[: self._step],
            "location": self._location,
            "obstacle": self._obstacle,
        }

    def _do_waypoint(self, _: Event) -> None:
        if self._location and self._puzzle:
            waypoint = geocache.to_gpx(self._location, self._puzzle.title or "Cache")
            self._download("cache.gpx", waypoint, "application/gpx+xml")
