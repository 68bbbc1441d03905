"""In the kernel that runs a notebook for the site: notes how each panel is made and used."""

import json
from contextlib import ExitStack
from copy import copy
from pathlib import Path
from random import Random
from typing import Any

from pandas import DataFrame
from traitlets import All

from wordgame import widgets
from wordgame.charts import Chart
from wordgame.publishing.site.prepared.opening import Recipe, mapped
from wordgame.publishing.site.prepared.packing import obstacle, pack
from wordgame.tables.rows import Rows
from wordgame.widgets.base import caching
from wordgame.widgets.base.diagnostics import dealer, dealing_from
from wordgame.widgets.base.drawn_chart import Picture
from wordgame.widgets.base.state import State

_made: list[Any] = []
_preparing = ExitStack()


class _Recorded:
    model_id: str
    _is_followed = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        kept = mapped((arguments, options), _as_it_stands)
        kept[1].pop("layout", None)
        recipe = Recipe(type(self).__name__, kept[0], kept[1], dealer().getrandbits(64))
        with dealing_from(recipe.seed):
            super().__init__(*arguments, **options)
        recipe.options["model_id"] = self.model_id
        self._recipe = recipe
        _made.append(self)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if isinstance(getattr(type(self), name, None), State) and hasattr(self, "_recipe"):
            self._recipe.changes.append((name, mapped(value, _as_it_stands)))

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        is_ours = getattr(handler, "__module__", "").startswith("wordgame.")
        self._is_followed |= hasattr(self, "_recipe") and not is_ours
        super().observe(handler, names, type)  # type: ignore[misc]


def start() -> None:
    _preparing.enter_context(caching.preparing())
    for name in widgets.__all__:
        if isinstance(kind := getattr(widgets, name), type):
            setattr(widgets, name, type(name, (_Recorded, kind), {}))


def finish(packed_file: str, report_file: str) -> None:
    """Writes the recipes that can be packed, and what `running.RecordedPanel` holds of each."""
    report = {}
    for panel in list(_made):
        panel._recipe.was_read = frozenset(getattr(panel, "_read_or_observed", ()))
        report[panel.model_id] = {
            "kind": panel._recipe.kind,
            "html": panel._placeholder(),
            "is_followed": panel._is_followed,
        }
    for panel in _made[: len(report)]:
        is_own_kind = _Recorded not in type(panel).__bases__
        problem = "it is of a class of the notebook's own" if is_own_kind else obstacle(panel)
        report[panel.model_id] |= {"problem": problem, "snapshot": panel._snapshot()}
        panel._precompute()
    live = {each.model_id: each for each in _made if not report[each.model_id]["problem"]}
    results = {key: value for key, value in caching.results.items() if not obstacle((key, value))}
    Path(packed_file).write_bytes(pack((results, live)))
    Path(report_file).write_text(json.dumps(report), "utf-8")


def _as_it_stands(value: Any) -> Any:
    """Later cells may change an argument. Tables and charts are kept as a page shows them."""
    if isinstance(value, DataFrame):
        return Rows.of(value)
    if isinstance(value, Chart):
        return Picture.of(value)
    return copy(value) if type(value) in (Random, set) else value
