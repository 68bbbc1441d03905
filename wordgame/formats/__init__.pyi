from .codes import SharedPuzzle, SharedRounds, SharedWord, read_code, write_code
from .daily_games import daily
from .links import game_file, read_link, write_link
from .puzzle_file import PuzzleFile, listed_formulas, load_puzzle
from .results import Mark, PupilResult, write_result
from .shared_game import SharedGame, SharedSpellings, share
from .spreadsheet import to_csv

__all__ = [
    "Mark",
    "PupilResult",
    "PuzzleFile",
    "SharedGame",
    "SharedPuzzle",
    "SharedRounds",
    "SharedSpellings",
    "SharedWord",
    "daily",
    "game_file",
    "listed_formulas",
    "load_puzzle",
    "read_code",
    "read_link",
    "share",
    "to_csv",
    "write_code",
    "write_link",
    "write_result",
]
