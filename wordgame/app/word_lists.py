"""The lists given to `wordgame serve`. Kernels read our copies, so a file may move or break."""

import os
import sys
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from wordgame.errors import WordGameError
from wordgame.lexicon.configured import DRAW_VARIABLE, WORDS_VARIABLE
from wordgame.lexicon.reading import MAX_BYTES, read_words
from wordgame.lexicon.reading.files import read_bytes


@dataclass
class _Followed:
    path: Path
    data: bytes
    stamp: object

    def refresh(self) -> None:
        if self.stamp == (stamp := _stamp(self.path)):
            return
        self.stamp = stamp
        try:
            data = read_bytes(self.path, MAX_BYTES)
            news = f"Read {len(read_words(data, self.path.name).words):,} words from {self.path}."
            self.data = data
        except WordGameError as error:
            news = f"{error} Pages go on with the words that it last had."
        print(news, file=sys.stderr, flush=True)


class WordLists:
    def __init__(self) -> None:
        given = {name: os.environ.get(name) for name in (WORDS_VARIABLE, DRAW_VARIABLE)}
        self._lists = {
            name: _Followed(Path(path), read_bytes(path, MAX_BYTES), _stamp(Path(path)))
            for name, path in given.items()
            if path
        }

    def environment(self, folder: Path) -> dict[str, str]:
        """Names the last good copy of each list, in this folder. A new copy has a new name."""
        copies = {}
        for variable, followed in self._lists.items():
            followed.refresh()
            copy = folder / (sha256(followed.data).hexdigest()[:16] + followed.path.suffix)
            if not copy.exists():
                copy.write_bytes(followed.data)
            copies[variable] = str(copy)
        return copies


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
