"""The teacher's desk: worksheets, answer keys and share codes."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any
from urllib.parse import urlsplit
from zlib import crc32

from wordgame import teaching
from wordgame.anagram.dealing import BOARDS, ROUNDS, deal
from wordgame.formats.codes import (
    Shared,
    SharedPuzzle,
    SharedRounds,
    SharedWord,
    read_code,
    write_code,
)
from wordgame.formats.links import link_to
from wordgame.formats.saves.own import Handout, load_handout, save_handout
from wordgame.lexicon.spelling import game_word
from wordgame.mastermind.play.solo import draw_word
from wordgame.mastermind.puzzles import LEVELS
from wordgame.prose import counted
from wordgame.teaching.worksheets import Worksheet
from wordgame.widgets.base.arguments import given_or_fresh
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.storage import Kept
from wordgame.widgets.base.words_panel import Words, WordsPanel

_KINDS = {
    "puzzles": "Logic puzzles",
    "rounds": "Anagram rounds",
    "cache": "A two-word cache puzzle",
    "word": "One hidden word for everyone",
}
# Puzzles of seven or eight letters can take half a minute each; the command makes those.
_LENGTHS = range(4, 7)
_COUNTS = (1, 2, 4, 6, 8, 12)


class TeachersDesk(WordsPanel):
    """Makes puzzles, rounds or a hidden word for a class."""

    _template = "desk"

    def __init__(self, lexicon: Words = None, rng: Random | None = None, **options: Any) -> None:
        self._rng = given_or_fresh(rng)
        super().__init__(lexicon, **options)
        self._kind = "puzzles"
        self._made: Kept[Handout | None] = self._hold(
            Kept(self._storage, "wordgame.desk", None, save_handout, load_handout, watches=False)
        )
        self._draw()

    def _resume(self, event: Event) -> None:
        if made := self._made.value:
            self._screen.say(f"From your last visit: {made.text}")

    def _context(self) -> dict[str, Any]:
        made = self._made.value
        codes = made.codes if made else {}
        shares = {name: read_code(code) for name, code in codes.items()}
        rows = [(name, codes[name], link_to(shares[name], self._screen.address)) for name in codes]
        return {
            "kinds": _KINDS,
            "kind": self._kind,
            "levels": {level: level.capitalize() for level in LEVELS},
            "counts": {count: count for count in _COUNTS},
            "lengths": {length: f"{length} letters" for length in _LENGTHS},
            "boards": {
                board: f"{kind.title} ({kind.span} letters)" for board, kind in BOARDS.items()
            },
            "made": made,
            "hidden": [each.word for each in shares.values() if isinstance(each, SharedWord)],
            "is_published": bool(self._screen.address),
            "is_local": urlsplit(self._screen.address).hostname
            in ("localhost", "127.0.0.1", "::1"),
            "codes": PlainTable("Share codes", ["for", "code", "link"], rows),
            "list_name": self._list_name,
        }

    def _do_kind(self, event: Event) -> None:
        self._kind = event.choice(_KINDS)

    def _do_make(self, event: Event) -> None:
        makers = {
            "puzzles": self._puzzles,
            "rounds": self._rounds,
            "cache": self._cache,
            "word": self._word,
        }
        self._made.value = made = makers[event.choice(_KINDS, "kind")](event)
        self._screen.say(made.text, "good")

    def _do_download(self, event: Event) -> None:
        files = self._made.value.files if self._made.value else {}
        name, content = files[event.choice(files)]
        self._screen.download(
            name, content, "text/html" if name.endswith(".html") else "application/toml"
        )

    def _puzzles(self, event: Event) -> Handout:
        level, count = event.choice(LEVELS, "level"), event.number(_COUNTS, "count")
        length, title = event.number(_LENGTHS, "length"), event.text("title")
        with self._working("Making puzzles…") as advance:
            puzzles = teaching.make_puzzles(count, level, self._lexicon, self._rng, length=length)
            advance(0.8)
            worksheet = teaching.puzzle_worksheet(puzzles, self._lexicon, title=title)
        shares = {f"Puzzle {n}": SharedPuzzle(puzzle.clues) for n, puzzle in enumerate(puzzles, 1)}
        return _handout(f"Made {counted(len(puzzles), f'{level} puzzle')}.", shares, worksheet)

    def _rounds(self, event: Event) -> Handout:
        board = event.choice(BOARDS, "board")
        rounds = deal(board, self._lexicon, self._rng)
        worksheet = teaching.anagram_worksheet(
            board, rounds, self._lexicon, self._rng, title=event.text("title")
        )
        short = " The list has no more words for this board." if len(rounds) < ROUNDS else ""
        shared = SharedRounds(board, [round_.letters for round_ in rounds])
        return _handout(
            f"Made {counted(len(rounds), 'round')}.{short}",
            {BOARDS[board].title: shared},
            worksheet,
        )

    def _cache(self, event: Event) -> Handout:
        level = event.choice(LEVELS, "level")
        with self._working("Making the puzzle…"):
            puzzle = teaching.make_cache_puzzle(
                event.text("coordinates"), level, self._lexicon, self._rng
            )
            puzzle = replace(puzzle, title=event.text("title") or puzzle.title)
            worksheet = teaching.cache_worksheet(puzzle, self._lexicon)
        shares = {f"Word {n}": SharedPuzzle(word.clues) for n, word in enumerate(puzzle.words, 1)}
        return _handout(
            "Made a cache puzzle.",
            shares,
            worksheet,
            puzzle.to_text(),
        )

    def _word(self, event: Event) -> Handout:
        typed = event.text("word").strip()
        word = (
            self._lexicon.require(game_word(typed))
            if typed
            else draw_word(self._lexicon, self._rng)
        )
        return _handout("The word is hidden in this code.", {"Word Mastermind": SharedWord(word)})


def _handout(
    text: str,
    shares: Mapping[str, Shared],
    worksheet: Worksheet | None = None,
    puzzle_file: str = "",
) -> Handout:
    codes = {name: write_code(shared) for name, shared in shares.items()}
    # The same tag on a sheet and its key tells them from those of another set.
    tag = f"{crc32(' '.join(codes.values()).encode()) % 10_000:04}"
    files = {}
    if worksheet:
        files["worksheet"] = (f"set-{tag}-worksheet.html", worksheet.sheet)
        files["answer key"] = (f"set-{tag}-answer-key.html", worksheet.key)
    if puzzle_file:
        files["puzzle file"] = (f"set-{tag}-puzzle.toml", puzzle_file)
    return Handout(text, codes, files)
