"""Scripts and style sheets, and the files that a workbook lists."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import HTTPError, StaticFileHandler

from wordgame.publishing.server.plain_pages import SitePage
from wordgame.publishing.theme.edition import MEDIA_TYPES


def index_of(folders: Iterable[str | Path]) -> dict[str, Path]:
    """Each file that may be served, by its path in the first of the folders that has it."""
    index: dict[str, Path] = {}
    for folder in map(Path, folders):
        # An extension may be linked into place, and `rglob` does not follow links.
        tops = [folder, *(each for each in folder.glob("*") if each.is_symlink())]
        for file in (file for top in tops for file in top.rglob("*")):
            if file.suffix in MEDIA_TYPES:
                index.setdefault(file.relative_to(folder).as_posix(), file)
    return index


class FrontEndFile(SitePage, StaticFileHandler):
    """A path is only looked up, never joined to a folder: on Windows, it could name a machine."""

    def initialize(self, index: dict[str, Path]) -> None:  # type: ignore[override]
        super().initialize("")
        self._index = index

    def parse_url_path(self, url_path: str) -> str:
        if url_path not in self._index:
            raise HTTPError(404)
        file = self._index[url_path]
        self.root = str(file.parent)
        return file.name

    def get_content_type(self) -> str:
        return MEDIA_TYPES[Path(self.path).suffix]

    def get_cache_time(self, *_: Any) -> int:
        # Thirty browsers would otherwise ask again for a hundred files on every page.
        return 600


class PublishedFileMatcher(Matcher):
    """Matches the address of a file that the workbook lists now. A page's own comes first."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._folder, self._followed = settings["edition"].folder, settings["workbook"]

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if not request.path.startswith(self._folder):
            return None
        name, workbook = unquote(request.path.removeprefix(self._folder)), self._followed.latest()
        is_page = name.endswith(".ipynb") and name.removesuffix(".ipynb") in workbook.published
        return {"path_args": [name.encode()]} if name in workbook.files and not is_page else None


class PublishedFile(FrontEndFile):
    def initialize(self) -> None:  # type: ignore[override]
        super().initialize(dict(self.workbook.workbook.files))

    def get_content_type(self) -> str:
        return MEDIA_TYPES.get(Path(self.path).suffix) or StaticFileHandler.get_content_type(self)

    def get_cache_time(self, *_: Any) -> int:
        return 0

    def set_extra_headers(self, path: str) -> None:
        # A file that is changed or withdrawn must not live on in a cache.
        self.set_header("Cache-Control", "no-cache")
