"""A prediction of a race: its winner, and the margin."""

from collections.abc import Callable, Mapping, Sequence
from math import inf, isclose
from typing import Any

from wordgame.prose import joined
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen

# Each margin, with the lead in guesses a word at which the next one takes over.
MARGINS = {"Under 0.1": 0.1, "0.1 to 0.5": 0.5, "Over 0.5": inf}


class RaceBet(Part):
    """Each half is made once, and stands. `runners` gives those of `names` that can run now."""

    def __init__(
        self, screen: Screen, names: Sequence[str], runners: Callable[[], Sequence[str]]
    ) -> None:
        self._screen, self._names, self._runners = screen, list(names), runners
        self.winner: str | None = None
        self.margin: str | None = None
        self.is_skipped = False

    @property
    def is_open(self) -> bool:
        """Whether the race has to wait. One runner leaves nothing to predict."""
        return len(self._runners()) > 1 and not (self.is_skipped or (self.winner and self.margin))

    def context(self) -> dict[str, Any]:
        offered = [name for name in self._names if name in self._runners() or name == self.winner]
        bet = {
            "names": offered,
            "margins": list(MARGINS),
            "winner": self.winner,
            "margin": self.margin,
            "is_open": self.is_open,
        }
        return {"bet": bet} if len(offered) > 1 and not self.is_skipped else {}

    def verdict(self, means: Mapping[str, float]) -> str:
        """How the prediction fared, given each runner's mean guesses."""
        if not (self.winner and self.margin) or len(means) < 2:
            return ""
        least, next_least = sorted(means.values())[:2]
        winners = [name for name, mean in means.items() if isclose(mean, least)]
        lead = next_least - least
        margin = next(label for label, limit in MARGINS.items() if lead < limit)
        praise = {
            (True, True): "Well predicted.",
            (True, False): "Right winner, wrong margin.",
            (False, True): "Right margin, wrong winner.",
            (False, False): "Not this time.",
        }[self.winner in winners, self.margin == margin]
        names = joined(f"“{name}”" for name in winners)
        result = "tie" if len(winners) > 1 else f"wins, by {lead:.3f} guesses a word"
        return f"{praise} {names} {result}."

    def places(self) -> list[range]:
        return [range(len(self._names) + 1), range(len(MARGINS) + 1)]

    def place(self) -> list[int]:
        return [[None, *self._names].index(self.winner), [None, *MARGINS].index(self.margin)]

    def return_to(self, place: Sequence[int]) -> None:
        self.winner, self.margin = [None, *self._names][place[0]], [None, *MARGINS][place[1]]

    def _do_pick_winner(self, event: Event) -> None:
        if not self.winner:
            self.winner = event.choice(self._runners())
            self._say_what_is_next()

    def _do_pick_margin(self, event: Event) -> None:
        if not self.margin:
            self.margin = event.choice(MARGINS)
            self._say_what_is_next()

    def _say_what_is_next(self) -> None:
        missing = "a winner" if self.margin else "a margin"
        self._screen.say(f"Now pick {missing}." if self.is_open else "Now see if you are right.")
