"""A strategy written out in full, and the lengths of the games that it plays."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from wordgame.errors import WordGameError
from wordgame.mastermind.engine.choosing import first_candidate
from wordgame.mastermind.engine.table import Candidates, Table

# The codes of the assessments so far, which within one strategy tell the position.
Route: TypeAlias = tuple[int, ...]
Choose: TypeAlias = Callable[[Route, Candidates], int]
Progress: TypeAlias = Callable[[float], object]


class Move(NamedTuple):
    route: Route
    candidates: Candidates
    guess: int


def moves(table: Table, candidates: Candidates, choose: Choose) -> Iterator[Move]:
    """Every move that a strategy makes, against each of the candidates in turn."""
    waiting: list[tuple[Route, Candidates]] = [((), candidates)]
    while waiting:
        route, words = waiting.pop()
        if len(words) == 1:
            yield Move(route, words, words[0])
            continue
        guess = choose(route, words)
        yield Move(route, words, guess)
        groups = table.split(guess, words)
        if len(groups) == 1:
            raise WordGameError(f"The strategy plays {table.words[guess]}, which tells it nothing.")
        groups.pop(table.found, None)
        waiting += [((*route, code), groups[code]) for code in sorted(groups, reverse=True)]


def lengths(table: Table, choose: Choose, progress: Progress | None = None) -> dict[int, int]:
    """How many hidden words a strategy finds in each number of turns."""
    turns: Counter[int] = Counter()
    step = len(table.everything) // 100 + 1
    for route, candidates, guess in moves(table, table.everything, choose):
        if guess in candidates:
            turns[len(route) + 1] += 1
            if progress and (len(table.everything) - turns.total()) % step == 0:
                progress(turns.total() / len(table.everything))
    return dict(sorted(turns.items()))


def weighted_total(table: Table, choose: Choose) -> int:
    """The guesses that a strategy takes over every hidden word, each counted by its weight."""
    return sum(table.mass(move.candidates) for move in moves(table, table.everything, choose))


def following(table: Table, tree: Mapping[Route, int]) -> Choose:
    """The strategy of a tree. Where a tree is silent, it plays the first candidate."""
    return lambda route, words: tree[route] if route in tree else first_candidate(table, words)


def total_guesses(game_lengths: Mapping[int, int]) -> int:
    return sum(turns * count for turns, count in game_lengths.items())
