"""Where games are kept between visits: the player's own, and every one that was handed out."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from wordgame.formats.compression import DAMAGE
from wordgame.formats.links import read_link
from wordgame.formats.results import Mark
from wordgame.formats.saves.envelope import fingerprint, label_of, list_of, with_labels
from wordgame.formats.shared_game import SharedGame
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.base.storage import Records, Storage

Game = TypeVar("Game")


class Played(NamedTuple, Generic[Game]):
    """A game, the code or link that it came from if any, and the list that it was dealt from."""

    game: Game
    code: str
    list_id: str | None


class Progress(NamedTuple):
    """How far a handed-out game has got. It lies beside the save, and gives no word away."""

    title: str
    day: str
    tag: int
    marks: tuple[Mark, ...]
    summary: str


class GameSaves(Part, Generic[Game]):
    """`name` is that of the player's own game. A `family` shares its handed-out games."""

    def __init__(
        self,
        storage: Storage | None,
        family: str,
        name: str,
        save: Callable[[Game, str], str],
        load: Callable[[str], tuple[Game, str]],
    ) -> None:
        self._prefix, self.own_key = f"wordgame.{family}", f"wordgame.{name}"
        self._save, self._load = save, load
        self._latest: dict[str, Played[Game]] = {}
        self._stored: dict[str, tuple[int, str | None]] = {}
        self._is_stored = bool(storage)
        self._records = Records(storage or Storage(Screen()), self._prefix)

    def stop_storing(self) -> None:
        """From now on, saves last as long as the panel does."""
        self._is_stored, self._records = False, Records(Storage(Screen()), self._prefix)

    def watched_keys(self) -> list[str]:
        return self._records.watched_keys() if self._is_stored else []

    def notice(self, event: Event) -> None:
        if self._is_stored:
            self._records.notice(event)
            for key in self._records.news:
                self._latest.pop(key, None)
                self._stored.pop(key, None)

    def key(self, code: str) -> str:
        """A code and a link may give one game. So may two links with other titles."""
        if not code:
            return self.own_key
        shared = read_link(code)
        likeness = crc32(f"{shared.words} {shared.exact} {SharedGame(shared.game).tag}".encode())
        return f"{self._prefix}.shared.{likeness:08x}.{shared.set_id}".rstrip(".")

    def has_moved_on(self, code: str) -> bool:
        """Whether another tab has just been found to have played this game."""
        return self.key(code) in self._records.news

    def at(self, key: str) -> Played[Game] | None:
        return self._latest.get(key) or self._records.read(key, self._read)

    def find(self, code: str) -> Played[Game] | None:
        """The game that a code or a link gives, as far as it has been played in this browser."""
        key, shared = self.key(code), read_link(code)
        plain = key.removesuffix(f".{shared.set_id}") if shared.set_id else key
        # A typed code names no set, so it may be the same game as a link that does.
        alike = [plain] if shared.set_id else [each for each in self.handed_out() if plain in each]
        found = (self.at(each) for each in (key, *(alike if shared.code else ())))
        return next(filter(None, found), None) or self._from_single_slot(key)

    def handed_out(self) -> dict[str, Progress]:
        """By key, the latest first."""
        found = {}
        for key, text in reversed(self._records.texts.items()):
            with suppress(*DAMAGE):
                title, day, tag, marks, summary = label_of(text, "progress")
                found[key] = Progress(title, day, tag, tuple(Mark(*m) for m in marks), summary)
        return dict(sorted(found.items(), key=lambda item: item[1].day, reverse=True))

    def note(self, played: Played[Game]) -> None:
        self._latest[self.key(played.code)] = played

    def put(self, played: Played[Game], progress: Progress | None) -> None:
        self.note(played)
        key, text = self.key(played.code), self._save(played.game, played.code)
        # The browser stores the time itself, so a clock that has moved on is no news.
        if self._stored.get(key) != (position := (fingerprint(text), played.list_id)):
            self._stored[key] = position
            self._records.put(key, with_labels(text, list=played.list_id, progress=progress))

    def remove(self, key: str) -> None:
        for slot in self._single_slots():
            if (played := self.at(slot)) and self.key(played.code) == key:
                self._records.put(slot, None)
        self._latest.pop(key, None)
        self._stored.pop(key, None)
        self._records.put(key, None)

    def adopt(self, suffix: str, is_worth_keeping: Callable[[Game], bool]) -> None:
        """Take up an own game that was stored under the published list's checksum."""
        key = self.own_key + suffix
        if suffix and (played := self.at(key)):
            other = self.at(self.own_key)
            if other and is_worth_keeping(other.game):
                self.own_key = key
            else:
                self.put(played, None)
                self._records.put(key, None)

    def _single_slots(self) -> list[str]:
        """The keys of saves that held a page's one shared game."""
        return [key for key in self._records.texts if key.endswith(".shared")]

    def _from_single_slot(self, key: str) -> Played[Game] | None:
        games = filter(None, map(self.at, self._single_slots()))
        return next((played for played in games if self.key(played.code) == key), None)

    def _read(self, text: str) -> Played[Game]:
        return Played(*self._load(text), list_of(text))
