"""What knowing the pool gains, and what it costs: each strategy's mean turns on each kind of word.

python benchmarks/solver_pools.py [--words everyday.txt]
"""

import argparse
from pathlib import Path
from statistics import mean

from wordgame import Lexicon, mastermind
from wordgame.lexicon.shipped import scowl_sizes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, help="another list to take the mean over")
    path = parser.parse_args().words
    lexicon, sizes = Lexicon.default(), scowl_sizes(5)
    kinds = {
        "common": lexicon.common(5),
        "to size 20": [word for word in sizes if sizes[word] <= 20],
        "to size 35": [word for word in sizes if sizes[word] <= 35],
        "rarer": [word for word in lexicon.words(5) if sizes.get(word, 80) > 35],
        "all": lexicon.words(5),
    }
    if path:
        kinds[path.name] = [word for word in Lexicon.from_file(path).words(5) if word in lexicon]
    print(f"{'best, for the pool':20}", *(f"{kind:>11}" for kind in kinds), "worst")
    print(f"{'(words)':20}", *(f"{len(words):11,}" for words in kinds.values()))
    for pool in mastermind.POOLS:
        tree = mastermind.play_out("best", lexicon, pool=pool)
        means = [
            f"{mean(map(tree.turns.get, words)):11.3f}"
            if tree.turns.keys() >= set(words)
            else " " * 11
            for words in kinds.values()
        ]
        print(f"{f'{pool} ({tree.guess})':20}", *means, f"{tree.worst:5}")


if __name__ == "__main__":
    main()
