"""Strategies play every hidden word, live."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.jobs import Job, finish, in_turn
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length, clean_word
from wordgame.mastermind.filtering import RuleLike
from wordgame.mastermind.pools import pool_words
from wordgame.mastermind.ranking import check_rule
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.mastermind.solver import STRATEGIES, Strategy, playing_out, total_guesses
from wordgame.mastermind.strategy_tree import weighted_lengths
from wordgame.prose import counted, joined
from wordgame.tables import plain
from wordgame.tables.masking import shown
from wordgame.widgets.base.arguments import require, require_choice
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.caching import cached_job
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.lessons.race_bet import RaceBet
from wordgame.widgets.lessons.race_runners import Strategies, named_runners

if TYPE_CHECKING:
    from pandas import DataFrame

# A visitor's button must not keep a shared server busy for minutes.
_MOST_WORDS = 15_000
_MOST_WORDS_TO_SEARCH = 2_000
_SEARCH_EFFORT = 2

# The lengths of a runner's games: counted, and weighted by the pool.
Games: TypeAlias = tuple[dict[int, int], dict[int, int]]


class StrategyRace(WordsPanel):
    """A button that plays each strategy against every word, and compares the games' lengths.

    With `predict`, the race waits until the reader has picked its winner and the margin.
    """

    _template = "strategy_race"

    def __init__(
        self,
        strategies: Strategies = STRATEGIES,
        lexicon: Words = None,
        *,
        length: int = DEFAULT_LENGTH,
        label: str = "Run the race",
        pool: str = "accepted",
        opener: str | None = None,
        predict: bool = False,
        rule: RuleLike = "mastermind",
        **options: Any,
    ) -> None:
        self._strategies = named_runners(strategies)
        require_choice(pool, mastermind.POOLS, "pool")
        require(predict, bool, "True or False as `predict`")
        if predict and len(self._strategies) < 2:
            raise WordGameError("A prediction needs two strategies or more.")
        self._rule = check_rule(rule)
        self._length, self._label, self._pool = check_length(length), label, pool
        self._opener = None if opener is None else clean_word(opener, self._length)
        super().__init__(lexicon, **options)
        self._results: dict[str, Games] = {}
        self._lengths: dict[str, dict[int, int]] = {}
        # The same games, each counted as often as its word is hidden.
        self._weighted: dict[str, dict[int, int]] = {}
        self._bet = self._take_bets() if predict else None
        self._draw()

    @State
    def table(self) -> "DataFrame | None":
        """`tables.strategies`. It is None until the race has been run."""
        return plain.strategies(self._lengths, self._means).frame() if self._lengths else None

    @State
    def choice(self) -> str | None:
        """The winner that the reader predicts, once the margin is picked too."""
        return self._bet.winner if self._bet and self._bet.margin else None

    value = table.alias()

    def _take_bets(self) -> RaceBet:
        names = list(self._strategies)
        bet = self._hold(RaceBet(self._screen, names, lambda: self._runners))
        subject = repr((self._label, names, self._pool, self._opener))
        kind = type(self).__name__
        self._hold(Bookmark(self._storage, kind, subject, bet.places, bet.place, bet.return_to))
        return bet

    def _context(self) -> dict[str, Any]:
        table = plain.strategies(self._lengths, self._means) if self._lengths else None
        return {
            "label": self._label,
            "strategies": list(self._strategies),
            "pool": self._pool,
            "opener": self._opener and shown(self._opener, self._lexicon),
            "table": None if table is None else PlainTable.of("Guesses to find every word", table),
            "chart": None if table is None else self._chart,
            "worst_case": self._worst_case(),
        }

    def _words_changed(self) -> None:
        self._long_work.drop()
        self._results, self._lengths, self._weighted = {}, {}, {}
        self._screen.say("")

    def _precompute(self) -> None:
        with suppress(WordGameError):
            self._check_size()
            finish(self._racing())
            self._chart.draw()

    def _snapshot_context(self) -> dict[str, Any]:
        """A saved notebook has no button, so it gets the finished race."""
        if self._lengths:
            return self._context()
        message = self._screen.message
        try:
            with suppress(WordGameError):
                self._check_size()
                finish(self._racing())
            return self._context()
        finally:
            # The panel itself still waits for its press.
            self._lengths, self._weighted, self._screen.message = {}, {}, message

    def _check_size(self) -> None:
        if len(self._lexicon.words(self._length)) > _MOST_WORDS:
            raise WordGameError(f"A page races at most {_MOST_WORDS:,} words. Try a shorter list.")
        if not self._runners:
            raise WordGameError(f"“best” cannot run here: {self._why_no_search}.")

    def _do_race(self, _: Event) -> None:
        self._check_size()
        if self._opener:
            self._lexicon.require(self._opener)
        if self._bet and self._bet.is_open:
            raise WordGameError("Pick a winner and a margin first.")
        if not self._long_work.is_running:
            self._long_work.start("Playing every word…", self._racing())

    def _do_reveal(self, event: Event) -> None:
        if self._bet:
            self._bet.is_skipped = True
        self._do_race(event)

    def _racing(self) -> Job[None]:
        if not self._results:
            runners = self._runners
            runs = yield from in_turn(list(map(self._running, runners)))
            self._results = dict(zip(runners, runs, strict=True))
        if not self._lengths:
            results = self._results
            self._lengths = {name: games for name, (games, _) in results.items()}
            self._weighted = {name: weighted for name, (_, weighted) in results.items()}
            drawn = tuple((name, tuple(games.items())) for name, games in self._weighted.items())
            self._chart = DrawnChart.named("strategies", drawn)
        verdict = self._bet.verdict(self._means) if self._bet else ""
        absent = [name for name in self._strategies if name not in self._lengths]
        notes = [f"“{name}” sat out: {self._why_no_search}." for name in absent]
        self._screen.say(" ".join(filter(None, [verdict, self._totals(), *notes])))

    @property
    def _means(self) -> dict[str, float]:
        return {
            name: total_guesses(games) / sum(games.values())
            for name, games in self._weighted.items()
        }

    def _totals(self) -> str:
        if self._pool == "familiar":
            means = (f"{name} takes {mean:.2f} guesses" for name, mean in self._means.items())
            return f"On average, with familiar words hidden more often, {joined(means)}."
        totals = (
            f"{name} takes {counted(total_guesses(games), 'guess', 'guesses')}"
            for name, games in self._lengths.items()
        )
        return f"Over every hidden word, {joined(totals)}."

    def _worst_case(self) -> str:
        """Why the winner's longest game is not the shortest, if it is not."""
        if not self._lengths:
            return ""
        means, worst = self._means, {name: max(games) for name, games in self._lengths.items()}
        winner = min(means, key=lambda name: (means[name], worst[name]))
        safest = min(worst, key=lambda name: (worst[name], means[name]))
        if winner == safest:
            return ""
        late = sum(words for turns, words in self._lengths[winner].items() if turns > worst[safest])
        reason = (
            "It plays for the lowest mean, so it will let a few games run long to shorten many."
            if self._strategies[winner] == "best"
            else "A few long games hardly move a mean."
        )
        return (
            f"“{winner}” has the best mean, but not the best worst case: “{safest}” never needs "
            f"more than {worst[safest]} guesses, and “{winner}” does for {counted(late, 'word')}. "
            f"{reason}"
        )

    @property
    def _is_searched_already(self) -> bool:
        is_shipped = self._lexicon is Lexicon.default() and self._length == DEFAULT_LENGTH
        return is_shipped and self._opener is None

    @property
    def _pool_size(self) -> int:
        return len(pool_words(self._lexicon, self._length, self._pool))

    @property
    def _why_no_search(self) -> str:
        if self._rule != "mastermind":
            return "it searches only under our own rule"
        return (
            f"it searches up to {_MOST_WORDS_TO_SEARCH:,} words, "
            f"and the dictionary in use has {self._pool_size:,} that may be hidden"
        )

    @property
    def _runners(self) -> list[str]:
        may_search = self._is_searched_already or self._pool_size <= _MOST_WORDS_TO_SEARCH
        may_search &= self._rule == "mastermind"
        return [name for name, each in self._strategies.items() if each != "best" or may_search]

    def _running(self, name: str) -> Job[Games]:
        strategy = self._strategies[name]
        effort = _SEARCH_EFFORT if strategy == "best" and not self._is_searched_already else None
        terms = self._length, self._pool, self._opener, self._rule, effort
        try:
            return (yield from _playing(strategy, self._lexicon, *terms))
        except WordGameError as error:
            # The clues in the message may hold an unlisted guess.
            reason = re.sub(r"\b[A-Z]+\b", lambda word: shown(word[0], self._lexicon), str(error))
            raise WordGameError(f"“{name}” could not finish. {reason}") from None


@cached_job
def _playing(
    strategy: Strategy,
    lexicon: Lexicon,
    length: int,
    pool: str,
    opener: str | None,
    rule: RuleLike,
    effort: int | None,
) -> Job[Games]:
    tree = yield from playing_out(strategy, lexicon, length, pool, opener, rule, effort)
    return tree.lengths, dict(sorted(weighted_lengths(tree).items()))
