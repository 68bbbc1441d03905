"""The base of every widget. A panel is five things:

State     one immutable value, of which the traits that a notebook reads are views
Template  `NAME.html`, which draws it
Action    `_do_hint(state, event)` answers a control named "hint", and returns the new state
Say       `self._say`: a message, a question, or where focus goes
Saved     a key, and the record's reader and writer

Drawing and saving follow an action by themselves. A panel knows nothing of Jupyter: a transport,
such as `jupyter.PanelWidget`, shows its `view`, and passes the browser's events to `_receive`.
"""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import traitlets
from traitlets import All, Bunch, HasTraits

from wordgame.display.rendering import templates
from wordgame.errors import WordGameError
from wordgame.jobs import Job
from wordgame.widgets.core.diagnostics import report_crash
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.parts import Part, SpoilerGuard, TableDownloads
from wordgame.widgets.core.say import Say
from wordgame.widgets.core.store import TAB, Saved, Store
from wordgame.widgets.core.traits import Trait, is_same
from wordgame.widgets.core.work import Work, answering

State = TypeVar("State")
Result = TypeVar("Result")
Held = TypeVar("Held", bound=Part)

TEMPLATES = templates(*sorted(Path(__file__).parents[1].glob("*/templates")))
_panel_numbers = count(1)
# A page shows a panel's placeholder until the browser arrives, so nothing is drawn till then.
behind_placeholders = ContextVar("behind_placeholders", default=False)


