"""A game's code or link: the one that it came from, and the one that it shows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.links import MAX_LINK, game_file, read_link, write_link
from wordgame.formats.shared_game import SharedGame
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen


class Sharing(Part):
    """`code` is a share code or a link's fragment, and is empty for the player's own game."""

    def __init__(self, screen: Screen, describe_game: Callable[[], SharedGame]) -> None:
        self._screen, self._describe_game = screen, describe_game
        self._shown: SharedGame | None = None
        self._elsewhere: SharedGame | None = None
        self.code = ""
        self.game: SharedGame | None = None
        # Whoever opens the code of a game that has been played may be the next player.
        self.hides_result = self.is_half_done = False
        # Until the game that was asked for is open, no other may pass for it.
        self.is_unopened = False

    def context(self) -> dict[str, Any]:
        shown, address = self._shown, self._screen.address
        return {
            "is_half_done": self.is_half_done,
            "is_shared": bool(self.code),
            "shared_title": self.game.title if self.game else "",
            "code": shown.code if shown else "",
            "link": write_link(shown, address) if shown else "",
            "elsewhere": self._elsewhere and address and write_link(self._elsewhere, address),
            "largest_game_file": 2 * MAX_LINK,
        }

    def cover(self) -> str | None:
        return "unopened" if self.is_unopened else "played_code" if self.hides_result else None

    def notice(self, event: Event) -> None:
        if event.action not in ("look", "arrive", "words_stored", "continue"):
            self._elsewhere = None
            if self.is_unopened:
                self.is_unopened = False
                self._screen.effects["code"] = self.code

    def begin(self, code: str) -> None:
        """Another game is on the table. The page's address follows its code."""
        if code != self.code or "code" in self._screen.effects:
            self._screen.effects["code"] = code
        self.code, self._shown, self.hides_result = code, None, False
        self.game = read_link(code) if code else None

    @contextmanager
    def opening(self) -> Iterator[None]:
        try:
            yield
        except WordGameError:
            self.is_unopened = True
            # The address keeps the link that failed, so that a reload shows no other game either.
            self._screen.effects.pop("code", None)
            raise

    def point_to_its_page(self, shared: SharedGame) -> WordGameError:
        self._elsewhere = shared
        return WordGameError(f"That game opens on the page “{shared.page.title}”.")

    def _do_share(self, _: Event) -> None:
        shown = self.game if self.game and self.code.startswith("#") else self._describe_game()
        write_link(shown)
        self._shown = shown
        self._screen.say(
            f"The code is {shown.code}." if shown.code else "The link is ready.", "quiet"
        )

    def _do_download_game(self, _: Event) -> None:
        if self._shown:
            text = game_file(self._shown, self._screen.address)
            self._screen.download(f"{self._shown.page.name}.txt", text, "text/plain")

    def _do_see_result(self, _: Event) -> None:
        self.hides_result = False

    def _do_leave_unopened(self, _: Event) -> None:
        self._screen.say("")
