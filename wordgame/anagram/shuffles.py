"""How many letters a plain shuffle leaves where they were."""

from collections import Counter
from math import comb
from operator import eq
from random import Random

from wordgame.errors import WordGameError
from wordgame.prose import excerpt

MAX_LENGTH = 20
MAX_TRIALS = 1_000_000


def derangements(length: int) -> int:
    """How many orders of distinct letters move every one."""
    count = 1
    for size in range(1, length + 1):
        count = size * count + (-1) ** size
    return count


def fixed_points(length: int) -> list[int]:
    """How many orders of distinct letters leave 0, 1, 2 ... of them in place."""
    _check(length, MAX_LENGTH, "letters")
    return [comb(length, fixed) * derangements(length - fixed) for fixed in range(length + 1)]


def simulate_fixed_points(length: int, trials: int, rng: Random) -> list[int]:
    """How many of so many real shuffles leave 0, 1, 2 ... letters in place."""
    _check(length, MAX_LENGTH, "letters")
    _check(trials, MAX_TRIALS, "trials")
    order = list(range(length))
    tally = [0] * (length + 1)
    for _ in range(trials):
        rng.shuffle(order)
        tally[sum(map(eq, order, range(length)))] += 1
    return tally


def mean_unmoved(word: str) -> float:
    """How many letters look unmoved after a plain shuffle, on average."""
    return sum(count**2 for count in Counter(word).values()) / len(word)


def _check(number: int, most: int, what: str) -> None:
    if not isinstance(number, int) or not 1 <= number <= most:
        raise WordGameError(f"Choose 1 to {most:,} {what}, not {excerpt(number)}.")
