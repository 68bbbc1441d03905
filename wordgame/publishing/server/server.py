"""Voilà's application, with only the routes that the workbook needs."""

import asyncio
import errno
import logging
import os
import re
import signal
import tempfile
import webbrowser
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from wordgame.errors import WordGameError
from wordgame.prose import counted
from wordgame.publishing.server import handlers, plain_pages
from wordgame.publishing.server.files import FrontEndFile, index_of
from wordgame.publishing.server.kernel_pool import KernelPool
from wordgame.publishing.server.kernels import OwnKernel, PageKernel, WidgetsOnlyConnection
from wordgame.publishing.server.launching import Launcher
from wordgame.publishing.server.limits import Capacity, plan_capacity
from wordgame.publishing.server.page_cache import PageCache
from wordgame.publishing.theme.rendering import Edition, front_end_folders
from wordgame.publishing.word_lists import WordLists
from wordgame.publishing.workbook import PAGES, page_named
from wordgame.resources import bundled

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
PREHEATED_PAGES = ("word-mastermind", "anagram-game", "anagram-puzzle", "word-scramble")
_KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"
# A word list of the largest size, and the envelope around it.
_LARGEST_MESSAGE = 16_000_000
_IDLE_CONNECTION_SECONDS = 20


@dataclass(frozen=True)
class Settings:
    port: int
    address: str
    base_path: str
    hosts: tuple[str, ...]
    max_visitors: int
    preheat: int
    open_browser: bool
    forks: bool = True


class _BoundedServer(HTTPServer):
    """Leaves the kernels their descriptors, however many browsers knock."""

    most_connections = 0

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if len(self._connections) < self.most_connections:
            super().handle_stream(stream, address)
        else:
            stream.close()


def serve(settings: Settings) -> None:
    """Serve the workbook until Ctrl-C or SIGTERM, and leave no kernel behind."""
    lists = WordLists()
    try:
        sockets = bind_sockets(settings.port, settings.address)
    except OSError as error:
        fault = (
            "is already in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used ({error.strerror})"
        )
        raise WordGameError(
            f"Port {settings.port} on {settings.address} {fault}. Choose another with --port."
        ) from None
    with tempfile.TemporaryDirectory(prefix="wordgame-") as folder:
        asyncio.run(_run(settings, sockets, lists, Path(folder)))


async def _run(settings: Settings, sockets: list[Any], lists: WordLists, folder: Path) -> None:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set))
    port = sockets[0].getsockname()[1]
    voila = _voila(settings, port, folder)
    kernels = voila.kernel_manager
    capacity = plan_capacity(
        settings.max_visitors, settings.preheat, len(PREHEATED_PAGES), kernels.context
    )
    # The warm process reads the lists under the names that its forks will know them by.
    os.environ.update(lists.environment(folder))
    pages = PageCache(folder, lists, Launcher(forks=settings.forks), voila.app.settings["edition"])
    preheat = dict.fromkeys(map(page_named, PREHEATED_PAGES), capacity.preheat)
    pool = voila.app.settings["pool"] = KernelPool(pages, kernels, capacity.seats, preheat)
    keeping = asyncio.create_task(pool.keep())
    voila.app.settings["is_short_of_files"] = bool(capacity.reason)
    server = _BoundedServer(
        voila.app, max_body_size=10_000, idle_connection_timeout=_IDLE_CONNECTION_SECONDS
    )
    server.most_connections = capacity.connections
    server.add_sockets(sockets)
    host = settings.hosts[0] if settings.address not in LOOPBACK_NAMES else settings.address
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}{settings.base_path}"
    print(f"The workbook is at {address}\n{_seating(capacity)}\nPress Ctrl-C to stop.", flush=True)
    if settings.open_browser:
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    await stopping.wait()
    server.stop()
    print("Stopping…", flush=True)
    logging.disable()
    keeping.cancel()
    await pool.close()


def _seating(capacity: Capacity) -> str:
    seats = f"It has room for {counted(capacity.seats, 'open page')}"
    return f"{seats}, and no more, because {capacity.reason}." if capacity.reason else f"{seats}."


def _voila(settings: Settings, port: int, folder: Path) -> Voila:
    voila = Voila(
        config=_configuration(),
        root_dir=str(bundled("notebooks")),
        base_url=settings.base_path,
        port=port,
        connection_dir=str(folder),
        kernel_websocket_connection_class=WidgetsOnlyConnection,
        log_level=logging.ERROR,
    )
    logging.getLogger("tornado").setLevel(logging.ERROR)
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    jupyter_settings: Any = voila.init_settings()
    page_config = get_page_config(
        settings.base_path, jupyter_settings, voila.log, voila.voila_configuration
    )
    base = settings.base_path
    voila.app = Application(
        **jupyter_settings,
        edition=Edition("server", base, f"{base}site/", f"{base}voila/render/", ".ipynb"),
        page_config=page_config | {"disabledExtensions": [], "jupyterLabTheme": "light"},
        log_function=lambda handler: None,
        websocket_max_message_size=_LARGEST_MESSAGE,
        # A laptop that is shut sends no goodbye; missed pings stand in for it.
        ws_ping_interval=10_000,
        ws_ping_timeout=30_000,
    )
    voila.app.add_handlers(".*", _routes(voila, settings))
    return voila


def _configuration() -> Config:
    return Config(
        VoilaConfiguration={
            "extension_allowlist": [
                "anywidget",
                "@jupyter-widgets/jupyterlab-manager",
                "@voila-dashboards/widgets-manager8",
            ],
            "kernel_spec_manager_class": OwnKernel,
        },
        MultiKernelManager={"kernel_manager_class": f"{PageKernel.__module__}.PageKernel"},
        # Jupyter drops messages past a rate meant for runaway printing; ours are moves.
        ZMQChannelsWebsocketConnection={"limit_rate": False},
    )


def _routes(voila: Voila, settings: Settings) -> list[Any]:
    base = re.escape(settings.base_path)
    names = "|".join(re.escape(page.name) for page in PAGES)
    files = {
        "voila/static": voila.static_paths,
        "voila/labextensions": voila.labextensions_path,
        "site": front_end_folders("server"),
    }
    home = {"url": settings.base_path, "permanent": False}
    return [
        (
            plain_pages.UnknownHost([*settings.hosts, *LOOPBACK_NAMES]),
            plain_pages.Refusal,
            {"status": 403},
        ),
        (base, plain_pages.StartPage),
        (rf"{base}voila/render/({names})\.ipynb", handlers.NotebookPage),
        (rf"(?:{base}voila/render/start\.ipynb|{base}?)", RedirectHandler, home),
        (rf"{base}api/kernels/{_KERNEL_ID}", handlers.KernelStatus),
        (rf"{base}api/kernels/{_KERNEL_ID}/channels", handlers.KernelSocket),
        (rf"{base}voila/api/shutdown/{_KERNEL_ID}", handlers.Leaving),
        *(
            (rf"{base}{route}/(.+)", FrontEndFile, {"index": index_of(folders)})
            for route, folders in files.items()
        ),
        (".*", plain_pages.Refusal, {"status": 404}),
    ]
