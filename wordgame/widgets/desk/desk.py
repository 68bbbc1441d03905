"""The teacher's desk: worksheets, keys and games for a class, and their results."""

from random import Random
from typing import Any

from wordgame.anagram.dealing import BOARDS
from wordgame.anagram.spelling import HELPS
from wordgame.errors import WordGameError
from wordgame.formats.saves.desk import SET_KINDS, Desk, DeskSet, load_desk_file, save_desk_file
from wordgame.jobs import Job
from wordgame.lexicon import Lexicon
from wordgame.lexicon.reading.files import file_text
from wordgame.lexicon.spelling import LENGTHS
from wordgame.mastermind.puzzles import LEVELS
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.prose import counted
from wordgame.widgets.base.arguments import given_or_fresh
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.spelling_editor import SpellingEditor
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.desk.making import COUNTS, Order
from wordgame.widgets.desk.set_store import SetStore
from wordgame.widgets.desk.shelf import DeskShelf

_LARGEST_DESK_FILE = 10_000_000


class TeachersDesk(WordsPanel):
    """Makes puzzles, spellings, rounds or a hidden word for a class, and reads its results."""

    _template = "desk"

    def __init__(self, lexicon: Words = None, rng: Random | None = None, **options: Any) -> None:
        self._rng = given_or_fresh(rng)
        super().__init__(lexicon, **options)
        self._kind = "puzzles"
        self._editor = SpellingEditor(self._screen, self._storage)
        self._store = SetStore(self._storage)
        self._shelf = DeskShelf(self._screen, self._store)
        for part in (*self._editor.parts, *self._store.parts, *self._shelf.parts):
            self._hold(part)
        self._words_changed()
        self._draw()

    def _words_changed(self) -> None:
        sizes = {length: len(self._lexicon.common(length)) for length in LENGTHS}
        self._sizes = {length: size for length, size in sizes.items() if size}
        if self._long_work.is_running:
            self._long_work.drop()
            self._screen.say(
                "Stopped, as the words have changed. Press Make it to use the new ones."
            )

    def _resume(self, event: Event) -> None:
        # Someone who left in the middle of a spelling list comes back to it.
        latest = self._store.sets[:1]
        if self._editor.is_in_use and all(made.kind == "spelling" for made in latest):
            self._kind = "spelling"

    def _context(self) -> dict[str, Any]:
        sizes, is_own = self._sizes, self._lexicon is not Lexicon.default()
        return {
            "kinds": SET_KINDS,
            "kind": self._kind,
            "levels": {level: level.capitalize() for level in LEVELS},
            "counts": {count: count for count in COUNTS},
            "lengths": {
                length: f"{length} letters" + (f" ({counted(size, 'word')})" if is_own else "")
                for length, size in sizes.items()
            },
            "length": DEFAULT_LENGTH if DEFAULT_LENGTH in sizes else min(sizes, default=0),
            "boards": {
                board: f"{kind.title} ({kind.span} letters)"
                for board, kind in BOARDS.items()
                if sizes.keys() & kind.lengths
            },
            "helps": HELPS,
            "largest_desk_file": _LARGEST_DESK_FILE,
            "list_name": self._list_name,
            "has_picker": bool(self._picker),
        }

    def _do_kind(self, event: Event) -> None:
        self._kind = event.choice(SET_KINDS)
        self._screen.say("")

    def _do_make(self, event: Event) -> None:
        # Whatever happens, an older set must not pass for this one.
        self._long_work.drop()
        self._shelf.open(None)
        kind = event.choice(SET_KINDS, "kind")
        if kind == "spelling":
            self._editor.take_pasted(event)
        order = Order(
            event,
            kind,
            self._next_number,
            event.today.isoformat(),
            self._lexicon,
            self._words_of(kind),
            lambda: self._editor.spellings,
            "" if self._shelf.is_local else self._shelf.address,
            self._rng,
        )
        self._long_work.start("Making it…", self._making(order))

    def _making(self, order: Order) -> Job[None]:
        made, text = yield from order.make()
        # Another tab may have made a set in the meantime.
        made = made._replace(number=self._next_number)
        text += _without_codes(made) if order.form.text("codes") else ""
        self._store.add_set(made)
        self._shelf.open(made.id)
        self._screen.say(text, "good")
        self._screen.focus(f"[data-key=open_set{made.id}]")

    @property
    def _next_number(self) -> int:
        return max((made.number for made in self._store.sets), default=0) + 1

    def _answer(self, event: Event) -> None:
        before = set(self._storage.unsaved)
        super()._answer(event)
        if set(event.unsaved) - before:
            self._screen.say("This is not saved. Download the desk before you leave.", "bad")
        elif before and not event.unsaved and event.action == "look":
            self._screen.say("There is room again, and all of it is saved.", "good")

    def _do_download_desk(self, event: Event) -> None:
        store = self._store
        sets = [(made, list(store.results_of(made).values())) for made in store.sets]
        text = save_desk_file(Desk(sets, store.address.value, self._editor.saved()))
        self._screen.download(f"wordgame-desk-{event.today}.json", text, "application/json")

    def _do_open_desk(self, event: Event) -> None:
        name, data = event.upload(_LARGEST_DESK_FILE)
        text = file_text(data, _LARGEST_DESK_FILE).text
        if '"desk file"' not in text[:200]:
            raise WordGameError(f"{name} is not a desk file. Choose one that the desk downloaded.")
        desk = load_desk_file(text)
        self._editor.merge(desk.spellings)
        sets, results = self._store.merge(desk)
        self._screen.say(
            f"Added {counted(sets, 'set')} and {counted(results, 'result')} from {name}.", "good"
        )

    def _do_draw_from_spellings(self, _: Event) -> None:
        """Give the other games those of the spellings that they can play."""
        if not self._picker:
            raise WordGameError("This desk was given its words by the notebook.")
        picker, words = self._picker, "\n".join(self._editor.spellings.words)
        name = self._editor.name or "your spelling list"
        picker._change(lambda: picker._read(name, words.encode(), "auto"))
        self._screen.say(picker._screen.message["text"], "good")

    def _words_of(self, kind: str) -> str:
        if kind == "spelling":
            first, *rest = self._editor.spellings.words[:4]
            return self._editor.name or ", ".join([first, *rest[:2]]) + "…" * (len(rest) > 2)
        is_usual = self._lexicon is Lexicon.default()
        return self._list_name or ("the usual words" if is_usual else "this workbook's own list")


def _without_codes(made: DeskSet) -> str:
    sheet = made.files.get("worksheet", ("", ""))[1]
    if not sheet or 'class="qr"' in sheet or all(game.code for game in made.games.values()):
        return ""
    return (
        " No typed code could open it, so the sheet has none. For a QR code on it, give the "
        "address that pupils use, and make it again."
    )
