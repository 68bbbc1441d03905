"""Experiments with shuffles: many of them counted, and one word's looked at closely."""

from operator import eq
from random import Random
from typing import Any, NamedTuple

from wordgame import charts, tables
from wordgame.anagram import scrambling, shuffles
from wordgame.lexicon.spelling import game_word
from wordgame.prose import counted, joined
from wordgame.widgets.base.diagnostics import fresh_rng
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.word_picker import Words, WordsPanel

_LENGTHS = range(2, 11)
_TRIALS = (10, 100, 1_000, 10_000, 100_000)
_SAMPLES = 6


class ShuffleTrials(Panel):
    """The exact distribution of letters left in place, beside a simulation."""

    _template = "shuffle_trials.html"

    def __init__(self, length: int = 5, trials: int = 1_000, rng: Random | None = None) -> None:
        super().__init__()
        self._rng = rng or fresh_rng()
        self._lengths, self._trial_counts = sorted({*_LENGTHS, length}), sorted({*_TRIALS, trials})
        self._run(length, trials)
        self._draw()

    def _context(self) -> dict[str, Any]:
        return self._result | {
            "lengths": {length: length for length in self._lengths},
            "trial_counts": {trials: f"{trials:,}" for trials in self._trial_counts},
        }

    def _do_run(self, event: Event) -> None:
        self._run(event.number(self._lengths, "length"), event.number(self._trial_counts, "trials"))

    def _run(self, length: int, trials: int) -> None:
        table = tables.fixed_points(length, trials, self._rng)
        sheet = PlainTable.of(f"Shuffles of {length} different letters", table)
        self._result = {
            "length": length,
            "trials": trials,
            "sheet": sheet,
            "chart": charts.fixed_points(table),
        }
        exact, seen = (
            (table["in_place"] * table[name]).sum() / table[name].sum()
            for name in ("orders", "shuffles")
        )
        self._say(
            f"The exact mean is {exact:g} letter in place. "
            f"These {trials:,} shuffles averaged {seen:.3f}."
        )


class Sample(NamedTuple):
    """An arrangement, its nearest answer, and which letters stand as they do there."""

    arrangement: str
    nearest: str
    unmoved: list[bool]
    is_fair: bool


class WordShuffles(WordsPanel):
    """For any word, plain shuffles beside the board's, and how many arrangements are fair."""

    _template = "word_shuffles.html"

    def __init__(
        self, word: str = "alert", lexicon: Words = None, rng: Random | None = None
    ) -> None:
        super().__init__(lexicon)
        self._rng = rng or fresh_rng()
        self._compare(word)
        self._draw()

    def _context(self) -> dict[str, Any]:
        return {"word": self._word, "columns": self._columns}

    def _words_changed(self) -> None:
        self._compare(self._word)

    def _do_compare(self, event: Event) -> None:
        self._compare(event.text("word"))

    def _compare(self, text: str) -> None:
        word = game_word(text)
        answers = self._lexicon.anagrams(word) or [word]
        named = self._lexicon.listed(answers) or [word]
        orders = scrambling.arrangements(word)
        fair = scrambling.fair_arrangements(answers)

        def samples(arrangements: list[str]) -> list[Sample]:
            printable = list(filter(scrambling.is_printable, arrangements))
            drawn = self._rng.choices(printable, k=_SAMPLES) if printable else []
            return [_sample(order, named, answers) for order in drawn]

        self._word, self._columns = (
            word,
            {"A plain shuffle": samples(orders), "Our scramble": samples(fair)},
        )
        verdict = "" if fair else " No board ever deals these letters."
        self._say(
            f"{len(fair):,} of the {counted(len(orders), 'arrangement')} are fair against every "
            f"accepted answer ({joined(named)}).{verdict} "
            f"A plain shuffle leaves {shuffles.mean_unmoved(word):.3g} "
            f"of the letters of {word} looking unmoved, on average."
        )


def _sample(arrangement: str, named: list[str], answers: list[str]) -> Sample:
    nearest = max(named, key=lambda answer: scrambling.in_place(arrangement, answer))
    return Sample(
        arrangement,
        nearest,
        list(map(eq, arrangement, nearest)),
        scrambling.is_fair(arrangement, answers),
    )
