"""After a game: how much of each turn was skill, and how much was luck."""

from functools import cache
from math import log2
from typing import NamedTuple

from wordgame.lexicon import Lexicon
from wordgame.mastermind.engine.book import shipped_chapter
from wordgame.mastermind.engine.choosing import (
    TIE,
    bits,
    fewer_bits,
    least_penalty,
    most_bits,
)
from wordgame.mastermind.engine.counting import spread_of_codes
from wordgame.mastermind.engine.table import Candidates, Table, table_for
from wordgame.mastermind.pools import check_pool
from wordgame.mastermind.rules import Assessment, Clues, as_clues, first_broken


class TurnReview(NamedTuple):
    """One turn. `before` and `after` count the words left.

    `bits` is what the guess was expected to gain, beside the best guess's `best_bits`. `gained` is
    what it really gained, and `luck` is `gained - bits`. `contradicts` is the index of the first
    earlier clue that rules the guess out, if any does.
    """

    guess: str
    assessment: Assessment
    before: int
    after: int
    bits: float
    best_guess: str
    best_bits: float
    gained: float
    luck: float
    contradicts: int | None


def review(clues: Clues, lexicon: Lexicon, *, pool: str = "accepted") -> list[TurnReview]:
    """A review of each turn. A guess that nothing beats is its own `best_guess`."""
    checked = as_clues(clues, lexicon.alphabet)
    check_pool(pool)
    if not checked:
        return []
    table = table_for(lexicon, len(checked[0].guess), pool)
    positions = [table.everything]
    for clue in checked:
        positions.append(table.narrowed(positions[-1], clue))
    # A guess that tells nothing leaves the same position, which need not be ranked again.
    most_informative = cache(lambda candidates: _most_informative(table, candidates))

    reviews = []
    for turn, (guess, assessment) in enumerate(checked):
        before, after = len(positions[turn]), len(positions[turn + 1])
        contradicts = first_broken(guess, checked[:turn])
        expected = _bits(table, guess, positions[turn])
        best_guess = most_informative(positions[turn])
        best_bits = _bits(table, best_guess, positions[turn])
        could_win = guess in lexicon and table.index(guess) in positions[turn]
        is_hopeless = contradicts is not None or (pool == "common" and not could_win)
        misses_a_chance = is_hopeless and table.index(best_guess) in positions[turn]
        as_good = expected > best_bits + (TIE if misses_a_chance else -TIE)
        if as_good or lexicon.is_unlisted(best_guess):
            best_guess, best_bits = guess, expected
        gained = log2(table.mass(positions[turn]) / table.mass(positions[turn + 1]))
        reviews.append(
            TurnReview(
                guess=guess,
                assessment=assessment,
                before=before,
                after=after,
                bits=expected,
                best_guess=best_guess,
                best_bits=best_bits,
                gained=gained,
                luck=gained - expected,
                contradicts=contradicts,
            )
        )
    return reviews


def _most_informative(table: Table, candidates: Candidates) -> str:
    if len(candidates) == len(table.everything) and (chapter := shipped_chapter(table)):
        return chapter.most_informative
    if table.unlisted.issuperset(candidates) and len(table.listed):
        return table.words[most_bits(table, table.listed, candidates)]
    return table.words[least_penalty(table, candidates, fewer_bits)]


def _bits(table: Table, guess: str, candidates: Candidates) -> float:
    codes = table.row(guess).take(candidates)[:, None]
    return float(bits(spread_of_codes(table, codes, table.found + 1, candidates).masses)[0])
