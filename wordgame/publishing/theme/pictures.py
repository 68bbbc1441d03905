"""Pictures as `data:` addresses, so that no file of a workbook's folder need be served."""

import base64
from contextlib import suppress
from pathlib import Path

from wordgame.publishing.drawn import SVG, drawn_svg
from wordgame.publishing.workbook import PICTURE_TYPES, Page, Workbook

_LARGEST = 10_000_000


def data_address(kind: str, data: bytes) -> str:
    if kind == SVG:
        # Latin-1 gives back every byte, whatever the file's encoding.
        data = drawn_svg(data.decode("latin-1")).encode("latin-1")
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def picture_in(folder: Path, name: str) -> str:
    file = (folder / name).resolve()
    if not (file.is_relative_to(folder.resolve()) and file.is_file()):
        raise ValueError("It is not in the workbook's folder.")
    if file.suffix.lower() not in PICTURE_TYPES:
        raise ValueError("Save it as PNG, JPEG, GIF, WebP or SVG.")
    if file.stat().st_size > _LARGEST:
        raise ValueError(f"It is over {_LARGEST // 10**6} MB.")
    return data_address(PICTURE_TYPES[file.suffix.lower()], file.read_bytes())


def picture_of(page: Page, workbook: Workbook) -> str:
    """The page's picture for the start page, if it has one."""
    with suppress(KeyError, OSError, ValueError):
        return picture_in(page.path.parent, str(workbook.pictures[page.path]))
    return ""
