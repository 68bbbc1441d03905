"""Looking ahead for the guess that needs the fewest guesses in total, over all candidates."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordgame.errors import WordGameError
from wordgame.mastermind.engine.shortlist import Shortlister, estimated_total
from wordgame.mastermind.engine.table import Candidates, Table, grouped
from wordgame.prose import excerpt

# Up to this many candidates, lower bounds are tight enough to do the pruning.
SMALL = 16
SMALL_WIDTH = 16
GROWTH = 4
KEEP = 1
MAX_EFFORT = 1000
WORK_PER_MOVE = 150_000_000
EFFORT_IN_PLAY = 32


class Plan(NamedTuple):
    """A guess, and the guesses that all the candidates then take, that one included."""

    total: int
    guess: int


def check_effort(effort: int) -> int:
    if not isinstance(effort, int) or not 1 <= effort <= MAX_EFFORT:
        raise WordGameError(
            f"Effort is a whole number from 1 to {MAX_EFFORT:,}, not {excerpt(effort)}."
        )
    return effort


def searched_guess(table: Table, candidates: Candidates, effort: int | None) -> int:
    """The best guess found at this effort; with None, at as much as a move in play can afford."""
    if effort is None:
        # Counted in work and not in seconds, so that every machine plays the same game.
        work = len(candidates) * (len(table.words) + 3000) * table.length
        effort = max(1, min(WORK_PER_MOVE // work, EFFORT_IN_PLAY))
    if effort == 1 and len(candidates) > SMALL:
        return Shortlister(table).shortlist(candidates, 1)[0]
    return Search(table, effort).plan(candidates, effort).guess


def heats(effort: int) -> Iterator[tuple[int, int]]:
    """For each heat of a race: how many guesses run, and the effort spent on what follows."""
    inner = 1
    while inner < effort:
        yield min(effort, -(-KEEP * effort // inner)), inner
        inner *= GROWTH
    yield min(KEEP, effort), effort


def race(guesses: list[int], effort: int, totals: Callable[[list[int], int], list[int]]) -> Plan:
    """Try many guesses cheaply, then ever fewer of the best ever more thoroughly."""
    for runners, inner in heats(effort):
        guesses = guesses[:runners]
        plans = sorted(map(Plan, totals(guesses, inner), guesses))
        guesses = [plan.guess for plan in plans]
    return plans[0]


class Search:
    """Plans for the positions of one table. A plan depends only on the candidates and effort."""

    def __init__(self, table: Table, effort: int) -> None:
        self._table = table
        self._effort = effort
        self._shortlister = Shortlister(table)
        self._shortlists: dict[Candidates, list[int]] = {}
        self._small_plans: dict[Candidates, Plan] = {}
        self._plans: dict[tuple[Candidates, int], Plan] = {}

    def plan(self, candidates: Candidates, effort: int) -> Plan:
        if len(candidates) <= 2:
            return Plan(2 * len(candidates) - 1, self._table.playable(candidates)[0])
        if len(candidates) <= SMALL:
            if candidates not in self._small_plans:
                self._small_plans[candidates] = self._small_plan(candidates)
            return self._small_plans[candidates]
        if (candidates, effort) not in self._plans:
            if candidates not in self._shortlists:
                self._shortlists[candidates] = self._shortlister.shortlist(candidates, self._effort)
            self._plans[candidates, effort] = race(
                self._shortlists[candidates],
                effort,
                lambda guesses, inner: [self._total(guess, candidates, inner) for guess in guesses],
            )
        return self._plans[candidates, effort]

    def _total(self, guess: int, candidates: Candidates, effort: int) -> int:
        codes = itemgetter(*candidates)(self._shortlister.row(guess).data)
        return len(candidates) + sum(
            self.plan(group, effort).total if len(group) > 2 else 2 * len(group) - 1
            for group in self._unsolved(candidates, codes)
        )

    def _unsolved(self, candidates: Candidates, codes: Iterable[int]) -> Iterable[Candidates]:
        groups = grouped(candidates, codes)
        groups.pop(self._table.found, None)
        return groups.values()

    def _small_plan(self, candidates: Candidates) -> Plan:
        count = len(candidates)
        codes_in = itemgetter(*candidates)
        nearly = None
        for guess in self._table.playable(candidates):
            groups = len(set(codes_in(self._shortlister.row(guess).data)))
            if groups == count:
                return Plan(2 * count - 1, guess)
            if groups == count - 1 and nearly is None:
                nearly = guess
        if nearly is not None:
            return Plan(2 * count, nearly)

        guesses, codes, sizes = self._shortlister.sieve(candidates)
        bounds = (3 * count - np.count_nonzero(sizes, axis=0) - sizes[-1]).tolist()
        least = min(bounds)
        best = Plan(count * count, -1)
        tried = 0
        for column in np.argsort(estimated_total(sizes), kind="stable").tolist():
            total = bounds[column]
            if total >= best.total:
                continue
            for group in self._unsolved(candidates, codes[:, column].tolist()):
                if len(group) == count:
                    total = best.total
                elif len(group) > 2 and total < best.total:
                    total += self.plan(group, 1).total - (2 * len(group) - 1)
            if total < best.total:
                best = Plan(total, int(guesses[column]))
            tried += 1
            if best.total == least or tried == SMALL_WIDTH:
                break
        return best
