"""A reader's own strategy: a plain function, whose faults are told with the clues so far."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.prose import excerpt

History: TypeAlias = Sequence[tuple[str, Any]]
OwnStrategy: TypeAlias = Callable[[list[str], Any], str]

_MOST_CLUES_SHOWN = 12


def ask(strategy: OwnStrategy, words: list[str], clues: History, lexicon: Lexicon) -> str:
    """The accepted word that the function plays. It gets lists of its own, which it may change."""
    try:
        guess = strategy(list(words), list(clues))
    except Exception as error:
        raise fault(clues, f"raised {type(error).__name__}: {error}") from error
    if not isinstance(guess, str):
        raise fault(clues, f"returned {excerpt(repr(guess))}, and not a word")
    try:
        return lexicon.require(guess, len(words[0]))
    except WordGameError as error:
        reason = str(error) if guess.strip() else "It is empty."
        raise WordGameError(f"{fault(clues, f'returned {excerpt(guess)}')} {reason}") from None


def fault(clues: History, what: str) -> WordGameError:
    shown = [f"{guess} {answer}" for guess, answer in clues]
    if len(shown) > _MOST_CLUES_SHOWN:
        shown[_MOST_CLUES_SHOWN - 3 : -2] = ["…"]
    where = f"After {', '.join(shown)}," if shown else "Before any clue,"
    return WordGameError(f"{where} the strategy {what.removesuffix('.')}.")
