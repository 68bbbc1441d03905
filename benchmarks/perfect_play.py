"""The exact search, beside one ranking of every opener in the same run.

python benchmarks/perfect_play.py
"""

from statistics import median
from time import process_time

from wordgame import Lexicon, mastermind


def timed(function, *arguments, **options):
    started = process_time()
    result = function(*arguments, **options)
    return process_time() - started, result


def cold():
    """Nothing is kept for a new lexicon."""
    shipped = Lexicon.default()
    return Lexicon(shipped.words(5), shipped.common(5))


def main():
    baseline = median(timed(mastermind.rank_guesses, [], cold())[0] for _ in range(7))
    print(f"Ranking every opener: {baseline:.2f} s")
    work = {
        "Classic Mastermind": (mastermind.classic_lexicon(), {"length": 4}),
        "Common words after SLATE": (cold(), {"pool": "common", "opener": "SLATE"}),
        "The same, within five turns": (
            cold(),
            {"pool": "common", "opener": "SLATE", "most_turns": 5},
        ),
    }
    for name, (lexicon, options) in work.items():
        seconds, tree = timed(mastermind.optimal, [], lexicon, **options)
        total = sum(tree.turns.values())
        print(f"{name}: {total:,} guesses, {seconds:.1f} s, {seconds / baseline:.0f} rankings")


if __name__ == "__main__":
    main()
