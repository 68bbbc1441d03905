"""A set of puzzles for one worksheet."""

from random import Random

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length
from wordgame.mastermind.puzzles import Puzzle, make_puzzle
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.prose import counted, excerpt
from wordgame.teaching.drawing import is_spoiler, teaching_words

MAX_PUZZLES = 20
_REPEATS_TO_BEAR = 20


def make_puzzles(
    count: int, level: str, lexicon: Lexicon, rng: Random, *, length: int = DEFAULT_LENGTH
) -> list[Puzzle]:
    """That many puzzles of a level, no two with the same answer."""
    check_puzzle_count(count)
    teaching_words(check_length(length), lexicon, rng, at_least=count)
    puzzles: dict[str, Puzzle] = {}
    for _ in range(count + _REPEATS_TO_BEAR):
        puzzle = make_puzzle(level, lexicon, rng, length=length)
        if not is_spoiler(puzzle.answer):
            puzzles.setdefault(puzzle.answer, puzzle)
        if len(puzzles) == count:
            return list(puzzles.values())
    raise WordGameError(
        f"These words gave only {counted(len(puzzles), 'different answer')} at this level. "
        "Ask for fewer puzzles, or use a longer word list."
    )


def check_puzzle_count(count: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= MAX_PUZZLES:
        raise WordGameError(f"A worksheet has 1 to {MAX_PUZZLES} puzzles, not {excerpt(count)}.")
