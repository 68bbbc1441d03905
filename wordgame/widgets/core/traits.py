"""Views of a panel's state as traits, which `observe`, `link` and `interact` can use."""

from collections.abc import Callable
from typing import Any, TypeVar

from traitlets import TraitError, TraitType

from wordgame.errors import WordGameError

Value = TypeVar("Value")
Move = TypeVar("Move", bound=Callable[[Any, Any, Any], Any])


class RefusedValueError(WordGameError, TraitError):
    """A trait was given a value that it cannot take. It is caught as either of its kinds."""


class Trait(TraitType[Value, Any]):
    """It is written like a property, and is read-only until it has a setter.

    It stores nothing. So a result costs nothing until it is asked for, and is never out of date.
    """

    def __init__(self, read: Callable[[Any], Value]) -> None:
        super().__init__(read_only=True, help=read.__doc__)
        self._read = read
        self._move: Callable[[Any, Any, Any], Any] | None = None

    def setter(self, move: Move) -> Move:
        """For a method that takes the state and the new value, and returns the new state."""
        self._move, self.read_only = move, False
        return move

    def alias(self) -> "Trait[Value]":
        twin = Trait(self._read)
        if self._move:
            twin.setter(self._move)
        return twin

    def get(self, obj: Any, cls: type | None = None) -> Value:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        move = self._move
        if move and not is_same(value, self._read(obj)):
            try:
                obj._change(lambda state: move(obj, state, value))
            except WordGameError as error:
                raise RefusedValueError(str(error)) from None


def is_same(first: Any, second: Any) -> bool:
    if type(first) is not type(second):
        return False
    # A DataFrame compares cell by cell, unless it is asked this way.
    return bool(first.equals(second) if hasattr(first, "equals") else first == second)
