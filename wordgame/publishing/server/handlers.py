"""The requests of a visitor who has a seat, or asks for one."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from time import monotonic
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from wordgame.errors import WordGameError
from wordgame.publishing.server.kernel_pool import KernelPool
from wordgame.publishing.server.plain_pages import SitePage
from wordgame.publishing.server.seat import Seat
from wordgame.publishing.workbook import page_named

# A proxy gives up on a reply that is silent for long.
_HEARTBEAT_SECONDS = 10


class PoolHandler(RequestHandler):
    @property
    def pool(self) -> KernelPool:
        pool: KernelPool = self.settings["pool"]
        return pool

    def seat_or_404(self, kernel_id: str) -> Seat:
        if seat := self.pool.find(kernel_id):
            return seat
        raise HTTPError(404)


class NotebookPage(SitePage, PoolHandler):
    """Sends the page's text at once, and Voilà's front end when the kernel is ready for it."""

    _seat: Seat | None = None
    _has_left = False

    async def get(self, name: str) -> None:
        try:
            self._seat = seat = await self.pool.take(page_named(name))
        except WordGameError:
            raise HTTPError(500) from None
        if not seat:
            raise HTTPError(503)
        self.set_header("Cache-Control", "no-store")
        if self._has_left:
            self.pool.free(seat)
            return
        with suppress(StreamClosedError):
            await self._send(seat)

    def on_connection_close(self) -> None:
        self._has_left = True
        if self._seat:
            self.pool.free(self._seat)

    async def _send(self, seat: Seat) -> None:
        text, sent = seat.prepared.text, seat.prepared.outputs
        config = self.settings["page_config"] | {"kernelId": seat.id}
        context = {"config": config, "text": text}
        self.write(self.edition.render("notebook.html", outputs=sent or {}, **context))
        opening = asyncio.create_task(seat.opened())
        while not opening.done():
            self.write("\n")
            await self.flush()
            await asyncio.wait([opening], timeout=_HEARTBEAT_SECONDS)
        if (outputs := opening.result()) is None:
            self.pool.free(seat)
        late = {} if sent else outputs
        self.write(
            self.edition.render(
                "notebook_end.html", opened=outputs is not None, late=late, **context
            )
        )


class KernelStatus(PoolHandler, KernelHandler):
    """A kernel's state, for whoever knows its id. Errors carry no traceback."""

    SUPPORTED_METHODS = ("GET",)

    async def get(self, kernel_id: str) -> None:
        if self.seat_or_404(kernel_id).is_opening:
            self.finish({"id": kernel_id, "execution_state": "starting"})
        else:
            await super().get(kernel_id)  # type: ignore[misc]

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish({"message": "No such kernel." if status_code == 404 else "Refused."})


class KernelSocket(PoolHandler, VoilaKernelWebsocketHandler):
    """A page can leave at any step of this, and must leave no socket open."""

    _seat: Seat | None = None
    _has_hung_up = False

    async def pre_get(self) -> None:
        self._seat = seat = self.seat_or_404(self.kernel_id)
        seat.sockets.add(self)
        if await seat.opened() is not None and not self._has_hung_up:
            with suppress(TimeoutError):
                await super().pre_get()
        if self._has_hung_up or not self.pool.find(seat.id):
            raise HTTPError(404)

    async def open(self, kernel_id: str) -> None:
        if self._seat and not self._has_hung_up:
            self._seat.has_connected = True
            # An answer is several small messages, and each would wait for the last to be heard.
            self.set_nodelay(True)
            with suppress(TimeoutError):
                await super().open(kernel_id)
        else:
            self.close()

    def on_message(self, ws_message: str | bytes) -> None:
        if self._seat and not self._has_hung_up:
            self._seat.played_at = monotonic()
            super().on_message(ws_message)

    def hang_up(self) -> None:
        """Let go of the kernel now. Jupyter would wait for the browser, and then be too late."""
        if self._has_hung_up or not self._seat:
            return
        self._has_hung_up = True
        self._seat.sockets.discard(self)
        self._seat.heard_at = monotonic()
        if connection := getattr(self, "connection", None):
            connection.disconnect()
        self.close()

    def on_close(self) -> None:
        self.hang_up()

    def on_finish(self) -> None:
        if self.get_status() != HTTPStatus.SWITCHING_PROTOCOLS:
            self.hang_up()

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()


class Leaving(SitePage, PoolHandler):
    """Frees a closing tab's seat at once. A proxy tries its next server on a 404."""

    def post(self, kernel_id: str) -> None:
        self.pool.free(self.seat_or_404(kernel_id))
        self.set_status(204)
