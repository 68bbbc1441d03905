"""The ways to answer a guess: ours, Jotto's, Wordle's, and a reader's own function."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import clean_word
from wordgame.mastermind.engine.counting import Spread, spread, spread_of_codes
from wordgame.mastermind.engine.table import Candidates, Indices, Table, grouped, table_for
from wordgame.mastermind.rules import RuleLike, compare
from wordgame.prose import excerpt, joined

Answer: TypeAlias = Any

# A reader's function is plain Python, and takes some seconds for this many calls.
MOST_CALLS = 3_000_000
_CELLS_PER_BLOCK = 1_000_000
_FEW = 24


class Rule:
    def split(self, table: Table, guess: str, candidates: Candidates) -> dict[Answer, Candidates]:
        """The candidates by the answer that each gives, in the answers' order."""
        raise NotImplementedError

    def spreads(self, table: Table, guesses: Indices, candidates: Candidates) -> Iterator[Spread]:
        """The groups of the guesses, a block of them at a time."""
        raise NotImplementedError

    def answers(self, table: Table) -> Iterable[Answer]:
        """The answers that a split lists even if no word gives them."""
        return ()

    def found(self, table: Table, word: int) -> Answer:
        """The answer that a word gives to itself."""
        (answer,) = self.split(table, table.words[word], (word,))
        return answer


class Mastermind(Rule):
    def split(self, table: Table, guess: str, candidates: Candidates) -> dict[Answer, Candidates]:
        if len(candidates) <= _FEW:  # A row covers every word, and most positions have few.
            answers = [compare(guess, table.words[word]) for word in candidates]
            return dict(sorted(grouped(candidates, answers).items()))
        groups = table.split(guess, candidates)
        return {table.assessments[code]: groups[code] for code in sorted(groups)}

    def spreads(self, table: Table, guesses: Indices, candidates: Candidates) -> Iterator[Spread]:
        yield spread(table, guesses, candidates)

    def answers(self, table: Table) -> Iterable[Answer]:
        return table.assessments.values()

    def found(self, table: Table, word: int) -> Answer:
        return table.assessments[table.found]


class Jotto(Rule):
    """The shared letters alone."""

    def split(self, table: Table, guess: str, candidates: Candidates) -> dict[Answer, Candidates]:
        codes = table.row(guess).take(candidates).tolist()
        groups = grouped(candidates, (table.assessments[code].shared for code in codes))
        return dict(sorted(groups.items()))

    def spreads(self, table: Table, guesses: Indices, candidates: Candidates) -> Iterator[Spread]:
        firsts = np.cumsum(np.arange(table.length + 1))
        parts = spread(table, guesses, candidates).parts
        yield Spread(
            [(weight, np.add.reduceat(sizes, firsts, dtype=np.intp)) for weight, sizes in parts]
        )

    def answers(self, table: Table) -> Iterable[Answer]:
        return range(table.length + 1)


