"""What to say about a file of a kind that cannot be read."""

from wordgame.errors import WordGameError


def wrong_kind(kind: str) -> WordGameError:
    """The error for a file that is, say, "a PDF"."""
    return WordGameError(f"This file is {kind}. Save it as plain text, CSV or xlsx.")
