"""The pages that visitors may ask for."""

import asyncio
import re
from collections.abc import AsyncIterator, Collection
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.httputil import HTTPServerRequest
from tornado.iostream import StreamClosedError
from tornado.routing import Matcher
from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from wordgame.app.site import SECURITY_HEADERS, render_site_page
from wordgame.errors import WordGameError
from wordgame.formats.codes import read_code
from wordgame.formats.links import link_to_code

_KERNEL_ID = re.compile(r'"kernelId": "([0-9a-f-]{36})"')
_RETRY_SECONDS = 15
_SEAT_CHECKS = 10
_ERRORS = {
    403: ("Not allowed", "This server does not answer that request."),
    404: ("No such page", "There is nothing at this address."),
    503: (
        "The workbook is full",
        "Every seat is taken just now. This page will try again by itself in a few seconds.",
    ),
}
_OTHER_ERROR = ("Something went wrong", "Please try again. Your saved games are safe.")


class SitePage(RequestHandler):
    """Gives a handler our headers, and error pages that hold no detail."""

    def set_default_headers(self) -> None:
        for name, value in SECURITY_HEADERS.items():
            self.set_header(name, value)

    def write_error(self, status_code: int, **_: Any) -> None:
        title, text = _ERRORS.get(status_code, _OTHER_ERROR)
        retry = _RETRY_SECONDS if status_code == 503 else None
        if retry:
            self.set_header("Retry-After", retry)
        self._finish_with("notice.html", title=title, text=text, retry=retry)

    def _finish_with(self, template: str, **context: Any) -> None:
        self.finish(render_site_page(template, base_url=self.settings["base_url"], **context))


class UnknownHost(Matcher):
    """Matches requests that name a host not ours, as after DNS rebinding."""

    def __init__(self, allowed: Collection[str]) -> None:
        self._allowed = allowed

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if request.host_name.strip("[]").lower() in self._allowed else {}


class Refusal(SitePage):
    def initialize(self, status: int) -> None:
        self._refusal = status

    def prepare(self) -> None:
        self.send_error(self._refusal)


class StartPage(SitePage):
    """Links every page, and sends a share code to the page that opens it."""

    def get(self) -> None:
        code, problem = self.get_argument("code", ""), ""
        if code:
            try:
                pages = f"{self.settings['base_url']}voila/render/"
                return self.redirect(link_to_code(read_code(code), pages))
            except WordGameError as error:
                problem = str(error)
        return self._finish_with("start.html", code=code[:200], problem=problem)


class NotebookPage(SitePage, TornadoVoilaHandler):
    """Runs a notebook for a visitor, if there is a seat."""

    # Visitors who have a seat, but whose kernel has yet to be counted.
    arriving = 0
    _kernel_id: str | None = None

    async def get(self, path: str) -> None:
        await self._wait_for_seat()
        NotebookPage.arriving += 1
        try:
            snippets = self.get_generator(path=path)
            self.write(await anext(snippets))
        finally:
            NotebookPage.arriving -= 1
        await self._stream(snippets)

    async def _stream(self, snippets: AsyncIterator[str]) -> None:
        kernels = self.settings["kernel_manager"]
        try:
            async for snippet in snippets:
                self.write(snippet)
                await self.flush()
        except StreamClosedError:
            # The visitor left before the page could learn to say goodbye.
            if self._kernel_id in kernels:
                await kernels.shutdown_kernel(self._kernel_id, now=True)
        finally:
            kernels.loading.discard(self._kernel_id)

    def write(self, chunk: Any) -> None:
        # Voilà tells only the page which kernel it has been given.
        if isinstance(chunk, str) and (named := _KERNEL_ID.search(chunk)):
            self._kernel_id = named[1]
            self.settings["kernel_manager"].loading.add(self._kernel_id)
        super().write(chunk)

    async def _wait_for_seat(self) -> None:
        kernels = self.settings["kernel_manager"]
        # Someone who reloads is still leaving their old seat, so a full room gets a moment.
        for _ in range(_SEAT_CHECKS):
            if kernels.visitors + self.arriving < self.settings["max_visitors"]:
                return
            await asyncio.sleep(0.1)
        raise HTTPError(503)


class KernelStatus(KernelHandler):
    """A kernel's state, for whoever knows its id. Errors carry no traceback."""

    SUPPORTED_METHODS = ("GET",)

    def on_finish(self) -> None:
        self.settings["kernel_manager"].heard_from(self.path_kwargs.get("kernel_id", ""))

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish({"message": "No such kernel." if status_code == 404 else "Refused."})


class Leaving(SitePage):
    """Frees a closing tab's kernel at once. Knowing the kernel's id is the proof of owning it."""

    async def post(self, kernel_id: str) -> None:
        kernels = self.settings["kernel_manager"]
        if kernel_id in kernels:
            await kernels.shutdown_kernel(kernel_id, now=True)
        self.set_status(204)


class FrontEndFile(SitePage, StaticFileHandler):
    """A script or style sheet, from the first of several folders that has it."""

    def initialize(self, folders: list[str]) -> None:  # type: ignore[override]
        super().initialize(folders[0])
        self._folders = folders

    def parse_url_path(self, url_path: str) -> str:
        holders = (folder for folder in self._folders if Path(folder, url_path).is_file())
        self.root = next(holders, self.root)
        return super().parse_url_path(url_path)

    def get_cache_time(self, *_: Any) -> int:
        # Thirty browsers would otherwise ask again for a hundred files on every page.
        return 600
