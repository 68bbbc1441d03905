"""The one error that the package raises for bad input."""


class WordGameError(ValueError):
    """Bad input. The text names the cause, in words that a player can read."""
