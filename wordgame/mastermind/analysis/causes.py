"""Why each clue eliminated the words that it did."""

from itertools import compress
from typing import NamedTuple

from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues, answers_to, as_clues, word_length


class Causes(NamedTuple):
    """The words before a clue, in three parts. `wrong_placed` had the right shared number."""

    clue: Clue
    before: int
    wrong_shared: int
    wrong_placed: int
    remaining: int


def elimination_causes(
    clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH
) -> list[Causes]:
    """For each clue in turn, how many words went for each of its two numbers."""
    checked = as_clues(clues, lexicon.alphabet)
    words = lexicon.words(word_length(checked, length))
    causes = []
    for clue in checked:
        before = len(words)
        answers = list(answers_to(clue.guess, words))
        right_shared = sum(answer.shared == clue.assessment.shared for answer in answers)
        words = list(compress(words, map(clue.assessment.__eq__, answers)))
        causes.append(
            Causes(clue, before, before - right_shared, right_shared - len(words), len(words))
        )
    return causes
