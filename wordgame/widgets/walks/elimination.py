"""The dictionary's way through a puzzle: cross words off, a clue at a time."""

from typing import Any

from wordgame import charts, tables
from wordgame.lexicon.spelling import clean_word
from wordgame.mastermind.play.attempt import why_not
from wordgame.mastermind.rules import candidates
from wordgame.prose import counted, sentence
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.walks.walk import PuzzlePanel


class Elimination(PuzzlePanel):
    """Steps through the clues, with the table, the chart, the survivors and "why not?"."""

    _template = "elimination.html"

    def _last_step(self, which: int) -> int:
        return len(self._hidden_words[which].clues)

    def _survivors(self) -> list[str]:
        return candidates(
            self._clues[: self._step], self._lexicon, length=len(self._clues[0].guess)
        )

    def _describe(self) -> str:
        return self._headline(len(self._survivors()))

    def _headline(self, remaining: int) -> str:
        left = counted(remaining, "word")
        if not self._step:
            return sentence(f"{left} could be the hidden one before any clue.")
        return f"Clue {self._step}, {self._clues[self._step - 1]}, leaves {left}."

    def _shown(self) -> dict[str, Any]:
        survivors = self._survivors()
        table = tables.elimination(self._clues[: self._step], self._lexicon)
        return {
            "headline": self._headline(len(survivors)),
            "sheet": PlainTable.of("Elimination so far", table),
            "chart": charts.elimination(table, clues=len(self._clues)) if self._step else None,
            "survivors": self._lexicon.listed(survivors),
            "remaining": len(survivors),
        }

    def _do_why_not(self, event: Event) -> None:
        word = clean_word(event.text("word"), len(self._clues[0].guess))
        if reason := why_not(word, self._clues):
            later = self._step and not why_not(word, self._clues[: self._step])
            self._say(f"It fits the clues so far, but {reason}" if later else reason)
        elif word in self._lexicon:
            self._say(f"No reason at all: {word} fits every clue.", "good")
        else:
            self._say(f"{word} fits every clue, but it is not in the dictionary.")