class Wordle(Rule):
    """A colour for each letter: G if it is placed, Y if it is shared, and - if it is neither."""

    def split(self, table: Table, guess: str, candidates: Candidates) -> dict[Answer, Candidates]:
        colours = _colours(table, *table.spelled([guess]), candidates)
        groups = grouped(candidates, colours[:, 0].tolist())
        places = [3**power for power in reversed(range(table.length))]
        return {
            "".join("-YG"[code // place % 3] for place in places): groups[code]
            for code in sorted(groups)
        }

    def spreads(self, table: Table, guesses: Indices, candidates: Candidates) -> Iterator[Spread]:
        is_few = len(candidates) <= _FEW
        kinds = len(candidates) if is_few else 3**table.length
        size = _CELLS_PER_BLOCK // max(kinds, len(candidates)) + 1
        for start in range(0, len(guesses), size):
            block = guesses[start : start + size]
            codes = _colours(table, table.letters[:, block], table.repeats[:, block], candidates)
            yield spread_of_codes(table, _renumbered(codes) if is_few else codes, kinds, candidates)


class OwnRule(Rule):
    def __init__(self, function: Callable[[str, str], Hashable]) -> None:
        self._function = function

    def split(self, table: Table, guess: str, candidates: Candidates) -> dict[Answer, Candidates]:
        groups = grouped(candidates, (self._answer(guess, table.words[w]) for w in candidates))
        with suppress(TypeError):
            return dict(sorted(groups.items()))
        return groups

    def spreads(self, table: Table, guesses: Indices, candidates: Candidates) -> Iterator[Spread]:
        if len(guesses) * len(candidates) > MOST_CALLS:
            raise WordGameError(
                f"Trying {len(guesses):,} guesses on {len(candidates):,} words would call your "
                f"rule more than {MOST_CALLS:,} times. Use a shorter list, or fewer guesses."
            )
        hidden = [table.words[word] for word in candidates]
        for guess in guesses.tolist():
            numbers: dict[Answer, int] = {}
            answers = (self._answer(table.words[guess], word) for word in hidden)
            codes = np.array([[numbers.setdefault(answer, len(numbers))] for answer in answers])
            yield spread_of_codes(table, codes, len(numbers), candidates)

    def _answer(self, guess: str, hidden: str) -> Answer:
        try:
            answer = self._function(guess, hidden)
            # A list is the natural way to give colours, and cannot name a group.
            answer = tuple(answer) if isinstance(answer, list) else answer
            hash(answer)
        except Exception as error:
            raise WordGameError(
                f"The rule failed on {guess} against {hidden}: {type(error).__name__}: {error}"
            ) from error
        return answer


MASTERMIND = Mastermind()
_NAMED = {"mastermind": MASTERMIND, "jotto": Jotto(), "wordle": Wordle()}
RULES = tuple(_NAMED)


def as_rule(rule: RuleLike) -> Rule:
    if callable(rule):
        return OwnRule(rule)
    if not isinstance(rule, str) or rule not in _NAMED:
        choices = joined([*RULES, "a function of (guess, hidden)"], "or")
        raise WordGameError(f"{excerpt(rule)} is not a rule. Choose {choices}.")
    return _NAMED[rule]


def position_under(
    rule: Rule, clues: Any, lexicon: Lexicon, length: int, pool: str
) -> tuple[Table, Candidates]:
    """The words, if any, that fit pairs of a guess and this rule's answer."""
    pairs = list(clues) if isinstance(clues, Iterable) else [clues]
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise WordGameError(f"{excerpt(pair)} is not a clue: a guess and its answer.")
    length = len(clean_word(pairs[0][0], None, lexicon.alphabet)) if pairs else length
    table = table_for(lexicon, length, pool)
    candidates = table.everything
    for guess, given in pairs:
        word, wanted = (
            clean_word(guess, table.length, lexicon.alphabet),
            tuple(given) if isinstance(given, list) else given,
        )
        groups = rule.split(table, word, candidates) if candidates else {}
        candidates = next((group for answer, group in groups.items() if answer == wanted), ())
    return table, candidates


def _colours(
    table: Table, letters: NDArray[np.uint8], repeats: NDArray[np.uint8], candidates: Candidates
) -> NDArray[np.uint16]:
    """Wordle's answer in base 3, for each candidate (a row) and each guess (a column)."""
    words = np.array(candidates)
    # `take` keeps each row in one piece of memory, which indexing does not.
    counts = table.letter_counts.take(words, axis=1)
    hidden = table.letters.take(words, axis=1)
    green = np.equal(letters[:, :, None], hidden[:, None, :], order="C")
    codes = np.zeros(green.shape[1:], np.uint16)
    for i in range(table.length):
        # The word's copies of a letter go to its greens first, and then from left to right.
        spare = counts[letters[i]].view(np.int8) - repeats[i, :, None].view(np.int8)
        for later in range(i + 1, table.length):
            twins = np.flatnonzero(letters[later] == letters[i])
            spare[twins] -= green[later, twins]
        codes *= 3
        codes += ((spare > 0) | green[i]).view(np.uint8) + green[i]
    return codes.T


def _renumbered(codes: NDArray[Any]) -> NDArray[np.uint8]:
    """Each code as the last row that has it, which leaves far fewer kinds to count."""
    numbers = np.zeros(codes.shape, np.uint8)
    for row, code in enumerate(codes):
        numbers[: row + 1][codes[: row + 1] == code] = row
    return numbers
