from .deduction import Proof, Step, check_claim, explain
from .diagnosis import diagnose
from .play.match import Match
from .play.opponents import computer_guess
from .play.solo import Solo
from .puzzles import Puzzle, make_puzzle
from .ranking import rank_guesses, split, suggest
from .reading import HiddenWord, read_clues, read_puzzle
from .reviewing import review
from .rules import Assessment, Clue, assess, assessments, candidates, first_broken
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
