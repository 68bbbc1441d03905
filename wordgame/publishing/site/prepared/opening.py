"""Makes a prepared page's panels for one visitor."""

import io
import pickle
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import Any

from wordgame import widgets
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import configured_lexicon
from wordgame.widgets.base import caching
from wordgame.widgets.base.panel import behind_placeholders

LEXICONS: Mapping[str, Callable[[], Lexicon]] = {
    "shipped": Lexicon.default,
    "served": configured_lexicon,
}
# A widget stays open only while something holds it.
_open_pages: list[dict[str, Any]] = []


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
        names = dict(self.names)
        # Its annotations may name things that were left behind.
        exec(f"from __future__ import annotations\n{self._source}", names)
        return names[self.__name__]


def make_widget(name: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    token = behind_placeholders.set(True)
    try:
        return getattr(widgets, name)(*arguments, **options)
    finally:
        behind_placeholders.reset(token)


def read_only(mapping: dict[Any, Any]) -> Mapping[Any, Any]:
    return MappingProxyType(mapping)


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, reference: tuple[str, str]) -> Any:
        kind, name = reference
        return LEXICONS[name]() if kind == "lexicon" else import_module(name)


def open_page(file: str) -> dict[str, Any]:
    return open_packed(Path(file).read_bytes())


def open_packed(packed: bytes) -> dict[str, Any]:
    """The page's widgets by id. The bytes are our own work, and never come from a visitor."""
    unpacker = _Unpacker(io.BytesIO(packed))
    caching.results.update(unpacker.load())
    _open_pages.append(unpacker.load())
    return _open_pages[-1]
