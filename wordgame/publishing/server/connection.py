"""What may pass from a visitor's kernel to their browser."""

import asyncio
from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

_WIDGETS = {"comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply", "status"}


class WidgetsOnlyConnection(ZMQChannelsWebsocketConnection):
    """Lets widgets through, and no output, traceback or source. The kernel chooses the widgets."""

    def request_kernel_info(self) -> asyncio.Future[None]:
        """It is our own kernel. Asking would open a socket that a page could leave open."""
        known = asyncio.get_running_loop().create_future()
        known.set_result(None)
        return known

    def disconnect(self) -> None:  # type: ignore[override]
        # Jupyter fails to uncount a connection that was still being made.
        with suppress(KeyError):
            super().disconnect()
        # That one would also go on to listen to these.
        self.channels = {}

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, parts = self.session.feed_identities(outgoing_msg)
        if self.session.unpack(parts[1])["msg_type"] in _WIDGETS:
            super().handle_outgoing_message(stream, outgoing_msg)
