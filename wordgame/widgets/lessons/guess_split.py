"""How a guess splits the candidates, alone or beside a rival."""

from functools import lru_cache
from math import log2
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import clean_word, game_word
from wordgame.mastermind.reading import read_clues
from wordgame.mastermind.rules import Clue, Clues, as_clues
from wordgame.prose import counted
from wordgame.tables import plain
from wordgame.tables.rows import Rows
from wordgame.widgets.base.caching import cached
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel

if TYPE_CHECKING:
    from pandas import DataFrame

# A rank needs every guess tried on every candidate, and a visitor must not wait minutes for it.
_MOST_PAIRS_TO_RANK = 400_000_000


class _Figures(NamedTuple):
    words: int
    groups: int
    bits: float
    expected: float
    worst: int

    @classmethod
    def of(cls, table: Rows) -> "_Figures":
        sizes = [size for size in table.column("words") if size]
        total = sum(sizes)
        bits = sum(size / total * log2(total / size) for size in sizes)
        return cls(total, len(sizes), bits, sum(size**2 for size in sizes) / total, max(sizes))


class GuessSplit(WordsPanel):
    """The reader types a guess, and perhaps earlier clues, and sees the groups that it makes.

    A `rival` is shown beside it on the same scale, and each then has its rank among all guesses.
    """

    _template = "guess_split"

    def __init__(
        self,
        guess: str,
        clues: Clues = (),
        lexicon: Words = None,
        *,
        rival: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(lexicon, **options)
        self._split(guess, clues, rival)
        self._draw()

    @State
    def guess(self) -> str:
        """The guess that splits the words."""
        return self._guess

    @guess.setter
    def _set_guess(self, guess: str) -> None:
        self._split(guess, self._clues, self._rival)

    @State
    def rival(self) -> str | None:
        """The guess that it is compared with, if any."""
        return self._rival

    @rival.setter
    def _set_rival(self, rival: str | None) -> None:
        self._split(self._guess, self._clues, rival)

    @State
    def clues(self) -> tuple[Clue, ...]:
        """The clues before that guess."""
        return self._clues

    @clues.setter
    def _set_clues(self, clues: Clues) -> None:
        self._split(self._guess, clues, self._rival)

    @State
    def table(self) -> "DataFrame | None":
        """`tables.split` of the guess. It is None if no word fits the clues."""
        return self._tables[self._guess].frame() if self._tables else None

    value = guess.alias()

    def _context(self) -> dict[str, Any]:
        return {
            "guess": self._guess,
            "rival": self._rival or "",
            "clues": ", ".join(map(str, self._clues)),
            "sides": self._sides,
        }

    def _do_split(self, event: Event) -> None:
        typed = event.text("clues")
        clues = read_clues(typed) if typed.strip() else ()
        self._split(event.text("guess"), clues, event.text("rival").strip() or None)

    def _split(self, guess: str, clues: Clues, rival: str | None) -> None:
        checked = as_clues(clues)
        guess = clean_word(game_word(guess), len(checked[0].guess) if checked else None)
        rival = None if rival is None else game_word(rival)
        if rival and len(rival) != len(guess):
            raise WordGameError(f"{guess} and {rival} differ in length. Change or clear the rival.")
        self._guess: str = guess
        self._rival: str | None = rival
        self._clues: tuple[Clue, ...] = checked
        self._screen.fill(guess=guess, rival=rival or "", clues=", ".join(map(str, checked)))
        self._words_changed()

    def _words_changed(self) -> None:
        self._tables: dict[str, Rows] = {}
        self._sides: list[dict[str, Any]] = []
        guesses = filter(None, (self._guess, self._rival))
        try:
            self._tables = {g: _groups(g, self._clues, self._lexicon) for g in guesses}
        except WordGameError as error:
            self._screen.say(str(error), "bad")
            return
        figures = {guess: _Figures.of(table) for guess, table in self._tables.items()}
        most = max(each.worst for each in figures.values()) if self._rival else 0
        ranks = self._ranks(figures[self._guess].words) if self._rival else {}
        self._sides = [
            {
                "guess": guess,
                "rank": ranks.get(guess, ""),
                "figures": figures[guess],
                "chart": DrawnChart.named("split", table, most=most),
                "table": PlainTable.of(f"The groups of {guess}", table),
            }
            for guess, table in self._tables.items()
        ]
        self._screen.say(" ".join(self._summary(*each) for each in figures.items()))

    def _ranks(self, candidates: int) -> dict[str, str]:
        """Each guess's place in `tables.ranking`. A word that can't be suggested has none."""
        length = len(self._guess)
        if candidates * len(self._lexicon.words(length)) > _MOST_PAIRS_TO_RANK:
            return dict.fromkeys(self._tables, "Too many words to rank")
        ranking = _ranking(self._clues, self._lexicon, length)
        return {guess: _rank_of(guess, ranking) for guess in self._tables}

    def _summary(self, guess: str, figures: _Figures) -> str:
        unplayable = " It is not in the dictionary, so it could not be played."
        return (
            f"{guess} splits {counted(figures.words, 'word')} "
            f"into {counted(figures.groups, 'group')}. "
            f"On average it leaves {figures.expected:,.1f} and gains {figures.bits:.2f} bits."
            + unplayable
            * (guess not in self._lexicon)
        )


_groups = cached(plain.split)


@lru_cache(maxsize=2)
@cached
def _ranking(clues: tuple[Clue, ...], lexicon: Lexicon, length: int) -> dict[str, int]:
    """Each guess's rank by its bits. Guesses that tie share the first of their places."""
    first_with: dict[float, int] = {}
    ranked = enumerate(mastermind.rank_guesses(clues, lexicon, length=length), 1)
    return {each.guess: first_with.setdefault(round(each.bits, 9), place) for place, each in ranked}


def _rank_of(guess: str, ranking: dict[str, int]) -> str:
    if guess not in ranking:
        return "Not ranked"
    is_tied = list(ranking.values()).count(ranking[guess]) > 1
    return f"{'Joint rank' if is_tied else 'Rank'} {ranking[guess]:,} of {len(ranking):,}"
