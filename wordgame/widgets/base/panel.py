"""The base of every widget: Python draws HTML from a template, and the browser sends events.

A panel knows nothing of Jupyter. A transport, such as `jupyter.PanelWidget`, shows its `view`,
passes events to `_receive`, and delivers what it is given in `_send_file`.
"""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import traitlets

from wordgame.display.rendering import templates
from wordgame.errors import WordGameError
from wordgame.widgets.base.diagnostics import report_crash
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.plain_table import TableDownloads
from wordgame.widgets.base.presses import Presses
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.base.spoiler_guard import SpoilerGuard
from wordgame.widgets.base.state import State, Stateful
from wordgame.widgets.base.storage import Storage
from wordgame.widgets.base.work import Work, answering

Held = TypeVar("Held", bound=Part)

TEMPLATES = templates(*sorted(Path(__file__).parents[1].glob("*/templates")))
_panel_numbers = count(1)
# A page shows a panel's placeholder until the browser arrives, so nothing is drawn till then.
behind_placeholders = ContextVar("behind_placeholders", default=False)


class Panel(Stateful):
    """An event named "hint" calls `_do_hint`, and then `NAME.html` is drawn again."""

    _template: ClassVar[str]
    _followed: Sequence[tuple[traitlets.HasTraits, Callable[..., None], str]] = ()
    view = traitlets.Dict()

    def __init__(self, *, after: Sequence["Panel"] = (), **options: Any) -> None:
        are_predictions = isinstance(after, Sequence) and all(
            isinstance(each, Panel) and each.has_trait("choice") for each in after
        )
        if not are_predictions:
            raise WordGameError("Give a list of Prediction widgets as `after`.")
        for name in options.keys() - {"model_id"}:
            if isinstance(self.traits().get(name), State | None):
                raise TypeError(f"{type(self).__name__} takes no argument named {name!r}.")
        self._id = f"wg{next(_panel_numbers)}"
        self._screen = Screen()
        self._is_behind_placeholder = behind_placeholders.get()
        self._parts: list[Part] = []
        self._storage = self._hold(Storage(self._screen))
        self._downloads = self._hold(TableDownloads(self._screen))
        self._long_work = self._hold(Work(self._screen))
        self._presses = Presses()
        super().__init__(**options)
        self._hold(SpoilerGuard(after))
        for prediction in after:
            self._follow(prediction, "choice", lambda: None)

    def close(self) -> None:
        """Stop following the picker, the editor or the predictions that the panel was given."""
        for source, handler, name in self._followed:
            source.unobserve(handler, name)
        self._followed = ()

    def _context(self) -> dict[str, Any]:
        """What the template shows."""
        return {}

    def _snapshot_context(self) -> dict[str, Any]:
        return self._context()

    def _for_script(self) -> dict[str, Any]:
        """What the browser's script needs to know of this kind of panel."""
        return {}

    def _resume(self, event: Event) -> None:
        """Go on from what the parts have recalled, when the first browser arrives."""

    def _keep(self) -> None:
        """Store whatever a change has made new."""
        for part in self._parts:
            part.keep()

    def _send_file(self, description: dict[str, str], data: bytes) -> None:
        """Hand a download to the browser. With no transport, there is none to hand it to."""

    def _hold(self, part: Held) -> Held:
        self._parts.append(part)
        return part

    def _follow(self, source: traitlets.HasTraits, name: str, update: Callable[[], None]) -> None:
        """Call `update` and draw again whenever a trait changes, until this panel is closed."""

        def handler(_: object) -> None:
            self._guarded(update)

        source.observe(handler, name)
        self._followed = (*self._followed, (source, handler, name))

    def _receive(self, content: object, buffers: Sequence[bytes] = ()) -> None:
        if not isinstance(content, dict):
            return
        event, ticket = Event(content, buffers), content.get("ticket")
        if self._presses.is_accident(event):
            self._show(self.view["html"], ticket)
        else:
            with answering(event):
                self._guarded(lambda: self._answer(event), ticket, event.cleared)

    def _answer(self, event: Event) -> None:
        self._screen.today = event.today
        for part in self._parts:
            part.notice(event)
        self._handle(event)

    def _handle(self, event: Event) -> None:
        handlers = (getattr(each, f"_do_{event.action}", None) for each in (self, *self._parts))
        handler = next(filter(None, handlers), None)
        if handler is None:
            raise WordGameError("This page has no such control. Reload it.")
        handler(event)

    def _do_arrive(self, event: Event) -> None:
        self._screen.address = event.address
        if not self._screen.has_arrived:
            try:
                for part in self._parts:
                    part.resume(event)
                self._resume(event)
            finally:
                self._screen.has_arrived = True

    def _do_look(self, _: Event) -> None:
        """The browser only reports what is stored, which the parts have noticed by now."""

    def _change(self, action: Callable[[], object]) -> None:
        """Run an action for a notebook, which gets any error as an exception."""
        action()
        self._publish(None)

    def _guarded(
        self,
        action: Callable[[], object],
        ticket: object = None,
        cleared: dict[str, str] | None = None,
    ) -> None:
        """Run an action for a player, who gets any error as a sentence."""
        if not self._attempt(action) and cleared:
            self._screen.effects["restore"] = cleared
        self._publish(ticket)

    def _publish(self, ticket: object) -> None:
        # A save that has yet to be read must not be written over.
        if self._screen.has_arrived:
            self._attempt(self._keep)
        try:
            self._tell_observers()
        finally:
            if not self._attempt(lambda: self._draw(ticket)):
                self._show(self.view.get("html", ""), ticket)

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except WordGameError as error:
            self._screen.say(str(error), "bad")
        except KeyboardInterrupt:
            self._screen.say("Stopped.")
        except Exception as error:
            report_crash(error)
            self._screen.say(
                "Something went wrong with that step. Try it again, or another.", "bad"
            )
        else:
            return True
        return False

    def _draw(self, ticket: object = None) -> None:
        self._note_state()
        self._downloads.withdraw()
        if self._is_behind_placeholder and not self._screen.has_arrived:
            self._show("", ticket)
            return
        cover = next(filter(None, (part.cover() for part in self._parts)), None)
        context = {} if cover else self._context()
        self._show(self._render([f"{cover or self._template}.html"], context, live=True), ticket)

    def _snapshot(self) -> str:
        """The panel for a reader with no kernel: no controls, and no hidden word."""
        names = [f"{self._template}.snapshot.html", f"{self._template}.html"]
        return self._render(names, self._snapshot_context(), live=False)

    def _placeholder(self) -> str:
        """What a published page shows in the panel's place until it is running."""
        return f'<div class="wg-body">{self.view["html"]}</div>'

    def _precompute(self) -> None:
        """Work out what a reader may go on to ask for, where the static edition could not."""

    def _render(self, names: list[str], context: dict[str, Any], *, live: bool) -> str:
        shared = {name: value for part in self._parts for name, value in part.context().items()}
        shared |= {"id": self._id, "live": live}
        shared |= {"message": self._screen.message["text"]}
        return TEMPLATES.select_template(names).render(shared | context)

    def _show(self, html: str, ticket: object) -> None:
        screen = self._screen
        effects, screen.effects = screen.effects, {}
        while screen.downloads:
            self._send_file(*screen.downloads.pop(0))
        self.view = self._for_script() | {
            "html": html,
            "message": screen.message,
            "effects": effects,
            "ticket": ticket,
            "working": self._long_work.is_running,
            "keys": [key for part in self._parts for key in part.arrival_keys()],
            "watched": [key for part in self._parts for key in part.watched_keys()],
        }
