"""Jupyter's kernels, as the workbook starts them and talks to them."""

import asyncio
from collections.abc import Mapping
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from wordgame.publishing.server.launching import Launcher, finished
from wordgame.resources import bundled

_COMMAND = (
    *("wordgame.publishing.server.kernel_main", "-f", "{connection_file}"),
    # Thirty visitors would otherwise all write to the account's IPython history.
    "--HistoryManager.enabled=False",
    "--IPKernelApp.log_level=ERROR",
    # A fork imported it before there was a kernel for it to register with.
    "--ext=ipywidgets",
    # A fault is for the terminal. Captured, it would be sent to the page, and stopped on the way.
    "--IPKernelApp.capture_fd_output=False",
)
_ALIVE_CHECK_SECONDS = 0.5


class KernelFailedError(Exception):
    pass


class OwnKernel(KernelSpecManager):
    """Gives pages our own kernel, whatever kernels the account has installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(argv=list(_COMMAND), display_name="Python", language="python")


class _Provisioner(LocalProvisioner):
    launcher: Launcher
    extra: Mapping[str, str]
    process: Any

    async def launch_kernel(self, cmd: list[str], **_: Any) -> KernelConnectionInfo:
        self.process = await self.launcher.launch(cmd, str(bundled("notebooks")), self.extra)
        return self.connection_info

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts a kernel before it kills it. One that is starting would complain."""

    async def kill(self, restart: bool = False) -> None:
        if self.process:
            self.process.kill()

    async def wait(self) -> int | None:
        status = await finished(self.process) if self.process else 0
        self.process = None
        return status


class PageKernel(ServerKernelManager):
    """A kernel that is never restarted: it would come back without its page."""

    autorestart = False

    async def start_kernel(  # type: ignore[override]
        self, *, launcher: Launcher, extra: Mapping[str, str], **options: Any
    ) -> None:
        self.kernel_id = options["kernel_id"]
        self.provisioner = provisioner = _Provisioner(
            kernel_id=self.kernel_id, kernel_spec=self.kernel_spec, parent=self
        )
        provisioner.launcher, provisioner.extra = launcher, extra
        await super().start_kernel(**options)

    async def call(self, module: str, function: str, *arguments: str) -> None:
        """Call a function in the kernel, and wait until it returns."""
        code = f"__import__('importlib').import_module({module!r}).{function}(*{arguments!r})"
        shell: Any = self.connect_shell()
        replies: asyncio.Queue[list[bytes]] = asyncio.Queue()
        reply = asyncio.create_task(replies.get())
        try:
            shell.on_recv(replies.put_nowait)
            self.session.send(shell, "execute_request", {"code": code, "silent": True})
            while not (await asyncio.wait([reply], timeout=_ALIVE_CHECK_SECONDS))[0]:
                if not await self.is_alive():
                    raise KernelFailedError("its kernel died")
        finally:
            reply.cancel()
            shell.close(linger=0)
        content = self.session.unpack(self.session.feed_identities(reply.result())[1][4])
        if content["status"] != "ok":
            raise KernelFailedError(f"{content.get('ename')}: {content.get('evalue')}")


class WidgetsOnlyConnection(ZMQChannelsWebsocketConnection):
    """Lets widget traffic through to the browser, and no traceback, print or source."""

    PASSED = frozenset(
        {"comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply", "status"}
    )

    def disconnect(self) -> None:  # type: ignore[override]
        if self in self._open_sockets:
            super().disconnect()
            # A connection that was still being made would go on to listen to these.
            self.channels = {}
        elif self.kernel_info_channel and not self.kernel_info_channel.closed():
            # It never connected, so Jupyter has not counted it, and would fail to uncount it.
            self.kernel_info_channel.close()
            self._finish_kernel_info({})

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, parts = self.session.feed_identities(outgoing_msg)
        if self.session.unpack(parts[1])["msg_type"] in self.PASSED:
            super().handle_outgoing_message(stream, outgoing_msg)
