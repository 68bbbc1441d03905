"""Which transport shows the panels: Jupyter's, unless this is the static edition."""

from functools import cache
from importlib import import_module
from typing import Any

from wordgame.widgets.base.holder import Holder
from wordgame.widgets.base.panel import Panel

module = "wordgame.widgets.base.jupyter"


@cache
def as_widget(kind: type[Panel] | type[Holder]) -> type[Any]:
    """The widget that shows this kind of panel or holder. It has the same name and arguments."""
    transport = import_module(module)
    shown_by = transport.PanelWidget if issubclass(kind, Panel) else transport.HolderWidget
    details = {"__doc__": kind.__doc__, "__module__": "wordgame.widgets"}
    return type(kind.__name__, (kind, shown_by), details)
