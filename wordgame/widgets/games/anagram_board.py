"""The tile board that serves all three anagram games."""

from dataclasses import replace
from random import Random
from typing import Any

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import ROUNDS, board_kind, round_of
from wordgame.anagram.scoring import MAX_HINTS, Best
from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, SharedRounds
from wordgame.formats.saves.board import load_best, load_board, save_best, save_board
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import fold
from wordgame.prose import counted
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Tone
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.word_picker import Words
from wordgame.widgets.games.game_panel import GamePanel


class AnagramBoard(GamePanel[Board]):
    """The "five", "long" or "mixed" board. Give an `rng` for a repeatable, unsaved game."""

    _template = "anagram_board.html"

    def __init__(
        self, board: str = "five", lexicon: Words = None, rng: Random | None = None
    ) -> None:
        self._kind = board_kind(board)
        super().__init__(f"board.{board}", lexicon, rng)
        self._board_name = board
        self._best_key = f"wordgame.best.{board}"
        self._best: Best | None = None
        self._lap = 0
        self._kept: object = None
        self._open_first()

    def _fresh(self, lexicon: Lexicon) -> Board:
        return Board.new(self._board_name, lexicon, self._rng)

    def _from_share(self, shared: Shared) -> Board | None:
        if not isinstance(shared, SharedRounds) or shared.board != self._board_name:
            return None
        try:
            rounds = [round_of(letters, self._lexicon) for letters in shared.letter_sets]
        except WordGameError as error:
            raise WordGameError(f"{error} Load the list that the code was made from.") from None
        return Board.new(shared.board, self._lexicon, self._rng, rounds=rounds)

    def _to_share(self) -> Shared:
        return SharedRounds(self._board_name, [round_.letters for round_ in self._game.rounds])

    def _save(self) -> str:
        return save_board(self._game, self._code)

    def _load(self, text: str) -> tuple[Board, str]:
        return load_board(text, self._lexicon)

    def _begin(self, game: Board, code: str = "") -> None:
        super()._begin(game, code)
        self._lap += 1
        self._fill(letters="")
        if game.over:
            self._say(f"Game over, with {counted(game.score, 'point')}.", "quiet")
        elif len(game.rounds) < ROUNDS:
            self._say(f"There are words for only {counted(len(game.rounds), 'round')}.")
        else:
            self._say(f"Round {game.index + 1}: {' '.join(game.tiles.tray_letters)}.", "quiet")

    def _context(self) -> dict[str, Any]:
        return super()._context() | {
            "board": self._game,
            "kind": self._kind,
            "best": self._best,
            "most_hints": MAX_HINTS,
            "summary": self._summary() if self._game.over else None,
        }

    def _summary(self) -> PlainTable:
        played = enumerate(zip(self._game.rounds, self._game.results, strict=True), 1)
        rows = [
            (
                number,
                result.word or "skipped",
                ", ".join(round_.answers),
                result.hints,
                result.points,
            )
            for number, (round_, result) in played
        ]
        return PlainTable("Your rounds", ["round", "you", "answers", "hints", "points"], rows)

    def _arrival_keys(self) -> list[str]:
        return [*super()._arrival_keys(), self._best_key]

    def _watched_keys(self) -> list[str]:
        # Another tab may set a better best while this game is on.
        return [*super()._watched_keys(), self._best_key]

    def _clock(self) -> dict[str, Any] | None:
        if not self._kind.timed:
            return None
        return {
            "key": self._key,
            "lap": self._lap,
            "seconds": self._game.seconds,
            "running": not self._game.decided,
        }

    def _handle(self, event: Event) -> None:
        self._game = self._game.at(event.seconds(self._lap))
        self._best = self._recall(event, self._best_key, load_best) or self._best
        super()._handle(event)

    def _keep(self) -> None:
        # The browser stores the time itself. A stale tab must not overwrite another's moves.
        position = (self._lap, replace(self._game, seconds=0))
        if position != self._kept:
            super()._keep()
            self._kept = position if self._arrived else None

    def _play(self, board: Board, tone: Tone = "plain", *, typed: bool = False) -> None:
        before, self._game = self._game, board
        message = board.message
        if board.decided and not before.decided and self._sets_best():
            message += " That is a new personal best."
        self._say(message, tone)
        if not typed:
            self._fill(letters="".join(filter(None, board.slots[board.hints :])))
        if board.over:
            self._focus("[data-home]")

    def _sets_best(self) -> bool:
        result = Best(self._game.score, self._game.seconds)
        # A seeded or shared game can be played again with its answers known.
        is_fresh = self._remembers and not self._code
        counts = is_fresh and len(self._game.rounds) == ROUNDS and result.score > 0
        if not (counts and result.beats(self._best)):
            return False
        self._best = result
        self._remember(self._best_key, save_best(result))
        return True

    def _do_key(self, event: Event) -> None:
        match event.text():
            case "Enter":
                (self._do_next if self._game.solved else self._do_check)(event)
            case "Backspace":
                self._play(self._game.take_back(), "quiet")
            case "Escape":
                self._do_clear(event)
            case letter:
                self._play(self._game.type(letter), "quiet")

    def _do_spell(self, event: Event) -> None:
        """Mirror the text box, whose whole text is all that a phone keyboard reliably reports."""
        board = self._game.clear()
        letters = "".join(fold(event.text()).split())
        locked = board.tiles.slot_letters
        if any(letters.count(letter) > board.tray.count(letter) for letter in locked):
            letters = "" if locked.startswith(letters) else letters.removeprefix(locked)
        self._play(board, "quiet", typed=True)
        for letter in letters:
            self._play(self._game.type(letter), "quiet", typed=True)

    def _do_tile(self, event: Event) -> None:
        self._play(self._game.place(event.number(range(len(self._game.tray)))), "quiet")

    def _do_slot(self, event: Event) -> None:
        self._play(self._game.take_back(event.number(range(len(self._game.slots)))), "quiet")

    def _do_check(self, _: Event) -> None:
        board = self._game.check()
        self._play(board, "good" if board.solved else "bad")

    def _do_hint(self, _: Event) -> None:
        self._play(self._game.hint())

    def _do_shuffle(self, _: Event) -> None:
        board = self._game.shuffle(self._rng)
        self._play(board, "plain" if board == self._game else "quiet")

    def _do_clear(self, _: Event) -> None:
        self._play(self._game.clear(), "quiet")

    def _do_skip(self, _: Event) -> None:
        self._play(self._game.skip(self._rng))

    def _do_next(self, _: Event) -> None:
        board = self._game.next_word(self._rng)
        self._play(board, "plain" if board.over else "quiet")

    def _do_new(self, _: Event) -> None:
        self._start(self._deal())
