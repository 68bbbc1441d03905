"""The pages that need no kernel, and what all published pages share."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wordgame.pages import GAME_PAGES, PAGES

TEMPLATE_FOLDER = Path(__file__).parent / "templates"
STYLE_FOLDERS = [Path(__file__).parent / "static", Path(__file__).parents[1] / "display/styles"]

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
