"""Long work that a visitor can watch and stop.

A busy kernel reads no messages, and there may be no threads or interrupts. So a job runs for one
slice of time, and the browser asks for the next slice unless it has something else to say.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any

from wordgame.jobs import Job, finish
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen

# Long beside a round trip to the browser, and short beside a person's patience.
SLICE_SECONDS = 0.4
# Any panel's event counts, since one press in a picker sets all its followers to work.
_event_in_hand: ContextVar[Event | None] = ContextVar("event_in_hand", default=None)


@contextmanager
def answering(event: Event) -> Iterator[None]:
    """Work that starts in here was asked for by a browser, and not by a notebook's code."""
    token = _event_in_hand.set(event)
    try:
        yield
    finally:
        _event_in_hand.reset(token)


class Work(Part):
    """A panel's one job. Other events are answered between its slices."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._job: Job[None] | None = None
        self._fraction = 0.0
        self._notice: dict[str, Any] | None = None

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def context(self) -> dict[str, Any]:
        return {"work_done": self._fraction if self._job else None}

    def start(self, text: str, job: Job[None]) -> None:
        """Run a job in place of any other. The text shows if it outlasts its first slice.

        This may return before the job ends, so whatever must follow it belongs in the job.
        """
        self.drop()
        if not self._has_browser():
            finish(job)
            return
        self._fraction = 0
        self._run_slice(job)
        if self._job:
            self._screen.say(text)
            self._notice = self._screen.message

    def drop(self) -> None:
        """Forget the job, whose result is no longer wanted."""
        self._job = None
        self._withdraw_notice()

    def _has_browser(self) -> bool:
        event = _event_in_hand.get()
        # While a page opens, one panel's arrival may start work in another that is just behind it.
        return event is not None and (self._screen.has_arrived or event.action == "arrive")

    def _run_slice(self, job: Job[None]) -> None:
        # The job is put back only if it is neither finished nor failed.
        self._job = None
        deadline = monotonic() + SLICE_SECONDS
        for fraction in job:
            self._fraction = max(self._fraction, round(fraction, 3))
            if monotonic() >= deadline:
                self._job = job
                return
        self._withdraw_notice()

    def _withdraw_notice(self) -> None:
        if self._screen.message is self._notice:
            self._screen.say("")

    def _do_continue(self, _: Event) -> None:
        if self._job:
            self._run_slice(self._job)

    def _do_stop(self, _: Event) -> None:
        if self._job:
            self.drop()
            self._screen.say("Stopped. Nothing is lost.")
