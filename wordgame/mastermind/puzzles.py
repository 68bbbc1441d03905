"""New puzzles: clues that fit exactly one word, with none to spare, graded by their proof."""

import random
from dataclasses import dataclass, field
from itertools import islice

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length, clean_word
from wordgame.mastermind.clue_sets import ClueSets
from wordgame.mastermind.deduction.inference import Rule
from wordgame.mastermind.deduction.proving import outline
from wordgame.mastermind.deduction.strings import survey
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue
from wordgame.prose import counted, excerpt, joined, number_word


@dataclass(frozen=True)
class Puzzle:
    """Clues, and the only accepted word that fits them."""

    clues: tuple[Clue, ...]
    answer: str = field(repr=False)
    level: str


@dataclass(frozen=True)
class _Standard:
    """What a level asks of a puzzle and its proof."""

    fewest_clues: int
    needs: Rule
    hardest: Rule
    steps: range
    most_strings: int


_STANDARDS = {
    "easy": _Standard(3, Rule.NOTHING_SHARED, Rule.NO_ROOM, range(4, 11), 20),
    "medium": _Standard(4, Rule.COMPARE, Rule.COMPARE_THREE, range(8, 17), 40),
    "hard": _Standard(5, Rule.SUPPOSE, Rule.CASES, range(12, 25), 60),
}
LEVELS = tuple(_STANDARDS)

# Strings of letters for each word of the shipped five-letter list, for which the levels are set.
_USUAL_STRINGS_PER_WORD = 1_000
_ROUNDS = 25
_SETS_PER_ROUND = 80


def make_puzzle(
    level: str,
    lexicon: Lexicon,
    rng: random.Random,
    *,
    length: int = DEFAULT_LENGTH,
    answer: str | None = None,
) -> Puzzle:
    """A puzzle of common words at a level. `answer` fixes the hidden word, and so the length."""
    name = level.strip().lower() if isinstance(level, str) else None
    if name not in LEVELS:
        raise WordGameError(f"{excerpt(level)} is not a level. Choose {joined(LEVELS, 'or')}.")
    length = check_length(length if answer is None else len(clean_word(answer)))
    answer = None if answer is None else lexicon.require(answer)
    standard, common = _STANDARDS[name], lexicon.common(length)
    most_strings = standard.most_strings * _leeway(lexicon, length)

    for _ in range(_ROUNDS if len(common) > standard.fewest_clues else 0):
        hidden = answer or rng.choice(common)
        sets = ClueSets(hidden, common, lexicon, rng)
        for clues in islice(sets.tightening(standard.fewest_clues), _SETS_PER_ROUND):
            if survey(clues, length).strings <= most_strings and _proof_suits(clues, standard):
                return Puzzle(clues, hidden, name)
    raise WordGameError(_why_not(name, answer, len(common), length))


def _leeway(lexicon: Lexicon, length: int) -> float:
    """Where words are scarcer among strings, fewer clues single one out, and more strings fit."""
    strings_per_word = 26**length / max(len(lexicon.words(length)), 1)
    return float(max(1, strings_per_word / _USUAL_STRINGS_PER_WORD) ** 0.75)


def _proof_suits(clues: tuple[Clue, ...], standard: _Standard) -> bool:
    steps = outline(clues, len(clues[0].guess), standard.hardest) or []
    # The level's own rule must settle a letter, and not only tidy up at the end.
    return len(steps) in standard.steps and any(
        step.rule.rank >= standard.needs.rank and step.settles_a_letter for step in steps
    )


def _why_not(level: str, answer: str | None, common: int, length: int) -> str:
    words = counted(common, f"common {number_word(length)}-letter word")
    others = ["another word"] * bool(answer) + ["an easier level"] * (level != LEVELS[0])
    return (
        f"No {level} puzzle{f' for {answer}' if answer else ''} could be made from {words}. "
        f"It takes at least {number_word(_STANDARDS[level].fewest_clues)} clues that fit one word "
        "only, with none to spare, and that logic can nearly solve. "
        f"Try {joined([*others, 'a longer word list'], 'or')}."
    )
