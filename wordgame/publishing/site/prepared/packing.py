"""Runs a notebook once, and packs what it takes to make its panels again."""

import ast
import dis
import inspect
import io
import pickle
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

import numpy as np
from pandas import DataFrame

from wordgame import widgets
from wordgame.charts import Chart
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.publishing.site.prepared.cells import run_cells
from wordgame.publishing.site.prepared.opening import (
    LEXICONS,
    NotebookFunction,
    make_widget,
    read_only,
)
from wordgame.publishing.workbook import Outputs, published_cells
from wordgame.tables.rows import Rows
from wordgame.widgets.base import caching
from wordgame.widgets.base.drawn_chart import Picture

# With these alone, every run of a notebook gives the same panels the same arguments.
_STEADY_MODULES = {
    "wordgame",
    "IPython",
    "collections",
    "itertools",
    "math",
    "statistics",
    "string",
}
_LEFT_BEHIND = {"IPython", "ipywidgets", "matplotlib", "numpy", "pandas"}


class _Recorded:
    """Notes the arguments that a widget is made with."""

    made: dict[str, Any]
    model_id: str

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.recipe = _plain(arguments), _plain(options)
        super().__init__(*arguments, **options)
        self.made[self.model_id] = self


def prepare(notebook: Path, *, thorough: bool = False) -> tuple[Outputs, bytes]:
    """What the notebook displays, and what `open_page` takes. This needs a process to itself.

    If it is `thorough`, that includes the charts and races that a reader may go on to ask for.
    """
    _require_steady(notebook)
    made = _record_widgets()
    with caching.preparing():
        outputs = run_cells(notebook)
        shown = [output for cell in outputs.values() for output in cell]
        if any(output.kind == "error" for output in shown):
            raise WordGameError("one of its cells failed")
        names = [output.text for output in shown if output.kind == "widget"]
        if not made.keys() >= set(names):
            raise WordGameError("it shows a widget of another kind")
        for cell in outputs.values():
            cell[:] = (
                each._replace(placeholder=made[each.text]._placeholder())
                if each.kind == "widget"
                else each
                for each in cell
            )
        for widget in list(made.values()) * thorough:
            widget._precompute()
        return outputs, _packed({name: made[name] for name in names})


def _require_steady(notebook: Path) -> None:
    code = "\n".join(cell.source for cell in published_cells(notebook) if cell.is_code)
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:
        raise WordGameError("it is not plain Python") from None
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in (getattr(node, "module", None) or alias.name for alias in node.names):
                if name.partition(".")[0] not in _STEADY_MODULES:
                    raise WordGameError(f"it imports {name}")
        if isinstance(node, ast.Attribute) and (
            node.attr in ("observe", "set_trait") or isinstance(node.ctx, ast.Store)
        ):
            raise WordGameError(f"it uses .{node.attr} on something that it has made")


def _record_widgets() -> dict[str, Any]:
    made: dict[str, Any] = {}
    for name in widgets.__all__:
        if isinstance(kind := getattr(widgets, name), type):
            setattr(widgets, name, type(name, (_Recorded, kind), {"made": made}))
    return made


def _plain(value: Any) -> Any:
    """An argument as it stands now, with its tables and charts as a page shows them."""
    if isinstance(value, DataFrame):
        return Rows.of(value)
    if isinstance(value, Chart):
        return Picture.of(value)
    if type(value) is dict:
        return {key: _plain(each) for key, each in value.items()}
    return type(value)(map(_plain, value)) if type(value) in (list, tuple) else value


def _packed(shown: Mapping[str, Any]) -> bytes:
    file = io.BytesIO()
    packer = _Packer(file)
    try:
        packer.dump(caching.results)
        packer.dump(shown)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise WordGameError(f"one of its values cannot be kept ({error})") from None
    return file.getvalue()


class _Packer(pickle.Pickler):
    def persistent_id(self, value: Any) -> tuple[str, str] | None:
        if isinstance(value, Lexicon):
            known = (("lexicon", name) for name, find in LEXICONS.items() if find() is value)
            return next(known, None)
        return ("module", value.__name__) if isinstance(value, ModuleType) else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, _Recorded):
            arguments, options = value.recipe
            options = options | {"model_id": value.model_id}
            return make_widget, (type(value).__name__, arguments, options)
        if isinstance(value, FunctionType) and value.__module__ == "__main__":
            return _by_source(value)
        if isinstance(value, MappingProxyType):
            return read_only, (dict(value),)
        if isinstance(value, np.generic):
            return type(value.item()), (value.item(),)
        if isinstance(value, type) and value.__module__ == "__main__":
            raise WordGameError(f"it gives a panel its own class, {value.__name__}")
        kind = value if isinstance(value, type | FunctionType) else type(value)
        if kind.__module__.partition(".")[0] in _LEFT_BEHIND:
            raise WordGameError(f"its panels keep a {kind.__name__}")
        return NotImplemented


def _by_source(function: FunctionType) -> tuple[Any, ...]:
    is_plain = not (function.__closure__ or function.__defaults__ or function.__kwdefaults__)
    if not is_plain or not function.__qualname__.isidentifier():
        raise WordGameError(f"it gives a panel {function.__qualname__}, which is not a plain def")
    used = sorted(set(_names_in(function.__code__)) & function.__globals__.keys())
    names = {name: function.__globals__[name] for name in used}
    return NotebookFunction, (function.__name__, inspect.getsource(function)), {"names": names}


def _names_in(code: CodeType) -> Iterator[str]:
    """The global names that some code reads."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
