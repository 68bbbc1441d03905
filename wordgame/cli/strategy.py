"""`wordgame strategy`: build the strategy book, check it, total it, or prove the best."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from time import monotonic

from wordgame.cli.options import (
    AddParser,
    add_force_option,
    add_words_option,
    chosen_lexicon,
    writer_for,
)
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import LENGTHS
from wordgame.mastermind.answering import RULES
from wordgame.mastermind.pools import POOLS
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.prose import counted, joined
from wordgame.resources import cache_folder

BOOK_EFFORT = 16


def register(add_parser: AddParser) -> None:
    parser = add_parser("strategy", help="build, check, total or prove Word Mastermind strategies")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    total = actions.add_parser("total", help="play a strategy against every word, and count")
    total.set_defaults(run=_total)
    total.add_argument("--strategy", default="best", help="simple, minimax, entropy or best")
    total.add_argument("--length", type=int, choices=LENGTHS, help="word length (default: 5)")
    total.add_argument("--classic", action="store_true", help="use classic Mastermind's codes")
    total.add_argument("--effort", type=int, help="guesses tried a position (default: as in play)")

    build = actions.add_parser("build", help="search the five-letter strategy and other openers")
    build.set_defaults(run=_build)
    build.add_argument(
        "--length", type=int, choices=LENGTHS, nargs="+", help="build only these word lengths"
    )
    build.add_argument(
        "--effort", type=int, default=BOOK_EFFORT, help="guesses tried a position (%(default)s)"
    )

    check = actions.add_parser("check", help="replay the book against the word list")
    check.set_defaults(run=_check)

    prove = actions.add_parser("prove", help="find the best openers exactly, by trying every one")
    prove.set_defaults(run=_prove)
    prove.add_argument(
        "--length",
        type=int,
        choices=LENGTHS,
        default=DEFAULT_LENGTH,
        help="word length (%(default)s)",
    )
    prove.add_argument("--record", type=Path, metavar="FILE", help="write the outcome here")
    prove.add_argument("--guesses", type=Path, metavar="FILE", help="only these may be guessed")
    for action in (total, prove):
        action.add_argument("--rule", choices=RULES, default=RULES[0], help="(%(default)s)")
        action.add_argument("--hard", action="store_true", help="each guess must fit every clue")

    for action in (total, build, prove):
        action.add_argument("--jobs", type=int, help="processes to search with (default: all)")
    for action in (build, prove):
        add_force_option(action)
    for action in (build, check):
        action.add_argument("--book", type=Path, metavar="FILE", help="instead of the shipped one")
    for action in (total, build, check, prove):
        add_words_option(action)
        action.add_argument(
            "--pool",
            choices=POOLS,
            default=POOLS[0],
            help="which words may be hidden (%(default)s)",
        )


@contextmanager
def _ending_the_workers() -> Iterator[None]:
    """SIGTERM is answered as Ctrl-C is: by leaving the pool, which ends its workers."""
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


@_ending_the_workers()
def _total(options: argparse.Namespace) -> None:
    from wordgame.mastermind.solver import classic_lexicon, game_lengths, total_guesses

    if options.classic and (options.words or options.length not in (None, 4)):
        raise WordGameError("Classic Mastermind has its own four-letter words. Drop an option.")
    lexicon = classic_lexicon() if options.classic else chosen_lexicon(options)
    length = options.length or (4 if options.classic else DEFAULT_LENGTH)
    with _progress(options.strategy) as show:
        games = game_lengths(
            lexicon,
            options.strategy,
            length=length,
            effort=options.effort,
            progress=show,
            jobs=_jobs(options),
            pool=options.pool,
            rule=options.rule,
            hard=options.hard,
        )
    print("Turns   Words")
    for turns, count in games.items():
        print(f"{turns:5} {count:7,}")
    total, words = total_guesses(games), sum(games.values())
    print(f"Total {total:,} over {words:,} words: mean {total / words:.4f}, worst {max(games)}.")


@_ending_the_workers()
def _build(options: argparse.Namespace) -> None:
    from wordgame.mastermind.strategy_book import build_chapters

    if options.words and not options.book:
        raise WordGameError("The shipped book is for the shipped words. Name another with --book.")
    for length, chapter in build_chapters(
        chosen_lexicon(options),
        options.book,
        options.length,
        writer=writer_for(options),
        pool=options.pool,
        effort=options.effort,
        jobs=_jobs(options),
        progress_at=lambda length: _progress(counted(length, "letter")),
    ):
        print(f"{length} letters: {chapter}.", flush=True)


def _check(options: argparse.Namespace) -> None:
    from wordgame.mastermind.strategy_book import check_chapters

    for length, chapter in check_chapters(chosen_lexicon(options), options.book, options.pool):
        print(f"{length} letters: {chapter}; matches the list.", flush=True)


@_ending_the_workers()
def _prove(options: argparse.Namespace) -> None:
    from wordgame.mastermind.opener_proof import OpenerProof, Terms, prove
    from wordgame.mastermind.perfect_play import exact_problem

    writer = writer_for(options)
    if options.record:
        writer.check(options.record, OpenerProof.read)
    lexicon, rules = chosen_lexicon(options), (options.rule, options.hard)
    ignored = options.ignore_marks or ""
    guesses = options.guesses and Lexicon.from_file(options.guesses, ignore_marks=ignored)
    terms = Terms(
        exact_problem([], lexicon, options.length, options.pool, *rules, guesses).table, *rules
    )
    if _jobs(options) < 1:
        raise WordGameError("--jobs is 1 or more.")
    journal = cache_folder() / f"proof-{terms.name}.txt"
    print(f"Ctrl-C stops it, and the same command goes on from {journal}.", file=sys.stderr)
    with ExitStack() as lines:
        line_for = cache(lambda label: lines.enter_context(_progress(label)))
        record = prove(terms, journal, _jobs(options), lambda label, share: line_for(label)(share))
    if options.record:
        writer.write(options.record, record.to_text(), OpenerProof.read)
    journal.unlink(missing_ok=True)
    print(
        f"The least total for {counted(record.words, 'word')} is {record.total:,} "
        f"guess{'es' * (record.total > 1)}. Of "
        f"{counted(record.guesses, 'opener')}, it is reached by {joined(record.openers)}.\n"
        f"Every game can end within {counted(record.fewest_worst, 'turn')} and no fewer, for a "
        f"total of {record.total_within:,}."
    )


def _jobs(options: argparse.Namespace) -> int:
    return (os.cpu_count() or 1) if options.jobs is None else int(options.jobs)


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    """One line that a terminal rewrites; in a log, a line for each tenth."""
    started = monotonic()
    on_terminal = sys.stderr.isatty()
    tenths = 0

    def show(share: float) -> None:
        nonlocal tenths
        line = f"{label}: {share:4.0%} after {monotonic() - started:.0f} s"
        if on_terminal:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        elif int(share * 10) > tenths:
            tenths = int(share * 10)
            print(line, file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if on_terminal:
            print(file=sys.stderr)
