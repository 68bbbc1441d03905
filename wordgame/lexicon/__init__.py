"""Words: which are accepted, which are common, and which share their letters."""

from wordgame.lexicon.words import Lexicon

__all__ = ["Lexicon"]
