"""Pictures as `data:` addresses, so that no file of a workbook's folder need be served."""

import base64
from contextlib import suppress
from pathlib import Path

from wordgame.publishing.workbook import PICTURES, Page

_KINDS = {f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif")}
_KINDS |= {".jpg": "image/jpeg", ".svg": "image/svg+xml"}
_LARGEST = 10_000_000


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def picture_in(folder: Path, name: str) -> str:
    file = (folder / name).resolve()
    if not (file.is_relative_to(folder.resolve()) and file.is_file()):
        raise ValueError("It is not in the workbook's folder.")
    if file.suffix.lower() not in _KINDS:
        raise ValueError("Save it as PNG, JPEG, GIF, WebP or SVG.")
    if file.stat().st_size > _LARGEST:
        raise ValueError(f"It is over {_LARGEST // 10**6} MB.")
    return data_address(_KINDS[file.suffix.lower()], file.read_bytes())


def picture_of(page: Page) -> str:
    """The page's picture for the start page, if it has one."""
    for suffix in _KINDS:
        with suppress(OSError, ValueError):
            return picture_in(page.path.parent, f"{PICTURES}/{page.name}{suffix}")
    return ""
