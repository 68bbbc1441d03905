"""Strategies play every hidden word, live."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from wordgame import charts, tables
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.mastermind.solver import STRATEGIES, game_lengths, total_guesses
from wordgame.prose import joined
from wordgame.widgets.base.arguments import require, require_choice
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel

if TYPE_CHECKING:
    from pandas import DataFrame

# A visitor's button must not keep a shared server busy for minutes.
_MOST_WORDS = 15_000
_MOST_WORDS_TO_SEARCH = 2_000
_SEARCH_EFFORT = 2


class StrategyRace(WordsPanel):
    """A button that plays each strategy against every word, and compares the games' lengths."""

    _template = "strategy_race"

    def __init__(
        self,
        strategies: Sequence[str] = STRATEGIES,
        lexicon: Words = None,
        *,
        length: int = DEFAULT_LENGTH,
        label: str = "Run the race",
        **options: Any,
    ) -> None:
        require(strategies, Iterable, "a list of strategies")
        self._strategies = [strategies] if isinstance(strategies, str) else list(strategies)
        if not self._strategies:
            raise WordGameError("A race needs a strategy or more.")
        for strategy in self._strategies:
            require_choice(strategy, STRATEGIES, "strategy")
        self._length, self._label = check_length(length), label
        super().__init__(lexicon, **options)
        self._lengths: dict[str, dict[int, int]] = {}
        self._draw()

    @State
    def table(self) -> "DataFrame | None":
        """`tables.strategies`. It is None until the race has been run."""
        return tables.strategies(self._lengths) if self._lengths else None

    value = table.alias()

    def _context(self) -> dict[str, Any]:
        table = self.table
        return {
            "label": self._label,
            "strategies": self._strategies,
            "table": None if table is None else PlainTable.of("Guesses to find every word", table),
            "chart": None if table is None else self._chart,
        }

    def _words_changed(self) -> None:
        self._lengths = {}
        self._screen.say("")

    def _do_race(self, _: Event) -> None:
        if len(self._lexicon.words(self._length)) > _MOST_WORDS:
            raise WordGameError(
                f"A page races at most {_MOST_WORDS:,} words. Use `wordgame strategy` for more."
            )
        self._lengths = self._lengths or {name: self._play(name) for name in self._runners}
        self._chart = DrawnChart(charts.strategies, self._lengths)
        totals = (
            f"{name} takes {total_guesses(games):,} guesses"
            for name, games in self._lengths.items()
        )
        absent = len(self._runners) < len(self._strategies)
        note = " “best” sat out: on a list of this size it needs `wordgame strategy`." * absent
        self._screen.say(f"Over every hidden word, {joined(totals)}.{note}")

    @property
    def _is_searched_already(self) -> bool:
        return self._lexicon is Lexicon.default() and self._length == DEFAULT_LENGTH

    @property
    def _runners(self) -> list[str]:
        is_small = len(self._lexicon.words(self._length)) <= _MOST_WORDS_TO_SEARCH
        may_search = is_small or self._is_searched_already
        return [strategy for strategy in self._strategies if strategy != "best" or may_search]

    def _play(self, strategy: str) -> dict[int, int]:
        effort = None if self._is_searched_already else _SEARCH_EFFORT
        with self._working(f"“{strategy}” is playing every word…") as advance:
            return game_lengths(
                self._lexicon, strategy, length=self._length, effort=effort, progress=advance
            )
