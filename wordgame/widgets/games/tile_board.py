"""The tray, the slots and the controls, which the anagram games and the spelling board share."""

from dataclasses import replace
from typing import Any

from wordgame.anagram.board import Board
from wordgame.anagram.scoring import MAX_HINTS
from wordgame.formats.results import Mark
from wordgame.lexicon.letters import SIGNS, is_right_to_left, letters_of
from wordgame.lexicon.spelling import fold
from wordgame.prose import counted
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.screen import Tone
from wordgame.widgets.base.state import State
from wordgame.widgets.games.game_panel import GamePanel


class TileBoard(GamePanel[Board]):
    _dealt_traits = frozenset({"board", "value"})

    @State
    def board(self) -> Board:
        """The game as it stands."""
        return self._game

    @State
    def score(self) -> int:
        """The points so far."""
        return self._game.score

    value = board.alias()

    def _begin(self, game: Board, code: str = "") -> None:
        super()._begin(game, code)
        self._screen.fill(letters="")
        self._keys_typed: list[str] = []
        over = f"Game over, with {counted(game.score, 'point')}."
        self._screen.say(over if game.over else game.opening, "quiet")

    def _marked(self) -> tuple[list[Mark], str]:
        board = self._game.first_try or self._game
        words = [round_.answers[0] for round_ in board.rounds]
        marks = {
            word: Mark("solved" if found else "gave up", hints, int(word in board.misspelt))
            for word, (found, hints) in zip(words, board.results, strict=False)
        }
        if not board.decided and not board.solved:
            word = words[board.index]
            marks[word] = Mark("not reached", board.hints, int(word in board.misspelt))
        # Each pupil meets a list's words in an order of their own.
        in_order = board.spellings.words if board.spellings else words
        summary = f"{board.score} of {board.top_score}"
        return [marks.get(word, Mark("not reached")) for word in in_order], summary

    def _context(self) -> dict[str, Any]:
        return super()._context() | {
            "board": self._game,
            "most_hints": MAX_HINTS,
            "sign_names": SIGNS,
            "direction": "rtl" if is_right_to_left(self._game.round.letters) else "ltr",
            "summary": self._summary() if self._game.over else None,
        }

    def _summary(self) -> PlainTable:
        raise NotImplementedError

    def _news(self, before: Board) -> str:
        """Anything to add to the message of the move just made."""
        return ""

    def _play(self, board: Board, tone: Tone = "plain", *, typed: bool = False) -> None:
        before, self._game = self._game, board
        self._keys_typed = []
        self._screen.say(f"{board.message} {self._news(before)}".strip(), tone)
        if not typed:
            self._screen.fill(letters="".join(map(board.face, board.slots[board.locked :])))
        if board.over:
            self._screen.focus("[data-home]")

    def _do_key(self, event: Event) -> None:
        match event.text():
            case "Enter":
                (self._do_next if self._game.solved else self._do_check)(event)
            case "Backspace":
                self._play(self._game.take_back(), "quiet")
            case "Escape":
                self._do_clear(event)
            case letter:
                for each in self._game.typed(letter):
                    self._type(each)

    def _type(self, letter: str) -> None:
        """A player may type the whole word, hints and all, or only the rest of it."""
        keys, board = [*self._keys_typed, letter], self._game
        if board.tiles.unlocked and not self._keys_typed:
            return self._play(board.type(letter), "quiet")
        if rest := board.beyond_hints(keys):
            self._play(board.clear().type("".join(rest)), "quiet")
        else:
            self._play(replace(board.clear(), message=f"{letter} is in place already."), "quiet")
        self._keys_typed = keys
        return None

    def _do_spell(self, event: Event) -> None:
        """Mirror the text box, whose whole text is all that a phone keyboard reliably reports."""
        self._spell(event.text())

    def _spell(self, text: str) -> None:
        board = self._game.clear()
        typed = letters_of(text) if board.spellings else "".join(fold(text).split())
        letters = board.beyond_hints(typed)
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
