"""Which classes show the panels: Jupyter's widgets, unless others have been chosen."""

from functools import cache
from typing import Any

from wordgame.widgets.core.holder import Holder
from wordgame.widgets.core.panel import Panel

_chosen: list[type[Any]] = []


def use(panel_widget: type[Any], holder_widget: type[Any]) -> None:
    """Show panels and holders by these. Call it before any of them is made."""
    _chosen[:] = panel_widget, holder_widget


@cache
def as_widget(kind: type[Panel[Any]] | type[Holder]) -> type[Any]:
    """The widget that shows this kind of panel or holder. It has the same name and arguments."""
    if not _chosen:
        from wordgame.widgets.core.jupyter import HolderWidget, PanelWidget

        use(PanelWidget, HolderWidget)
    panel_widget, holder_widget = _chosen
    shown_by = panel_widget if issubclass(kind, Panel) else holder_widget
    details = {"__doc__": kind.__doc__, "__module__": "wordgame.widgets"}
    return type(kind.__name__, (kind, shown_by), details)
