"""Ranking every opener from cold beside a plain loop, and the slowest moves in play.

python benchmarks/solver_speed.py [--words enable1.txt]
"""

import argparse
from collections import Counter
from math import log2
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from wordgame import Lexicon
from wordgame.mastermind import Solver, assess, rank_guesses, review, suggest

ROUNDS = 7
SAMPLED_OPENERS = 12
GAMES = 4


def timed(function, *arguments, **keywords):
    started = process_time()
    result = function(*arguments, **keywords)
    return process_time() - started, result


def plain_bits(guess, words):
    groups = Counter(
        (
            sum((Counter(guess) & Counter(word)).values()),
            sum(a == b for a, b in zip(guess, word, strict=True)),
        )
        for word in words
    )
    return sum(size / len(words) * log2(len(words) / size) for size in groups.values())


def rank_openers(words, rng):
    ours, plain = [], []
    for _ in range(ROUNDS):
        # Nothing is kept for a new lexicon, so each round builds its table again.
        seconds, ranking = timed(rank_guesses, [], Lexicon(words))
        ours.append(seconds)
        for ranked in rng.sample(ranking, SAMPLED_OPENERS):
            seconds, bits = timed(plain_bits, ranked.guess, words)
            assert abs(bits - ranked.bits) < 1e-9
            plain.append(seconds * len(words))
    print(f"Ranking {len(words):,} openers from cold, median of {ROUNDS}:")
    print(f"  Counter loop  {median(plain):8.1f} s (scaled from {len(plain)} openers)")
    print(
        f"  rank_guesses  {median(ours):8.3f} s, {median(plain) / median(ours):,.0f} times as fast"
    )
    print(f"  first call    {ours[0]:8.3f} s, {median(plain) / ours[0]:,.0f} times as fast")


def rank_in_pools():
    """Each pool and rule beside the plain ranking, from cold, on the shipped words."""
    shipped = Lexicon.default()
    ways = [{}, {"pool": "common"}, {"pool": "familiar"}, {"rule": "jotto"}, {"rule": "wordle"}]
    times = [[] for _ in ways]
    for _ in range(ROUNDS):
        for way, taken in zip(ways, times, strict=True):
            lexicon = Lexicon(shipped.words(5), shipped.common(5))
            taken.append(timed(rank_guesses, [], lexicon, **way)[0])
    for way, taken in zip(ways, times, strict=True):
        ratio = median(taken) / median(times[0])
        print(f"  {way!s:22} {median(taken):6.3f} s, {ratio:.2f} times the plain ranking")


def slowest_moves(lexicon, length, rng, pool):
    """Games that open with a random word, and so are off the shipped strategy."""
    solver = Solver(lexicon, length=length, pool=pool)
    moves, hints, reviews = [timed(solver.next_guess, [])[0]], [], []
    hints.append(timed(suggest, [], lexicon, length=length, pool=pool)[0])
    for _ in range(GAMES):
        guess, hidden = rng.sample(lexicon.words(length), 2)
        clues = [(guess, assess(guess, hidden))]
        while guess != hidden:
            hints.append(timed(suggest, clues, lexicon, pool=pool)[0])
            seconds, guess = timed(solver.next_guess, clues)
            moves.append(seconds)
            clues.append((guess, assess(guess, hidden)))
        reviews.append(timed(review, clues, lexicon, pool=pool)[0])
    print(
        f"  {pool:9} {length:7} {max(moves):6.2f} {max(hints):8.2f} {max(reviews):7.2f}", flush=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, help="one word a line (default: the shipped list)")
    path = parser.parse_args().words
    lexicon = Lexicon(path.read_text("ascii").split()) if path else Lexicon.default()
    rank_openers(lexicon.words(5), Random(1))
    rank_in_pools()
    print("Slowest, in processor seconds:\n  pool      letters   move  suggest  review")
    for pool in ("accepted", "familiar"):
        for length in range(4, 9):
            slowest_moves(lexicon, length, Random(length), pool)


if __name__ == "__main__":
    main()
