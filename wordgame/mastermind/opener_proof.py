"""The proof over every opener: which need the fewest guesses, and how short the longest game is."""

import json
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Self
from zlib import crc32

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.answering import as_rule
from wordgame.mastermind.engine.exact import ANY_TURNS, IMPOSSIBLE, ExactSearch
from wordgame.mastermind.engine.splitting import Splitter
from wordgame.mastermind.engine.table import Table
from wordgame.mastermind.perfect_play import exact_problem
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.resources import bundled

VERSION = 2
_BATCH, _LEADING = 100, 10
# Each worker's own search.
_worker: list[ExactSearch] = []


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
    # Version 1 had neither of these.
    rule: str = "mastermind"
    hard: bool = False

    @classmethod
    def read(cls, file: Path) -> Self:
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            fields = json.loads(file.read_text("utf-8"))
            if fields.pop("version") in range(1, VERSION + 1):
                return cls(**fields)
        raise WordGameError(f"{file} is damaged, or comes from a newer version of wordgame.")

    def to_text(self) -> str:
        return json.dumps({"version": VERSION} | asdict(self), indent=1) + "\n"


def proved(lexicon: Lexicon, pool: str = "common", *, hard: bool = False) -> OpenerProof | None:
    """The outcome of `wordgame strategy prove` that ships, if it is for exactly these words."""
    record = OpenerProof.read(bundled("data") / "strategy" / f"optimal{'-hard' * hard}.json")
    with suppress(WordGameError):
        table = exact_problem([], lexicon, DEFAULT_LENGTH, pool).table
        return record if table.fingerprint == record.fingerprint else None
    return None


@dataclass(frozen=True)
class Terms:
    """What is to be proved. Unlike a search, it can be sent to another process."""

    table: Table
    rule: str = "mastermind"
    hard: bool = False

    @property
    def name(self) -> str:
        return sha256(f"{self.table.fingerprint} {self.rule} {self.hard}".encode()).hexdigest()[:16]

    def search(self) -> ExactSearch:
        allowed = range(len(self.table.words)) if self.hard else ()
        return ExactSearch(Splitter(as_rule(self.rule), self.table, self.table.everything, allowed))


def prove(
    terms: Terms, journal: Path, jobs: int, progress: Callable[[str, float], None]
) -> OpenerProof:
    """Each opener's result is added to the journal, so a run that is stopped goes on from there."""
    from multiprocessing import get_context  # The static edition leaves it out.

    search, table = terms.search(), terms.table

    def sweep(turns: int, above: int = 0) -> tuple[int, list[int]]:
        """The least total and its openers. Every total up to `above` is found exactly too."""
        entries = list(_read_journal(journal, terms))
        known, free = ({g: t for at, g, t in entries if at == each} for each in (turns, ANY_TURNS))
        label = "Any number of turns" if turns == ANY_TURNS else f"Within {turns} turns"
        ranked = [guess for guess, _ in search.worth_trying(search.start(turns), IMPOSSIBLE)]
        waiting = [guess for guess in ranked if guess not in known]
        # The most even openers go first and alone, as they set the total that the rest must beat.
        batch = jobs
        # Leaving the pool ends its workers, however it is left.
        with get_context("spawn").Pool(jobs, _start_worker, (terms,)) as pool:
            while waiting:
                limit = max(min([*known.values(), IMPOSSIBLE - 1]), above) + 1
                # A limit on the turns never lowers a total.
                tasks = [(g, limit, turns) for g in waiting[:batch] if free.get(g, 0) < limit]
                waiting, batch = waiting[batch:], min(2 * batch, _BATCH * jobs)
                for done, (guess, total) in enumerate(pool.imap_unordered(_total_after, tasks), 1):
                    known[guess] = total
                    with journal.open("a") as file:
                        file.write("\n" + _journal_line(terms, turns, guess, total))
                    progress(label, 1 - (len(waiting) + len(tasks) - done) / len(ranked))
        least = min(known.values(), default=IMPOSSIBLE)
        return least, sorted(search.alike(g for g, total in known.items() if total == least))

    def shortest(openers: list[int]) -> tuple[int, int]:
        """The fewest turns in which one of them always ends, and its least total within those."""
        for turns in count(1):
            least = IMPOSSIBLE
            for opener in openers:
                least = min(least, search.total_after(opener, search.start(turns), least))
            if least < IMPOSSIBLE:
                break
        return turns, least

    # Looking a little past the least total spares most openers a second search within few turns.
    leading = [guess for guess, _ in search.worth_trying(search.start(), IMPOSSIBLE)[:_LEADING]]
    total, openers = sweep(ANY_TURNS, shortest(leading)[1])
    worst, within = shortest(openers)
    if within > total:
        within, _ = sweep(worst)
    while worst > 1 and (least := sweep(worst - 1)[0]) < IMPOSSIBLE:
        worst, within = worst - 1, least
    names, sizes = (
        [table.words[guess] for guess in openers],
        (len(table.everything), len(table.words)),
    )
    return OpenerProof(
        table.fingerprint, *sizes, total, names, worst, within, terms.rule, terms.hard
    )


def _journal_line(terms: Terms, turns: int, guess: int, total: int) -> str:
    """Its last number checks the others, and that they are for these terms."""
    text = f"{turns} {guess} {total}"
    return f"{text} {crc32(f'{terms.name} {text}'.encode())}"


def _read_journal(journal: Path, terms: Terms) -> Iterator[tuple[int, int, int]]:
    """A line that was cut short or damaged is passed over, and so its opener is done again."""
    for line in journal.read_text("ascii", "replace").splitlines() if journal.exists() else ():
        with suppress(ValueError):
            turns, guess, total, _ = map(int, line.split())
            if line == _journal_line(terms, turns, guess, total):
                yield turns, guess, total


def _start_worker(terms: Terms) -> None:
    # Ctrl-C reaches every process, and only the first answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker.append(terms.search())


def _total_after(task: tuple[int, int, int]) -> tuple[int, int]:
    (search,), (guess, limit, turns) = _worker, task
    return guess, search.total_after(guess, search.start(turns), limit)
