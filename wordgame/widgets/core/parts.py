"""A part is a few actions that several panels share. Every panel holds the two that are here."""

from collections.abc import Sequence
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.spreadsheet import to_csv
from wordgame.tables.rows import Rows
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.say import Say
from wordgame.widgets.core.store import Store


class Part:
    """Its `_do_` methods are actions on the state of the panel that holds it."""

    def attach(self, panel: Any) -> None:
        self._panel = panel
        self._say: Say = panel._say
        self._store: Store = panel._store

    def start(self) -> None:
        """The panel has been made, and may now follow other widgets."""

    def hear(self, event: Event, is_arrival: bool) -> None:
        """Look at every event before it is acted on."""

    def context(self, state: Any) -> dict[str, Any]:
        """What the part adds to the panel's template."""
        return {}

    def cover(self, state: Any) -> str | None:
        """A template to show in place of the panel's own, while that would give too much away."""
        return None


class SpoilerGuard(Part):
    """Keeps a panel that would answer a prediction out of sight until the prediction is made."""

    def __init__(self, predictions: Sequence[Any]) -> None:
        are_predictions = isinstance(predictions, Sequence) and all(
            hasattr(each, "view") and each.has_trait("choice") for each in predictions
        )
        if not are_predictions:
            raise WordGameError("Give a list of Prediction widgets as `after`.")
        self._predictions = predictions

    def start(self) -> None:
        for prediction in self._predictions:
            self._panel._follow(prediction, "choice", lambda state: state)

    def context(self, state: Any) -> dict[str, Any]:
        return {"predictions_left": sum(each.choice is None for each in self._predictions)}

    def cover(self, state: Any) -> str | None:
        return "spoiler_guard" if self.context(state)["predictions_left"] else None

    def _do_show_anyway(self, state: Any, _: Event) -> None:
        self._predictions = ()


class TableDownloads(Part):
    """Keeps the tables that are on show, for their download buttons."""

    def __init__(self) -> None:
        self._tables: list[Rows] = []

    def context(self, state: Any) -> dict[str, Any]:
        return {"offer": self._offer}

    def withdraw(self) -> None:
        self._tables = []

    def _offer(self, table: Rows) -> int:
        self._tables.append(table)
        return len(self._tables) - 1

    def _do_download_table(self, state: Any, event: Event) -> None:
        table = self._tables[event.number(range(len(self._tables)))]
        self._say.download(table.file_name, to_csv(table.header, table.cells), "text/csv")
