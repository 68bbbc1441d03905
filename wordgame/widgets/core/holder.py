"""A place on the page whose panels are swapped for others."""

from typing import Any

from traitlets import HasTraits

from wordgame.widgets.core.panel import Panel


class Holder(HasTraits):
    """Its transport shows its `children`."""

    model_id: str
    children: Any

    def __init__(self, **options: Any) -> None:
        if unknown := options.keys() - {"model_id", *self.trait_names()}:
            raise TypeError(f"{type(self).__name__} takes no argument named {min(unknown)!r}.")
        super().__init__(**options)

    def _put(self, *children: Any) -> None:
        for child in children:
            if isinstance(child, Panel):
                child._output = self.model_id  # type: ignore[attr-defined]
        self.children = children

    def _snapshot(self) -> str:
        return "".join(child._snapshot() for child in self.children if isinstance(child, Panel))

    def _placeholder(self) -> str:
        return "".join(child._placeholder() for child in self.children if isinstance(child, Panel))

    def _precompute(self) -> None:
        """Its panels are asked for themselves."""
