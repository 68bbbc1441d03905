"""Is a list of 33 letters as quick as an English one, and is English as quick as it was?

Run: python benchmarks/alphabets.py [--earlier CHECKOUT]

The other list is the shipped one in Cyrillic, with seven of its letters each split in two.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from random import Random
from string import ascii_uppercase
from time import process_time
from zlib import crc32

from wordgame import Lexicon, anagram, mastermind

RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
ONE = str.maketrans(ascii_uppercase, RUSSIAN[:26])
OTHER = ONE | str.maketrans("BCDFGHM", RUSSIAN[26:])
ROUNDS = 5


def in_cyrillic(word: str) -> str:
    return word.translate(OTHER if crc32(word.encode()) % 2 else ONE)


def seconds_for(language: str) -> dict[str, float]:
    shipped, spell = Lexicon.default(), in_cyrillic if language == "other" else str
    words, common = list(map(spell, shipped.words(5))), list(map(spell, shipped.common(5)))
    lexicon, opener = Lexicon(words, common), spell("SLATE")
    hidden = Random(1).sample(common, 40)
    games = [[(opener, mastermind.assess(opener, word))] for word in hidden]
    work: dict[str, Callable[[], object]] = {
        "Making the lexicon": lambda: [Lexicon(words, common).words(5) for _ in range(5)],
        "Filtering": lambda: [mastermind.candidates(clues, lexicon) for clues in games],
        "Ranking every opener": lambda: mastermind.rank_guesses([], lexicon),
        "Second guesses": lambda: [mastermind.suggest(clues, lexicon) for clues in games],
        "The exact search": lambda: mastermind.optimal([], common[::8]),
        "Making puzzles": lambda: [
            mastermind.make_puzzle("easy", lexicon, Random(seed)) for seed in range(12)
        ],
        "Dealing": lambda: [anagram.deal("five", lexicon, Random(seed)) for seed in range(60)],
    }
    seconds = {}
    for name, job in work.items():
        start = process_time()
        job()
        seconds[name] = process_time() - start
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--earlier", metavar="CHECKOUT", help="compare English with this source")
    parser.add_argument("--one", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.one:
        print(json.dumps(seconds_for(options.one)))
        return
    sides = {"english": os.environ, "other": os.environ}
    sides |= {"earlier": os.environ | {"PYTHONPATH": options.earlier}} if options.earlier else {}
    runs: dict[str, list[dict[str, float]]] = {side: [] for side in sides}
    # In turn, and each in a new process, so that nothing is cached and all meet the same load.
    for side in [*sides] * ROUNDS:
        command = [sys.executable, __file__, "--one", side]
        runs[side].append(json.loads(subprocess.check_output(command, env=sides[side])))
    print(f"{'The least of five':22}{'English':>9}{'33 letters':>12}{'Times earlier':>15}")
    for name in runs["english"][0]:
        least = {side: min(run[name] for run in runs[side]) for side in sides}
        english = least["english"]
        earlier = f"{english / least['earlier']:14.2f}×" if options.earlier else ""
        print(f"{name:22}{english:7.3f} s{least['other'] / english:11.2f}×{earlier}")


if __name__ == "__main__":
    main()
