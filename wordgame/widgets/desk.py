"""The teacher's desk: worksheets, answer keys and share codes."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from wordgame import teaching
from wordgame.anagram.dealing import BOARDS, ROUNDS, deal
from wordgame.formats.codes import Shared, SharedPuzzle, SharedRounds, SharedWord, write_code
from wordgame.lexicon.spelling import check_length
from wordgame.mastermind.puzzles import LEVELS
from wordgame.mastermind.solo import draw_word
from wordgame.prose import counted
from wordgame.teaching.worksheets import Worksheet
from wordgame.widgets.event import Event
from wordgame.widgets.links import link_to
from wordgame.widgets.sheet import Sheet
from wordgame.widgets.word_picker import Words, WordsPanel

_KINDS = {
    "puzzles": "Logic puzzles",
    "rounds": "Anagram rounds",
    "cache": "A two-word cache puzzle",
    "word": "One hidden word for everyone",
}
# Puzzles of seven or eight letters can take half a minute each; the command makes those.
_LENGTHS = range(4, 7)
_COUNTS = (1, 2, 4, 6, 8, 12)


@dataclass(frozen=True)
class Made:
    """What the desk has made: a sentence, things to share by name, and files by button label."""

    text: str
    shares: dict[str, Shared]
    files: dict[str, tuple[str, str]] = field(default_factory=dict)


class TeachersDesk(WordsPanel):
    """Makes puzzles, rounds or a hidden word for a class."""

    _template = "desk.html"

    def __init__(self, lexicon: Words = None, rng: Random | None = None) -> None:
        super().__init__(lexicon)
        self._rng = rng or Random()
        self._kind = "puzzles"
        self._made: Made | None = None
        self._draw()

    def _context(self) -> dict[str, Any]:
        shares = self._made.shares.items() if self._made else ()
        rows = [
            (name, write_code(shared), link_to(shared, self._address)) for name, shared in shares
        ]
        return {
            "kinds": _KINDS,
            "kind": self._kind,
            "levels": {level: level.capitalize() for level in LEVELS},
            "counts": {count: count for count in _COUNTS},
            "lengths": {length: f"{length} letters" for length in _LENGTHS},
            "boards": {
                board: f"{kind.title} ({kind.span} letters)" for board, kind in BOARDS.items()
            },
            "made": self._made,
            "codes": Sheet("Share codes", ["for", "code", "link"], rows),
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
        self._made = makers[event.choice(_KINDS, "kind")](event)
        self._say(self._made.text, "good")

    def _do_download(self, event: Event) -> None:
        files = self._made.files if self._made else {}
        name, content = files[event.choice(files)]
        self._download(name, content, "text/html" if name.endswith(".html") else "application/toml")

    def _puzzles(self, event: Event) -> Made:
        level, count = event.choice(LEVELS, "level"), event.number(_COUNTS, "count")
        length, title = event.number(_LENGTHS, "length"), event.text("title")
        with self._working("Making puzzles…") as advance:
            puzzles = teaching.make_puzzles(count, level, self._lexicon, self._rng, length=length)
            advance(0.8)
            worksheet = teaching.puzzle_worksheet(puzzles, self._lexicon, title=title)
        shares: dict[str, Shared] = {
            f"Puzzle {n}": SharedPuzzle(puzzle.clues) for n, puzzle in enumerate(puzzles, 1)
        }
        return Made(f"Made {counted(len(puzzles), f'{level} puzzle')}.", shares, _files(worksheet))

    def _rounds(self, event: Event) -> Made:
        board = event.choice(BOARDS, "board")
        rounds = deal(board, self._lexicon, self._rng)
        worksheet = teaching.anagram_worksheet(
            board, rounds, self._lexicon, self._rng, title=event.text("title")
        )
        short = " The list has no more words for this board." if len(rounds) < ROUNDS else ""
        shared = SharedRounds(board, [round_.letters for round_ in rounds])
        return Made(
            f"Made {counted(len(rounds), 'round')}.{short}",
            {BOARDS[board].title: shared},
            _files(worksheet),
        )

    def _cache(self, event: Event) -> Made:
        level = event.choice(LEVELS, "level")
        with self._working("Making the puzzle…"):
            puzzle = teaching.make_cache_puzzle(
                event.text("coordinates"), level, self._lexicon, self._rng
            )
            puzzle = replace(puzzle, title=event.text("title") or puzzle.title)
            files = _files(teaching.cache_worksheet(puzzle, self._lexicon))
        shares: dict[str, Shared] = {
            f"Word {n}": SharedPuzzle(word.clues) for n, word in enumerate(puzzle.words, 1)
        }
        return Made(
            "Made a cache puzzle.",
            shares,
            files | {"puzzle file": ("puzzle.toml", puzzle.to_text())},
        )

    def _word(self, event: Event) -> Made:
        typed = event.text("word").strip()
        word = self._lexicon.require(typed) if typed else draw_word(self._lexicon, self._rng)
        check_length(len(word))
        return Made("The word is hidden in this code.", {"Word Mastermind": SharedWord(word)})


def _files(worksheet: Worksheet) -> dict[str, tuple[str, str]]:
    return {
        "worksheet": ("worksheet.html", worksheet.sheet),
        "answer key": ("answer-key.html", worksheet.key),
    }
