"""The sets that the desk has made: their files, their links, and the one that is open."""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from wordgame.errors import WordGameError
from wordgame.formats.links import checked_address, game_file, write_link
from wordgame.formats.qr import QrCode, qr_code
from wordgame.formats.saves.desk import DeskSet
from wordgame.prose import counted, excerpt
from wordgame.teaching.results import notes_on
from wordgame.teaching.worksheets import qr_sheet
from wordgame.widgets.base.confirmation import Confirmation
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen
from wordgame.widgets.desk.results import described, results_of
from wordgame.widgets.desk.set_store import SetStore

_MEDIA_TYPES = {"html": "text/html", "toml": "application/toml"}


class _WayIn(NamedTuple):
    name: str
    code: str
    link: str
    qr: QrCode | None


class DeskShelf(Part):
    """A panel holds all of `parts`."""

    def __init__(self, screen: Screen, store: SetStore) -> None:
        self._screen, self._store = screen, store
        self._confirmation = Confirmation(screen)
        self.open(None)
        self.parts = (self._confirmation, self)

    @property
    def address(self) -> str:
        """Where links lead."""
        return self._store.address.value or self._screen.address

    @property
    def is_local(self) -> bool:
        """Whether links lead to this computer alone, for want of another address."""
        host = urlsplit(self._screen.address).hostname
        return not self._store.address.value and host in ("localhost", "127.0.0.1", "::1")

    def open(self, set_id: str | None) -> None:
        self._opened, self._previewed = set_id, ""
        # What became of the last paste.
        self._added = ""
        self._notes: list[str] = []

    def resume(self, event: Event) -> None:
        self.open(next((made.id for made in self._store.sets), None))

    def context(self) -> dict[str, Any]:
        shown = {"sets": self._store.sets, "opened": self._open_set}
        if not (made := self._open_set):
            return shown
        results = self._store.results_of(made)
        links = {name: write_link(game, self.address) for name, game in made.games.items()}
        return shown | {
            "ways_in": [
                _WayIn(name, made.games[name].code, link, qr_code(link))
                for name, link in links.items()
            ],
            "previewed": self._previewed,
            "files": self._files(made),
            "address": self._store.address.value,
            "has_address": bool(self.address),
            "is_local": self.is_local,
            "results": results_of(made, results.values()),
            "handed_in": [(key, each.name, described(each, made)) for key, each in results.items()],
            "added": self._added,
            "paste_notes": self._notes,
        }

    @property
    def _open_set(self) -> DeskSet | None:
        return next((each for each in self._store.sets if each.id == self._opened), None)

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
        for made in self._store.sets:
            if made.id == event.text():
                return made
        raise WordGameError("That set has been deleted.")

    def _do_open_set(self, event: Event) -> None:
        chosen = self._chosen(event).id
        self.open(None if chosen == self._opened else chosen)
        self._screen.say("")

    def _do_delete_set(self, event: Event) -> None:
        made = self._chosen(event)

        def delete() -> None:
            self._store.remove_set(made)
            self._screen.say(f"{excerpt(made.title)} is deleted. Links to its games still work.")

        self.open(made.id)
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
        self._store.address.value = checked_address(event.text("address"))
        where = f"Links now lead to {self.address}" if self.address else "Links have no address."
        self._screen.say(where, "good")

    def _do_results(self, event: Event) -> None:
        made = self._in_hand()
        if not (text := event.text(box := f"results-{made.id}")).strip():
            raise WordGameError("Paste the pupils' results first.")
        found = set(made.results_in(text))
        added = self._store.add_results(made, found)
        others = [game for each in self._store.sets for game in each.games.values()]
        self._notes = notes_on(text, made.games, others)
        if not (found or self._notes):
            self._notes = ["This text has no result. Each ends with a part that starts [wordgame."]
        self._added = f"Added {counted(added, 'result')}."
        self._added += f" The set already had {counted(len(found) - added, 'more', 'more')}." * (
            len(found) > added
        )
        # Text that was not all taken stays, to be mended or pasted under another set.
        if not self._notes:
            self._screen.fill(**{box: ""})
        self._screen.say(self._added, "quiet")

    def _do_remove_result(self, event: Event) -> None:
        results = self._store.results_of(self._in_hand())
        key = event.choice(results)
        question = f"Remove the result of {excerpt(results[key].name)}?"
        self._confirmation.ask(
            question, "Yes, remove it", lambda: self._store.remove_result(key), "Keep it"
        )
