"""The HTML of the published pages."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from wordgame.notebook import Cell, published_cells
from wordgame.pages import GAME_PAGES, PAGES

TEMPLATE_FOLDER = Path(__file__).parent / "templates"
FRONT_END_FOLDERS = [
    Path(__file__).parents[1] / folder
    for folder in ("app/static", "display/styles", "widgets/base/front")
]

SECURITY_HEADERS = {
    # Nothing may come from another host. Voilà's front end needs the inline, eval and blob sources.
    "Content-Security-Policy": (
        "default-src 'self' data: blob:; "
        "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
        "style-src 'self' 'unsafe-inline'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_TEMPLATES = Environment(
    loader=FileSystemLoader(TEMPLATE_FOLDER), autoescape=True, undefined=StrictUndefined
)


def render_site_page(template: str, **context: Any) -> str:
    return _TEMPLATES.get_template(template).render(pages=PAGES, game_pages=GAME_PAGES, **context)


class PageText:
    """What a notebook shows before any of it has run."""

    def __init__(self, notebook: Path) -> None:
        self.title = json.loads(notebook.read_text("utf-8"))["metadata"].get("title", "")
        self._folder = str(notebook.parent)
        self.cells = published_cells(notebook)
        self.prose = {cell.number: self._html(cell) for cell in self.cells if not cell.is_code}
        self.computed = lru_cache(maxsize=32)(lambda text: self._html(Cell(0, False, text, {})))

    def _html(self, cell: Cell) -> Markup:
        renderer = IPythonRenderer(
            escape=False, embed_images=True, path=self._folder, attachments=cell.attachments
        )
        return Markup(MarkdownWithMath(renderer=renderer).render(cell.source))
