"""Trees that are small enough to work out by hand."""

from wordgame import Lexicon, mastermind

# First fit opens with BIGHT, and then has to try the other rhymes one by one.
WORDS = ["BIGHT", "FIGHT", "LIGHT", "MIGHT", "MONEY", "SOLVE"]


def first_fit(words, clues):
    return words[0]


def last_fit(words, clues):
    return words[-1]


def small_tree(strategy=first_fit, unlisted=(), **options):
    return mastermind.play_out(strategy, Lexicon(WORDS, unlisted=unlisted), **options)
