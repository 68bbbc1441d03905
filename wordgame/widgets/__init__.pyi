from .anagram_board import AnagramBoard
from .cache_finder import CacheFinder
from .desk import TeachersDesk
from .elimination import Elimination
from .exercises import Exercises
from .exhibits import Prediction, ScoreSheet, Table
from .formula_solver import FormulaSolver
from .guess_split import GuessSplit
from .mastermind_game import MastermindGame
from .pairing import Pairing
from .proof_walk import ProofWalk
from .puzzle_editor import PuzzleEditor
from .puzzle_game import PuzzleGame
from .served import served_lexicon
from .set_lookup import SetLookup
from .shuffle_labs import ShuffleTrials, WordShuffles
from .strategy_race import StrategyRace
from .with_words import WithWords
from .word_picker import WordPicker

__all__ = [
    "AnagramBoard",
    "CacheFinder",
    "Elimination",
    "Exercises",
    "FormulaSolver",
    "GuessSplit",
    "MastermindGame",
    "Pairing",
    "Prediction",
    "ProofWalk",
    "PuzzleEditor",
    "PuzzleGame",
    "ScoreSheet",
    "SetLookup",
    "ShuffleTrials",
    "StrategyRace",
    "Table",
    "TeachersDesk",
    "WithWords",
    "WordPicker",
    "WordShuffles",
    "served_lexicon",
]
