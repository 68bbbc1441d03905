"""The base of every widget: Python draws HTML from a template, and the browser sends events."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from time import monotonic
from typing import Any, ClassVar, Literal, TypeAlias

import traitlets
from anywidget import AnyWidget

from wordgame.errors import WordGameError
from wordgame.formats.spreadsheet import to_csv
from wordgame.widgets.base.diagnostics import report_crash
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.rendering import TEMPLATES, script, styles

# A "quiet" message is for screen readers alone: the eye has already seen the move.
Tone: TypeAlias = Literal["plain", "good", "bad", "quiet"]

_panel_numbers = count(1)
_PROGRESS_EVERY = 0.2


class Panel(AnyWidget):
    """An event named "hint" calls `_do_hint`, and then the template is drawn again."""

    _esm = script()
    _css = styles()
    _template: ClassVar[str]
    view = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._id = f"wg{next(_panel_numbers)}"
        self._message: dict[str, Any] = {"text": "", "tone": "plain", "serial": 0}
        self._effects: dict[str, Any] = {}
        self._sheets: list[PlainTable] = []
        self._progress: float | None = None
        self._drawn_at = 0.0
        self._address = ""
        self.on_msg(self._receive)

    def _context(self) -> dict[str, Any]:
        """What the template shows."""
        return {}

    def _arrival_keys(self) -> list[str]:
        """The storage keys whose saves the browser sends on arrival."""
        return []

    def _watched_keys(self) -> list[str]:
        """Those that it sends with every event."""
        return []

    def _clock(self) -> dict[str, Any] | None:
        """The stopwatch's state, if there is one."""
        return None

    def _handle(self, event: Event) -> None:
        handler = getattr(self, f"_do_{event.action}", None)
        if handler is None:
            raise WordGameError("This page has no such control. Reload it.")
        handler(event)

    def _do_arrive(self, event: Event) -> None:
        self._address = event.address

    def _do_download_table(self, event: Event) -> None:
        sheet = self._sheets[event.number(range(len(self._sheets)))]
        self._download(sheet.file_name, to_csv(sheet.header, sheet.rows), "text/csv")

    def _say(self, text: str, tone: Tone = "plain") -> None:
        self._message = {"text": text, "tone": tone, "serial": self._message["serial"] + 1}

    def _fill(self, **fields: str) -> None:
        self._effects.setdefault("fill", {}).update(fields)

    def _focus(self, selector: str) -> None:
        self._effects["focus"] = selector

    def _download(self, name: str, content: str | bytes, media_type: str) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.send({"name": name, "type": media_type}, [data])

    @contextmanager
    def _working(self, text: str) -> Iterator[Callable[[float], None]]:
        """Show a progress bar, which the caller moves from 0 to 1."""

        def advance(fraction: float) -> None:
            if monotonic() - self._drawn_at > _PROGRESS_EVERY:
                self._progress = fraction
                self._draw()

        self._say(text)
        self._progress = 0
        self._draw()
        try:
            yield advance
        finally:
            self._progress = None

    def _draw(self, ticket: object = None) -> None:
        self._sheets = []
        html = TEMPLATES.get_template(self._template).render(
            id=self._id, progress=self._progress, offer=self._offer, **self._context()
        )
        self._show(html, ticket)

    def _show(self, html: str, ticket: object) -> None:
        effects, self._effects = self._effects, {}
        self._drawn_at = monotonic()
        self.view = {
            "html": html,
            "message": self._message,
            "effects": effects,
            "ticket": ticket,
            "keys": self._arrival_keys(),
            "watched": self._watched_keys(),
            "clock": self._clock(),
        }

    def _offer(self, sheet: PlainTable) -> int:
        """Keep a table that is being drawn, for its download button."""
        self._sheets.append(sheet)
        return len(self._sheets) - 1

    def _receive(self, _: object, content: object, buffers: Sequence[bytes]) -> None:
        if isinstance(content, dict):
            event = Event(content, buffers)
            self._guarded(lambda: self._handle(event), content.get("ticket"), event.cleared)

    def _guarded(
        self,
        action: Callable[[], object],
        ticket: object = None,
        cleared: dict[str, str] | None = None,
    ) -> None:
        """Run an action and draw the result. No failure leaves here as a traceback."""
        if not self._attempt(action) and cleared:
            self._effects["restore"] = cleared
        if not self._attempt(lambda: self._draw(ticket)):
            self._show(self.view.get("html", ""), ticket)

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except WordGameError as error:
            self._say(str(error), "bad")
        except KeyboardInterrupt:
            self._say("Stopped.")
        except Exception as error:
            report_crash(error)
            self._say("Something went wrong with that step. Try it again, or another.", "bad")
        else:
            return True
        return False
