"""A tree may hold unlisted words. They keep their place in every count, but are never named."""

from wordgame.lexicon import Lexicon

NOT_SHOWN = "(not shown)"


def shown(word: object, lexicon: Lexicon) -> str:
    """A word as text, or else an answer, which under a reader's own rule may be a word."""
    return NOT_SHOWN if lexicon.is_unlisted(str(word)) else str(word)
