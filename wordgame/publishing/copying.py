"""Workbooks to make one's own: a copy of the shipped one for JupyterLab, and a small example."""

import json
import shutil
from pathlib import Path

import nbformat

from wordgame.errors import WordGameError
from wordgame.publishing.notebook import LAB_ONLY
from wordgame.publishing.workbook import PICTURES, SETTINGS_FILE, START, Page, Workbook

_EXAMPLE, _HOMEWORK = (Path(__file__).with_name(name) for name in ("example", "homework"))
START_FILE = f"{START}.ipynb"


def write_example(folder: Path) -> None:
    _copy(_EXAMPLE, folder)
    settings, title = folder / SETTINGS_FILE, _quoted(folder.resolve().name)
    settings.write_text(settings.read_text("utf-8").replace('"My workbook"', title), "utf-8")


def write_homework(folder: Path) -> None:
    """A course in nbgrader's form."""
    _copy(_HOMEWORK, folder)


def _copy(source: Path, folder: Path) -> None:
    if folder.is_file():
        raise WordGameError(f"{folder} is a file. Name a new or empty folder.")
    for taken in (folder / each.name for each in source.iterdir()):
        if taken.exists():
            raise WordGameError(f"{taken} is there already. Name a new folder.")
    unwanted = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(
        source, folder, ignore=unwanted, copy_function=shutil.copyfile, dirs_exist_ok=True
    )


def copy_shipped(folder: Path) -> int:
    """Copy in the notebooks that the folder lacks, and say how many that was.

    A workbook of one's own, which has its settings and no list of contents, is left alone.
    """
    settings = folder / SETTINGS_FILE
    shipped = Workbook.read()
    is_copy = (folder / START_FILE).exists() or (folder / shipped.pages[0].file).exists()
    if settings.exists() and not is_copy:
        return 0
    folder.mkdir(parents=True, exist_ok=True)
    endings = {page.file: _navigation(shipped, page) for page in shipped.pages}
    endings[START_FILE] = _contents(shipped)
    missing = [name for name in endings if not (folder / name).exists()]
    for name in missing:
        notebook = nbformat.read(shipped.folder / name, as_version=4)
        ending = nbformat.v4.new_markdown_cell(endings[name], metadata={"tags": [LAB_ONLY]})
        notebook.cells.append(ending)
        nbformat.write(notebook, folder / name)
    (folder / PICTURES).mkdir(exist_ok=True)
    for picture in (shipped.folder / PICTURES).iterdir():
        if not (copy := folder / PICTURES / picture.name).exists():
            shutil.copyfile(picture, copy)
    if not settings.exists():
        own = [path.name for path in sorted(folder.glob("*.ipynb")) if path.name not in endings]
        settings.write_text(_settings_of_copy(shipped, own), "utf-8")
    return len(missing)


def first_to_open(folder: Path) -> str:
    names = sorted(path.name for path in folder.glob("*.ipynb"))
    return START_FILE if START_FILE in names else next(iter(names), "")


def _settings_of_copy(shipped: Workbook, own: list[str]) -> str:
    """One's own notebooks may hold answers, so a copy's site does not offer them."""
    text = (shipped.folder / SETTINGS_FILE).read_text("utf-8")
    text = text.replace("offer_notebooks = true", "offer_notebooks = false")
    group = f'\n[[group]]\ntitle = "Your pages"\npages = [{", ".join(map(_quoted, own))}]\n'
    return text + group


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _navigation(workbook: Workbook, page: Page) -> str:
    back, following = workbook.neighbours(page)
    links = [
        back and f"[Back: {back.title}]({back.file})",
        f"[Start page]({START_FILE})",
        following and f"[Next: {following.title}]({following.file})",
    ]
    return "---\n\n" + " · ".join(filter(None, links))


def _contents(workbook: Workbook) -> str:
    return "\n\n".join(
        f"## {group}\n\n" + "\n".join(f"- [{p.title}]({p.file}): {p.summary}" for p in pages)
        for group, pages in workbook.groups.items()
    )
