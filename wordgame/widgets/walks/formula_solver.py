"""Any cache's formula, with any key."""

from typing import Any

from wordgame import geocache
from wordgame.errors import WordGameError
from wordgame.widgets.base.drafting import DraftingPanel
from wordgame.widgets.base.event import Event
from wordgame.widgets.walks.waypoint import waypoint_file


class FormulaSolver(DraftingPanel):
    """Fills in a coordinate formula, and offers the place as a waypoint."""

    _template = "formula_solver.html"
    _draft_key = "wordgame.draft.formula"

    def __init__(self) -> None:
        super().__init__()
        self._draft = {"formula": "", "key": "", "kind": "values", "name": ""}
        self._location: geocache.Location | None = None
        self._filled = ""
        self._draw()

    def _context(self) -> dict[str, Any]:
        return super()._context() | {"location": self._location, "filled": self._filled}

    def _do_locate(self, event: Event) -> None:
        self._do_draft(event)
        # Old coordinates beside a new formula would send someone to the wrong place.
        self._location = None
        formula, key = self._draft["formula"], self._draft["key"]
        if self._draft["kind"] == "words":
            words = key.replace(",", " ").split()
            if len(words) != 2:
                raise WordGameError("Type two words for the key, with a space between them.")
            key = geocache.digit_key(*words)
        values = geocache.read_key(key) if key.strip() else {}
        self._location, self._filled = (
            geocache.locate(formula, values),
            geocache.fill(formula, values),
        )
        self._say(f"The place is {self._location}.", "quiet")

    def _do_waypoint(self, event: Event) -> None:
        self._download(*waypoint_file(self._location, event.text("name").strip()))
