from . import anagram, charts, formats, geocache, mastermind, tables, teaching, widgets
from .errors import WordGameError
from .lexicon import Lexicon

__all__ = [
    "Lexicon",
    "WordGameError",
    "anagram",
    "charts",
    "formats",
    "geocache",
    "mastermind",
    "tables",
    "teaching",
    "widgets",
]
