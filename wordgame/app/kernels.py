"""How many kernels there may be, and when one is let go."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

SWEEP_SECONDS = 5
# Long enough for a slow page to connect, and short enough to free a seat within a minute.
UNATTENDED_SWEEPS = 8
# An open tab that nobody touches gives up its seat too. Its game resumes from the browser.
IDLE_LIMIT = timedelta(hours=1)


class ClassroomKernels(AsyncMappingKernelManager):
    """Shuts down the kernels of pages that are gone. Voilà keeps the preheated ones from here."""

    def __init__(self, **options: Any) -> None:
        # A timeout above zero is what starts Jupyter's sweep.
        super().__init__(cull_idle_timeout=1, cull_interval=SWEEP_SECONDS, **options)
        # A page cannot connect until it has been made, which a crowd can slow to minutes.
        self.loading: set[str] = set()
        self._unattended: Counter[str] = Counter()
        self._attended_since: dict[str, datetime] = {}

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id not in self:
            return
        # Idle time alone would misjudge a preheated kernel, which waited long for its visitor.
        now = datetime.now(UTC)
        since = self._attended_since.setdefault(kernel_id, now)
        is_idle = now - max(since, self._kernels[kernel_id].last_activity) > IDLE_LIMIT
        is_attended = kernel_id in self.loading or self._kernel_connections.get(kernel_id)
        self._unattended[kernel_id] = 0 if is_attended else self._unattended[kernel_id] + 1
        if is_idle or self._unattended[kernel_id] > UNATTENDED_SWEEPS:
            await ensure_async(self.shutdown_kernel(kernel_id, now=True))

    def heard_from(self, kernel_id: str) -> None:
        """A page has asked after its kernel, so it is there, even if it is slow to connect."""
        self._unattended.pop(kernel_id, None)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._unattended.pop(kernel_id, None)
        self._attended_since.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)

    @property
    def visitors(self) -> int:
        """Kernels that belong to a page, and are not waiting in a pool."""
        pools = getattr(self, "_pools", {}).values()
        waiting = sum(task.done() for pool in pools for task in pool)
        return len(self) - waiting


class WidgetsOnlyConnection(ZMQChannelsWebsocketConnection):
    """Lets widget traffic through to the browser, and no traceback, print or source."""

    PASSED = frozenset(
        {"comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply", "status"}
    )

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, parts = self.session.feed_identities(outgoing_msg)
        if self.session.unpack(parts[1])["msg_type"] in self.PASSED:
            super().handle_outgoing_message(stream, outgoing_msg)
