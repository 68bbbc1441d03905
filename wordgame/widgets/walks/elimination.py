"""The dictionary's way through a puzzle: cross words off, a clue at a time."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from wordgame import tables
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import clean_word
from wordgame.mastermind.play.attempt import why_not
from wordgame.mastermind.rules import Clue, candidates, word_length
from wordgame.prose import counted, sentence
from wordgame.tables import plain
from wordgame.widgets.base.caching import cached
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.walk import Walk

if TYPE_CHECKING:
    from pandas import DataFrame

# Charts are slow to draw, and a slider goes back and forth over the same steps.
_STEPS_KEPT = 16
_MOST_SHOWN = 60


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
        return self._headline(_survivors(self._used, self._length, self._lexicon)[0])

    def _headline(self, remaining: int) -> str:
        left = counted(remaining, "word")
        if not self.step:
            return sentence(f"{left} could be the hidden one before any clue.")
        return f"Clue {self.step}, {self._clues[self.step - 1]}, leaves {left}."

    def _shown(self) -> dict[str, Any]:
        remaining, survivors = _survivors(self._used, self._length, self._lexicon)
        return {
            "headline": self._headline(remaining),
            "survivors": survivors,
            "remaining": remaining,
            "figures": self.step and _figures(self._used, len(self._clues), self._lexicon),
        }

    def _shown_snapshot(self) -> dict[str, Any]:
        return {"figures": [_figures(clues, len(clues), self._lexicon) for clues in self._columns]}

    def _precompute(self) -> None:
        for clues in self._columns:
            for step in range(1, len(clues) + 1):
                figures = _figures(clues[:step], len(clues), self._lexicon)
                for chart in ("fall", "causes", "letters"):
                    figures[chart].draw()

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
@cached
def _survivors(clues: tuple[Clue, ...], length: int, lexicon: Lexicon) -> tuple[int, list[str]]:
    """How many words fit, and the first of them."""
    words = candidates(clues, lexicon, length=length)
    return len(words), lexicon.listed(words)[:_MOST_SHOWN]


@lru_cache(maxsize=_STEPS_KEPT)
def _figures(clues: tuple[Clue, ...], room: int, lexicon: Lexicon) -> dict[str, Any]:
    causes = plain.elimination_causes(clues, lexicon)
    letters = plain.letter_positions(clues, lexicon)
    return {
        "letters": DrawnChart.named("letter_positions", letters),
        "letter_table": PlainTable.of("Surviving words with each letter in each position", letters),
        "table": PlainTable.of("Words crossed off, by cause", causes.without("before")),
        "fall": DrawnChart.named("elimination", causes, clues=room),
        "causes": DrawnChart.named("elimination_causes", causes),
    }
