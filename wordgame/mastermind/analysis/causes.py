"""Why each clue eliminated the words that it did."""

from typing import NamedTuple

from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues, as_clues, compare, word_length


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
    checked = as_clues(clues)
    words = lexicon.words(word_length(checked, length))
    causes = []
    for clue in checked:
        before = len(words)
        answers = [compare(clue.guess, word) for word in words]
        right_shared = sum(answer.shared == clue.assessment.shared for answer in answers)
        words = [
            word for word, answer in zip(words, answers, strict=True) if answer == clue.assessment
        ]
        causes.append(
            Causes(clue, before, before - right_shared, right_shared - len(words), len(words))
        )
    return causes
