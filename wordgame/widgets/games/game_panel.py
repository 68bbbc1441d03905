"""What every game shares: resuming, share codes, and asking before a game is thrown away."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, read_code, write_code
from wordgame.formats.links import link_to, page_for
from wordgame.formats.saves.envelope import fingerprint
from wordgame.lexicon import Lexicon
from wordgame.widgets.base.diagnostics import fresh_rng
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.word_picker import Words, WordsPanel


class Playable(Protocol):
    @property
    def under_way(self) -> bool: ...

    @property
    def lexicon(self) -> Lexicon: ...


Game = TypeVar("Game", bound=Playable)


class GamePanel(WordsPanel, Generic[Game]):
    """A game from a share code has a save of its own, so a link never ends a game in progress."""

    _game: Game

    def __init__(self, name: str, words: Words, rng: Random | None) -> None:
        super().__init__(words)
        self._name = name + self._list_suffix
        self._rng = rng or fresh_rng()
        # A seeded game is meant to be the same on every run, so it is neither resumed nor saved.
        self._remembers = rng is None
        self._arrived = False
        self._code = ""
        # The latest game in each save, own and shared, with its code.
        self._latest: dict[str, tuple[Game, str]] = {}
        self._known_saves: set[int] = set()
        self._elsewhere: Shared | None = None
        self._is_list_in_play = True
        self._shown_share: Shared | None = None
        self._question: tuple[str, str, Callable[[], None]] | None = None

    def _fresh(self, lexicon: Lexicon) -> Game:
        raise NotImplementedError

    def _from_share(self, shared: Shared) -> Game | None:
        """The game that a code describes, or None if it belongs on another page."""
        raise NotImplementedError

    def _to_share(self) -> Shared:
        raise NotImplementedError

    def _save(self) -> str:
        raise NotImplementedError

    def _load(self, text: str) -> tuple[Game, str]:
        raise NotImplementedError

    def _begin(self, game: Game, code: str = "") -> None:
        """Put a game on the table, whether new or resumed."""
        if code != self._code:
            self._effects["code"] = code
        self._game, self._code, self._shown_share = game, code, None

    def _open_first(self) -> None:
        begin = self._deal()
        begin()
        self._draw()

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
                self._say(f"{problem} The usual words are in play.", "bad")

        return begin

    @property
    def _key(self) -> str:
        return self._keys[bool(self._code)]

    @property
    def _keys(self) -> list[str]:
        return [f"wordgame.{self._name}", f"wordgame.{self._name}.shared"]

    def _context(self) -> dict[str, Any]:
        shared = self._shown_share
        return {
            "question": self._question,
            "unreadable": self._unreadable,
            "list_name": self._list_name if self._is_list_in_play else "",
            "elsewhere": self._elsewhere and link_to(self._elsewhere, self._address),
            "is_shared": bool(self._code),
            "code": write_code(shared) if shared else "",
            "link": link_to(shared, self._address) if shared else "",
        }

    def _arrival_keys(self) -> list[str]:
        return super()._arrival_keys() + self._keys

    def _watched_keys(self) -> list[str]:
        return self._keys

    def _handle(self, event: Event) -> None:
        if event.action not in ("confirm", "cancel"):
            self._question = self._elsewhere = None
        try:
            if not (self._arrived and self._catches_up(event)):
                super()._handle(event)
        finally:
            self._keep()

    def _catches_up(self, event: Event) -> bool:
        """If another tab has played on, take up its game in place of this move."""
        # Fast typing outruns storage, so any save of ours may be the one that is there.
        found = fingerprint(event.stored(self._key))
        if not self._remembers or found in self._known_saves:
            return False
        self._known_saves.add(found)
        saved = self._recall(event, self._key, self._load)
        if saved:
            self._resume(*saved)
            self._say("This game had moved on in another tab. Here it is as it stands now.")
        return bool(saved)

    def _keep(self) -> None:
        self._latest[self._key] = (self._game, self._code)
        if self._arrived and self._remembers:
            save = self._save()
            self._known_saves.add(fingerprint(save))
            self._remember(self._key, save)

    def _do_arrive(self, event: Event) -> None:
        super()._do_arrive(event)
        if self._arrived:
            return
        self._arrived = True
        for key in self._keys if self._remembers else ():
            self._known_saves.add(fingerprint(event.stored(key)))
            if saved := self._recall(event, key, self._load):
                self._latest[key] = saved
        if own := self._latest.get(self._key):
            self._resume(*own)
        if event.text():
            self._open_code(event.text())

    def _resume(self, game: Game, code: str) -> None:
        self._begin(game, code)
        self._is_list_in_play = len(game.lexicon) == len(self._lexicon)
        if game.under_way:
            self._say(self._welcome())

    def _welcome(self) -> str:
        return "Welcome back. Your game is as you left it."

    def _game_for(self, code: str) -> Game:
        shared = read_code(code)
        game = self._from_share(shared)
        if game is None:
            self._elsewhere = shared
            raise WordGameError(f"That code opens on the page “{page_for(shared).title}”.")
        return game

    def _words_changed(self) -> None:
        if self._game.under_way or self._code:
            self._is_list_in_play = False
            self._say("This game keeps its words. The next one will use the new list.")
        else:
            begin = self._deal()
            begin()
            if self._arrived:
                self._keep()

    def _do_open_code(self, event: Event) -> None:
        self._open_code(event.text("code"))
        if not self._question:
            self._focus_home()

    def _open_code(self, text: str) -> None:
        code = write_code(read_code(text))
        earlier = self._latest.get(self._keys[1])
        if earlier and earlier[1] == code:
            return self._resume(*earlier)
        game = self._game_for(code)
        if earlier and earlier[0].under_way:
            self._resume(*earlier)
            question = "You have not finished this shared game. Leave it for the new one?"
            return self._ask_if_under_way(
                question, "Open the new one", lambda: self._begin(game, code)
            )
        return self._begin(game, code)

    def _do_share(self, _: Event) -> None:
        self._shown_share = self._to_share()
        self._say(f"The code is {write_code(self._shown_share)}.", "quiet")

    def _start(self, begin: Callable[[], None]) -> None:
        """Begin a new game; or, from a shared one, go back to the player's unfinished one."""
        own = self._latest.get(self._keys[0])

        def leave() -> None:
            if self._code and own and own[0].under_way:
                self._resume(*own)
            else:
                begin()
            self._focus_home()

        self._ask_if_under_way("Leave this game and start another?", "Start another", leave)

    def _ask_if_under_way(self, question: str, label: str, action: Callable[[], None]) -> None:
        if self._game.under_way:
            self._question = (question, label, action)
            self._say(question, "quiet")
            self._focus("[data-do=cancel]")
        else:
            action()

    def _do_confirm(self, _: Event) -> None:
        question, self._question = self._question, None
        if question:
            question[2]()

    def _do_cancel(self, _: Event) -> None:
        self._question = None
        self._say("Play on.", "quiet")

    def _focus_home(self) -> None:
        self._focus("[data-home], [data-tray] [tabindex='0']")
