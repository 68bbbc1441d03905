"""Word Mastermind's tables."""

from collections.abc import Mapping
from functools import lru_cache

from pandas import DataFrame

from wordgame import mastermind
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length
from wordgame.mastermind.pools import Words
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, as_clues
from wordgame.tables import plain
from wordgame.tables.plain import Rule


def elimination(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> DataFrame:
    """For each clue, the words before it, those that it eliminated, and those that remain."""
    return plain.elimination(clues, lexicon, length=length).frame()


def review(
    clues: Clues, lexicon: Lexicon, *, pool: str = "accepted", familiar: bool = False
) -> DataFrame:
    """Each turn's skill (`bits` beside `best_bits`) and luck (`gained` less `bits`).

    `familiar` adds the best guess among the common words, which a person might have found.
    """
    return plain.review(clues, lexicon, pool=pool, familiar=familiar).frame()


def split(
    guess: str, clues: Clues, lexicon: Words, *, pool: str = "accepted", rule: Rule = "mastermind"
) -> DataFrame:
    """How many candidates would give each assessment to this guess."""
    return plain.split(guess, clues, lexicon, pool=pool, rule=rule).frame()


def ranking(
    clues: Clues,
    lexicon: Words,
    *,
    length: int = DEFAULT_LENGTH,
    pool: str = "accepted",
    rule: Rule = "mastermind",
) -> DataFrame:
    """Every guess by rank, with the words that it leaves on average and at worst."""
    is_opening = rule == "mastermind" and not (clues := as_clues(clues))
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


def strategies(game_lengths: Mapping[str, Mapping[int, int]]) -> DataFrame:
    """A summary of each strategy's `mastermind.game_lengths`."""
    return plain.strategies(game_lengths).frame()
