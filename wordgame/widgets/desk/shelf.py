"""The sets that the desk has made: their files, their links, and the one that is open."""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from wordgame.errors import WordGameError
from wordgame.formats.links import checked_address, game_file, write_link
from wordgame.formats.qr import QrCode, qr_code
from wordgame.formats.saves.desk import DeskSet, Shelf, load_only_set, load_shelf, save_shelf
from wordgame.prose import excerpt
from wordgame.teaching.worksheets import qr_sheet
from wordgame.widgets.base.confirmation import Confirmation
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.base.storage import Kept, Storage
from wordgame.widgets.desk.results import results_of

MOST_SETS = 20
_ONLY_SET_KEY = "wordgame.desk"
_MEDIA_TYPES = {"html": "text/html", "toml": "application/toml"}


class _WayIn(NamedTuple):
    name: str
    code: str
    link: str
    qr: QrCode | None


class DeskShelf(Part):
    """A panel holds all of `parts`."""

    def __init__(self, screen: Screen, storage: Storage) -> None:
        self._screen, self._storage = screen, storage
        self._kept = Kept(storage, "wordgame.sets", Shelf(), save_shelf, load_shelf)
        self._confirmation = Confirmation(screen)
        self._opened: int | None = None
        self._previewed = ""
        self.parts = (self._kept, self._confirmation, self)

    @property
    def shelf(self) -> Shelf:
        return self._kept.value

    @property
    def address(self) -> str:
        """Where links lead."""
        return self.shelf.address or self._screen.address

    @property
    def is_local(self) -> bool:
        """Whether links lead to this computer alone, for want of another address."""
        host = urlsplit(self._screen.address).hostname
        return not self.shelf.address and host in ("localhost", "127.0.0.1", "::1")

    def add(self, made: DeskSet) -> str:
        """Put a new set first, and open it. Says what had to go to make room."""
        sets = (made, *self.shelf.sets)
        self._kept.value = self.shelf._replace(sets=sets[:MOST_SETS], made=made.number)
        self.open(made.number)
        return "".join(
            f" The oldest set, {excerpt(old.title)}, is gone." for old in sets[MOST_SETS:]
        )

    def open(self, number: int | None) -> None:
        self._opened, self._previewed = number, ""

    def arrival_keys(self) -> list[str]:
        return [_ONLY_SET_KEY]

    def resume(self, event: Event) -> None:
        if not self.shelf.made:
            earlier = self._storage.recall(event, _ONLY_SET_KEY, load_only_set)
            self._kept.value = earlier or self.shelf
        if self.shelf.sets:
            self.open(self.shelf.sets[0].number)

    def context(self) -> dict[str, Any]:
        shown = {"sets": self.shelf.sets, "most_sets": MOST_SETS, "opened": self._open_set}
        if not (made := self._open_set):
            return shown
        links = {name: write_link(game, self.address) for name, game in made.games.items()}
        return shown | {
            "ways_in": [
                _WayIn(name, made.games[name].code, link, qr_code(link))
                for name, link in links.items()
            ],
            "previewed": self._previewed,
            "files": self._files(made),
            "address": self.shelf.address,
            "has_address": bool(self.address),
            "is_local": self.is_local,
            "results": results_of(made, self.shelf.sets),
        }

    @property
    def _open_set(self) -> DeskSet | None:
        return next((each for each in self.shelf.sets if each.number == self._opened), None)

    def _in_hand(self) -> DeskSet:
        if made := self._open_set:
            return made
        raise WordGameError("That set has been deleted.")

    def _files(self, made: DeskSet) -> dict[str, tuple[str, str]]:
        poster = qr_sheet(made.games, made.title, self.address)
        return made.files | ({"QR sheet": (f"set-{made.number}-qr.html", poster)} if poster else {})

    def _file(self, event: Event) -> tuple[str, str]:
        files = self._files(self._in_hand())
        return files[event.choice(files)]

    def _chosen(self, event: Event) -> DeskSet:
        for made in self.shelf.sets:
            if str(made.number) == event.text():
                return made
        raise WordGameError("That set has been deleted.")

    def _do_open_set(self, event: Event) -> None:
        number = self._chosen(event).number
        self.open(None if number == self._opened else number)
        self._screen.say("")

    def _do_delete_set(self, event: Event) -> None:
        made = self._chosen(event)

        def delete() -> None:
            others = tuple(each for each in self.shelf.sets if each.number != made.number)
            self._kept.value = self.shelf._replace(sets=others)
            self._screen.say(f"{excerpt(made.title)} is deleted. Links to its games still work.")

        self.open(made.number)
        question = f"Delete {excerpt(made.title)}, with its key and its results?"
        self._confirmation.ask(question, "Yes, delete it", delete, "Keep it")

    def _do_download(self, event: Event) -> None:
        name, content = self._file(event)
        self._screen.download(name, content, _MEDIA_TYPES.get(name[-4:], "text/plain"))

    def _do_print(self, event: Event) -> None:
        self._screen.print(self._file(event)[1])

    def _do_preview(self, event: Event) -> None:
        self._file(event)
        self._previewed = "" if self._previewed == event.text() else event.text()

    def _do_download_game(self, event: Event) -> None:
        made = self._in_hand()
        name = event.choice(made.games)
        file_name = f"set-{made.number}-{name.lower().replace(' ', '-')}.txt"
        self._screen.download(file_name, game_file(made.games[name], self.address), "text/plain")

    def _do_address(self, event: Event) -> None:
        self._kept.value = self.shelf._replace(address=checked_address(event.text("address")))
        where = f"Links now lead to {self.address}" if self.address else "Links have no address."
        self._screen.say(where, "good")

    def _do_results(self, event: Event) -> None:
        made = self._in_hand()
        if event.has(box := f"results-{made.number}"):
            made = made._replace(results=event.text(box))
        sets = tuple(made if each.number == made.number else each for each in self.shelf.sets)
        self._kept.value = self.shelf._replace(sets=sets)
        if event.is_press and not made.results.strip():
            raise WordGameError("Paste the pupils' results first.")
        self._screen.say(results_of(made, sets).summary, "quiet")
