"""The tile board, playing a teacher's list."""

from functools import cache
from random import Random
from typing import Any
from zlib import crc32

from wordgame.anagram.board import Board
from wordgame.anagram.spelling import HELPS, check_spelling_game
from wordgame.formats.saves.board import load_board, save_board
from wordgame.formats.shared_game import Game, SharedSpellings
from wordgame.jobs import Job, at_once
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling_list import SpellingList
from wordgame.resources import bundled
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.screen import Tone
from wordgame.widgets.base.spelling_editor import SpellingEditor
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.games.tile_board import TileBoard

_LONGEST_TRY = 60


class SpellingBoard(TileBoard):
    """Plays these spellings, or else the reader's own. Give an `rng` for a repeatable game.

    The help is "meaning", "first-letter", "bank" or "none".
    """

    _template = "spelling_board"

    def __init__(
        self,
        spellings: SpellingList | None = None,
        lexicon: Words = None,
        rng: Random | None = None,
        *,
        help: str = "meaning",
        **options: Any,
    ) -> None:
        check_spelling_game(_sample() if spellings is None else spellings, help)
        self._given, self._help = spellings, help
        arguments = repr((spellings and (spellings.words, spellings.meanings), help)).encode()
        variant = f".{crc32(arguments):08x}" if spellings or help != "meaning" else ""
        super().__init__("board.spelling", variant, lexicon, rng, save_board, load_board, **options)
        self._editor = SpellingEditor(self._screen, self._storage, self._list_changed)
        for part in () if spellings else self._editor.parts:
            self._hold(part)
        self._deal_first()
        self._draw()

    @property
    def _spellings(self) -> SpellingList:
        return self._given or (self._editor.spellings if self._editor.has_words else _sample())

    @property
    def _source(self) -> str:
        if self._sharing.code:
            return super()._source
        if self._game.spellings == _sample():
            return "A sample list."
        return "" if self._game.spellings == self._spellings else "Words from an earlier list."

    def _deal(self, lexicon: Lexicon) -> Job[Board]:
        return at_once(lambda: Board.spelling(self._spellings, lexicon, self._rng, help=self._help))

    def _from_share(self, shared: Game, lexicon: Lexicon) -> Board | None:
        if not isinstance(shared, SharedSpellings):
            return None
        return Board.spelling(shared.spellings, lexicon, self._rng, help=shared.help)

    def _to_share(self) -> SharedSpellings:
        return SharedSpellings(self._game.spellings or self._spellings, self._game.help)

    def _begin(self, game: Board, code: str = "") -> None:
        super()._begin(game, code)
        self._typed = ""
        self._help = self._help if code else game.help

    def _resume(self, event: Event) -> None:
        super()._resume(event)
        if self._game.spellings != self._spellings and not self._sharing.is_unopened:
            self._list_changed()

    def _list_changed(self) -> None:
        if self._is_untouched and not self._game.first_try:
            self._deal_again()

    def _context(self) -> dict[str, Any]:
        return super()._context() | {
            "helps": HELPS,
            "help": self._help,
            "is_editable": not (self._given or self._sharing.code),
        }

    def _summary(self) -> PlainTable:
        board, rows = self._game, []
        for round_, result in zip(board.rounds, board.results, strict=True):
            (word,) = round_.answers
            how = "misspelt at first" if word in board.misspelt else "right"
            rows.append((word, how if result.word else "skipped", result.hints, result.points))
        return PlainTable("Your words", ["word", "you", "hints", "points"], rows)

    def _play(self, board: Board, tone: Tone = "plain", *, typed: bool = False) -> None:
        self._typed = self._typed if typed else ""
        super()._play(board, tone, typed=typed)

    def _do_key(self, event: Event) -> None:
        """Keys make a try as the box does, with any letter that has no tile."""
        key = event.text()
        if key in ("Enter", "Escape") or (key == "Backspace" and not self._typed):
            return super()._do_key(event)
        placed = "".join(map(self._game.face, self._game.slots[self._game.locked :]))
        text = self._typed[:-1] if key == "Backspace" else (self._typed or placed) + key
        self._screen.fill(letters=text[:_LONGEST_TRY])
        return self._spell(text[:_LONGEST_TRY])

    def _spell(self, text: str) -> None:
        self._typed = "" if self._game.solved else text
        super()._spell(text)

    def _do_check(self, _: Event) -> None:
        board = self._game.check(self._typed)
        # A wrong try stays in the box, to be mended.
        self._play(
            board, "good" if board.solved else "bad", typed=bool(self._typed) and not board.solved
        )

    def _do_new(self, event: Event) -> None:
        if event.text() == "list":
            self._editor.take_pasted(event)
        super()._do_new(event)

    def _do_help(self, event: Event) -> None:
        self._help = event.choice(HELPS)
        self._screen.say("The next game will have this help.")
        self._list_changed()

    def _do_replay(self, _: Event) -> None:
        self._play(self._game.replay(self._rng))
        self._screen.say(f"Only the words that you missed. {self._game.opening}", "quiet")
        self._focus_home()


@cache
def _sample() -> SpellingList:
    return SpellingList.read((bundled("data") / "sample-spellings.txt").read_text("utf-8"))
