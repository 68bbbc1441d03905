"""Makes a prepared page's panels for one visitor."""

import io
import pickle
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import MappingProxyType
from typing import Any, NoReturn

from wordgame import widgets
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import configured_lexicon
from wordgame.widgets.base import caching
from wordgame.widgets.base.diagnostics import dealing_from

LEXICONS: Mapping[str, Callable[[], Lexicon]] = {
    "shipped": Lexicon.default,
    "served": configured_lexicon,
}


@dataclass(eq=False)
class Recipe:
    """How a notebook made a panel, and the traits that it then set."""

    kind: str
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    seed: int
    changes: list[tuple[str, Any]] = field(default_factory=list)
    # The rest of the page rests on what the notebook read, so each visitor gets that same deal.
    was_read: frozenset[str] = frozenset()
    is_pinned: bool = False

    @cached_property
    def panel(self) -> Any:
        arguments, options = with_panels((self.arguments, self.options))
        with dealing_from(self.seed) if self.was_read or self.is_pinned else nullcontext():
            panel = getattr(widgets, self.kind)(*arguments, **options)
        for name, value in self.changes:
            setattr(panel, name, with_panels(value))
        for name in self.was_read:
            getattr(panel, name)
        return panel


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """Reaches inside plain lists, tuples and dicts."""
    if type(value) is dict:
        return {key: mapped(each, change) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(mapped(each, change) for each in value)
    return change(value)


def with_panels(value: Any) -> Any:
    return mapped(value, lambda each: each.panel if isinstance(each, Recipe) else each)


class LeftBehind:
    """Stands for something of the notebook's that a browser cannot have, until it is used."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise WordGameError(f"This needs {self.__name__}, which runs only in the notebook.")

    __getitem__ = __iter__ = __len__ = __call__

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        self()


class NotebookFunction:
    """A function that a notebook defines, as source, which any version of Python can run."""

    def __init__(self, name: str, source: str) -> None:
        self.__name__, self._source = name, source
        # The notebook's names that it uses.
        self.names: dict[str, Any] = {}

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._function(*arguments, **options)

    @cached_property
    def _function(self) -> Any:
        names = with_panels(self.names)
        # Its annotations may name things that were left behind.
        exec(f"from __future__ import annotations\n{self._source}", names)
        return names[self.__name__]


class LazyModule:
    """NumPy is a download, so it waits until a notebook's function really uses it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        try:
            return getattr(import_module(self._name), name)
        except ImportError:
            return LeftBehind(self._name)()


def itself(value: Any) -> Any:
    return value


def read_only(mapping: dict[Any, Any]) -> Mapping[Any, Any]:
    return MappingProxyType(mapping)


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, reference: tuple[str, str]) -> Any:
        kind, name = reference
        return LEXICONS[name]() if kind == "lexicon" else LazyModule(name)


def unpack(packed: bytes) -> dict[str, Recipe]:
    """The recipes by their panels' ids. The bytes are our own work, and never a visitor's."""
    results, recipes = _Unpacker(io.BytesIO(packed)).load()
    caching.results.update(results)
    return dict(recipes)


def make_held_panels() -> None:
    """A `WithWords` finds its panel among the results. One that fails is worked out afresh."""
    for key, result in list(caching.results.items()):
        if isinstance(result, Recipe):
            del caching.results[key]
            with suppress(WordGameError):
                caching.results[key] = result.panel
