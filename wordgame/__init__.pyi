from . import anagram, charts, formats, geocache, mastermind, tables, teaching, widgets
from .errors import NoStrategyError, TooLargeError, WordGameError
from .lexicon import Lexicon
from .lexicon.spelling_list import SpellingList

__all__ = [
    "Lexicon",
    "NoStrategyError",
    "SpellingList",
    "TooLargeError",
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
