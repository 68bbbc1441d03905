"""Puzzles from a handful of words, which the player has in sight.

Two or three clues single one of them out, long before logic could find its letters. So such a
puzzle is solved by striking words off, and its level is only how many clues that takes.
"""

from collections.abc import Sequence
from random import Random

from wordgame.errors import WordGameError
from wordgame.jobs import Job
from wordgame.lexicon import Lexicon
from wordgame.mastermind.clue_sets import ClueSets
from wordgame.mastermind.play.short_lists import word_bank
from wordgame.mastermind.puzzles import Puzzle, check_level
from wordgame.mastermind.rules import Clue
from wordgame.prose import counted, number_word

_CLUES = {"easy": 2, "medium": 3, "hard": 4}
_ANSWERS_TO_TRY = 8


def making_bank_puzzle(level: str, lexicon: Lexicon, rng: Random, length: int) -> Job[Puzzle]:
    """One with no clue to spare, and as near to the level's number of them as the words allow."""
    level, words = check_level(level), lexicon.common(length)

    def distance(clues: Sequence[Clue]) -> int:
        return abs(len(clues) - _CLUES[level])

    found: list[Puzzle] = []
    for tried, hidden in enumerate(rng.sample(words, min(len(words), _ANSWERS_TO_TRY))):
        yield tried / _ANSWERS_TO_TRY
        for clues, off_by in ClueSets(hidden, words, lexicon, rng, 1).walk(1, distance, 0):
            if word_bank(lexicon, length, clues):
                found.append(Puzzle(clues, hidden, level))
                if not off_by:
                    return found[-1]
    if not found:
        few = counted(len(words), f"{number_word(length)}-letter word")
        raise WordGameError(f"No puzzle could be made from {few}. Try a longer word list.")
    return min(found, key=lambda puzzle: distance(puzzle.clues))
