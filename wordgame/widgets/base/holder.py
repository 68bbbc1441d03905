"""A place on a page whose panels are swapped for others."""

from typing import Any

from traitlets import HasTraits

from wordgame.widgets.base.panel import Panel


class Holder(HasTraits):
    """Its transport gives it an id, and shows its `children`."""

    model_id: str
    children: Any

    def _put(self, *children: Any) -> None:
        for child in children:
            if isinstance(child, Panel):
                child._output = self.model_id  # type: ignore[attr-defined]
        self.children = children

    def _still(self) -> str:
        return "".join(child._still() for child in self.children if isinstance(child, Panel))

    def _frame(self) -> str:
        return "".join(child._frame() for child in self.children if isinstance(child, Panel))

    def _rehearse(self) -> None:
        """Its panels are asked for themselves."""
