"""The error that the package raises for bad input, and two kinds of it."""


class WordGameError(ValueError):
    """Bad input. The text names the cause, in words that a player can read."""


class TooLargeError(WordGameError):
    """The work is past a limit and was not done, so nothing is known of its answer."""


class NoStrategyError(WordGameError):
    """An exact search has proved that no strategy meets the terms."""
