"""What is each clue worth? The reader switches clues off, and changes their order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgame import tables
from wordgame.errors import WordGameError
from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import Clue, word_length
from wordgame.prose import counted, sentence
from wordgame.tables import plain
from wordgame.widgets.base.arguments import number_in, require
from wordgame.widgets.base.caching import cached
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.walks.puzzle_panel import PuzzlePanel, PuzzleSource

if TYPE_CHECKING:
    from pandas import DataFrame


class Row(NamedTuple):
    """A clue, by its index in the puzzle, and its switch."""

    clue: int
    is_on: bool


class ClueMixer(PuzzlePanel):
    """Counts the words that any choice and order of the clues leaves, and names none of them."""

    _template = "clue_mixer"

    def __init__(
        self,
        puzzle: PuzzleSource,
        lexicon: Words = None,
        *,
        which: int = 0,
        order: Iterable[int] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(puzzle, lexicon, **options)
        self._keep_place(self._places, self._place, self._return_to)
        self._show_word(which)
        if order is not None:
            self._set_order(order)
        self._screen.say("")
        self._draw()

    @State
    def order(self) -> tuple[int, ...]:
        """The indices of the clues that are switched on, from 0, in the order of use."""
        return tuple(row.clue for row in self._rows if row.is_on)

    @order.setter
    def _set_order(self, order: Iterable[int]) -> None:
        require(order, Iterable, "a list of the clues' indices")
        every = range(len(self._clues))
        chosen = [number_in(every or range(1), index, "order") for index in order]
        if len(set(chosen) & set(every)) < len(chosen):
            raise WordGameError("`order` names each of the puzzle's clues at most once.")
        others = [Row(index, False) for index in every if index not in chosen]
        self._arrange([Row(index, True) for index in chosen] + others)

    @State
    def clues(self) -> tuple[Clue, ...]:
        """The clues that are switched on, in the order of use."""
        return tuple(self._clues[index] for index in self.order)

    @State
    def table(self) -> "DataFrame":
        """`tables.elimination`, for those clues."""
        return tables.elimination(self.clues, self._lexicon)

    value = clues.alias()

    @property
    def _rows(self) -> list[Row]:
        return list(self._arrangements[self._which]) if self._puzzle else []

    def _study(self, puzzle: PuzzleFile) -> None:
        self._arrangements = [_as_given(clues) for clues in self._columns]

    def _arrange(self, rows: list[Row]) -> None:
        if self._puzzle:
            self._arrangements[self._which] = rows
            self._screen.say(self._describe(), "quiet")

    def _describe(self) -> str:
        every_word = len(self._lexicon.words(word_length(self._clues)))
        left = [every_word, *_cuts(self.clues, self._lexicon).column("remaining")][-1]
        used = counted(len(self.clues), "clue leaves", "clues leave")
        return sentence(f"{used} {counted(left, 'word')}.")

    def _shown(self) -> dict[str, Any]:
        return {
            "rows": self._rows,
            "headline": self._describe(),
            "is_as_given": self._rows == _as_given(self._clues),
            **_figures(self.clues, len(self._clues), self._lexicon),
        }

    def _shown_snapshot(self) -> dict[str, Any]:
        return self._shown()

    def _precompute(self) -> None:
        for clues in self._columns:
            one_off = (clues[:place] + clues[place + 1 :] for place in range(len(clues)))
            for used in filter(None, (clues, clues[::-1], *one_off)):
                _figures(used, len(clues), self._lexicon)["chart"].draw()

    def _places(self) -> Sequence[range]:
        rows = (range(2 * len(clues)) for clues in self._columns for _ in clues)
        return [range(len(self._columns)), *rows]

    def _place(self) -> Sequence[int]:
        rows = (2 * row.clue + row.is_on for rows in self._arrangements for row in rows)
        return [self._which, *rows]

    def _return_to(self, place: Sequence[int]) -> None:
        numbers = iter(place)
        self._which = next(numbers)
        for which, clues in enumerate(self._columns):
            rows = [Row(clue, bool(on)) for clue, on in (divmod(next(numbers), 2) for _ in clues)]
            if len({row.clue for row in rows}) == len(clues):
                self._arrangements[which] = rows

    def _do_switch(self, event: Event) -> None:
        clue = event.number(range(len(self._clues)))
        self._arrange([Row(index, is_on != (index == clue)) for index, is_on in self._rows])

    def _do_earlier(self, event: Event) -> None:
        self._move(event, -1)

    def _do_later(self, event: Event) -> None:
        self._move(event, 1)

    def _move(self, event: Event, by: int) -> None:
        clue, rows = event.number(range(len(self._clues))), self._rows
        position = [row.clue for row in rows].index(clue)
        rows.insert(max(position + by, 0), rows.pop(position))
        self._arrange(rows)
        self._screen.focus(f"[data-do={event.action}][value='{clue}']")

    def _do_reverse(self, _: Event) -> None:
        self._arrange(self._rows[::-1])

    def _do_restore(self, _: Event) -> None:
        self._arrange(_as_given(self._clues))


def _as_given(clues: Sequence[Clue]) -> list[Row]:
    return [Row(index, True) for index in range(len(clues))]


_cuts = lru_cache(maxsize=8)(cached(plain.elimination))


@lru_cache(maxsize=8)
def _figures(clues: tuple[Clue, ...], room: int, lexicon: Lexicon) -> dict[str, Any]:
    table = _cuts(clues, lexicon)
    return {
        "table": PlainTable.of("The clues, in this order", table),
        "chart": DrawnChart.named("elimination", table, clues=room) if clues else None,
    }
