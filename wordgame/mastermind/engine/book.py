"""The searched strategy and openers that ship in `data/strategy`, and the format of such books."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.mastermind.engine.table import Table
from wordgame.mastermind.rules import Clue
from wordgame.resources import bundled

VERSION = 1


class Chapter(NamedTuple):
    """What was worked out for the words of one length.

    `guesses` maps the assessments so far, such as "1-0 2-1", to the next guess. `total` is the
    guesses that they take over every hidden word, each counted by its weight in the pool. It is
    None if the chapter has only an opener.
    """

    fingerprint: str
    effort: int
    most_informative: str
    total: int | None
    guesses: Mapping[str, str]

    def __str__(self) -> str:
        opening = f"opens with {self.guesses.get('')}"
        return opening if self.total is None else f"{opening}, {self.total:,} guesses in all"

    def guess_after(self, clues: Sequence[Clue]) -> str | None:
        """The next guess, if the game has followed this strategy and the strategy goes on."""
        said = [str(clue.assessment) for clue in clues]
        for turn, clue in enumerate(clues):
            if self.guesses.get(" ".join(said[:turn])) != clue.guess:
                return None
        return self.guesses.get(" ".join(said))


def heading(route: Sequence[Clue]) -> str:
    """A route as a chapter spells it."""
    return " ".join(str(clue.assessment) for clue in route)


def shipped_path(pool: str = "accepted") -> Path:
    return bundled("data") / "strategy" / ("book.json" if pool == "accepted" else f"{pool}.json")


def shipped_chapter(table: Table) -> Chapter | None:
    """The shipped chapter for exactly these words, if there is one."""
    chapter = _shipped_book(table.pool).get(table.length)
    return chapter if chapter and chapter.fingerprint == table.fingerprint else None


@cache
def _shipped_book(pool: str) -> dict[int, Chapter]:
    return read_book_if_any(shipped_path(pool))


def read_book_if_any(path: Path) -> dict[int, Chapter]:
    return read_book(path) if path.exists() else {}


def read_book(path: Path) -> dict[int, Chapter]:
    """The chapters of a book, by word length."""
    try:
        book = json.loads(path.read_text("utf-8"))
        version = book["version"]
        if version == VERSION:
            return {int(length): _chapter(fields) for length, fields in book["lengths"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise WordGameError(f"{path} is not a strategy book.") from None
    raise WordGameError(f"{path} is a book from another version of wordgame.")


def _chapter(fields: dict[str, object]) -> Chapter:
    chapter = Chapter(**fields)  # type: ignore[arg-type]
    if not all(isinstance(guess, str) for guess in chapter.guesses.values()):
        raise TypeError
    return chapter


def book_text(chapters: Mapping[int, Chapter]) -> str:
    by_length = {length: chapters[length]._asdict() for length in sorted(chapters)}
    return json.dumps({"version": VERSION, "lengths": by_length}, indent=1) + "\n"
