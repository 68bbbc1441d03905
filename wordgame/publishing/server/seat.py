"""One open page's kernel, from its place in the queue to its end."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache
from time import monotonic
from typing import Any, Protocol

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import default

from wordgame.publishing.kernels import CellClient

# A cell that sleeps or hangs must not hold up the queue.
_LONGEST_TURN_SECONDS = 5


class Socket(Protocol):
    def hang_up(self) -> None: ...


class Seat(ServerKernelManager):
    """Its id is its kernel's, and knowing it is the proof of owning it."""

    # It would come back without its page.
    autorestart = False

    def __init__(self, **options: Any) -> None:
        super().__init__(client_factory=CellClient, **options)
        self.sockets: set[Socket] = set()
        self.word_lists: Mapping[str, str] = {}
        self.is_spare = self.is_opening = True
        self.is_freed = self.has_died = self.has_connected = self.has_failed = False
        self.heard_at = self.played_at = monotonic()
        self._turns: asyncio.Semaphore | None = None
        self._clients: list[Any] = []

    @default("event_logger")
    def _shared_event_logger(self) -> Any:
        return _event_logger()

    async def start_kernel(self, *, turns: asyncio.Semaphore, **options: Any) -> None:  # type: ignore[override]
        """In turn, so that the first of a crowd is not as late as the last."""
        await turns.acquire()
        self._turns = turns
        asyncio.get_running_loop().call_later(_LONGEST_TURN_SECONDS, self.end_turn)
        try:
            if self.is_freed:
                self.ready.set_exception(ConnectionAbortedError())
            else:
                await super().start_kernel(**options)
        finally:
            self.has_failed = not self.has_kernel
            if self.is_spare or self.is_freed:
                self.end_turn()

    @asynccontextmanager
    async def opening(self) -> AsyncIterator[None]:
        """Around the running of its page's cells."""
        try:
            await asyncio.shield(self.ready)  # type: ignore[arg-type]
            yield
        except Exception:
            self.has_failed = True
            if self.is_freed and not self.has_died:
                raise ConnectionAbortedError from None
            raise
        finally:
            self.is_opening, self.heard_at = False, monotonic()
            self.end_turn()
            # Voilà stops its client only if every cell has run.
            while self._clients:
                self._clients.pop().stop_channels()

    def client(self, **options: Any) -> Any:
        self._clients.append(super().client(**options))
        return self._clients[-1]

    def end_turn(self) -> None:
        if self._turns:
            self._turns.release()
            self._turns = None

    @property
    def is_dead(self) -> bool:
        process = getattr(self.provisioner, "process", None)
        return self.has_failed or (process is not None and process.poll() is not None)

    @property
    def silence(self) -> float:
        """For how long its page has given no sign."""
        return 0 if self.sockets or self.is_opening else monotonic() - self.heard_at


@cache
def _event_logger() -> Any:
    """Each kernel's own would read and check the same schemas again."""
    return ServerKernelManager().event_logger
