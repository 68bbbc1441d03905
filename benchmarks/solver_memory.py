"""Peak memory and time of the engine's jobs, each in a new process, beside a whole table.

python benchmarks/solver_memory.py        (Linux and macOS)
"""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from time import process_time

from wordgame import Lexicon, mastermind


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def enlarged(times):
    """The five-letter words, and more that are spliced from them."""
    real, rng = Lexicon.default().words(5), Random(1)
    words = set(real)
    while len(words) < times * len(real):
        words.add(rng.choice(real)[:3] + rng.choice(real)[3:])
    return Lexicon(words)


def rank(lexicon, length):
    mastermind.rank_guesses([], lexicon, length=length)


def play(lexicon, length):
    """The master's game after a poor opener, with a hint at each turn and a review."""
    rng = Random(1)
    hidden = rng.choice(lexicon.common(length))
    guess = min(lexicon.common(length), key=lambda word: len(set(word)))
    clues = [(guess, mastermind.assess(guess, hidden))]
    while guess != hidden:
        mastermind.suggest(clues, lexicon)
        guess = mastermind.computer_guess("master", clues, lexicon, rng)
        clues.append((guess, mastermind.assess(guess, hidden)))
    mastermind.review(clues, lexicon)


def compare_strategies(lexicon, length):
    for strategy in ("simple", "minimax", "entropy", "best"):
        mastermind.game_lengths(lexicon, strategy, length=length)


def measure(job, length, times):
    """What the job adds to a process that holds the lexicon. Importing NumPy is part of it."""
    lexicon = Lexicon.default() if times == 1 else enlarged(times)
    before, started = peak_megabytes(), process_time()
    job(lexicon, length)
    seconds, peak = process_time() - started, peak_megabytes()
    words = len(lexicon.words(length))
    return (
        f"{job.__name__:18} {length:7} {words:8,} {seconds:8.2f} {peak - before:9.0f} {peak:8.0f}"
        f" {words**2 / 1e6:15,.0f}"
    )


def main():
    jobs = [
        *((rank, length, 1) for length in range(4, 9)),
        *((rank, 5, times) for times in (2, 5, 10)),
        (play, 5, 1),
        (play, 8, 1),
        (compare_strategies, 5, 1),
    ]
    print("job                letters    words  seconds  added MB  peak MB  whole table MB")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for job in jobs:
            print(pool.submit(measure, *job).result(), flush=True)


if __name__ == "__main__":
    main()
