"""Pickles a notebook's values for another Python, which has only what the site brings."""

import dis
import inspect
import io
import pickle
from collections.abc import Iterator
from textwrap import dedent
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

import numpy as np

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.publishing.site.prepared.opening import (
    LEXICONS,
    LeftBehind,
    NotebookFunction,
    itself,
    read_only,
)
from wordgame.publishing.site.sources import is_in_browser


def pack(value: object) -> bytes:
    file = io.BytesIO()
    _Packer(file).dump(value)
    return file.getvalue()


def obstacle(value: object) -> str:
    """Why it cannot be packed, if it cannot."""
    try:
        _Packer(io.BytesIO(), is_shallow=True).dump(value)
    except WordGameError as error:
        return str(error)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        return f"one of its values cannot be kept ({error})"
    return ""


class _Packer(pickle.Pickler):
    """A function can always be packed, so a shallow look need not go inside one."""

    def __init__(self, file: io.BytesIO, *, is_shallow: bool = False) -> None:
        super().__init__(file)
        self._is_shallow = is_shallow

    def persistent_id(self, value: Any) -> tuple[str, str] | None:
        if isinstance(value, Lexicon):
            known = (("lexicon", name) for name, find in LEXICONS.items() if find() is value)
            return next(known, None)
        return ("module", value.__name__) if isinstance(value, ModuleType) else None

    def reducer_override(self, value: Any) -> Any:
        if hasattr(type(value), "_is_followed") and not isinstance(value, type):
            return itself, (value._recipe,)
        if isinstance(value, MappingProxyType):
            return read_only, (dict(value),)
        if isinstance(value, np.generic):
            return type(value.item()), (value.item(),)
        kind = value if isinstance(value, type | FunctionType) else type(value)
        if is_in_browser(kind.__module__) and "<" not in kind.__qualname__:
            return NotImplemented
        if isinstance(value, FunctionType):
            return (tuple, ()) if self._is_shallow else _by_source(value)
        raise WordGameError(f"it was given a {kind.__name__}, which the site has no code for")


def _by_source(function: FunctionType) -> tuple[Any, ...]:
    name = function.__name__
    try:
        source = dedent(inspect.getsource(function))
    except OSError:
        source = ""
    if not source.startswith(f"def {name}") or function.__module__.partition(".")[0] == "wordgame":
        return LeftBehind, (name,)
    code, scope = function.__code__, function.__globals__
    # Its defaults are worked out again from the source, so their names count too.
    used = set(_names_in(compile(source, name, "exec"))) & scope.keys() - {name}
    names = {each: scope[each] for each in sorted(used)}
    cells = (cell.cell_contents for cell in function.__closure__ or ())
    names |= zip(code.co_freevars, cells, strict=True)
    names = {key: LeftBehind(key) if obstacle(value) else value for key, value in names.items()}
    return NotebookFunction, (name, source), {"names": names}


def _names_in(code: CodeType) -> Iterator[str]:
    """The global names that some code reads."""
    steps = dis.get_instructions(code)
    yield from (step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
