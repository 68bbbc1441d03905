"""A game's share code: the one that it came from, and the one that it shows."""

from collections.abc import Callable
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, write_code
from wordgame.formats.links import link_to, page_for
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.screen import Screen


class Sharing(Part):
    """`code` is empty for the player's own game."""

    def __init__(self, screen: Screen, describe_game: Callable[[], Shared]) -> None:
        self._screen, self._describe_game = screen, describe_game
        self._shown: Shared | None = None
        self._elsewhere: Shared | None = None
        self.code = ""
        # A finished game shows its answers, and whoever opens its code may be the next player.
        self.hides_result = False

    def context(self) -> dict[str, Any]:
        shown, address = self._shown, self._screen.address
        return {
            "is_shared": bool(self.code),
            "code": write_code(shown) if shown else "",
            "link": link_to(shown, address) if shown else "",
            "elsewhere": self._elsewhere and link_to(self._elsewhere, address),
        }

    def cover(self) -> str | None:
        return "played_code" if self.hides_result else None

    def notice(self, event: Event) -> None:
        if event.action != "look":
            self._elsewhere = None

    def begin(self, code: str) -> None:
        """Another game is on the table. The page's address follows its code."""
        if code != self.code:
            self._screen.effects["code"] = code
        self.code, self._shown, self.hides_result = code, None, False

    def point_to_its_page(self, shared: Shared) -> WordGameError:
        self._elsewhere = shared
        return WordGameError(f"That code opens on the page “{page_for(shared).title}”.")

    def _do_share(self, _: Event) -> None:
        self._shown = self._describe_game()
        self._screen.say(f"The code is {write_code(self._shown)}.", "quiet")

    def _do_see_result(self, _: Event) -> None:
        self.hides_result = False
