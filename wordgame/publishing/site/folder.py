"""The folder that a site is written to. Only files that we put there are ever replaced."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordgame.errors import WordGameError
from wordgame.publishing.site.sources import Files

RECEIPT = ".wordgame-site"
# A fresh clone, or a folder that has only been looked at, counts as empty.
_HARMLESS = {".git", ".DS_Store", "desktop.ini", "Thumbs.db"}


def our_files(folder: Path) -> set[str]:
    """What the last build wrote. A folder with other things in it and no build is refused."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise WordGameError(f"{folder} is a file. Name a folder for the site.")
    if not (folder / RECEIPT).exists():
        if {file.name for file in folder.iterdir()} - _HARMLESS:
            raise WordGameError(
                f"{folder} has files in it, and is not a site that wordgame made. "
                "Name a new or empty folder."
            )
        return set()
    with suppress(ValueError, TypeError, KeyError):
        names = set(json.loads((folder / RECEIPT).read_text("utf-8"))["files"])
        if all((folder / name).resolve().is_relative_to(folder.resolve()) for name in names):
            return names
    raise WordGameError(f"{folder / RECEIPT} is damaged. Name a new or empty folder.")


def write_site(folder: Path, files: Files) -> None:
    """Files that were added since, such as CNAME or .git, stay as they are."""
    earlier = our_files(folder)
    for name in files.keys() - earlier:
        if (folder / name).exists() and (folder / name).read_bytes() != files[name]:
            raise WordGameError(f"{folder / name} is not wordgame's. Move it, and build again.")
    folder.mkdir(parents=True, exist_ok=True)
    # A build that is cut short must still know its own files.
    _write_receipt(folder, earlier | files.keys())
    # A page is written after all that it names, since the folder may be live.
    for name in sorted(files, key=lambda name: ("/" not in name, name == "offline.js")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for file in (folder / name for name in earlier - files.keys()):
        file.unlink(missing_ok=True)
        with suppress(OSError):
            file.parent.rmdir()
    _write_receipt(folder, files)


def _write_receipt(folder: Path, names: Iterable[str]) -> None:
    (folder / RECEIPT).write_text(json.dumps({"version": 1, "files": sorted(names)}), "utf-8")
