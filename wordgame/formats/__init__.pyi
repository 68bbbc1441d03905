from .codes import SharedPuzzle, SharedRounds, SharedWord, read_code, write_code
from .puzzle_file import PuzzleFile, listed_formulas, load_puzzle
from .spreadsheet import to_csv

__all__ = [
    "PuzzleFile",
    "SharedPuzzle",
    "SharedRounds",
    "SharedWord",
    "listed_formulas",
    "load_puzzle",
    "read_code",
    "to_csv",
    "write_code",
]
