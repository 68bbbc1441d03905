"""Games by code, link or file: opening one, going back to one, and showing this one's."""

from contextlib import suppress
from dataclasses import replace
from secrets import randbelow
from typing import Any, TypeAlias

from wordgame.errors import WordGameError
from wordgame.formats.links import MAX_LINK, game_file, has_game, read_link, write_link
from wordgame.formats.results import ATTEMPTS
from wordgame.formats.saves.played import Played, Progress, handed_out
from wordgame.formats.shared_game import share
from wordgame.lexicon.reading.files import file_text
from wordgame.prose import excerpt
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.parts import Part
from wordgame.widgets.games.on_table import OnTable

Table: TypeAlias = OnTable[Any]
# An address that ends so, and then in a key, opens the game that this browser keeps there.
KEPT_MARK = "#kept="
_LARGEST_FILE = 2 * MAX_LINK


class Sharing(Part):
    """A part of a `GamePanel`."""

    def context(self, table: Table) -> dict[str, Any]:
        shown, address = table.shown, self._panel._address
        return {
            "is_half_done": table.game.under_way,
            "is_shared": bool(table.code),
            "shared_title": self.title(table),
            "code": shown.code if shown else "",
            "link": write_link(shown, address) if shown else "",
            "elsewhere": table.elsewhere and address and write_link(table.elsewhere, address),
            "largest_game_file": _LARGEST_FILE,
            "handed_out": self.others(table),
        }

    def cover(self, table: Table) -> str:
        return table.cover

    def title(self, table: Table) -> str:
        return read_link(table.code).title if table.code else ""

    def others(self, table: Table) -> dict[str, Progress]:
        """The handed-out games that are not on the table."""
        kept = handed_out(self._panel._saves.texts(self._panel._family))
        kept.pop(self._panel._key(table.code), None)
        return kept

    def opened(self, table: Table, text: str) -> Table:
        """With the game that a code or a link gives, as far as it has been played here."""
        try:
            return self._opened(table, text)
        except WordGameError as error:
            return self._refused(table.unopened(), str(error))

    def _opened(self, table: Table, text: str) -> Table:
        if text.startswith(KEPT_MARK):
            key = text.removeprefix(KEPT_MARK)
            if not (key.startswith(self._panel._family) and (kept := self._panel._saved_at(key))):
                raise WordGameError("That game is no longer in this browser.")
            return self._put(table, kept)
        shared = read_link(text)
        code = write_link(shared) if has_game(text) else shared.code
        if earlier := self._earlier(code):
            if has_game(code) and self._panel._key(earlier.code) != self._panel._key(code):
                self._panel._saves.put(self._panel._key(earlier.code), None)
            earlier = earlier._replace(code=code) if has_game(code) else earlier
            self._put(table, earlier)
            table = table.reopened(earlier)
            # What the last player typed is theirs, until the cover is lifted.
            if table.cover:
                self._say.effects.pop("fill", None)
            return table
        if fresh := self._fresh(code):
            return self._put(table, fresh)
        return self._refused(
            table.unopened(shared), f"That game opens on the page “{shared.page.title}”."
        )

    def _refused(self, table: Table, reason: str) -> Table:
        # The address keeps the link that failed, so that a reload shows no other game either.
        self._say.effects.pop("code", None)
        self._say.give_back(self._panel._event.cleared)
        self._say(reason, "bad")
        return table

    def _earlier(self, code: str) -> Played[Any] | None:
        key, shared = self._panel._key(code), read_link(code)
        plain = key.removesuffix(f".{shared.set_id}") if shared.set_id else key
        # A typed code names no set, so it may be the same game as a link that does.
        alike = [plain] if shared.set_id else handed_out(self._panel._saves.texts(plain))
        found = map(self._panel._saved_at, (key, *(alike if shared.code else ())))
        return next(filter(None, found), None)

    def _fresh(self, code: str) -> Played[Any] | None:
        shared, game = read_link(code), None
        if not has_game(code):
            # A code has no words, so it may be meant for the list that is loaded.
            with suppress(WordGameError):
                game = self._panel._from_share(shared.game, self._panel._words.lexicon)
        game = game or self._panel._from_share(shared.game, shared.lexicon)
        return Played(game, code, attempt=1 + randbelow(ATTEMPTS - 1)) if game else None

    def _put(self, table: Table, played: Played[Any]) -> Table:
        after: Table = self._panel._put(table, played)
        return after

    def _take_up(self, table: Table, played: Played[Any] | None) -> Table:
        self._say.focus()
        return self._put(table, played) if played else table

    def _do_open_code(self, table: Table, event: Event) -> Table:
        self._say.focus()
        return self.opened(table, event.text("code"))

    def _do_open_link(self, table: Table, event: Event) -> Table:
        return self.opened(table, event.text())

    def _do_open_file(self, table: Table, event: Event) -> Table:
        try:
            name, data = event.upload(_LARGEST_FILE)
            if not has_game(text := file_text(data, _LARGEST_FILE).text):
                raise WordGameError(
                    f"{name} has no game in it. Choose the file that you were sent."
                )
        except WordGameError as error:
            return self._refused(table.unopened(), str(error))
        return self.opened(table, text)

    def _do_open_kept(self, table: Table, event: Event) -> Table:
        return self._take_up(table, self._panel._saved_at(event.choice(self.others(table))))

    def _do_own_game(self, table: Table, _: Event) -> Table:
        return self._take_up(table, self._panel._saved_at(self._panel._key()))

    def _do_remove_kept(self, table: Table, event: Event) -> None:
        key = event.choice(kept := self.others(table))
        question = f"Remove {excerpt(kept[key].title)}, with its result?"
        self._say.ask(
            question, "Yes, remove it", lambda _: self._panel._saves.put(key, None), "Keep it"
        )

    def _do_play_again(self, table: Table, _: Event) -> Table:
        fresh = self._fresh(table.code) if table.code else None
        # The cover has already said what playing again replaces.
        if table.cover or not (fresh and table.is_begun):
            return self._take_up(table, fresh)
        question = "Start this game again, in place of this try?"
        self._say.ask(question, "Start again", lambda now: self._take_up(now, fresh))
        return table

    def _do_see_result(self, table: Table, _: Event) -> Table:
        return self._put(table, table.played)

    def _do_leave_unopened(self, table: Table, _: Event) -> None:
        self._say("")

    def _do_share(self, table: Table, _: Event) -> Table:
        if table.code.startswith("#"):
            shown = read_link(table.code)
        else:
            shown = share(self._panel._to_share(table.game), table.game.lexicon)
        # A game that is too large for a link is refused here.
        write_link(shown)
        self._say(f"The code is {shown.code}." if shown.code else "The link is ready.", "quiet")
        return replace(table, shown=shown)

    def _do_download_game(self, table: Table, _: Event) -> None:
        if shown := table.shown:
            self._say.download(
                f"{shown.page.name}.txt", game_file(shown, self._panel._address), "text/plain"
            )
