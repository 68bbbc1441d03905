"""The fairest order of up to twenty tiles, which have far too many orders to list."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from operator import eq
from random import Random

from wordgame.anagram.places import Letters, Places
from wordgame.anagram.scrambling import allowance

_QUICK_TRIES = 50
# One answer never needs this. Dozens of long anagrams could, and then get a looser allowance.
_MOST_COMPARISONS = 20_000


def fairest(
    letters: Letters, answers: Sequence[Letters], suits: Callable[[Letters], bool], rng: Random
) -> list[str] | None:
    """An order that suits and is fair, or else leaves the fewest in place; None if none suits."""
    places, steps = Places(answers), _MOST_COMPARISONS // len(answers)
    for most in range(allowance(len(letters)), len(letters) + 1):
        shuffles = (rng.sample(letters, len(letters)) for _ in range(_QUICK_TRIES))
        lucky = (order for order in shuffles if places.most_in_place(order) <= most)
        if order := next(
            filter(suits, chain(lucky, _search(letters, places, most, steps, rng))), None
        ):
            return order
    return None


def most_in_place(order: Letters, answers: Sequence[Letters]) -> int:
    return max(sum(map(eq, order, answer)) for answer in answers)


def _search(
    letters: Letters, places: Places, most: int, most_steps: int, rng: Random
) -> Iterator[list[str]]:
    """Orders with at most so many in place, built from the left. A hopeless start is dropped."""
    steps = iter(range(most_steps))

    def onward(start: list[str], left: Counter[str]) -> Iterator[list[str]]:
        if places.is_hopeless(start, left, most):
            return
        if not left:
            yield start
        for letter in rng.sample(sorted(left), len(left)):
            if next(steps, None) is None:
                return
            yield from onward([*start, letter], left - Counter([letter]))

    return onward([], Counter(letters))
