"""Every guess, by rank."""

from functools import lru_cache

from pandas import DataFrame

from wordgame import mastermind
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import check_length
from wordgame.mastermind.pools import Words
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, RuleLike


def ranking(
    clues: Clues,
    lexicon: Words,
    *,
    length: int = DEFAULT_LENGTH,
    pool: str = "accepted",
    rule: RuleLike = "mastermind",
) -> DataFrame:
    """Every guess by rank, with the words that it leaves on average and at worst."""
    is_opening = rule == "mastermind" and isinstance(clues, list | tuple) and not clues
    if is_opening and isinstance(lexicon, Lexicon) and pool in mastermind.POOLS:
        return _openers(lexicon, check_length(length), pool).copy()
    return _by_rank(mastermind.rank_guesses(clues, lexicon, length=length, pool=pool, rule=rule))


@lru_cache(maxsize=1)
def _openers(lexicon: Lexicon, length: int, pool: str) -> DataFrame:
    """The slowest ranking, and the one that a page asks for again and again."""
    return _by_rank(mastermind.rank_guesses([], lexicon, length=length, pool=pool))


def _by_rank(ranked: list[mastermind.RankedGuess]) -> DataFrame:
    table = DataFrame(ranked, columns=["guess", "bits", "expected", "worst", "candidate"])
    return table.set_axis(range(1, len(table) + 1)).rename_axis("rank")
