"""A notebook as it is published: the cells that visitors get, its title and its summary."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup
from nbformat import NotebookNode

from wordgame.errors import WordGameError
from wordgame.prose import excerpt
from wordgame.publishing.markdown import prose_html

LAB_ONLY = "lab-only"
MAX_BYTES = 100_000_000
_LONGEST_SUMMARY = 200
_SENTENCE = re.compile(r".+?[.!?](?=\s+[^a-z]|$)|.+")
# Notebooks that were copied from earlier releases end in these links. The page now has its own.
_WRITTEN_NAVIGATION = re.compile(
    r"([-*]+\s+)?(\[Back: .*\) · )?\[Start page\]\(start\.ipynb\)( · \[Next: .*\))?\s*"
)


@dataclass(frozen=True)
class Cell:
    """`number` counts all of the notebook's cells, from 1."""

    number: int
    is_code: bool
    source: str
    # Pictures that were pasted into the prose, as `data:` addresses by their names.
    attachments: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        return f"cell {self.number} ({excerpt(self.source)})"


@dataclass(frozen=True)
class Notebook:
    title: str
    summary: str
    cells: tuple[Cell, ...]

    @classmethod
    def of(cls, node: NotebookNode, name: str) -> "Notebook":
        cells = tuple(
            Cell(number, cell.cell_type == "code", cell.source, _attachments(cell))
            for number, cell in enumerate(node.cells, 1)
            if is_published(cell)
        )
        prose = "\n\n".join(cell.source for cell in cells if not cell.is_code)
        heading, sentence = _opening(prose)
        title = heading or node.metadata.get("title") or name
        return cls(str(title), str(node.metadata.get("summary") or sentence), cells)

    def to_run(self) -> NotebookNode:
        """Its code alone, for a kernel. Each cell's id is its number."""
        cells: list[dict[str, Any]] = [
            {"cell_type": "code", "id": str(cell.number), "source": cell.source}
            | {"metadata": {}, "outputs": [], "execution_count": None}
            for cell in self.cells
            if cell.is_code
        ]
        kernel = {"name": "python3", "display_name": "Python", "language": "python"}
        whole = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
        node: NotebookNode = nbformat.from_dict(whole | {"cells": cells})
        return node

    def cell(self, number: int | str) -> Cell:
        return next(cell for cell in self.cells if cell.number == int(number))


def is_published(cell: NotebookNode) -> bool:
    is_for_lab = LAB_ONLY in cell.metadata.get("tags", ())
    is_blank = cell.cell_type == "raw" or not cell.source.strip()
    return not (is_for_lab or is_blank or _WRITTEN_NAVIGATION.fullmatch(cell.source))


def read_notebook(file: Path) -> Notebook:
    """It is read again only when it has changed."""
    try:
        status = file.stat()
        if status.st_size > MAX_BYTES:
            raise WordGameError(f"{file} is over {MAX_BYTES // 10**6} MB. Clear its outputs.")
        return _read(file, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise WordGameError(f"{file} cannot be read: {error.strerror}.") from None


@lru_cache(maxsize=512)
def _read(file: Path, *_: int) -> Notebook:
    try:
        read = nbformat.reader.reads(file.read_text("utf-8-sig"))
        node = nbformat.convert(read, 4)
        notebook = Notebook.of(node, file.stem)
    except (ValueError, LookupError, TypeError, AttributeError, nbformat.ValidationError) as error:
        cause = str(error.__cause__ or error).partition("\n")[0][:200]
        raise WordGameError(f"{file} is not a notebook that can be read: {cause}") from None
    language = str(node.metadata.get("kernelspec", {}).get("language", "python"))
    if language.lower() != "python":
        raise WordGameError(f"{file} is in {language}. A workbook's notebooks are in Python.")
    return notebook


def _attachments(cell: Any) -> tuple[tuple[str, str], ...]:
    return tuple(
        (name, f"data:{kind};base64,{data}")
        for name, forms in cell.get("attachments", {}).items()
        for kind, data in forms.items()
    )


def _opening(prose: str) -> tuple[str, str]:
    """The first heading and the first sentence, as plain text."""
    page = BeautifulSoup(prose_html(prose), "html.parser")
    for hidden in page.select(".anchor-link, details"):
        hidden.decompose()
    for formula in page.select("math:has(mfrac, msqrt, msub, msup, msubsup, mover, mtable)"):
        formula.replace_with("…")
    headings, paragraphs = (
        filter(None, (" ".join(each.get_text().split()) for each in page.select(tags)))
        for tags in ("h1, h2, h3, h4, h5, h6", "p")
    )
    sentence = found[0] if (found := _SENTENCE.match(next(paragraphs, ""))) else ""
    if len(sentence) > _LONGEST_SUMMARY:
        sentence = sentence[:_LONGEST_SUMMARY].rsplit(" ", 1)[0] + "…"
    return next(headings, ""), sentence
