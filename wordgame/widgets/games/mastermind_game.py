"""Word Mastermind, in every way to play it."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, SharedWord
from wordgame.formats.saves.envelope import accepting
from wordgame.formats.saves.hosted_game import load_hosted_game, save_hosted_game
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import LENGTHS
from wordgame.mastermind.play.hints import RUNGS
from wordgame.mastermind.play.hosted_game import COMPUTER_MODES, MODES, HostedGame, Setup
from wordgame.mastermind.play.match import Match
from wordgame.mastermind.play.solo import Solo
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, candidates
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import clue_table
from wordgame.widgets.base.screen import Tone
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.games import commentary
from wordgame.widgets.games.game_panel import GamePanel
from wordgame.widgets.games.game_review import GameReview, review_of


class MastermindGame(GamePanel[HostedGame]):
    """The mode is "casual", "sharp", "master", "solo", "two" or "evasive".

    Give an `rng` for a repeatable, unsaved game.
    """

    _template = "mastermind_game"

    def __init__(
        self,
        mode: str = "casual",
        lexicon: Words = None,
        rng: Random | None = None,
        *,
        length: int = DEFAULT_LENGTH,
        strict: bool = True,
        **options: Any,
    ) -> None:
        require(mode, str, "a mode's name")
        require(strict, bool, "True or False as `strict`")
        self._setup = Setup(mode, length, strict)
        # Someone who changes the arguments wants that game, not the one that they saved before.
        variant = (
            "" if self._setup == Setup() else f".{mode}-{length}{'' if strict else '-practice'}"
        )
        name = f"mastermind{variant}"
        super().__init__(name, lexicon, rng, save_hosted_game, load_hosted_game, **options)
        self._reviews: list[GameReview] = []
        self._before_reveal: HostedGame | None = None
        self._deal()()
        self._draw()

    @State
    def clues(self) -> tuple[Clue, ...]:
        """The player's guesses and their assessments. With two people, they are Player 1's."""
        return self._game.columns[0]

    @State
    def game(self) -> Match | Solo | None:
        """The game as it stands. It is None while two people hide their words."""
        return self._game.game

    value = clues.alias()

    def _fresh(self, lexicon: Lexicon) -> HostedGame:
        return HostedGame.new(self._setup, lexicon, self._rng)

    def _from_share(self, shared: Shared) -> HostedGame | None:
        if not isinstance(shared, SharedWord):
            return None
        lexicon = accepting([shared.word], self._lexicon)
        return HostedGame(Setup("solo", len(shared.word)), Solo.new(shared.word, lexicon), lexicon)

    def _to_share(self) -> Shared:
        if not self._shareable_word:
            raise WordGameError("Only a word that the computer has hidden can be shared.")
        return SharedWord(self._shareable_word)

    @property
    def _shareable_word(self) -> str | None:
        game = self._game.game
        if isinstance(game, Solo):
            return game.hidden
        return game.words[1] if game and self._game.setup.mode in COMPUTER_MODES else None

    def _begin(self, game: HostedGame, code: str = "") -> None:
        super()._begin(game, code)
        self._setup, self._reviews, self._before_reveal = game.setup, [], None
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
            "setup": self._setup,
            "modes": MODES,
            "against_computer": self._setup.mode in COMPUTER_MODES,
            "lengths": {length: f"{length} letters" for length in LENGTHS},
            "titles": commentary.titles(hosted),
            "prompt": commentary.prompt(hosted),
            "pending": hosted.game.pending if isinstance(hosted.game, Match) else None,
            "own": hosted.own,
            "verdict": commentary.situation(hosted) if hosted.phase == "over" else "",
            "table": clue_table(dict(zip(commentary.titles(hosted), hosted.columns, strict=True))),
            "remaining": hosted.counting and _count(clues, hosted.lexicon, hosted.setup.length),
            "rungs": RUNGS,
            "reviews": self._reviews,
            "may_retype": bool(self._before_reveal),
            "shareable": bool(self._shareable_word),
        }

    def _do_enter(self, event: Event) -> None:
        before = self._game
        own = "" if before.columns[0] else event.text("own").strip()
        if own:
            before = before.with_own(own)
        self._game = after = before.enter(event.text("entry"), self._rng)
        if own:
            self._screen.fill(own="")
        outcome = after.game.outcome if isinstance(after.game, Match) else None
        is_spoilt = outcome and outcome.reason in ("forfeit", "void")
        # In practice a retyped word could reopen a match whose answer has just been shown.
        went_wrong = after.phase == "correct" or (is_spoilt and after.setup.strict)
        self._before_reveal = before if before.phase == "reveal" and went_wrong else None
        self._announce(commentary.last_move(before, after))

    def _do_retype(self, _: Event) -> None:
        if self._before_reveal:
            self._begin(self._before_reveal, self._sharing.code)
            self._focus_home()

    def _do_mark(self, event: Event) -> None:
        # The button's own name announces the mark, and the referee's last words stay up.
        self._game = self._game.mark(event.text())

    def _do_count(self, event: Event) -> None:
        self._game = replace(self._game, counting=bool(event.text("counting")))

    def _do_hint(self, _: Event) -> None:
        self._game = self._game.hint()
        self._screen.say(self._game.hints_now[-1], "quiet")

    def _do_give_up(self, _: Event) -> None:
        def concede() -> None:
            self._game = self._game.give_up()
            self._announce()

        self._ask_if_under_way("Give up and see the word?", "Yes, give up", concede)

    def _do_settings(self, event: Event) -> None:
        self._setup = self._chosen(event)
        if self._game.under_way or self._sharing.code:
            self._screen.say("The new settings apply when you press New match.")
        else:
            own = self._game.own if self._game.phase != "over" else None
            self._next_game(own if own and len(own) == self._setup.length else "")()

    def _do_new(self, event: Event) -> None:
        self._setup = self._chosen(event)
        self._start(self._next_game(event.text("own").strip()))

    def _do_review(self, _: Event) -> None:
        hosted = self._game
        if hosted.phase != "over":
            raise WordGameError("The review comes after the game.")
        columns = zip(commentary.review_titles(hosted), hosted.true_columns, strict=True)
        with self._working("Reviewing every turn…"):
            self._reviews = [
                review_of(title, clues, hosted.lexicon) for title, clues in columns if clues
            ]
        self._screen.say("The review is below.", "quiet")

    def _chosen(self, event: Event) -> Setup:
        strict = event.text("strict")
        return Setup(
            event.choice(MODES, "mode"),
            event.number(LENGTHS, "length"),
            strict == "strict" if strict else self._setup.strict,
        )

    def _next_game(self, own: str) -> Callable[[], None]:
        own = own and self._lexicon.require(own, self._setup.length)
        begin_dealt, counting = self._deal(), self._game.counting

        def begin() -> None:
            begin_dealt()
            self._game = replace(self._game, counting=counting)
            if own:
                self._game = self._game.with_own(own)
                self._screen.fill(own="")
                self._announce()

        return begin


@lru_cache(maxsize=2)
def _count(clues: tuple[Clue, ...], lexicon: Lexicon, length: int) -> int:
    return len(candidates(clues, lexicon, length=length))
