"""A search from the first guess on, spread over processes: one task for each opener's group."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeAlias

from wordgame.mastermind.engine.choosing import first_candidate
from wordgame.mastermind.engine.search import Heat, Search, heats, race
from wordgame.mastermind.engine.shortlist import Shortlister
from wordgame.mastermind.engine.table import Table, code_of
from wordgame.mastermind.engine.tree import Progress, Route, moves
from wordgame.mastermind.rules import Clue

Tree: TypeAlias = dict[Route, int]
CACHE_BYTES = 200_000_000

_workers_table: Table


class _Task(NamedTuple):
    opener: int
    clue: Clue
    size: int
    effort: int


class _Branch(NamedTuple):
    task: _Task
    total: int
    tree: Tree


_Runner: TypeAlias = Callable[[list[_Task]], Iterable[_Branch]]


def plan_tree(table: Table, effort: int, jobs: int = 1, progress: Progress | None = None) -> Tree:
    """The guess for every position with over two candidates. `jobs` does not change it."""
    return _race_openers(table, heats(effort), jobs, progress)


def plan_opener(table: Table, tries: int, jobs: int = 1, progress: Progress | None = None) -> int:
    """The best of a few promising openers, each played out at the least effort."""
    if tries == 1 and len(table.everything) > 2:
        return Shortlister(table, CACHE_BYTES).shortlist(table.everything, 1)[0]
    return _race_openers(table, [Heat(tries, 1)], jobs, progress)[()]


def _race_openers(table: Table, schedule: list[Heat], jobs: int, progress: Progress | None) -> Tree:
    if len(table.everything) <= 2:
        return {(): first_candidate(table, table.everything)}
    openers = Shortlister(table, CACHE_BYTES).shortlist(table.everything, schedule[0].runners)
    # The time of a task grows about in step with its effort and its candidates.
    planned = sum(min(runners, len(openers)) * effort for runners, effort in schedule)
    done = 0.0
    trees: dict[int, Tree] = {}

    def totals(guesses: list[int], effort: int) -> list[int]:
        nonlocal done
        total = dict.fromkeys(guesses, table.mass(table.everything))
        trees.clear()
        trees.update({guess: {(): guess} for guess in guesses})
        for task, branch_total, tree in run(_tasks(table, guesses, effort)):
            total[task.opener] += branch_total
            trees[task.opener].update(tree)
            done += effort * task.size / len(table.everything)
            if progress:
                progress(min(done / planned, 1.0))
        return list(total.values())

    with _runner(table, jobs) as run:
        winner = race(openers, schedule, totals).guess
    if progress:
        progress(1.0)
    return dict(sorted(trees[winner].items()))


def _tasks(table: Table, openers: list[int], effort: int) -> list[_Task]:
    """The largest first, so that the processes finish together."""
    tasks = [
        _Task(opener, Clue(table.words[opener], table.assessments[code]), len(group), effort)
        for opener in openers
        for code, group in table.split(opener, table.everything).items()
        if code != table.found
    ]
    return sorted(tasks, key=lambda task: -task.size)


def _branch(table: Table, task: _Task) -> _Branch:
    search = Search(table, task.effort, cache_bytes=CACHE_BYTES)
    group = table.split(task.opener, table.everything)[code_of(task.clue.assessment)]
    total = search.plan(group, task.effort).total
    played = moves(table, group, lambda _, words: search.guess(words, task.effort), (task.clue,))
    tree = {route: guess for route, words, guess in played if len(words) > 2}
    return _Branch(task, total, tree)


@contextmanager
def _runner(table: Table, jobs: int) -> Iterator[_Runner]:
    if jobs == 1:
        yield partial(map, partial(_branch, table))
        return
    from multiprocessing import get_context  # The static edition leaves it out.

    # The table travels once, and tasks stay tiny: a pool that is ended while it is sending
    # more than a pipe holds waits for ever.
    with get_context("spawn").Pool(jobs, _start_worker, (table,)) as pool:
        yield partial(pool.imap_unordered, _branch_in_worker)


def _start_worker(table: Table) -> None:
    global _workers_table
    # Ctrl-C reaches every process. Only the first answers it: leaving the pool ends the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _workers_table = table


def _branch_in_worker(task: _Task) -> _Branch:
    return _branch(_workers_table, task)
