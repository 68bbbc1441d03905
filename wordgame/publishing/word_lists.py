"""The lists given to `serve` or `site`. Pages read our copies, so a file may move or break."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wordgame.errors import WordGameError
from wordgame.files import stamp_of
from wordgame.lexicon.configured import DRAW_VARIABLE, WORDS_VARIABLE, write_copy
from wordgame.lexicon.reading import MAX_BYTES, read_words
from wordgame.lexicon.reading.files import read_bytes


class _Followed:
    def __init__(self, path: Path) -> None:
        self._path, self._stamp = path, stamp_of(path)
        self._words = self._read()
        self._copy: Path | None = None

    def copy(self, folder: Path) -> Path:
        if self._stamp != (stamp := stamp_of(self._path)):
            self._stamp = stamp
            try:
                self._words, self._copy = self._read(), None
                news = f"Read {len(self._words):,} words from {self._path}."
            except WordGameError as error:
                news = f"{error} Pages go on with the words that it last had."
            print(news, file=sys.stderr, flush=True)
        if not (self._copy and self._copy.exists()):
            self._copy = write_copy(self._words, folder)
        return self._copy

    def _read(self) -> Sequence[str]:
        return read_words(read_bytes(self._path, MAX_BYTES), self._path.name).words


class WordLists:
    def __init__(self) -> None:
        given = {name: os.environ.get(name) for name in (WORDS_VARIABLE, DRAW_VARIABLE)}
        self._lists = {name: _Followed(Path(path)) for name, path in given.items() if path}

    def environment(self, folder: Path) -> dict[str, str]:
        """Names the last good copy of each list, in this folder."""
        return {name: str(followed.copy(folder)) for name, followed in self._lists.items()}
