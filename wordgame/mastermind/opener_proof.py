"""The proof over every opener: which need the fewest guesses, and how short the longest game is."""

import json
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import Self

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.engine.exact import ANY_TURNS, IMPOSSIBLE, ExactSearch
from wordgame.mastermind.engine.table import Table
from wordgame.mastermind.perfect_play import exact_position
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.resources import bundled

VERSION = 1
_SHIPPED = "strategy/optimal.json"
_BATCH = 100
# Each worker's own search, and its table.
_worker: list[tuple[ExactSearch, Table]] = []


@dataclass(frozen=True)
class OpenerProof:
    """No strategy finds the `words` in fewer than `total` guesses, and only `openers` reach that.

    Every game can end within `fewest_worst` turns and no fewer, at a cost of `total_within`.
    """

    fingerprint: str
    words: int
    guesses: int
    total: int
    openers: list[str]
    fewest_worst: int
    total_within: int

    @classmethod
    def read(cls, file: Path) -> Self:
        try:
            fields = json.loads(file.read_text("utf-8"))
            if fields.pop("version") == VERSION:
                return cls(**fields)
        except (ValueError, TypeError, KeyError, AttributeError):
            pass
        raise WordGameError(f"{file} is damaged, or comes from a newer version of wordgame.")

    def to_text(self) -> str:
        return json.dumps({"version": VERSION} | asdict(self), indent=1) + "\n"


def proved(lexicon: Lexicon, pool: str = "common") -> OpenerProof | None:
    """The outcome of `wordgame strategy prove` that ships, if it is for exactly these words."""
    record = OpenerProof.read(bundled("data") / _SHIPPED)
    with suppress(WordGameError):
        table, _ = exact_position([], lexicon, DEFAULT_LENGTH, pool)
        return record if table.fingerprint == record.fingerprint else None
    return None


def prove(
    table: Table, journal: Path, jobs: int, progress: Callable[[str, float], None]
) -> OpenerProof:
    """Each opener's result is added to the journal, so a run that is stopped goes on from there."""
    search, words = ExactSearch(table, table.everything), table.everything

    def sweep(turns: int) -> tuple[int, list[int]]:
        known = dict(_read_journal(journal, turns))
        label = "Any number of turns" if turns == ANY_TURNS else f"Within {turns} turns"
        ranked = [guess for guess, _ in search.worth_trying(words, IMPOSSIBLE, turns)]
        waiting = [guess for guess in ranked if guess not in known]
        # The most even openers go first and alone, as they set the total that the rest must beat.
        batch = jobs
        with ExitStack() as ending, journal.open("a") as file:
            workers = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(table,))
            ending.callback(workers.shutdown, cancel_futures=True)
            while waiting:
                limit = min([*known.values(), IMPOSSIBLE - 1]) + 1
                tasks = [(guess, limit, turns) for guess in waiting[:batch]]
                for guess, total in workers.map(_total_after, tasks):
                    known[guess] = total
                    print("\n" + json.dumps([turns, guess, total]), end="", file=file, flush=True)
                    progress(label, len(known) / len(ranked))
                waiting, batch = waiting[batch:], min(2 * batch, _BATCH * jobs)
        least = min(known.values(), default=IMPOSSIBLE)
        return least, sorted(guess for guess, total in known.items() if total == least)

    total, openers = sweep(ANY_TURNS)
    if not openers:
        total, openers = 1, list(words)
    worst, within = next(
        (turns, least)
        for turns in count(1)
        if (least := min(search.total_after(each, words, turns=turns) for each in openers))
        < IMPOSSIBLE
    )
    if within > total:
        within, _ = sweep(worst)
    while worst > 1 and (least := sweep(worst - 1)[0]) < IMPOSSIBLE:
        worst, within = worst - 1, least
    names = [table.words[guess] for guess in openers]
    return OpenerProof(table.fingerprint, len(words), len(table.words), total, names, worst, within)


def _read_journal(journal: Path, turns: int) -> Iterator[tuple[int, int]]:
    for line in journal.read_text().splitlines() if journal.exists() else ():
        # A line may have been cut short by the stop.
        with suppress(ValueError):
            bound, guess, total = json.loads(line)
            if bound == turns:
                yield guess, total


def _start_worker(table: Table) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker.append((ExactSearch(table, table.everything), table))


def _total_after(task: tuple[int, int, int]) -> tuple[int, int]:
    (search, table), (guess, limit, turns) = _worker[0], task
    search.tidy()
    return guess, search.total_after(guess, table.everything, limit, turns)
