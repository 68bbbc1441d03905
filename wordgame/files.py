"""Files as the commands write them, and whether one has changed."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from stat import S_ISREG
from typing import Self

from wordgame.errors import WordGameError

# A fresh clone, or a folder that has only been looked at, counts as empty.
CLUTTER = {".git", ".DS_Store", "desktop.ini", "Thumbs.db"}


@dataclass(frozen=True)
class Writer:
    """Never replaces one of the command's `inputs`, and replaces another file only by `force`."""

    force: bool = False
    inputs: frozenset[tuple[int, int]] = frozenset()

    def reading(self, files: Iterable[Path | int]) -> Self:
        """The same writer, for a command that reads these too: paths, or open files' numbers."""
        return replace(self, inputs=self.inputs.union(filter(None, map(_identity, files))))

    def check(self, path: Path, read_earlier: Callable[[Path], object] | None = None) -> None:
        """Refuse before the work is done. What `read_earlier` accepts is our own, and may go."""
        folder = next(each for each in path.absolute().parents if each.exists())
        if path.is_dir():
            raise WordGameError(f"{path} is a folder. Name a file.")
        if not path.exists() and not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise WordGameError(f"{folder} is not a folder that can be written to.")
        if _identity(path) in self.inputs:
            raise WordGameError(f"This command reads {path}, so it will not write over it.")
        if self.force or not path.is_file():
            return
        with suppress(WordGameError):
            if read_earlier:
                read_earlier(path)
                return
        raise WordGameError(f"{path} already exists. Choose another name, or add --force.")

    def write(
        self,
        path: Path,
        content: str | bytes,
        read_earlier: Callable[[Path], object] | None = None,
    ) -> None:
        """In one step, so that an interruption leaves the earlier file whole."""
        self.check(path, read_earlier)
        data = content.encode() if isinstance(content, str) else content
        if path.exists() and not path.is_file():
            # A pipe or a terminal, such as /dev/stdout.
            path.write_bytes(data)
            return
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{os.urandom(8).hex()}.part")
        try:
            draft.write_bytes(data)
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def stamp_of(file: Path | os.DirEntry[str]) -> object:
    """It differs once the file has been saved again, replaced or removed."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _identity(file: Path | int) -> tuple[int, int] | None:
    """The same for every name and link of one file. A pipe or a terminal has none."""
    with suppress(OSError, ValueError):
        status = os.stat(file)  # noqa: PTH116
        if S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
