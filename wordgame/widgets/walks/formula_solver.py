"""Any cache's formula, with any key."""

from typing import Any

from wordgame import geocache
from wordgame.errors import WordGameError
from wordgame.widgets.base.draft import Draft
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.state import State
from wordgame.widgets.walks.waypoint import waypoint_file


class FormulaSolver(Panel):
    """Fills in a coordinate formula, and offers the place as a waypoint."""

    _template = "formula_solver"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        fields = {"formula": "", "key": "", "kind": "values", "name": ""}
        self._draft = self._hold(
            Draft(self._screen, self._storage, "wordgame.draft.formula", fields)
        )
        self._location: geocache.Location | None = None
        self._filled = ""
        self._draw()

    @State
    def location(self) -> geocache.Location | None:
        """The place that is on show."""
        return self._location

    value = location.alias()

    def _context(self) -> dict[str, Any]:
        return {"location": self._location, "filled": self._filled}

    def _do_locate(self, event: Event) -> None:
        self._draft.read(event)
        # Old coordinates beside a new formula would send someone to the wrong place.
        self._location = None
        formula, key = self._draft.fields["formula"], self._draft.fields["key"]
        if self._draft.fields["kind"] == "words":
            words = key.replace(",", " ").split()
            if len(words) != 2:
                raise WordGameError("Type two words for the key, with a space between them.")
            key = geocache.digit_key(*words)
        values = geocache.read_key(key) if key.strip() else {}
        self._location, self._filled = (
            geocache.locate(formula, values),
            geocache.fill(formula, values),
        )
        self._screen.say(f"The place is {self._location}.", "quiet")

    def _do_waypoint(self, event: Event) -> None:
        self._screen.download(*waypoint_file(self._location, event.text("name").strip()))
