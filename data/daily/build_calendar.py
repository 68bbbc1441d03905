"""Writes calendar.txt: a line for each day of the cycle, with as many days as common words.

    python data/daily/build_calendar.py

A released date's games must never change, so the product reads this file and draws nothing.
"""

from itertools import count
from pathlib import Path
from random import Random

from wordgame import Lexicon, mastermind
from wordgame.anagram.dealing import deal
from wordgame.lexicon.alphabet import letter_set

LEVELS = ("easy", "easy", "medium")
DAYS_BEFORE_A_PUZZLE_RETURNS = 365


def masters_turns(hidden: str, lexicon: Lexicon) -> int:
    game = mastermind.Solo.new(hidden, lexicon)
    while not game.over:
        game = game.guess(mastermind.computer_guess("master", game.clues, lexicon, Random()))
    return len(game.clues)


def main() -> None:
    lexicon, rng = Lexicon.default(), Random("the day's games")
    hidden_words = rng.sample(lexicon.common(5), len(lexicon.common(5)))
    answers: list[str] = []
    lines = []
    for day, hidden in enumerate(hidden_words):
        puzzle = mastermind.make_puzzle(
            LEVELS[day % len(LEVELS)],
            lexicon,
            rng,
            never_guess=[hidden],
            never_hide=[hidden, *answers[-DAYS_BEFORE_A_PUZZLE_RETURNS:]],
        )
        answers.append(puzzle.answer)
        guesses = [clue.guess for clue in puzzle.clues]
        taken = set(map(letter_set, [hidden, puzzle.answer, *guesses]))
        turns = str(masters_turns(hidden, lexicon))
        deals = ([each.letters for each in deal("five", lexicon, rng)] for _ in count())
        parts = [hidden], [puzzle.answer], guesses, next(filter(taken.isdisjoint, deals)), [turns]
        lines.append(",".join(map(" ".join, parts)))
    Path(__file__).with_name("calendar.txt").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
