"""How good a guess is: how it splits the candidates, and how it ranks among all guesses."""

from typing import NamedTuple

import numpy as np

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import clean_word
from wordgame.mastermind.engine.choosing import TIE, best_first, bits, contenders, fewer_bits
from wordgame.mastermind.engine.counting import Sizes, group_sizes
from wordgame.mastermind.engine.table import Candidates, Indices, Table, position
from wordgame.mastermind.rules import DEFAULT_LENGTH, Assessment, Clues

# A familiar word is suggested if it gains at least this share of the best guess's bits.
NEAR_EQUAL = 0.92


class RankedGuess(NamedTuple):
    """A guess, its expected bits, the words that it leaves on average and at worst, and
    whether it may itself be the hidden word."""

    guess: str
    bits: float
    expected: float
    worst: int
    candidate: bool


def rank_guesses(
    clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH
) -> list[RankedGuess]:
    """Every listed word as the next guess, most bits first; then candidates, then A to Z."""
    table, candidates = position(clues, lexicon, length)
    return _ranked(table, table.listed, group_sizes(table, table.listed, candidates), candidates)


def split(guess: str, clues: Clues, lexicon: Lexicon) -> dict[Assessment, list[str]]:
    """For every assessment in order, the candidates that would give it to this guess."""
    table, candidates = position(clues, lexicon, len(clean_word(guess)))
    groups = table.split(clean_word(guess, table.length), candidates)
    return {
        assessment: [table.words[word] for word in groups.get(code, ())]
        for code, assessment in table.assessments.items()
    }


def suggest(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> RankedGuess:
    """A good next guess: among near-equal ones, a familiar word."""
    table, candidates = position(clues, lexicon, length)
    ranking = _ranked(table, *contenders(table, table.listed, candidates, fewer_bits), candidates)
    if not ranking or not (ranking[0].candidate or ranking[0].bits > 0):
        raise WordGameError("The only words that fit are ones that this game never suggests.")
    best = ranking[0]
    # With few words left, a chance to win at once outweighs familiarity.
    must_fit = best.candidate and len(candidates) <= len(table.assessments)
    for ranked in ranking:
        if ranked.bits < NEAR_EQUAL * best.bits - TIE:
            break
        if (ranked.candidate or not must_fit) and lexicon.is_common(ranked.guess):
            return ranked
    return best


def _ranked(
    table: Table, guesses: Indices, sizes: Sizes, candidates: Candidates
) -> list[RankedGuess]:
    gains = bits(sizes)
    expected = np.einsum("ij,ij->j", sizes, sizes, dtype=np.int64) / len(candidates)
    order = best_first(-gains, sizes)
    words = [table.words[guess] for guess in guesses[order].tolist()]
    columns = (gains, expected, sizes.max(axis=0), sizes[table.found] > 0)
    return list(map(RankedGuess, words, *(column[order].tolist() for column in columns)))
