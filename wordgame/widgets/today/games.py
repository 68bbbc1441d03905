"""The usual game panels, each fixed to one date's game."""

from collections.abc import Callable
from datetime import date
from typing import Any

from wordgame.formats.daily_games import daily
from wordgame.jobs import Job, at_once
from wordgame.lexicon import Lexicon
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.transport import as_widget
from wordgame.widgets.games.anagram_board import AnagramBoard
from wordgame.widgets.games.game_panel import GamePanel
from wordgame.widgets.games.mastermind_game import MastermindGame
from wordgame.widgets.games.puzzle_game import PuzzleGame

# It is told the player's date, whether the game is over, how it stands, and the turns it took.
Report = Callable[[date, bool, str, int], None]


class _OfTheDay(GamePanel[Any]):
    def __init__(self, day: date, kind: str, report: Report, variety: str) -> None:
        self._shared, self._report = daily(day)[kind].game, report
        self._save_prefix = f"daily.{day}."
        super().__init__(variety, Lexicon.default())  # type: ignore[call-arg, arg-type]

    def _deal(self, lexicon: Lexicon) -> Job[Any]:
        return at_once(lambda: self._from_share(self._shared, lexicon))

    def _context(self) -> dict[str, Any]:
        return super()._context() | {"is_daily": True, "is_setting_up": False}

    def _for_script(self) -> dict[str, Any]:
        """The start page leads to Today in any case."""
        return super()._for_script() | {"progress": None}

    def _do_open_link(self, event: Event) -> None:
        """The page's link names a day, and is for the panel above."""

    def _keep(self) -> None:
        super()._keep()
        if self._game.under_way or self._game.decided:
            self._report(self._screen.today, self._game.decided, *self._outcome())

    def _outcome(self) -> tuple[str, int]:
        return self._marked()[1], 0


class _Word(_OfTheDay, MastermindGame):
    def _outcome(self) -> tuple[str, int]:
        (mark,), summary = self._marked()
        assessments = " ".join(str(clue.assessment) for clue in self._game.columns[0])
        return f"{summary} ({assessments})".removesuffix(" ()"), mark.tries * (
            mark.ending == "solved"
        )


class _Puzzle(_OfTheDay, PuzzleGame):
    pass


class _Rounds(_OfTheDay, AnagramBoard):
    def _sets_best(self) -> bool:
        """Someone else may have told the answers."""
        return False


_PANELS = {"word": (_Word, "solo"), "puzzle": (_Puzzle, "easy"), "rounds": (_Rounds, "five")}


def game_of_the_day(day: date, kind: str, report: Report) -> Any:
    panel, variety = _PANELS[kind]
    return as_widget(panel)(day, kind, report, variety)
