"""The tile board that serves all three anagram games."""

from dataclasses import replace
from random import Random
from typing import Any

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import ROUNDS, board_kind, round_of
from wordgame.anagram.scoring import MAX_HINTS, Best
from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, SharedRounds
from wordgame.formats.saves.board import load_board, save_board
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import clean_word, fold
from wordgame.prose import counted
from wordgame.widgets.base.arguments import require
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.screen import Tone
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.games.game_panel import GamePanel
from wordgame.widgets.games.personal_best import PersonalBest


class AnagramBoard(GamePanel[Board]):
    """The "five", "long" or "mixed" board. Give an `rng` for a repeatable, unsaved game."""

    _template = "anagram_board"

    def __init__(
        self, board: str = "five", lexicon: Words = None, rng: Random | None = None, **options: Any
    ) -> None:
        require(board, str, "a board's name")
        self._kind, self._board_name = board_kind(board), board
        super().__init__(f"board.{board}", lexicon, rng, save_board, load_board, **options)
        self._best = self._hold(
            PersonalBest(self._storage, board, self._best_list, self._list_suffix)
        )
        self._lap = 0
        self._deal()()
        self._draw()

    @State
    def board(self) -> Board:
        """The game as it stands."""
        return self._game

    @State
    def score(self) -> int:
        """The points so far."""
        return self._game.score

    value = board.alias()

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

    def _begin(self, game: Board, code: str = "") -> None:
        super()._begin(game, code)
        self._lap += 1
        self._screen.fill(letters="")
        self._keys_typed = ""
        if game.over:
            self._screen.say(f"Game over, with {counted(game.score, 'point')}.", "quiet")
        elif len(game.rounds) < ROUNDS:
            self._screen.say(f"There are words for only {counted(len(game.rounds), 'round')}.")
        else:
            self._screen.say(
                f"Round {game.index + 1}: {' '.join(game.tiles.tray_letters)}.", "quiet"
            )

    def _context(self) -> dict[str, Any]:
        return super()._context() | {
            "board": self._game,
            "kind": self._kind,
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

    def _for_script(self) -> dict[str, Any]:
        clock = {
            "key": self._saves.key(shared=bool(self._sharing.code)),
            "lap": self._lap,
            "seconds": self._game.seconds,
            "running": not self._game.decided,
        }
        return super()._for_script() | {"clock": clock if self._kind.timed else None}

    def _handle(self, event: Event) -> None:
        self._game = self._game.at(event.seconds(self._lap))
        # The time so far belongs to this game, even if the event puts another on the table.
        self._saves.note(self._played)
        super()._handle(event)

    def _play(self, board: Board, tone: Tone = "plain", *, typed: bool = False) -> None:
        before, self._game = self._game, board
        self._keys_typed = ""
        message = board.message
        if board.decided and not before.decided and self._sets_best():
            message += " That is a new personal best."
        self._screen.say(message, tone)
        if not typed:
            self._screen.fill(letters="".join(filter(None, board.slots[board.hints :])))
        if board.over:
            self._screen.focus("[data-home]")

    def _best_list(self) -> str:
        return self._list_id if self._dealt_from is None else self._dealt_from

    def _sets_best(self) -> bool:
        result = Best(self._game.score, self._game.seconds)
        # A seeded or shared game can be played again with its answers known.
        is_fresh = not (self._is_seeded or self._sharing.code)
        counts = is_fresh and len(self._game.rounds) == ROUNDS and result.score > 0
        return counts and self._best.is_beaten_by(result)

    def _do_key(self, event: Event) -> None:
        match event.text():
            case "Enter":
                (self._do_next if self._game.solved else self._do_check)(event)
            case "Backspace":
                self._play(self._game.take_back(), "quiet")
            case "Escape":
                self._do_clear(event)
            case letter:
                self._type(clean_word(letter))

    def _type(self, letter: str) -> None:
        """A player may type the whole word, hints and all, or only the rest of it."""
        keys, board = self._keys_typed + letter, self._game
        if board.tiles.unlocked and not self._keys_typed:
            return self._play(board.type(letter), "quiet")
        if rest := board.beyond_hints(keys):
            self._play(board.clear().type(rest), "quiet")
        else:
            self._play(replace(board.clear(), message=f"{letter} is in place already."), "quiet")
        self._keys_typed = keys
        return None

    def _do_spell(self, event: Event) -> None:
        """Mirror the text box, whose whole text is all that a phone keyboard reliably reports."""
        board = self._game.clear()
        letters = board.beyond_hints("".join(fold(event.text()).split()))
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
