"""The dictionary's way through a puzzle: cross words off, a clue at a time."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from wordgame import charts, tables
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import clean_word
from wordgame.mastermind.play.attempt import why_not
from wordgame.mastermind.rules import Clue, candidates, word_length
from wordgame.prose import counted, sentence
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.walk import Walk

if TYPE_CHECKING:
    from pandas import DataFrame

# Charts are slow to draw, and a slider goes back and forth over the same steps.
_STEPS_KEPT = 16


class Elimination(Walk):
    """Steps through the clues, with the table, the charts, the survivors and "why not?"."""

    _template = "elimination"

    @State
    def candidates(self) -> list[str]:
        """The words that fit the clues up to this step."""
        if not self._puzzle:
            return []
        return candidates(self._used, self._lexicon, length=self._length)

    @State
    def table(self) -> "DataFrame":
        """`tables.elimination`, for the clues up to this step."""
        return tables.elimination(self._used, self._lexicon)

    @property
    def _used(self) -> tuple[Clue, ...]:
        return self._clues[: self.step]

    @property
    def _length(self) -> int:
        return word_length(self._clues)

    def _last_step(self, which: int) -> int:
        return len(self._columns[which])

    def _describe(self) -> str:
        return self._headline(len(self.candidates))

    def _headline(self, remaining: int) -> str:
        left = counted(remaining, "word")
        if not self.step:
            return sentence(f"{left} could be the hidden one before any clue.")
        return f"Clue {self.step}, {self._clues[self.step - 1]}, leaves {left}."

    def _shown(self) -> dict[str, Any]:
        survivors = self.candidates
        return {
            "headline": self._headline(len(survivors)),
            "survivors": self._lexicon.listed(survivors),
            "remaining": len(survivors),
            # Until there is a clue to show, the page needs neither pandas nor matplotlib.
            "figures": self.step and _figures(self._used, len(self._clues), self._lexicon),
            "letters": self.step and _letters(self._used, self._lexicon),
        }

    def _shown_still(self) -> dict[str, Any]:
        return {"figures": [_figures(clues, len(clues), self._lexicon) for clues in self._columns]}

    def _do_why_not(self, event: Event) -> None:
        word = clean_word(event.text("word"), self._length)
        # Only the clues on show are consulted: the others would tell the reader the answer.
        fits = "every clue" if self._used == self._clues else "every clue so far"
        if reason := why_not(word, self._used):
            self._screen.say(reason)
        elif word not in self._lexicon:
            self._screen.say(f"{word} is not in the dictionary.")
        elif not self.step:
            self._screen.say(f"No clue has been used yet, so nothing rules {word} out.")
        else:
            self._screen.say(f"No reason at all: {word} fits {fits}.", "good")


@lru_cache(maxsize=_STEPS_KEPT)
def _figures(clues: tuple[Clue, ...], room: int, lexicon: Lexicon) -> dict[str, Any]:
    causes = tables.elimination_causes(clues, lexicon)
    return {
        "table": PlainTable.of("Words crossed off, by cause", causes.drop(columns="before")),
        "fall": DrawnChart(charts.elimination, causes, clues=room),
        "causes": DrawnChart(charts.elimination_causes, causes),
    }


@lru_cache(maxsize=_STEPS_KEPT)
def _letters(clues: tuple[Clue, ...], lexicon: Lexicon) -> DrawnChart:
    return DrawnChart(charts.letter_positions, tables.letter_positions(clues, lexicon))
