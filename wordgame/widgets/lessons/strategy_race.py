"""Strategies play every hidden word, live."""

from collections.abc import Sequence
from typing import Any

from wordgame import charts, tables
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.mastermind.solver import STRATEGIES, game_lengths
from wordgame.prose import joined
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.word_picker import Words, WordsPanel

# A visitor's button must not keep a shared server busy for minutes.
_MOST_WORDS = 15_000
_MOST_WORDS_TO_SEARCH = 2_000
_SEARCH_EFFORT = 2


class StrategyRace(WordsPanel):
    """A button that plays each strategy against every word, and compares the games' lengths."""

    _template = "strategy_race.html"

    def __init__(
        self,
        strategies: Sequence[str] = STRATEGIES,
        lexicon: Words = None,
        *,
        length: int = DEFAULT_LENGTH,
        label: str = "Run the race",
    ) -> None:
        super().__init__(lexicon)
        self._strategies = [strategies] if isinstance(strategies, str) else strategies
        self._length, self._label = length, label
        self._result: dict[str, Any] = {}
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {"label": self._label, "result": self._result}

    def _words_changed(self) -> None:
        self._result = {}
        self._say("")

    def _do_race(self, _: Event) -> None:
        if len(self._lexicon.words(self._length)) > _MOST_WORDS:
            raise WordGameError(
                f"A page races at most {_MOST_WORDS:,} words. Use `wordgame strategy` for more."
            )
        if not self._result:
            lengths = {strategy: self._play(strategy) for strategy in self._runners}
            sheet = PlainTable.of("Guesses to find every word", tables.strategies(lengths))
            self._result = {"sheet": sheet, "chart": charts.strategies(lengths)}
        totals = (f"{row[0]} takes {row[2]:,} guesses" for row in self._result["sheet"].rows)
        absent = len(self._runners) < len(self._strategies)
        note = " “best” sat out: on a list of this size it needs `wordgame strategy`." * absent
        self._say(f"Over every hidden word, {joined(totals)}.{note}")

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
