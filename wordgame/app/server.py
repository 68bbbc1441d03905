"""Voilà's application, with only the routes that the workbook needs."""

import asyncio
import errno
import logging
import re
import signal
import tempfile
import webbrowser
from dataclasses import dataclass
from threading import Thread
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from wordgame.app import handlers
from wordgame.app.kernels import ClassroomKernels, WidgetsOnlyConnection
from wordgame.app.own_python import OwnPython
from wordgame.app.site import STYLE_FOLDERS, TEMPLATE_FOLDER
from wordgame.errors import WordGameError
from wordgame.pages import BOARD_PAGES, PAGES, page_named
from wordgame.resources import bundled

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
PREHEATED_PAGES = ("word-mastermind", *BOARD_PAGES.values())
_KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"
# A word list of the largest size, and the envelope around it.
_LARGEST_MESSAGE = 16_000_000


@dataclass(frozen=True)
class Settings:
    port: int
    address: str
    base_path: str
    hosts: tuple[str, ...]
    max_visitors: int
    preheat: int
    open_browser: bool


def serve(settings: Settings) -> None:
    """Serve the workbook until Ctrl-C or SIGTERM, and leave no kernel behind."""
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
    with tempfile.TemporaryDirectory(prefix="wordgame-") as connections:
        asyncio.run(_run(settings, sockets, connections))


async def _run(settings: Settings, sockets: list[Any], connections: str) -> None:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set))
    port = sockets[0].getsockname()[1]
    voila = _voila(settings, port, connections)
    server = HTTPServer(voila.app, max_body_size=10_000)
    server.add_sockets(sockets)
    host = settings.hosts[0] if settings.address not in LOOPBACK_NAMES else settings.address
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}{settings.base_path}"
    print(f"The workbook is at {address}\nPress Ctrl-C to stop.", flush=True)
    if settings.open_browser:
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    await stopping.wait()
    server.stop()
    print("Stopping…", flush=True)
    logging.disable()
    await voila.kernel_manager.shutdown_all(now=True)


def _voila(settings: Settings, port: int, connections: str) -> Voila:
    voila = Voila(
        config=_configuration(settings),
        root_dir=str(bundled("notebooks")),
        base_url=settings.base_path,
        port=port,
        connection_dir=connections,
        kernel_websocket_connection_class=WidgetsOnlyConnection,
        log_level=logging.ERROR,
    )
    logging.getLogger("tornado").setLevel(logging.ERROR)
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.template_paths = [str(TEMPLATE_FOLDER), *voila.template_paths]
    jupyter_settings: Any = voila.init_settings()
    voila.app = Application(
        **jupyter_settings,
        max_visitors=settings.max_visitors,
        log_function=lambda handler: None,
        websocket_max_message_size=_LARGEST_MESSAGE,
        # A laptop that is shut sends no goodbye; missed pings stand in for it.
        ws_ping_interval=10_000,
        ws_ping_timeout=30_000,
    )
    voila.app.add_handlers(".*", _routes(voila, settings))
    return voila


def _configuration(settings: Settings) -> Config:
    pools = {page_named(name).file: {"pool_size": settings.preheat} for name in PREHEATED_PAGES}
    return Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "extension_allowlist": [
                "anywidget",
                "@jupyter-widgets/jupyterlab-manager",
                "@voila-dashboards/widgets-manager8",
            ],
            "kernel_spec_manager_class": OwnPython,
            "multi_kernel_manager_class": ClassroomKernels,
            "preheat_kernel": settings.preheat > 0,
        },
        VoilaKernelManager={"kernel_pools_config": {"default": {"pool_size": 0}, **pools}},
        VoilaExecutor={"skip_cells_with_tag": "lab-only"},
        VoilaExporter={"template_file": "notebook.html"},
        # Jupyter drops messages past a rate meant for runaway printing; ours are moves.
        ZMQChannelsWebsocketConnection={"limit_rate": False},
    )


def _routes(voila: Voila, settings: Settings) -> list[Any]:
    base = re.escape(settings.base_path)
    notebooks = "|".join(re.escape(page.file) for page in PAGES)
    rendering = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    files = {
        "voila/static": voila.static_paths,
        "voila/labextensions": voila.labextensions_path,
        "site": list(map(str, STYLE_FOLDERS)),
    }
    home = {"url": settings.base_path, "permanent": False}
    return [
        (
            handlers.UnknownHost([*settings.hosts, *LOOPBACK_NAMES]),
            handlers.Refusal,
            {"status": 403},
        ),
        (base, handlers.StartPage),
        (rf"{base}voila/render/({notebooks})", handlers.NotebookPage, rendering),
        (rf"(?:{base}voila/render/start\.ipynb|{base}?)", RedirectHandler, home),
        (rf"{base}api/kernels/{_KERNEL_ID}", handlers.KernelStatus),
        (rf"{base}api/kernels/{_KERNEL_ID}/channels", VoilaKernelWebsocketHandler),
        (rf"{base}voila/api/shutdown/{_KERNEL_ID}", handlers.Leaving),
        *(
            (
                rf"{base}{route}/([\w@./-]+\.(?:js|css|svg|woff2?|ttf))",
                handlers.FrontEndFile,
                {"folders": folders},
            )
            for route, folders in files.items()
        ),
        (".*", handlers.Refusal, {"status": 404}),
    ]
