"""Total guesses over every hidden word, beside the known figures.

python benchmarks/solver_totals.py [--words enable1.txt] [--effort 64] [--jobs 2]
"""

import argparse
from pathlib import Path
from time import perf_counter

from wordgame import Lexicon, mastermind


def report(name, lexicon, strategy, known="", *, length=5, **search):
    started = perf_counter()
    games = mastermind.game_lengths(lexicon, strategy, length=length, **search)
    total = sum(turns * count for turns, count in games.items())
    effort = f"effort {search['effort']}" if search else ""
    print(
        f"{name:8} {strategy:8} {effort:11} {total:7,}  worst {max(games):2}"
        f"  {perf_counter() - started:6.1f} s  {known}",
        flush=True,
    )
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, help="ENABLE, one word a line")
    parser.add_argument("--effort", type=int, default=64, help="of the longest search on ENABLE")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    classic = mastermind.classic_lexicon()
    report("classic", classic, "minimax", "Knuth: 5,801, worst 5", length=4)
    report("classic", classic, "best", length=4)
    report("classic", classic, "best", "optimum: 5,625", length=4, effort=64, jobs=options.jobs)

    totals = {
        strategy: report("shipped", Lexicon.default(), strategy)
        for strategy in ("simple", "minimax", "entropy", "best")
    }
    print(f"shipped  best / entropy = {totals['best'] / totals['entropy']:.4f}")

    if options.words:
        # Read plainly, so that no word is unlisted and the published figures apply.
        enable = Lexicon(options.words.read_text("ascii").split())
        opener = mastermind.rank_guesses([], enable)[0]
        print(f"ENABLE   most informative opener: {opener.guess}, {opener.bits:.4f} bits")
        report("ENABLE", enable, "entropy", "known: 45,432")
        report("ENABLE", enable, "best")
        known = "a plain search of width 20: 44,974, worst 8"
        report("ENABLE", enable, "best", known, effort=options.effort, jobs=options.jobs)


if __name__ == "__main__":
    main()