class Panel(HasTraits, Generic[State]):
    _template: ClassVar[str]
    view = traitlets.Dict()
    # What the first browser said on arriving, and the latest event from any.
    _arrival: Event | None = None
    _event = Event({})
    _last_press: Event | None = None
    _followed: Sequence[tuple[HasTraits, Callable[..., None], str]] = ()

    def __init__(
        self,
        state: State,
        saved: Saved[Any] | None = None,
        /,
        *,
        after: Sequence["Panel[Any]"] = (),
        **options: Any,
    ) -> None:
        """Call this last: it draws the panel."""
        for name in options.keys() - {"model_id"}:
            if isinstance(self.traits().get(name), Trait | None):
                raise TypeError(f"{type(self).__name__} takes no argument named {name!r}.")
        self._state, self._saved, self._id = state, saved, f"wg{next(_panel_numbers)}"
        self._last_saved: object = None
        self._is_behind_placeholder = behind_placeholders.get()
        self._downloads = self._hold(TableDownloads())
        self._hold(SpoilerGuard(after))
        if saved:
            self._store.watch(saved.key)
        super().__init__(**options)
        for part in self._parts:
            part.start()
        self._observed.update({name: getattr(self, name) for name in self._observed})
        self._draw()

    @cached_property
    def _say(self) -> Say:
        return Say()

    @cached_property
    def _store(self) -> Store:
        return Store()

    @cached_property
    def _work(self) -> Work:
        return Work(self._say)

    @cached_property
    def _parts(self) -> list[Part]:
        return []

    @cached_property
    def _observed(self) -> dict[str, Any]:
        """What observers last heard of each trait that they watch."""
        return {}

    # What a panel may define.

    def _context(self, state: State) -> dict[str, Any]:
        """What the template shows, besides the `state` itself."""
        return {}

    def _snapshot_context(self, state: State) -> dict[str, Any]:
        return self._context(state)

    def _for_script(self, state: State) -> dict[str, Any]:
        """What the browser's script needs to know of this kind of panel."""
        return {}

    def _arrive(self, state: State, event: Event) -> State | None:
        """The first browser has come, and what it had saved is in the state."""
        return None

    def _words_changed(self, state: State) -> State | None:
        """The picker that the panel follows has another list."""
        return None

    def _precompute(self) -> None:
        """Work out what a reader may go on to ask for, where the static edition could not."""

    # What a panel may use.

    @property
    def _address(self) -> str:
        """The published page's address, or nothing in JupyterLab."""
        return self._arrival.address if self._arrival else ""

    @property
    def _page(self) -> str:
        """That page's name, by which Carry on finds it."""
        return self._arrival.page if self._arrival else ""

    def _hold(self, part: Held) -> Held:
        part.attach(self)
        self._parts.append(part)
        return part

    def _follow(self, source: HasTraits, name: str, move: Callable[[State], Any]) -> None:
        """Make a move whenever another widget's trait changes, until this panel is closed."""

        def handler(_: object) -> None:
            self._run(move)

        source.observe(handler, name)
        self._followed = (*self._followed, (source, handler, name))

    def _start(
        self, text: str, job: Job[Result], then: Callable[[State, Result], State | None]
    ) -> None:
        """Run long work after this action, in place of any other. `then` is given its result."""
        self._work.start(text, job, lambda result: self._apply(lambda state: then(state, result)))

    def close(self) -> None:
        """Stop following the picker, the editor or the predictions that the panel was given."""
        for source, handler, name in self._followed:
            source.unobserve(handler, name)
        self._followed = ()

    def observe(self, handler: Callable[..., Any], names: Any = All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        wanted = [names] if isinstance(names, str) or names is All else list(names)
        for name, trait in self.traits().items():
            if isinstance(trait, Trait) and (name in wanted or All in wanted):
                # A subclass's `@observe` comes before there is any state.
                self._observed.setdefault(name, "_state" in vars(self) and getattr(self, name))

    # From an event to the next view.

    def _receive(self, content: object, buffers: Sequence[bytes] = ()) -> None:
        if not isinstance(content, dict):
            return
        event, ticket = Event(content, buffers), content.get("ticket")
        is_accident = event.is_accident(self._last_press)
        self._last_press = event if event.is_press else self._last_press
        if is_accident:
            self._show(self.view["html"], ticket)
            return
        with answering(event):
            if not self._attempt(lambda: self._answer(event)):
                self._say.give_back(event.cleared)
            self._finish(ticket)

    def _answer(self, event: Event) -> None:
        is_first = event.action == "arrive" and not self._arrival
        self._event = event
        if not event.is_automatic and event.action != "confirm":
            self._say.question = None
        self._store.hear(event)
        for part in self._parts:
            part.hear(event, is_first)
        if is_first:
            self._arrival, self._last_saved = event, self._saved_part()
        self._load()
        act = self._arrive if is_first else self._act
        self._apply(lambda state: act(state, event))

    def _act(self, state: State, event: Event) -> State | None:
        """The action is the panel's own, or else that of a part that it holds."""
        actions = (getattr(each, f"_do_{event.action}", None) for each in (self, *self._parts))
        if not (action := next(filter(None, actions), None)):
            raise WordGameError("This page has no such control. Reload it.")
        moved: State | None = action(state, event)
        return moved

    def _apply(self, move: Callable[[State], State | None]) -> None:
        """A move that returns nothing leaves the state as it is."""
        if (state := move(self._state)) is not None:
            self._state = state

    def _run(self, move: Callable[[State], State | None]) -> None:
        """Make a move for a player, who gets any error as a sentence."""
        self._attempt(lambda: self._apply(move))
        self._finish()

    def _change(self, move: Callable[[State], State | None]) -> None:
        """Make a move for a notebook, which gets any error as an exception."""
        self._apply(move)
        self._finish()

    def _finish(self, ticket: object = None) -> None:
        self._attempt(lambda: self._work.advance(bool(self._arrival)))
        if self._arrival:
            self._attempt(lambda: self._save(self._state))
        try:
            self._tell_observers()
        finally:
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

    def _tell_observers(self) -> None:
        for name in sorted(self._observed):
            old, new = self._observed[name], getattr(self, name)
            if not is_same(old, new):
                self._observed[name] = new
                self.notify_change(Bunch(name=name, old=old, new=new, owner=self, type="change"))

    @property
    def _kept(self) -> Saved[Any] | None:
        """In JupyterLab, running a cell again starts it again, so no place is kept for the tab."""
        saved = self._saved
        return saved if saved and (self._address or TAB not in saved.key) else None

    def _saved_part(self) -> Any:
        field = self._saved and self._saved.field
        return getattr(self._state, field) if field else self._state

    def _load(self) -> None:
        saved = self._kept
        # Two panels on one page may share a place, and must not move each other.
        is_news = saved and saved.key in self._store.news and TAB not in saved.key
        if not saved or not (is_news or self._event is self._arrival):
            return
        if (value := self._store.get(saved.key, saved.read)) is not None:
            self._last_saved, state = value, self._state
            self._state = replace(state, **{saved.field: value}) if saved.field else value  # type: ignore[type-var]

    def _save(self, state: State) -> None:
        if self._kept and (value := self._saved_part()) != self._last_saved:
            self._last_saved = value
            self._store.save(self._kept, value)

    # The controls that every panel may have.

    def _do_look(self, state: State, _: Event) -> None:
        """The browser only reports what is stored, or asks for the next slice of long work."""

    _do_arrive = _do_continue = _do_look

    def _do_stop(self, state: State, _: Event) -> None:
        if self._work.is_running:
            self._work.drop()
            self._say("Stopped. Nothing is lost.")

    def _do_confirm(self, state: State, _: Event) -> State | None:
        question, self._say.question = self._say.question, None
        return question.move(state) if question else None

    def _do_cancel(self, state: State, _: Event) -> None:
        self._say("Nothing has changed.", "quiet")

    def _do_replace_save(self, state: State, event: Event) -> None:
        self._store.replace_unreadable(event.choice(self._store.unreadable))
        self._say("The unreadable save has been replaced.")

    # Drawing.

    def _draw(self, ticket: object = None) -> None:
        state = self._state
        self._downloads.withdraw()
        if self._is_behind_placeholder and not self._arrival:
            self._show("", ticket)
            return
        cover = next(filter(None, (part.cover(state) for part in self._parts)), None)
        context = {} if cover else self._context(state)
        self._show(self._render([f"{cover or self._template}.html"], context, live=True), ticket)

    def _snapshot(self) -> str:
        """The panel for a reader with no kernel: no controls, and no hidden word."""
        names = [f"{self._template}.snapshot.html", f"{self._template}.html"]
        return self._render(names, self._snapshot_context(self._state), live=False)

    def _placeholder(self) -> str:
        """What a published page shows in the panel's place until it is running."""
        return f'<div class="wg-body">{self.view["html"]}</div>'

    def _render(self, names: list[str], context: dict[str, Any], *, live: bool) -> str:
        shared: dict[str, Any] = {}
        for part in self._parts:
            shared |= part.context(self._state)
        shared |= {"id": self._id, "live": live, "state": self._state}
        shared |= {"message": self._say.message["text"], "question": self._say.question}
        shared |= {"unreadable": self._store.unreadable, "unsaved": self._store.unsaved}
        shared |= {"work_done": self._work.fraction}
        return TEMPLATES.select_template(names).render(shared | context)

    def _show(self, html: str, ticket: object) -> None:
        say = self._say
        effects, say.effects = say.effects, {}
        if writes := self._store.take_writes():
            effects["store"] = writes
        while say.files:
            self._send_file(*say.files.pop(0))
        self.view = self._for_script(self._state) | {
            "html": html,
            "message": say.message,
            "effects": effects,
            "ticket": ticket,
            "working": self._work.is_running,
            "watched": self._store.watched,
        }

    def _send_file(self, description: dict[str, str], data: bytes) -> None:
        """Hand a download to the browser. With no transport, there is none to hand it to."""


class Holder(HasTraits):
    """A place whose panels are swapped for others. Its transport shows its `children`."""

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
