from .base.word_picker import WordPicker, served_lexicon
from .desk.desk import TeachersDesk
from .games.anagram_board import AnagramBoard
from .games.friend_match import FriendMatch
from .games.mastermind_game import MastermindGame
from .games.puzzle_game import PuzzleGame
from .games.spelling_board import SpellingBoard
from .lessons.exercises import Exercises
from .lessons.exhibits import ScoreSheet, Table
from .lessons.grid_walk import GridWalk
from .lessons.guess_split import GuessSplit
from .lessons.pairing import Pairing
from .lessons.prediction import Prediction
from .lessons.set_lookup import SetLookup
from .lessons.shuffle_trials import ShuffleTrials
from .lessons.strategy_race import StrategyRace
from .lessons.tree_walk import TreeWalk
from .lessons.with_words import WithWords
from .lessons.word_shuffles import WordShuffles
from .today.today import Today
from .walks.cache_finder import CacheFinder
from .walks.clue_mixer import ClueMixer
from .walks.elimination import Elimination
from .walks.formula_solver import FormulaSolver
from .walks.proof_walk import ProofWalk
from .walks.puzzle_editor import PuzzleEditor
from .walks.puzzle_pad import PuzzlePad

__all__ = [
    "AnagramBoard",
    "CacheFinder",
    "ClueMixer",
    "Elimination",
    "Exercises",
    "FormulaSolver",
    "FriendMatch",
    "GridWalk",
    "GuessSplit",
    "MastermindGame",
    "Pairing",
    "Prediction",
    "ProofWalk",
    "PuzzleEditor",
    "PuzzleGame",
    "PuzzlePad",
    "ScoreSheet",
    "SetLookup",
    "ShuffleTrials",
    "SpellingBoard",
    "StrategyRace",
    "Table",
    "TeachersDesk",
    "Today",
    "TreeWalk",
    "WithWords",
    "WordPicker",
    "WordShuffles",
    "served_lexicon",
]
