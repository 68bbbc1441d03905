"""Any cache's formula, with any key."""

import re
from typing import Any, NamedTuple

from wordgame import geocache
from wordgame.lexicon.spelling import fold, is_word
from wordgame.widgets.base.draft import Draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.waypoint import waypoint_file


class Located(NamedTuple):
    """A place, with the text that it came from and how its key was read."""

    typed: tuple[str, str]
    location: geocache.Location
    filled: str
    words: list[str]
    key: str


class FormulaSolver(Panel):
    """Fills in a coordinate formula, and offers the place as a waypoint."""

    _template = "formula_solver"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        boxes = ("formula", "key", "name")
        self._draft = self._hold(Draft(self._screen, self._storage, "formula", boxes))
        self._located: Located | None = None
        self._draw()

    @State
    def location(self) -> geocache.Location | None:
        """The place that is on show."""
        return self._in_force.location if self._in_force else None

    value = location.alias()

    @property
    def _typed(self) -> tuple[str, str]:
        return self._draft.fields["formula"].strip(), self._draft.fields["key"].strip()

    @property
    def _in_force(self) -> Located | None:
        # Old coordinates beside a new formula would send someone to the wrong place.
        return self._located if self._located and self._located.typed == self._typed else None

    def _context(self) -> dict[str, Any]:
        return {"located": self._in_force}

    def _do_locate(self, event: Event) -> None:
        self._draft.read(event)
        formula, key = self._typed
        words = re.split(r"(?:[\s,;&+]|\bAND\b)+", fold(key))
        words = words if len(words) == 2 and all(map(is_word, words)) else []
        key = geocache.digit_key(*words) if words else key
        values = geocache.read_key(key) if key else {}
        location, filled = geocache.locate(formula, values), geocache.fill(formula, values)
        self._located = Located(self._typed, location, filled, words, key)
        self._screen.say(f"The place is {location}.", "quiet")

    def _do_waypoint(self, event: Event) -> None:
        self._screen.download(*waypoint_file(self.location, event.text("name").strip()))
