"""Steps through the making of a puzzle's key, and on to the cache."""

from typing import Any

from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.geocache import Location
from wordgame.prose import joined
from wordgame.teaching.cache_working import work_out
from wordgame.widgets.base.caching import cached
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.walk import Walk
from wordgame.widgets.walks.waypoint import waypoint_file


class CacheFinder(Walk):
    """Builds the digit key a step at a time, fills in the formula, and shows the place."""

    _template = "cache_finder"

    @State
    def location(self) -> Location | None:
        """The cache's place, once the last step has shown it."""
        is_shown = self._puzzle and self.step == self._last and not self._is_out_of_date
        return self._working_out.location if is_shown else None

    def _study(self, puzzle: PuzzleFile) -> None:
        self._working_out = cached(work_out)(puzzle, self._lexicon)

    def _last_step(self, which: int) -> int:
        return len(self._working_out.stages)

    def _describe(self) -> str:
        if not self.step:
            return "Nothing is shown yet."
        stage = self._working_out.stages[self.step - 1]
        shown = [*map(" ".join, stage.words), *stage.formulas[1:]]
        return f"{stage.text} {stage.location or joined(shown)}"

    def _shown(self) -> dict[str, Any]:
        return {
            "stages": self._working_out.stages[: self.step],
            "location": self.location,
            "doubts": self._working_out.doubts,
            "obstacle": self._working_out.obstacle,
        }

    def _do_waypoint(self, _: Event) -> None:
        self._screen.download(
            *waypoint_file(self.location, self._puzzle.title if self._puzzle else None)
        )
