"""The mean turns that each of the computer's levels takes, on the same hidden words.

python benchmarks/solver_levels.py [--games 400]
"""

import argparse
from random import Random
from statistics import mean, stdev

from wordgame import Lexicon, mastermind
from wordgame.mastermind.opponents import LEVELS


def turns(level, hidden, lexicon, rng):
    clues = []
    while not clues or clues[-1][0] != hidden:
        guess = mastermind.computer_guess(level, clues, lexicon, rng)
        clues.append((guess, mastermind.assess(guess, hidden)))
    return len(clues)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    lexicon, rng = Lexicon.default(), Random(1)
    for kind, words in (("common", lexicon.common(5)), ("accepted", lexicon.words(5))):
        hidden_words = rng.choices(words, k=games)
        for level in LEVELS:
            taken = [turns(level, hidden, lexicon, rng) for hidden in hidden_words]
            error = stdev(taken) / games**0.5
            print(f"{kind:9} {level:7} {mean(taken):5.2f} ± {error:.2f}  worst {max(taken)}")


if __name__ == "__main__":
    main()
