"""One open page's kernel, from its place in the queue to its end."""

import asyncio
import sys
from time import monotonic
from typing import Any, Protocol
from uuid import uuid4

from wordgame.publishing.server.page_cache import PreparedPage
from wordgame.publishing.workbook import Outputs


class Socket(Protocol):
    def hang_up(self) -> None: ...


class Seat:
    """Its id is its kernel's, and knowing it is the proof of owning it."""

    def __init__(self, prepared: PreparedPage, kernels: Any, turns: asyncio.Semaphore) -> None:
        self.id, self.prepared = str(uuid4()), prepared
        self._kernels, self._turns = kernels, turns
        self.sockets: set[Socket] = set()
        self.has_connected = False
        self.heard_at = self.played_at = monotonic()
        self._opening = asyncio.create_task(self._open())
        self._starting: asyncio.Task[object] | None = None

    async def opened(self) -> Outputs | None:
        """What the page displays, once its kernel is ready. It is None if that is not to be."""
        await asyncio.wait([self._opening])
        return None if self._opening.cancelled() else self._opening.result()

    @property
    def is_opening(self) -> bool:
        return not self._opening.done()

    @property
    def is_dead(self) -> bool:
        if self.is_opening:
            return False
        has_opened = not self._opening.cancelled() and self._opening.result() is not None
        if not has_opened or self.id not in self._kernels:
            return True
        process = self._kernels.get_kernel(self.id).provisioner.process
        return process is None or process.poll() is not None

    async def close(self) -> None:
        self._opening.cancel()
        for socket in list(self.sockets):
            socket.hang_up()
        await asyncio.wait([self._opening, *filter(None, [self._starting])])
        if self.id in self._kernels:
            await self._kernels.shutdown_kernel(self.id, now=True)

    async def _open(self) -> Outputs | None:
        prepared = self.prepared
        try:
            await asyncio.shield(prepared.preparing)
            # In turn, so that the first of a crowd is not as late as the last.
            async with self._turns:
                self._starting = asyncio.create_task(
                    self._kernels.start_kernel(
                        kernel_id=self.id, launcher=prepared.launcher, extra=prepared.environment
                    )
                )
                # A start that was cut short would leave a process that nothing knows of.
                await asyncio.shield(self._starting)
                return await prepared.open_in(self._kernels.get_kernel(self.id))
        except Exception as error:
            print(f"{prepared.notebook.name} did not open: {error}", file=sys.stderr, flush=True)
            return None
        finally:
            self.heard_at = monotonic()
