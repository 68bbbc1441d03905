"""Word Mastermind, in every way to play it."""

from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.codes import SharedWord
from wordgame.formats.results import Ending, Mark
from wordgame.formats.saves.envelope import accepting
from wordgame.formats.saves.hosted_game import load_hosted_game, save_hosted_game
from wordgame.formats.shared_game import Game
from wordgame.jobs import Job, at_once, in_turn
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import LENGTHS
from wordgame.mastermind.own_strategy import OwnStrategy
from wordgame.mastermind.play.hints import RUNGS, words_left
from wordgame.mastermind.play.hosted_game import HostedGame
from wordgame.mastermind.play.match import Match
from wordgame.mastermind.play.modes import OWN, Setup
from wordgame.mastermind.play.solo import Solo
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue
from wordgame.prose import counted
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import clue_table
from wordgame.widgets.base.screen import Tone
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.games import commentary
from wordgame.widgets.games.game_panel import GamePanel
from wordgame.widgets.games.game_review import GameReview, hosted_review


class MastermindGame(GamePanel[HostedGame]):
    """The mode is "casual", "sharp", "master", "solo", "two" or "evasive".

    It may be a strategy of your own, to play against. That game is not saved, and nor is one that
    is made repeatable by an `rng`.
    """

    _template = "mastermind_game"

    def __init__(
        self,
        mode: str | OwnStrategy = "casual",
        lexicon: Words = None,
        rng: Random | None = None,
        *,
        length: int = DEFAULT_LENGTH,
        strict: bool = True,
        **options: Any,
    ) -> None:
        strategy, mode = (mode, OWN) if callable(mode) else (None, mode)
        require(mode, str, "a mode's name, or a function of (words, clues)")
        require(strict, bool, "True or False as `strict`")
        self._setup = Setup(mode, length, strict, strategy)
        # Someone who changes the arguments wants that game, not the one that they saved before.
        variant = (
            "" if self._setup == Setup() else f".{mode}-{length}{'' if strict else '-practice'}"
        )
        super().__init__(
            "mastermind", variant, lexicon, rng, save_hosted_game, load_hosted_game, **options
        )
        if strategy:
            self._saves.stop_storing()
        self._counts = False
        self._reviews: list[GameReview] = []
        self._deal_first()
        self._draw()

    _dealt_traits = frozenset({"game"})

    @State
    def clues(self) -> tuple[Clue, ...]:
        """The player's guesses and their assessments. With two people, they are Player 1's."""
        return self._game.columns[0]

    @State
    def game(self) -> Match | Solo | None:
        """The game as it stands. It is None while two people hide their words."""
        return self._game.game

    value = clues.alias()

    def _deal(self, lexicon: Lexicon) -> Job[HostedGame]:
        game = yield from at_once(lambda: HostedGame.new(self._setup, lexicon, self._rng))
        return replace(game, counting=self._counts)

    def _from_share(self, shared: Game, lexicon: Lexicon) -> HostedGame | None:
        if not isinstance(shared, SharedWord):
            return None
        lexicon = accepting([shared.word], lexicon)
        return HostedGame(
            Setup("solo", len(shared.word)),
            Solo.new(shared.word, lexicon),
            lexicon,
            shared_pool=shared.pool,
        )

    def _marked(self) -> tuple[list[Mark], str]:
        guesses, hints = self._game.columns[0], len(self._game.hints)
        is_found = bool(guesses) and guesses[-1].found
        ending: Ending = (
            "solved" if is_found else "gave up" if self._game.decided else "not reached"
        )
        outcome = {"solved": "found in ", "gave up": "gave up after "}.get(ending, "")
        summary = f"{outcome}{counted(len(guesses), 'guess', 'guesses')}, {counted(hints, 'hint')}"
        return [Mark(ending, hints, len(guesses))], summary

    def _to_share(self) -> SharedWord:
        if not self._shareable_word:
            raise WordGameError("Only a word that the computer has hidden can be shared.")
        return SharedWord(self._shareable_word, self._game.pools[0])

    @property
    def _shareable_word(self) -> str | None:
        game = self._game.game
        if isinstance(game, Solo):
            return game.hidden
        return game.words[1] if game and self._game.setup.way.opponent else None

    def _begin(self, game: HostedGame, code: str = "") -> None:
        super()._begin(game, code)
        self._setup, self._counts, self._reviews = game.setup, game.counting, []
        self._screen.fill(entry="")
        self._announce()

    def _announce(self, news: str = "") -> None:
        # The verdict has a lasting place of its own on the page.
        tone: Tone = "quiet" if self._game.phase == "over" else "plain"
        self._screen.say(f"{news} {commentary.situation(self._game)}".strip(), tone)

    def _welcome(self) -> str:
        return f"{super()._welcome()} {commentary.situation(self._game)}"

    def _context(self) -> dict[str, Any]:
        hosted = self._game
        clues = hosted.columns[hosted.player]
        return super()._context() | {
            "hosted": hosted,
            "setup": hosted.setup,
            "modes": {key: mode.label for key, mode in self._setup.choices.items()},
            "against_computer": bool(self._setup.way.opponent),
            "lengths": {length: f"{length} letters" for length in LENGTHS},
            "titles": commentary.titles(hosted),
            "prompt": commentary.prompt(hosted),
            "pending": hosted.game.pending if isinstance(hosted.game, Match) else None,
            "own": hosted.own,
            "verdict": commentary.situation(hosted) if hosted.phase == "over" else "",
            "table": clue_table(dict(zip(commentary.titles(hosted), hosted.columns, strict=True))),
            "remaining": hosted.counting
            and _words_left(
                clues, hosted.lexicon, hosted.setup.length, hosted.pools[hosted.player]
            ),
            "rungs": RUNGS,
            "reviews": self._reviews,
            "name": commentary.name(hosted),
            "is_setting_up": self._is_untouched,
            "shareable": bool(self._shareable_word),
        }

    def _do_enter(self, event: Event) -> None:
        if self._game.phase in ("hide", "confirm"):
            raise WordGameError(commentary.situation(self._game))
        own = event.text("own").strip() if self._is_untouched else ""
        before = self._game.with_own(own) if own else self._game
        self._game = before.enter(event.text("entry"), self._rng)
        self._announce(commentary.last_move(before, self._game))

    def _do_hide(self, event: Event) -> None:
        # On a slow link a player may send their word twice. It must not go on to the next box.
        if self._game.phase == "hide" and event.source == f"secret{self._game.player}":
            self._game = self._game.enter(event.text(event.source), self._rng)
            self._announce()

    def _do_stand_by(self, _: Event) -> None:
        self._game = self._game.confirm_word(self._rng)
        self._announce()

    def _do_retype(self, _: Event) -> None:
        if typed := self._game.unconfirmed:
            self._game = replace(self._game, unconfirmed=None)
            self._screen.fill(entry=typed)
            self._announce()

    def _do_mark(self, event: Event) -> None:
        # The button's own name announces the mark, and the referee's last words stay up.
        self._game = self._game.mark(event.text())

    def _do_count(self, event: Event) -> None:
        self._counts = bool(event.text("counting"))
        self._game = replace(self._game, counting=self._counts)

    def _do_hint(self, _: Event) -> None:
        self._game = self._game.hint()
        self._screen.say(self._game.hints_now[-1], "quiet")

    def _do_give_up(self, _: Event) -> None:
        def concede() -> None:
            self._game = self._game.give_up()
            self._announce()

        self._ask_before_giving_up(concede)

    def _do_settings(self, event: Event) -> None:
        if not self._is_untouched:
            raise WordGameError("This match has begun. Press New match to set up another.")
        self._setup = self._chosen(event)
        self._deal_again()

    def _do_note_word(self, event: Event) -> None:
        if not self._is_untouched:
            raise WordGameError("Your word can be noted only before the first guess.")
        self._game = self._game.with_own(event.text("own"))
        self._screen.fill(own="")
        self._announce()
        self._focus_home()

    def _do_review(self, _: Event) -> None:
        hosted = self._game
        if hosted.phase != "over":
            raise WordGameError("The review comes after the game.")
        self._long_work.start("Reviewing every turn…", self._reviewing(hosted))

    def _reviewing(self, hosted: HostedGame) -> Job[None]:
        players = [player for player, clues in enumerate(hosted.columns) if clues]
        self._reviews = yield from in_turn(
            [at_once(partial(hosted_review, hosted, each)) for each in players]
        )
        self._screen.say("The review is below.", "quiet")

    def _chosen(self, event: Event) -> Setup:
        strict = event.text("strict")
        return Setup(
            event.choice(self._setup.choices, "mode"),
            event.number(LENGTHS, "length"),
            strict == "strict" if strict else self._setup.strict,
            self._setup.strategy,
        )

    def _deal_again(self) -> None:
        own = self._game.own
        super()._deal_again()
        if own and len(own) == self._setup.length and own in self._game.lexicon:
            self._game = self._game.with_own(own)
            self._announce()


# Every event redraws the counter.
_words_left = lru_cache(maxsize=2)(words_left)
