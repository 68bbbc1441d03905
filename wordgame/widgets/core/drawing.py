"""From a panel's state to its HTML, live or as a snapshot."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from wordgame.display.rendering import templates
from wordgame.formats.spreadsheet import to_csv
from wordgame.tables.rows import Rows
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.parts import Part

Context: TypeAlias = Callable[[Any], dict[str, Any]]

TEMPLATES = templates(*sorted(Path(__file__).parents[1].glob("*/templates")))
# A page shows a panel's placeholder until the browser arrives, so nothing is drawn till then.
behind_placeholders = ContextVar("behind_placeholders", default=False)
_panel_numbers = count(1)


class Drawing(Part):
    """It keeps the tables that are on show, for their download buttons."""

    def __init__(self, template: str, parts: Sequence[Part]) -> None:
        self._template, self._parts, self._id = template, parts, f"wg{next(_panel_numbers)}"
        self._is_behind_placeholder = behind_placeholders.get()
        self._tables: list[Rows] = []

    def hear(self, event: Event, is_arrival: bool) -> None:
        self._is_behind_placeholder &= not is_arrival

    def live(self, state: Any, context: Context) -> str:
        self._tables = []
        if self._is_behind_placeholder:
            return ""
        if cover := next(filter(None, (part.cover(state) for part in self._parts)), None):
            return self._render([cover], state, {}, live=True)
        return self._render([self._template], state, context(state), live=True)

    def snapshot(self, state: Any, context: Context) -> str:
        names = [f"{self._template}.snapshot", self._template]
        return self._render(names, state, context(state), live=False)

    def _render(self, names: list[str], state: Any, context: dict[str, Any], *, live: bool) -> str:
        shared = {"id": self._id, "live": live, "state": state, "offer": self._offer}
        for part in self._parts:
            shared |= part.context(state)
        template = TEMPLATES.select_template([f"{name}.html" for name in names])
        return template.render(shared | context)

    def _offer(self, table: Rows) -> int:
        self._tables.append(table)
        return len(self._tables) - 1

    def _do_download_table(self, state: Any, event: Event) -> None:
        table = self._tables[event.number(range(len(self._tables)))]
        self._say.download(table.file_name, to_csv(table.header, table.cells), "text/csv")
