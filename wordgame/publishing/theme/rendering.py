"""The HTML of the published pages."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from wordgame.formats.game_pages import GAME_PAGES
from wordgame.publishing.workbook import PAGES, Cell, published_cells

_PACKAGE = Path(__file__).parents[1]
_NOTEBOOK_LINK = re.compile(r'(?<=href=")([\w-]+)\.ipynb')


class Edition(NamedTuple):
    """The package that publishes the pages, and the addresses that it gives them."""

    package: str
    home: str
    assets: str
    folder: str
    suffix: str

    def link(self, name: str) -> str:
        return self.home if name == "start" else f"{self.folder}{name}{self.suffix}"

    def render(self, template: str, **context: Any) -> str:
        page = _templates(self.package).get_template(template)
        names = {kind: each.name for kind, each in GAME_PAGES.items()}
        return page.render(edition=self, pages=PAGES, game_pages=names, **context)


def front_end_folders(package: str) -> list[Path]:
    """Where an edition's scripts and styles are. They are published side by side."""
    folders = (f"{package}/static", "theme/static", "../display/styles", "../widgets/base/front")
    return [(_PACKAGE / folder).resolve() for folder in folders]


@cache
def _templates(package: str) -> Environment:
    folders = [_PACKAGE / package / "templates", _PACKAGE / "theme/templates"]
    return Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )


class PageText:
    """What a notebook shows before any of it has run."""

    def __init__(self, notebook: Path, edition: Edition) -> None:
        self.title = json.loads(notebook.read_text("utf-8"))["metadata"].get("title", "")
        self._folder, self._edition = str(notebook.parent), edition
        self.cells = published_cells(notebook)
        self.prose = {cell.number: self._html(cell) for cell in self.cells if not cell.is_code}
        self.computed = lru_cache(maxsize=32)(lambda text: self._html(Cell(0, False, text, {})))

    def _html(self, cell: Cell) -> Markup:
        renderer = IPythonRenderer(
            escape=False, embed_images=True, path=self._folder, attachments=cell.attachments
        )
        html = MarkdownWithMath(renderer=renderer).render(cell.source)
        return Markup(_NOTEBOOK_LINK.sub(lambda link: self._edition.link(link[1]), html))
