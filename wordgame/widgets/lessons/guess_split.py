"""How one guess splits the candidates."""

from math import log2
from typing import Any

from wordgame import charts, tables
from wordgame.lexicon.spelling import game_word
from wordgame.mastermind.reading import read_clues
from wordgame.mastermind.rules import Clues, as_clues
from wordgame.prose import counted
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.word_picker import Words, WordsPanel


class GuessSplit(WordsPanel):
    """The reader types a guess, and perhaps earlier clues, and sees the groups that it makes."""

    _template = "guess_split.html"

    def __init__(self, guess: str, clues: Clues = (), lexicon: Words = None) -> None:
        super().__init__(lexicon)
        self._typed = {"guess": guess, "clues": ", ".join(map(str, as_clues(clues)))}
        self._result: dict[str, Any] = {"sheet": None}
        self._guarded(self._words_changed)

    def _context(self) -> dict[str, Any]:
        return self._typed | self._result

    def _do_split(self, event: Event) -> None:
        self._typed = {name: event.text(name) for name in self._typed}
        self._words_changed()

    def _words_changed(self) -> None:
        guess = game_word(self._typed["guess"])
        clues = read_clues(self._typed["clues"]) if self._typed["clues"].strip() else []
        table = tables.split(guess, clues, self._lexicon)
        sizes = [size for size in table["words"] if size]
        total = sum(sizes)
        expected = sum(size**2 for size in sizes) / total
        bits = sum(size / total * log2(total / size) for size in sizes)
        self._result = {
            "sheet": PlainTable.of(f"The groups of {guess}", table),
            "chart": charts.split(table),
        }
        unplayable = (
            ""
            if guess in self._lexicon
            else " It is not in the dictionary, so it could not be played."
        )
        self._say(
            f"{guess} splits {counted(total, 'word')} into {counted(len(sizes), 'group')}. "
            f"On average it leaves {expected:,.1f} and gains {bits:.2f} bits.{unplayable}"
        )
