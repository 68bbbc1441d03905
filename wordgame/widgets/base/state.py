"""A panel's state as traits, which `observe`, `link` and `interact` can use."""

from collections.abc import Callable
from typing import Any, TypeVar

from traitlets import All, Bunch, HasTraits, TraitError, TraitType

from wordgame.errors import WordGameError

Value = TypeVar("Value")
Writer = TypeVar("Writer", bound=Callable[[Any, Any], None])


class RefusedValueError(WordGameError, TraitError):
    """A trait was given a value that it cannot take. It is caught as either of its kinds."""


class State(TraitType[Value, Any]):
    """A trait that is written like a property, and is read-only until it has a setter.

    It stores nothing. So a result costs nothing until it is asked for, and is never out of date.
    """

    def __init__(self, read: Callable[[Any], Value]) -> None:
        super().__init__(read_only=True, help=read.__doc__)
        self._read = read
        self._write: Callable[[Any, Any], None] | None = None

    def setter(self, write: Writer) -> Writer:
        self._write, self.read_only = write, False
        return write

    def alias(self) -> "State[Value]":
        twin = State(self._read)
        if self._write:
            twin.setter(self._write)
        return twin

    def get(self, obj: Any, cls: type | None = None) -> Value:
        obj._read_or_observed |= {self.name}
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        write = self._write
        if write and not _same(value, self._read(obj)):
            try:
                obj._change(lambda: write(obj, value))
            except WordGameError as error:
                raise RefusedValueError(str(error)) from None


class Stateful(HasTraits):
    """Tells observers which `State` traits a change has altered, once the change is complete."""

    _observed: frozenset[str] = frozenset()
    _read_or_observed: frozenset[str] = frozenset()
    # What observers last heard. It is None while the object is being made.
    _told: dict[str, Any] | None = None

    def observe(self, handler: Callable[..., Any], names: Any = All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        wanted = [names] if isinstance(names, str) or names is All else list(names)
        self._observed |= {
            name
            for name, trait in self.traits().items()
            if isinstance(trait, State) and (name in wanted or All in wanted)
        }
        if self._told is not None:
            self._note_state()

    def _note_state(self) -> None:
        self._told = told = self._told or {}
        told |= {name: getattr(self, name) for name in self._observed - told.keys()}

    def _tell_observers(self) -> None:
        told = self._told or {}
        for name in sorted(told):
            old, new = told[name], getattr(self, name)
            if not _same(old, new):
                told[name] = new
                self.notify_change(Bunch(name=name, old=old, new=new, owner=self, type="change"))


def _same(first: Any, second: Any) -> bool:
    if type(first) is not type(second):
        return False
    # A DataFrame compares cell by cell, unless it is asked this way.
    return bool(first.equals(second) if hasattr(first, "equals") else first == second)
