"""One word's shuffles, looked at closely."""

from operator import eq
from random import Random
from typing import Any, NamedTuple

from wordgame.anagram import scrambling, shuffles
from wordgame.lexicon.spelling import game_word
from wordgame.prose import counted, joined
from wordgame.widgets.base.arguments import given_or_fresh
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel

_SAMPLES = 6


class Sample(NamedTuple):
    """An arrangement, its nearest answer, and which letters stand as they do there."""

    arrangement: str
    nearest: str
    unmoved: list[bool]
    is_fair: bool


class WordShuffles(WordsPanel):
    """For any word, plain shuffles beside the board's, and how many arrangements are fair."""

    _template = "word_shuffles"

    def __init__(
        self, word: str = "alert", lexicon: Words = None, rng: Random | None = None, **options: Any
    ) -> None:
        super().__init__(lexicon, **options)
        self._rng = given_or_fresh(rng)
        self._compare(word)
        self._draw()

    @State
    def word(self) -> str:
        """The word that is shuffled."""
        return self._word

    @word.setter
    def _set_word(self, word: str) -> None:
        self._compare(word)

    value = word.alias()

    def _context(self) -> dict[str, Any]:
        return {"word": self._word, "columns": self._columns}

    def _words_changed(self) -> None:
        self._compare(self._word)

    def _do_compare(self, event: Event) -> None:
        self._compare(event.text("word"))

    def _compare(self, text: str) -> None:
        word = game_word(text)
        answers = self._lexicon.anagrams(word)
        named = self._lexicon.listed(answers) or [word]
        orders, fair = scrambling.arrangements(word), scrambling.fair_arrangements(named)
        # The count is for the answers that are named, so that a class can check it.
        dealt = [order for order in fair if scrambling.may_show(order, answers)]

        def samples(arrangements: list[str]) -> list[Sample]:
            drawn = self._rng.choices(arrangements, k=_SAMPLES) if arrangements else []
            return [_sample(order, named) for order in drawn]

        self._word: str = word
        plain = list(filter(scrambling.is_printable, orders))
        self._columns = {"A plain shuffle": samples(plain), "Our scramble": samples(dealt)}
        self._screen.fill(word=word)
        if not answers:
            verdict = " These letters spell no word of the dictionary, so no board deals them."
        else:
            verdict = "" if dealt else " No board ever deals these letters."
        self._screen.say(
            f"{len(fair):,} of the {counted(len(orders), 'arrangement')} are fair against "
            f"{joined(named)}.{verdict} A plain shuffle leaves {shuffles.mean_unmoved(word):.3g} "
            f"of the letters of {word} looking unmoved, on average."
        )


def _sample(arrangement: str, named: list[str]) -> Sample:
    nearest = max(named, key=lambda answer: scrambling.in_place(arrangement, answer))
    return Sample(
        arrangement,
        nearest,
        list(map(eq, arrangement, nearest)),
        scrambling.is_fair(arrangement, named),
    )
