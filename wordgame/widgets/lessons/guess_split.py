"""How one guess splits the candidates."""

from math import log2
from typing import Any

from pandas import DataFrame

from wordgame import charts, tables
from wordgame.errors import WordGameError
from wordgame.lexicon.spelling import clean_word, game_word
from wordgame.mastermind.reading import read_clues
from wordgame.mastermind.rules import Clue, Clues, as_clues
from wordgame.prose import counted
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel


class GuessSplit(WordsPanel):
    """The reader types a guess, and perhaps earlier clues, and sees the groups that it makes."""

    _template = "guess_split"

    def __init__(
        self, guess: str, clues: Clues = (), lexicon: Words = None, **options: Any
    ) -> None:
        super().__init__(lexicon, **options)
        self._split(guess, clues)
        self._draw()

    @State
    def guess(self) -> str:
        """The guess that splits the words."""
        return self._guess

    @guess.setter
    def _set_guess(self, guess: str) -> None:
        self._split(guess, self._clues)

    @State
    def clues(self) -> tuple[Clue, ...]:
        """The clues before that guess."""
        return self._clues

    @clues.setter
    def _set_clues(self, clues: Clues) -> None:
        self._split(self._guess, clues)

    @State
    def table(self) -> DataFrame | None:
        """`tables.split`. It is None if no word fits the clues."""
        return None if self._table is None else self._table.copy()

    value = guess.alias()

    def _context(self) -> dict[str, Any]:
        table = self._table
        return {
            "guess": self._guess,
            "clues": ", ".join(map(str, self._clues)),
            "table": None
            if table is None
            else PlainTable.of(f"The groups of {self._guess}", table),
            "chart": None if table is None else self._chart,
        }

    def _do_split(self, event: Event) -> None:
        typed = event.text("clues")
        self._split(event.text("guess"), read_clues(typed) if typed.strip() else ())

    def _split(self, guess: str, clues: Clues) -> None:
        checked = as_clues(clues)
        guess = clean_word(game_word(guess), len(checked[0].guess) if checked else None)
        self._guess: str = guess
        self._clues: tuple[Clue, ...] = checked
        self._screen.fill(guess=guess, clues=", ".join(map(str, checked)))
        self._words_changed()

    def _words_changed(self) -> None:
        try:
            self._table: DataFrame | None = tables.split(self._guess, self._clues, self._lexicon)
        except WordGameError as error:
            self._table = None
            self._screen.say(str(error), "bad")
        else:
            self._chart = DrawnChart(charts.split, self._table)
            self._sum_up(self._guess, self._table)

    def _sum_up(self, guess: str, table: DataFrame) -> None:
        sizes = [size for size in table["words"] if size]
        total = sum(sizes)
        expected = sum(size**2 for size in sizes) / total
        bits = sum(size / total * log2(total / size) for size in sizes)
        unplayable = (
            ""
            if guess in self._lexicon
            else " It is not in the dictionary, so it could not be played."
        )
        self._screen.say(
            f"{guess} splits {counted(total, 'word')} into {counted(len(sizes), 'group')}. "
            f"On average it leaves {expected:,.1f} and gains {bits:.2f} bits.{unplayable}"
        )
