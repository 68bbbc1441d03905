"""The anagram game: dealing, fair scrambles, the board, and the statistics behind them."""

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import Round, deal
from wordgame.anagram.scrambling import fair_arrangements, in_place, scramble
from wordgame.anagram.sets import anagram_sets, meeting_chance, set_sizes
from wordgame.anagram.shuffles import fixed_points, simulate_fixed_points

__all__ = [
    "Board",
    "Round",
    "anagram_sets",
    "deal",
    "fair_arrangements",
    "fixed_points",
    "in_place",
    "meeting_chance",
    "scramble",
    "set_sizes",
    "simulate_fixed_points",
]
