"""A folder of notebooks, read as pages. `docs/workbooks.md` lays out its `workbook.toml`."""

import re
import tomllib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from wordgame.errors import WordGameError
from wordgame.formats.game_pages import GAME_PAGES
from wordgame.prose import excerpt, joined
from wordgame.publishing.notebook import Notebook, read_notebook
from wordgame.publishing.notices import say_once
from wordgame.resources import bundled

VERSION = 1
SETTINGS_FILE = "workbook.toml"
# JupyterLab's list of contents. When it is published, the start page stands for it.
START = "start"
# A page's picture for the start page is in this folder, under the page's name.
PICTURES = "pictures"
_SHIPPED = "wordgame:"
_MOST_BYTES = 100_000
_KEYS = {
    "version": int,
    "title": str,
    "heading": str,
    "summary": str,
    "offer_notebooks": bool,
    "featured": str,
    "group": list,
}
_GROUP_KEYS = {"title": str, "summary": str, "pages": list}
_KINDS = {int: "a number", str: "text in quotes", bool: "true or false", list: "a list"}


class Page(NamedTuple):
    path: Path
    notebook: Notebook
    group: str = ""

    @classmethod
    def read(cls, path: Path, group: str = "") -> "Page":
        return cls(path, read_notebook(path), group)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def file(self) -> str:
        return self.path.name

    @property
    def title(self) -> str:
        return self.notebook.title

    @property
    def summary(self) -> str:
        return self.notebook.summary


@dataclass(frozen=True)
class Workbook:
    """`pages` are the ones that are listed, in reading order. Cells run in `folder`."""

    folder: Path
    title: str
    pages: tuple[Page, ...]
    heading: str = ""
    summary: str = ""
    offer_notebooks: bool = False
    # The name of the page that the start page leads with.
    featured: str = ""
    group_summaries: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, source: Path | None = None) -> "Workbook":
        """From a folder or one notebook; with neither, the shipped workbook."""
        source = (source or bundled("notebooks")).expanduser().absolute()
        if source.name == SETTINGS_FILE:
            source = source.parent
        if not source.exists():
            raise WordGameError(f"There is no folder or notebook at {source}.")
        if not source.is_dir():
            if source.suffix != ".ipynb":
                raise WordGameError(f"{source} is neither a folder nor an .ipynb notebook.")
            page = Page.read(source)
            return cls(source.parent.resolve(), page.title, (page,))
        folder = source.resolve()
        settings = _settings(folder / SETTINGS_FILE)
        groups = settings.pop("group", None)
        pages = _listed(folder, groups) if groups else map(Page.read, notebooks_in(folder))
        title, listed = settings.pop("title", "") or folder.name, tuple(pages)
        if featured := settings.pop("featured", ""):
            settings["featured"] = _path_of(featured, folder).stem
        summaries = tuple((each.get("title", ""), each.get("summary", "")) for each in groups or ())
        workbook = cls(folder, title, listed, group_summaries=summaries, **settings)
        if not workbook.pages:
            raise WordGameError(f"{folder} has no pages. `wordgame new FOLDER` makes a workbook.")
        return workbook

    @cached_property
    def published(self) -> dict[str, Page]:
        """Every page by its name. A game's page is there even if not listed, for its links."""
        listed = {page.name: page for page in self.pages}
        missing = (page for page in GAME_PAGES.values() if page.name not in listed)
        return listed | {page.name: Page.read(bundled("notebooks") / page.file) for page in missing}

    @cached_property
    def groups(self) -> dict[str, list[Page]]:
        groups: dict[str, list[Page]] = {}
        for page in self.pages:
            groups.setdefault(page.group, []).append(page)
        return groups

    def left_out(self) -> str:
        """A sentence on the folder's notebooks that its settings do not list, if there are any."""
        listed = {page.file for page in self.pages if page.path.parent == self.folder}
        files = sorted(path.name for path in self.folder.glob("[!.]*.ipynb") if path.stem != START)
        names = [name for name in files if name not in listed]
        return (
            f"Not published, as {SETTINGS_FILE} does not list them: {joined(names)}."
            if names
            else ""
        )

    def neighbours(self, page: Page) -> tuple[Page | None, Page | None]:
        if page not in self.pages:
            return None, None
        place, padded = self.pages.index(page), (None, *self.pages, None)
        return padded[place], padded[place + 2]


