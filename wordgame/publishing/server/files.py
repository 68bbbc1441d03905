"""Scripts and style sheets."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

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
