"""Which game is on the table: a new one, a resumed one, or one from a code or a link."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from wordgame.errors import WordGameError
from wordgame.formats.links import MAX_LINK, has_game, read_link, write_link
from wordgame.formats.results import Mark
from wordgame.formats.shared_game import Game as Described
from wordgame.formats.shared_game import share
from wordgame.jobs import Job, finish
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import configured_lexicon
from wordgame.lexicon.reading.files import file_text
from wordgame.prose import excerpt
from wordgame.widgets.base.arguments import given_or_fresh
from wordgame.widgets.base.confirmation import Confirmation
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.words_panel import Words, WordsPanel
from wordgame.widgets.games.hand_in import HandIn
from wordgame.widgets.games.saves import GameSaves, Played
from wordgame.widgets.games.sharing import Sharing


class Playable(Protocol):
    @property
    def under_way(self) -> bool: ...

    @property
    def decided(self) -> bool: ...

    @property
    def lexicon(self) -> Lexicon: ...


Game = TypeVar("Game", bound=Playable)
_KEEPS_ITS_WORDS = "This game keeps its words. The next one will use the new list."


class GamePanel(WordsPanel, Generic[Game]):
    _game: Game
    _deal_message = "Making a game…"
    # The traits that give away which game was dealt.
    _dealt_traits: ClassVar[frozenset[str]]
    _game_in_use: Game | None = None
    _save_prefix = ""

    def __init__(
        self,
        family: str,
        variant: str,
        words: Words,
        rng: Random | None,
        save: Callable[[Game, str], str],
        load: Callable[[str, Lexicon], tuple[Game, str]],
        **options: Any,
    ) -> None:
        self._rng = given_or_fresh(rng)
        super().__init__(words, **options)
        # A seeded game is meant to be the same on every run, so it is neither resumed nor saved.
        self._is_seeded = rng is not None
        storage = None if self._is_seeded else self._storage
        self._load = load
        family = self._save_prefix + family
        self._name = family + variant
        self._saves = self._hold(GameSaves(storage, family, self._own_name, save, self._loaded))
        self._sharing = self._hold(
            Sharing(self._screen, lambda: share(self._to_share(), self._game.lexicon))
        )
        self._hand_in = self._hold(HandIn(self._screen, self._sharing, self._saves, self._marked))
        self._confirmation = self._hold(Confirmation(self._screen))
        self._dealt_from: str | None = None

    @property
    def _own_name(self) -> str:
        """A game outlasts a change of the published list, but a notebook's own list has its own."""
        is_published = self._usual_lexicon is configured_lexicon()
        return self._name + ("" if is_published else self._list_suffix)

    def _deal(self, lexicon: Lexicon) -> Job[Game]:
        """A new game from these words."""
        raise NotImplementedError

    def _from_share(self, shared: Described, lexicon: Lexicon) -> Game | None:
        """The game that a code describes, or None if it belongs on another page."""
        raise NotImplementedError

    def _to_share(self) -> Described:
        raise NotImplementedError

    def _marked(self) -> tuple[list[Mark], str]:
        """How each round of a shared game has gone, and that in a few words."""
        raise NotImplementedError

    def _loaded(self, text: str) -> tuple[Game, str]:
        game, code = self._load(text, self._lexicon)
        # A link's game is played on the link's words, whatever list is loaded here.
        return self._load(text, read_link(code).lexicon) if has_game(code) else (game, code)

    def _opened(self, code: str) -> Game:
        shared = read_link(code)
        game = None
        if not has_game(code):
            # A code has no words, so it may be meant for the list that is loaded.
            with suppress(WordGameError):
                game = self._from_share(shared.game, self._lexicon)
        if game := game or self._from_share(shared.game, shared.lexicon):
            return game
        raise self._sharing.point_to_its_page(shared)

    def _welcome(self) -> str:
        return "Welcome back. Your game is as you left it."

    def _begin(self, game: Game, code: str = "") -> None:
        """Put a game on the table, whether new or resumed."""
        self._long_work.drop()
        self._game = game
        self._sharing.begin(code)
        self._hand_in.name = ""

    def _context(self) -> dict[str, Any]:
        return {"source": self._source}

    def _for_script(self) -> dict[str, Any]:
        """The start page lists the games that can be carried on."""
        if self._is_seeded or not self._screen.has_arrived:
            return super()._for_script()
        return super()._for_script() | {"progress": self._marked()[1] * self._game.under_way}

    @property
    def _source(self) -> str:
        """Where the words of the game on the table came from, if that is worth saying."""
        if self._sharing.code:
            return "A shared game."
        if self._dealt_from in (self._list_id, None):
            return f"Words from {self._list_name}." if self._list_name else ""
        return "Words from an earlier list." if self._dealt_from else "The usual words."

    @property
    def _played(self) -> Played[Game]:
        return Played(self._game, self._sharing.code, self._dealt_from)

    def _answer(self, event: Event) -> None:
        # Other cells of a published page rest on this very game, and nobody can run them again.
        is_in_use = self._dealt_traits & self._read_or_observed - self._observed
        if (
            is_in_use
            and event.action == "arrive"
            and event.address
            and not self._screen.has_arrived
        ):
            self._game_in_use = self._game
            self._saves.stop_storing()
        super()._answer(event)

    def _handle(self, event: Event) -> None:
        is_behind = self._screen.has_arrived and self._saves.has_moved_on(self._sharing.code)
        if is_behind and (newer := self._saves.at(self._saves.key(self._sharing.code))):
            self._confirmation.question = None
            self._take_up(newer)
            self._screen.say("This game had moved on in another tab. Here it is as it stands now.")
            # The move was meant for the game as it was. Its text goes back in its box.
            self._screen.effects["restore"] = event.cleared
        else:
            super()._handle(event)

    def _keep(self) -> None:
        super()._keep()
        self._saves.put(self._played, self._hand_in.progress)

    def _resume(self, event: Event) -> None:
        if self._own_name == self._name:
            self._saves.adopt(self._list_suffix, lambda game: game.under_way)
        if own := self._saves.at(self._saves.own_key):
            self._take_up(own)
            is_from_another_list = own.list_id not in (self._list_id, None)
            if is_from_another_list and self._is_untouched:
                self._long_work.start(self._deal_message, self._deal_if_playable())
        self._keep()
        if event.text():
            self._do_open_link(event)
            self._sharing.hides_result &= not event.is_reload

    def _take_up(self, played: Played[Game]) -> None:
        self._begin(played.game, played.code)
        self._dealt_from = played.list_id
        if played.game.under_way:
            self._screen.say(self._welcome())

    def _deal_first(self) -> None:
        begin = finish(self._deal_or_fall_back())
        begin()

    def _deal_or_fall_back(self) -> Job[Callable[[], None]]:
        """Gives the step that begins the game. The usual list stands in for an unplayable one."""
        try:
            game, problem = (yield from self._deal(self._lexicon)), ""
        except WordGameError as error:
            game, problem = (yield from self._deal(Lexicon.default())), str(error)
        list_id = "" if problem else self._list_id

        def begin() -> None:
            self._begin(game)
            self._dealt_from = list_id
            if problem:
                self._screen.say(f"{problem} The usual words are in play.", "bad")

        return begin

    def _deal_again(self) -> None:
        """Replace a game that nobody has begun."""
        self._long_work.start(self._deal_message, self._deal_if_untouched())

    def _deal_if_untouched(self) -> Job[None]:
        begin = yield from self._deal_or_fall_back()
        # The player may have begun it while they waited.
        if self._is_untouched:
            begin()
        else:
            self._screen.say(_KEEPS_ITS_WORDS)

    def _deal_if_playable(self) -> Job[None]:
        try:
            yield from self._deal(self._lexicon)
        except WordGameError:
            return
        yield from self._deal_if_untouched()

    @property
    def _is_untouched(self) -> bool:
        is_spoken_for = self._sharing.code or self._game is self._game_in_use
        return not (self._game.under_way or self._game.decided or is_spoken_for)

    def _words_changed(self) -> None:
        self._long_work.drop()
        if not self._screen.has_arrived:
            self._saves.own_key = f"wordgame.{self._own_name}"
        if self._is_untouched:
            self._deal_again()
        else:
            self._screen.say(_KEEPS_ITS_WORDS)

    def _do_open_code(self, event: Event) -> None:
        with self._sharing.opening():
            self._open_code(event.text("code"))
        self._focus_home()

    def _do_open_link(self, event: Event) -> None:
        with self._sharing.opening():
            self._open_code(event.text())

    def _do_open_file(self, event: Event) -> None:
        with self._sharing.opening():
            name, data = event.upload(2 * MAX_LINK)
            text = file_text(data, 2 * MAX_LINK).text
            if not has_game(text):
                raise WordGameError(
                    f"{name} has no game in it. Choose the file that you were sent."
                )
            self._open_code(text)

    def _open_code(self, text: str) -> None:
        shared = read_link(text)
        code = write_link(shared) if has_game(text) else shared.code
        if not (earlier := self._saves.find(code)):
            self._begin(self._opened(code), code)
            return
        if has_game(code) and self._saves.key(earlier.code) != self._saves.key(code):
            self._saves.remove(self._saves.key(earlier.code))
        is_on_the_table = earlier.game is self._game and not self._sharing.hides_result
        self._take_up(earlier._replace(code=code) if has_game(code) else earlier)
        # It may be another pupil's work.
        self._sharing.hides_result = earlier.game.decided or (
            earlier.game.under_way and not is_on_the_table
        )
        self._sharing.is_half_done = earlier.game.under_way

    def _do_open_kept(self, event: Event) -> None:
        if played := self._saves.at(event.choice(self._saves.handed_out())):
            self._take_up(played)
            self._focus_home()

    def _do_remove_kept(self, event: Event) -> None:
        key = event.choice(kept := self._saves.handed_out())
        question = f"Remove {excerpt(kept[key].title)}, with its result?"
        self._confirmation.ask(
            question, "Yes, remove it", lambda: self._saves.remove(key), "Keep it"
        )

    def _do_play_again(self, _: Event) -> None:
        if not (code := self._sharing.code):
            return
        game = self._opened(code)

        def begin() -> None:
            self._begin(game, code)
            self._focus_home()

        # The cover has already said what playing again replaces.
        if self._sharing.hides_result or not (self._game.under_way or self._game.decided):
            begin()
        else:
            self._confirmation.ask(
                "Start this game again, in place of this try?", "Start again", begin
            )

    def _do_own_game(self, _: Event) -> None:
        if own := self._saves.at(self._saves.own_key):
            self._take_up(own)
            self._focus_home()

    def _do_new(self, _: Event) -> None:
        if self._sharing.code:
            raise WordGameError("Go back to your own game to start another.")
        self._long_work.start(self._deal_message, self._deal_and_offer())

    def _deal_and_offer(self) -> Job[None]:
        begin = yield from self._deal_or_fall_back()
        self._start(begin, "Leave this game and start another?", "Start another")

    def _start(self, begin: Callable[[], None], question: str, label: str) -> None:
        def leave() -> None:
            begin()
            self._focus_home()

        if self._game.under_way:
            self._confirmation.ask(question, label, leave)
        else:
            leave()

    def _ask_before_giving_up(self, concede: Callable[[], None]) -> None:
        if self._game.decided:
            raise WordGameError("This game is over.")
        self._confirmation.ask("Give up and see the word?", "Yes, give up", concede)

    def _focus_home(self) -> None:
        self._screen.focus("[data-home], [data-tray] [tabindex='0']")