class FollowedWorkbook:
    """A workbook that its author edits while it is served. A slip leaves the last good one."""

    def __init__(self, source: Path | None) -> None:
        self._source = source and source.expanduser().absolute()
        self._good = Workbook.read(source)

    def latest(self) -> Workbook:
        try:
            self._good = Workbook.read(self._source)
        except (WordGameError, OSError) as error:
            say_once(f"{error} Visitors get the workbook as it last stood.")
        return self._good


def notebooks_in(folder: Path) -> list[Path]:
    """In the order of their names, in which 2 comes before 10."""
    found = (path for path in folder.glob("*.ipynb") if not path.name.startswith("."))
    return sorted((path for path in found if not _is_contents(path)), key=_natural_order)


def _is_contents(path: Path) -> bool:
    return path.stem == START and not any(cell.is_code for cell in read_notebook(path).cells)


def _natural_order(path: Path) -> list[str]:
    return [
        part.zfill(20) if part.isdigit() else part
        for part in re.split(r"(\d+)", path.stem.casefold())
    ]


def _settings(file: Path) -> dict[str, Any]:
    if not file.exists():
        return {}
    if file.stat().st_size > _MOST_BYTES:
        raise WordGameError(f"{file} is over {_MOST_BYTES // 1000} KB.")
    try:
        settings = tomllib.loads(file.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise WordGameError(f"{file} is not in UTF-8. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise WordGameError(f"{file} is not valid TOML: {error}.") from None
    version = settings.pop("version", VERSION)
    if version != VERSION:
        is_newer = isinstance(version, int) and version > VERSION
        fault = "is for a newer wordgame" if is_newer else f"must say version = {VERSION}"
        raise WordGameError(f"{file} {fault}.")
    _check_keys(settings, _KEYS, str(file))
    return settings


def _check_keys(table: dict[str, Any], kinds: dict[str, Any], where: str) -> None:
    for key, value in table.items():
        if key not in kinds:
            hint = _suggestion(key, kinds) or f" Its settings are {joined(kinds)}."
            raise WordGameError(f"{where} has no setting {excerpt(key)}.{hint}")
        if not isinstance(value, kinds[key]):
            wanted = "written as [[group]]" if key == "group" else _KINDS[kinds[key]]
            raise WordGameError(f"In {where}, {key} must be {wanted}.")


def _listed(folder: Path, groups: list[Any]) -> Iterable[Page]:
    file, pages = folder / SETTINGS_FILE, dict[str, Page]()
    for number, group in enumerate(groups, 1):
        where = f"group {number} of {file}"
        if not isinstance(group, dict):
            raise WordGameError(f"In {file}, group must be written as [[group]].")
        _check_keys(group, _GROUP_KEYS, where)
        for entry in group.get("pages", ()):
            page = Page.read(_path_of(entry, folder), group.get("title", ""))
            if pages.setdefault(page.name.casefold(), page) is not page:
                raise WordGameError(f"{file} lists two pages named {excerpt(page.name, 80)}.")
    return pages.values()


def _path_of(entry: object, folder: Path) -> Path:
    text = str(entry)
    is_shipped = text.startswith(_SHIPPED)
    home = bundled("notebooks") if is_shipped else folder
    paths = {path.stem: path for path in home.glob("*.ipynb")}
    name = text.removeprefix(_SHIPPED).removesuffix(".ipynb")
    if name in paths:
        return paths[name]
    shipped = [_SHIPPED + path.stem for path in notebooks_in(bundled("notebooks"))]
    hint = _suggestion(text, [*(path.name for path in folder.glob("*.ipynb")), *shipped])
    fault = "is not a shipped page" if is_shipped else "is not a notebook in that folder itself"
    raise WordGameError(f"{folder / SETTINGS_FILE} lists {excerpt(text, 80)}, which {fault}.{hint}")


def _suggestion(text: str, known: Collection[str]) -> str:
    return "".join(f" Did you mean “{close}”?" for close in get_close_matches(text, known, n=1))
