"""One job that several panels share, as an object that a panel holds."""

from typing import Any

from wordgame.widgets.base.event import Event


class Part:
    """An event named "share" calls `_do_share`, on whichever part has that method."""

    def context(self) -> dict[str, Any]:
        """What the part adds to the panel's template."""
        return {}

    def cover(self) -> str | None:
        """A template to show in place of the panel's own, while that would give too much away."""
        return None

    def arrival_keys(self) -> list[str]:
        """The storage keys whose saves the browser sends on arrival."""
        return self.watched_keys()

    def watched_keys(self) -> list[str]:
        """Those that it reports whenever they have changed. One that ends in `*` is a prefix."""
        return []

    def resume(self, event: Event) -> None:
        """Take up what was stored, when the first browser arrives."""

    def notice(self, event: Event) -> None:
        """Look at every event before it is handled."""

    def keep(self) -> None:
        """Store whatever a change has made new."""
