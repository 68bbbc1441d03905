"""The least total of guesses for a set of words, by branch and bound. Nothing is estimated.

A guess that makes p groups of n words, counting its own win, costs at least 3n − p in total, and
one less if it is a candidate: every word pays for this guess, one word in each group may be found
by the next, and the others need two more. The estimates here only choose what to try first.
"""

from collections.abc import Callable
from math import ceil, log2

import numpy as np
from numpy.typing import NDArray

from wordgame.mastermind.engine.counting import group_sizes, summed
from wordgame.mastermind.engine.symmetry import symmetries
from wordgame.mastermind.engine.table import Candidates, Indices, Table, grouped

# The total of a set that cannot be finished in the turns that are left.
IMPOSSIBLE = 10**7
ANY_TURNS = 10**4
_FEW = 8
_MOST_REMEMBERED = 500_000
_WORTH_SYMMETRY = 30


class ExactSearch:
    """Any word of the table may be guessed. `pulse` is called at each position that is searched.

    A total that is asked for below a `limit` is exact if it is below it. Otherwise it is only a
    lower bound, which is all that it takes to rule a guess out.
    """

    def __init__(
        self, table: Table, hidden: Candidates, pulse: Callable[[], None] = lambda: None
    ) -> None:
        self._table, self._pulse = table, pulse
        self._guesses = np.arange(len(table.words))
        integer = np.min_scalar_type(1 << table.found)
        # The code below a win never occurs, so a win sets its bit too, and counts twice.
        bit_of = np.array([1 << code for code in range(table.found)] + [3 << table.found - 1])
        self._codes = {word: table.row(word).tobytes() for word in hidden}
        self._bits = {word: bit_of.astype(integer)[table.row(word)] for word in hidden}
        self._symmetries = symmetries(table.words) if len(hidden) >= _WORTH_SYMMETRY else []
        self._bounds: dict[tuple[Candidates, int], int] = {}
        self._best: dict[tuple[Candidates, int], int] = {}

    def total(self, words: Candidates, limit: int = IMPOSSIBLE, turns: int = ANY_TURNS) -> int:
        key = words, min(turns, len(words))
        bound = self._bound(*key)
        if bound >= limit or key in self._best:
            return bound
        self._pulse()
        for guess, at_least in self.worth_trying(words, limit, turns):
            if at_least < limit and (total := self.total_after(guess, words, limit, turns)) < limit:
                limit, self._best[key] = total, guess
                if total == bound:
                    break
        self._bounds[key] = limit
        return limit

    def best_guess(self, words: Candidates, turns: int = ANY_TURNS) -> int:
        self.total(words, turns=turns)
        return self._best[words, min(turns, len(words))]

    def total_after(
        self, guess: int, words: Candidates, limit: int = IMPOSSIBLE, turns: int = ANY_TURNS
    ) -> int:
        """The least total that starts with this guess."""
        groups = sorted(self.groups(guess, words).values(), key=len, reverse=True)
        keys = [(group, min(turns - 1, len(group))) for group in groups]
        total = len(words) + sum(2 * len(group) - 1 for group in groups)
        for group, left in keys:
            if total >= limit:
                return total
            if len(group) > 2 or left < len(group):
                total += self._bound(group, left) - (2 * len(group) - 1)
        # To rule the guess out, each group need only be shown to cost its share of what is lacking.
        # A large group's first bound is the loosest, so it takes the largest share.
        while total < limit and (unsolved := [key for key in keys if self._is_open(key)]):
            while unsolved and total < limit:
                if limit < IMPOSSIBLE:
                    weights = sum(len(group) ** 2 for group, _ in unsolved)
                    group, left = unsolved.pop()
                    share = ceil((limit - total) * len(group) ** 2 / weights)
                else:
                    (group, left), share = unsolved.pop(0), IMPOSSIBLE
                before = self._bounds[group, left]
                total += self.total(group, min(before + share, IMPOSSIBLE), left) - before
        return min(total, IMPOSSIBLE)

    def groups(self, guess: int, words: Candidates) -> dict[int, Candidates]:
        """The words that the guess does not find, by the code that each gives."""
        codes = self._codes
        groups = grouped(words, [codes[word][guess] for word in words])
        groups.pop(self._table.found, None)
        return groups

    def worth_trying(self, words: Candidates, limit: int, turns: int) -> list[tuple[int, int]]:
        """The guesses that might beat the limit, most even first, each with a lower bound."""
        count, scores = len(words), self._scores(words)
        is_useful = scores > max(3 * count - limit, 1)
        if count >= _WORTH_SYMMETRY:
            for image in self._symmetries:
                if set(image.take(words).tolist()) == set(words):
                    is_useful &= image >= self._guesses
        guesses: Indices = np.flatnonzero(is_useful)
        sizes = group_sizes(self._table, guesses, words)[:-1]
        # No guess makes more groups of a part of these words than the best makes of them all.
        bounds = count + summed(_least_totals(count, int(scores.max()), turns - 1), sizes)
        hopeful = np.flatnonzero(bounds < limit)
        usual = summed(np.array(list(map(_usual, range(count + 1)))), sizes[:, hopeful])
        order = hopeful[np.argsort(usual, kind="stable")]
        return list(zip(guesses[order].tolist(), bounds[order].astype(int).tolist(), strict=True))

    def tidy(self) -> None:
        """Between openers, forget what has piled up."""
        if len(self._bounds) > _MOST_REMEMBERED:
            self._bounds, self._best = {}, {}

    def _is_open(self, key: tuple[Candidates, int]) -> bool:
        return len(key[0]) > 2 and key not in self._best

    def _bound(self, words: Candidates, turns: int) -> int:
        key = words, turns
        if (bound := self._bounds.get(key)) is None:
            bound = self._bounds[key] = self._first_bound(words, turns)
        return bound

    def _first_bound(self, words: Candidates, turns: int) -> int:
        """It is exact if some guess leaves no group of three, and that guess is noted."""
        count, codes = len(words), self._codes
        if turns < min(count, 2):
            return IMPOSSIBLE
        score = guess = 0
        if count <= _FEW:
            score, guess = max((len({codes[w][each] for w in words}) + 1, each) for each in words)
        # No other word can beat a candidate that leaves only one pair.
        if score < count + (turns == 2 and count > 2):
            scores = self._scores(words)
            guess = int(scores.argmax())
            if turns == 2:
                scores[list(words)] -= scores[list(words)] <= count
                guess = int(scores.argmax())
            score = int(scores[guess])
        if turns == 2 and score < count:
            return IMPOSSIBLE
        if 2 * score > count and all(len(each) < 3 for each in self.groups(guess, words).values()):
            self._best[words, turns] = guess
        return 3 * count - score

    def _scores(self, words: Candidates) -> NDArray[np.uint8]:
        """For every guess, the groups that it makes, and one more if it is a candidate."""
        bits = self._bits
        seen = bits[words[0]] | bits[words[-1]]
        for word in words[1:-1]:
            seen |= bits[word]
        scores: NDArray[np.uint8] = np.bitwise_count(seen)
        return scores


def _usual(count: int) -> float:
    """About what a set of this size costs."""
    return count * (1.35 + 0.27 * log2(count)) if count > 2 else max(2 * count - 1, 0)


def _least_totals(most: int, score: int, turns: int) -> NDArray[np.float64]:
    """For each size of set, its total if every guess made as many groups as any can."""
    sizes = np.arange(most + 1.0)
    totals, within_reach = sizes.copy(), 1
    for _ in range(1, turns):
        if within_reach >= most:
            break
        totals += np.maximum(sizes - within_reach, 0)
        within_reach *= score
    totals[sizes > (within_reach if turns else 0)] = IMPOSSIBLE
    np.maximum(totals, 3 * sizes - score, out=totals)
    return totals
