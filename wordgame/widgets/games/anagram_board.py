"""The three anagram games."""

from random import Random
from typing import Any

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import ROUNDS, board_kind, dealing_rounds, round_of
from wordgame.anagram.scoring import Best
from wordgame.errors import WordGameError
from wordgame.formats.codes import SharedRounds
from wordgame.formats.saves.board import load_board, save_board
from wordgame.formats.shared_game import Game
from wordgame.jobs import Job
from wordgame.lexicon import Lexicon
from wordgame.prose import counted
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.games.personal_best import PersonalBest
from wordgame.widgets.games.tile_board import TileBoard


class AnagramBoard(TileBoard):
    """The "five", "long" or "mixed" board. Give an `rng` for a repeatable, unsaved game."""

    _template = "anagram_board"

    def __init__(
        self, board: str = "five", lexicon: Words = None, rng: Random | None = None, **options: Any
    ) -> None:
        require(board, str, "a board's name")
        self._kind, self._board_name = board_kind(board), board
        super().__init__(f"board.{board}", "", lexicon, rng, save_board, load_board, **options)
        self._best = self._hold(
            PersonalBest(self._storage, board, self._best_list, self._list_suffix)
        )
        self._lap = 0
        self._deal_first()
        self._draw()

    def _deal(self, lexicon: Lexicon) -> Job[Board]:
        rounds = yield from dealing_rounds(self._board_name, lexicon, self._rng)
        return Board.new(self._board_name, lexicon, self._rng, rounds=rounds)

    def _from_share(self, shared: Game, lexicon: Lexicon) -> Board | None:
        if not isinstance(shared, SharedRounds) or shared.board != self._board_name:
            return None
        try:
            rounds = [round_of(letters, lexicon) for letters in shared.letter_sets]
        except WordGameError as error:
            raise WordGameError(
                f"{error} Ask for the game's link, or load the list that it was made from."
            ) from None
        return Board.new(shared.board, lexicon, self._rng, rounds=rounds)

    def _to_share(self) -> SharedRounds:
        return SharedRounds(self._board_name, [round_.letters for round_ in self._game.rounds])

    def _begin(self, game: Board, code: str = "") -> None:
        super()._begin(game, code)
        self._lap += 1
        if not game.over and len(game.rounds) < ROUNDS:
            self._screen.say(f"There are words for only {counted(len(game.rounds), 'round')}.")

    def _context(self) -> dict[str, Any]:
        return super()._context() | {"kind": self._kind, "best_words": self._best_words()}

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

    def _for_script(self) -> dict[str, Any]:
        clock = {
            "key": self._saves.key(self._sharing.code),
            "lap": self._lap,
            "seconds": self._game.seconds,
            "running": not self._game.decided,
        }
        return super()._for_script() | {"clock": clock if self._kind.timed else None}

    def _answer(self, event: Event) -> None:
        self._game = self._game.at(event.seconds(self._lap))
        # The time so far belongs to this game, even if the event puts another on the table.
        self._saves.note(self._played)
        super()._answer(event)

    def _news(self, before: Board) -> str:
        is_best = self._game.decided and not before.decided and self._sets_best()
        return "That is a new personal best." if is_best else ""

    def _best_list(self) -> str:
        return self._list_id if self._dealt_from is None else self._dealt_from

    def _best_words(self) -> str:
        """Which list the personal best on show belongs to."""
        if not self._best_list():
            return "the usual words"
        if self._best_list() != self._list_id:
            return "that earlier list"
        return self._list_name or "this workbook's list"

    def _sets_best(self) -> bool:
        result = Best(self._game.score, self._game.seconds)
        # A seeded or shared game can be played again with its answers known.
        is_fresh = not (self._is_seeded or self._sharing.code)
        counts = is_fresh and len(self._game.rounds) == ROUNDS and result.score > 0
        return counts and self._best.is_beaten_by(result)
