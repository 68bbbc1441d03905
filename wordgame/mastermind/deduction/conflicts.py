"""The fewest clues that leave no string: because they conflict, or because they decide a claim."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TypeAlias

from wordgame.errors import WordGameError
from wordgame.mastermind.deduction.facts import Alphabet
from wordgame.mastermind.deduction.strings import fitting_strings
from wordgame.mastermind.rules import Clue, compare
from wordgame.prose import joined, number_word

# Finding the very smallest set is a hard problem, so both parts of the search are bounded.
_MOST_TRIES = {4: 600, 5: 600, 6: 300, 7: 150, 8: 80}
_MOST_BRANCHES = 300_000
_WITNESSES_PER_TRY = 12
# Someone is waiting on every claim, and a few clues to look at serve them as well as the fewest.
_MOST_TRIES_FOR_CLAIM, _WITNESSES_FOR_CLAIM = 12, 2

StringFinder: TypeAlias = Callable[[Sequence[Clue]], Iterator[str]]


class ConflictError(WordGameError):
    """No string of letters fits the clues. `clues` holds the indices of a few that conflict."""

    def __init__(self, text: str, clues: tuple[int, ...] = ()) -> None:
        super().__init__(text)
        self.clues = clues


def conflict_in(clues: Sequence[Clue], alphabet: Alphabet) -> ConflictError:
    """The error for clues that nothing fits."""
    length = len(clues[0].guess)
    find = partial(fitting_strings, length=length, alphabet=alphabet)
    search = _Search(clues, find, _WITNESSES_PER_TRY)
    indices = search.smaller_than(search.without_spares(), _MOST_TRIES[length])
    named = joined(f"{clues[index]} (clue {index + 1})" for index in indices)
    size = number_word(length)
    if len(indices) == 1:
        text = f"{named} cannot be right: no string of {size} letters would get that assessment."
    else:
        every = "both" if len(indices) == 2 else "all"
        text = (
            f"{named} cannot {every} be right: no string of {size} letters fits them, "
            "word or not. Check those assessments."
        )
    return ConflictError(text, indices)


def deciding_clues(clues: Sequence[Clue], find: StringFinder) -> tuple[int, ...]:
    """Of clues for which `find` has no string, a few that are enough for that, with none spare."""
    search = _Search(clues, find, _WITNESSES_FOR_CLAIM)
    return search.smaller_than(search.without_spares(), _MOST_TRIES_FOR_CLAIM)


class _Search:
    """A string that fits some clues breaks others, and any conflict must hold one of those."""

    def __init__(self, clues: Sequence[Clue], find: StringFinder, witnesses: int) -> None:
        self._clues = clues
        self._find = find
        self._witnesses = witnesses
        self._broken: set[frozenset[int]] = set()
        self._branches = _MOST_BRANCHES

    def without_spares(self) -> tuple[int, ...]:
        """A conflict from which no clue can be left out."""
        # Clues with high numbers say most, so starting with them makes for a small conflict.
        order = sorted(range(len(self._clues)), key=lambda i: -sum(self._clues[i].assessment))
        needed: list[int] = []
        end = len(order)
        while not self._conflict(needed):
            low = 0
            while end - low > 1:
                middle = (low + end) // 2
                if self._conflict(needed + order[:middle]):
                    end = middle
                else:
                    low = middle
            end -= 1
            needed.append(order[end])
        return tuple(sorted(needed))

    def smaller_than(self, conflict: tuple[int, ...], tries: int) -> tuple[int, ...]:
        """A smallest conflict, or the one given if none smaller turns up within the bounds."""
        for size in range(1, len(conflict)):
            for suspects in self._suspects(frozenset(), frozenset(), size):
                if self._conflict(sorted(suspects)):
                    return tuple(sorted(suspects))
                if not (tries := tries - 1):
                    return conflict
        return conflict

    def _conflict(self, indices: Sequence[int]) -> bool:
        if any(broken.isdisjoint(indices) for broken in self._broken):
            return False
        fitting = self._find([self._clues[index] for index in indices])
        witnesses = list(islice(fitting, self._witnesses))
        self._broken.update(map(self._broken_by, witnesses))
        return not witnesses

    def _broken_by(self, string: str) -> frozenset[int]:
        clues = enumerate(self._clues)
        return frozenset(i for i, clue in clues if compare(clue.guess, string) != clue.assessment)

    def _suspects(
        self, chosen: frozenset[int], passed: frozenset[int], size: int
    ) -> Iterator[frozenset[int]]:
        """Sets of up to `size` clues that no string seen so far fits."""
        self._branches -= 1 + len(self._broken) // 50
        if self._branches < 0:
            return
        if not any(map(chosen.isdisjoint, self._broken)):
            yield chosen
        if len(chosen) < size:
            unmet = [broken - passed for broken in self._broken if chosen.isdisjoint(broken)]
            fewest = min(unmet, key=len)
            options = sorted(fewest)
            for position, index in enumerate(options):
                yield from self._suspects(chosen | {index}, passed.union(options[:position]), size)
