"""A notebook's prose as HTML, with links that lead somewhere and its pictures inside it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from wordgame.prose import excerpt
from wordgame.publishing.markdown import prose_html
from wordgame.publishing.notebook import Cell
from wordgame.publishing.notices import say_once
from wordgame.publishing.theme.edition import Edition
from wordgame.publishing.theme.pictures import picture_in
from wordgame.publishing.workbook import START, Page, Workbook

_REFERENCE = re.compile(r"""(href|src)\s*=\s*+["']?+(?!#|data:)""", re.IGNORECASE)


@dataclass(frozen=True)
class PageText:
    """With no workbook, as under plain Voilà, links and files are left for the server to find."""

    page: Page
    workbook: Workbook | None
    edition: Edition

    def render(self, template: str, **context: Any) -> str:
        return self.edition.render(template, self.workbook, text=self, page=self.page, **context)

    @property
    def sections(self) -> list[tuple[str, str]]:
        """The id and the text of each main heading."""
        prose = (cell.source for cell in self.page.notebook.cells if not cell.is_code)
        return [section for markdown in prose for section in _sections(markdown)]

    @property
    def first_section(self) -> Cell | None:
        """The cell that the list of contents goes before. A lesson's opening comes first."""
        later = self.page.notebook.cells[1:]
        headed = (cell for cell in later if not cell.is_code and cell.source.startswith("## "))
        return next(headed, next(iter(later), None))

    def say(self, cell: Cell, news: str) -> None:
        say_once(f"{self.page.file}, {cell}: {news}")

    def prose(self, cell: Cell, markdown: str) -> Markup:
        html = prose_html(markdown)
        if "site-bad-maths" in html:
            self.say(cell, "some of its maths cannot be read, and is shown as it was typed.")
        return self.html(cell, html)

    def html(self, cell: Cell, html: str) -> Markup:
        if not _REFERENCE.search(html):
            return Markup(html)
        soup = BeautifulSoup(html, "html.parser")
        for picture in soup.select("img[src]"):
            self._embed(cell, picture)
        for link in soup.select("a[href]"):
            self._point(cell, link)
        return Markup(soup.decode())

    def _point(self, cell: Cell, link: Tag) -> None:
        target = str(link["href"])
        if not self.workbook or re.match(r"[a-z][\w+.-]*:|[/#?]|$", target, re.IGNORECASE):
            return
        address = urlsplit(target)
        path, rest = PurePosixPath(unquote(address.path)), target.removeprefix(address.path)
        name = path.stem if path.suffix == ".ipynb" and len(path.parts) == 1 else None
        if name in self.workbook.published:
            link["href"] = self.edition.link(str(name)) + rest
        elif name == START:
            link["href"] = self.edition.home + rest
        else:
            link.unwrap()
            # An author can do nothing about a shipped page's links.
            if self.page.path.parent == self.workbook.folder:
                self.say(
                    cell,
                    f"its link to {excerpt(str(path), 80)} leads to no page, and is plain text.",
                )

    def _embed(self, cell: Cell, picture: Tag) -> None:
        source = unquote(str(picture["src"]))
        if pasted := dict(cell.attachments).get(source.removeprefix("attachment:")):
            picture["src"] = pasted
        if pasted or source.startswith("data:") or not self.workbook:
            return
        try:
            picture["src"] = _picture(source, self.workbook)
        except (OSError, ValueError) as error:
            picture.replace_with(f"[{picture.get('alt') or 'A picture is missing here'}]")
            self.say(cell, f"the picture {excerpt(source, 80)} is left out. {error}")


def _picture(source: str, workbook: Workbook) -> str:
    if "//" in source:
        raise ValueError("A page loads nothing from another host: save it beside the notebook.")
    return picture_in(workbook.folder, urlsplit(source).path)


@lru_cache(maxsize=1024)
def _sections(markdown: str) -> list[tuple[str, str]]:
    soup = BeautifulSoup(prose_html(markdown), "html.parser")
    for mark in soup.select(".anchor-link"):
        mark.decompose()
    return [(str(heading["id"]), heading.get_text()) for heading in soup.select("h2[id]")]
