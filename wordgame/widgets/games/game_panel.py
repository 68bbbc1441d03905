"""Which game is on the table: a new one, a resumed one, or one from a share code."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, read_code, write_code
from wordgame.lexicon import Lexicon
from wordgame.widgets.base.arguments import given_or_fresh
from wordgame.widgets.base.confirmation import Confirmation
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.games.saves import GameSaves
from wordgame.widgets.games.sharing import Sharing


class Playable(Protocol):
    @property
    def under_way(self) -> bool: ...

    @property
    def lexicon(self) -> Lexicon: ...


Game = TypeVar("Game", bound=Playable)


class GamePanel(WordsPanel, Generic[Game]):
    _game: Game

    def __init__(
        self,
        name: str,
        words: Words,
        rng: Random | None,
        save: Callable[[Game, str], str],
        load: Callable[[str, Lexicon], tuple[Game, str]],
        **options: Any,
    ) -> None:
        self._rng = given_or_fresh(rng)
        super().__init__(words, **options)
        self._name = name
        # A seeded game is meant to be the same on every run, so it is neither resumed nor saved.
        self._is_seeded = rng is not None
        storage = None if self._is_seeded else self._storage
        self._saves = self._hold(
            GameSaves(
                storage, name + self._list_suffix, save, lambda text: load(text, self._lexicon)
            )
        )
        self._sharing = self._hold(Sharing(self._screen, self._to_share))
        self._confirmation = self._hold(Confirmation(self._screen))
        self._is_list_in_play = True

    def _fresh(self, lexicon: Lexicon) -> Game:
        raise NotImplementedError

    def _from_share(self, shared: Shared) -> Game | None:
        """The game that a code describes, or None if it belongs on another page."""
        raise NotImplementedError

    def _to_share(self) -> Shared:
        raise NotImplementedError

    def _welcome(self) -> str:
        return "Welcome back. Your game is as you left it."

    def _begin(self, game: Game, code: str = "") -> None:
        """Put a game on the table, whether new or resumed."""
        self._game = game
        self._sharing.begin(code)

    def _context(self) -> dict[str, Any]:
        return {"list_name": self._list_name if self._is_list_in_play else ""}

    def _handle(self, event: Event) -> None:
        is_shared = bool(self._sharing.code)
        if self._screen.has_arrived and (newer := self._saves.from_another_tab(event, is_shared)):
            self._confirmation.question = None
            self._take_up(*newer)
            self._screen.say("This game had moved on in another tab. Here it is as it stands now.")
        else:
            super()._handle(event)

    def _keep(self) -> None:
        super()._keep()
        self._saves.put(self._game, self._sharing.code)

    def _resume(self, event: Event) -> None:
        if own := self._saves.latest(shared=False):
            self._take_up(*own)
        self._keep()
        if event.text():
            self._open_code(event.text())

    def _take_up(self, game: Game, code: str) -> None:
        self._begin(game, code)
        self._is_list_in_play = len(game.lexicon) == len(self._lexicon)
        if game.under_way:
            self._screen.say(self._welcome())

    def _deal(self) -> Callable[[], None]:
        """Make a new game, and give the step that begins it.

        A list that cannot be played is explained, and the usual one stands in.
        """
        try:
            game, problem = self._fresh(self._lexicon), ""
        except WordGameError as error:
            game, problem = self._fresh(Lexicon.default()), str(error)

        def begin() -> None:
            self._begin(game)
            self._is_list_in_play = not problem
            if problem:
                self._screen.say(f"{problem} The usual words are in play.", "bad")

        return begin

    def _words_changed(self) -> None:
        if not self._screen.has_arrived:
            self._saves.name = self._name + self._list_suffix
        if self._game.under_way or self._sharing.code:
            self._is_list_in_play = False
            self._screen.say("This game keeps its words. The next one will use the new list.")
        else:
            self._deal()()

    def _do_open_code(self, event: Event) -> None:
        self._open_code(event.text("code"))
        if not self._confirmation.question:
            self._focus_home()

    def _open_code(self, text: str) -> None:
        shared = read_code(text)
        code, earlier = write_code(shared), self._saves.latest(shared=True)
        if earlier and earlier[1] == code:
            return self._take_up(*earlier)
        game = self._from_share(shared)
        if game is None:
            raise self._sharing.point_to_its_page(shared)
        if earlier and earlier[0].under_way:
            self._take_up(*earlier)
            question = "You have not finished this shared game. Leave it for the new one?"
            return self._confirmation.ask(
                question, "Open the new one", lambda: self._begin(game, code)
            )
        return self._begin(game, code)

    def _start(self, begin: Callable[[], None]) -> None:
        """Begin a new game; or, from a shared one, go back to the player's unfinished one."""
        own = self._saves.latest(shared=False)

        def leave() -> None:
            if self._sharing.code and own and own[0].under_way:
                self._take_up(*own)
            else:
                begin()
            self._focus_home()

        self._ask_if_under_way("Leave this game and start another?", "Start another", leave)

    def _ask_if_under_way(self, question: str, label: str, action: Callable[[], None]) -> None:
        if self._game.under_way:
            self._confirmation.ask(question, label, action)
        else:
            action()

    def _focus_home(self) -> None:
        self._screen.focus("[data-home], [data-tray] [tabindex='0']")
