from .deduction import Proof, Step, check_claim, explain
from .diagnosis import diagnose
from .match import Match
from .opponents import computer_guess
from .puzzles import Puzzle, make_puzzle
from .ranking import rank_guesses, split, suggest
from .reading import HiddenWord, read_clues, read_puzzle
from .reviewing import review
from .rules import Assessment, Clue, assess, assessments, candidates, first_broken
from .solo import Solo
from .solver import Solver, classic_lexicon, game_lengths

__all__ = [
    "Assessment",
    "Clue",
    "HiddenWord",
    "Match",
    "Proof",
    "Puzzle",
    "Solo",
    "Solver",
    "Step",
    "assess",
    "assessments",
    "candidates",
    "check_claim",
    "classic_lexicon",
    "computer_guess",
    "diagnose",
    "explain",
    "first_broken",
    "game_lengths",
    "make_puzzle",
    "rank_guesses",
    "read_clues",
    "read_puzzle",
    "review",
    "split",
    "suggest",
]
