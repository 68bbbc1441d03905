from . import anagram, charts, formats, geocache, mastermind, tables, teaching, widgets
from .errors import WordGameError
from .lexicon import Lexicon
from .lexicon.spelling_list import SpellingList

__all__ = [
    "Lexicon",
    "SpellingList",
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
