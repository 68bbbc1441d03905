"""Printable worksheets, each with a separate answer key."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordgame.anagram.dealing import Round, board_kind
from wordgame.anagram.scrambling import scramble
from wordgame.display.displayed import Displayed
from wordgame.errors import WordGameError
from wordgame.formats.codes import MAX_CLUES, SharedPuzzle, SharedRounds, write_code
from wordgame.formats.puzzle_file import PuzzleFile
from wordgame.lexicon import Lexicon
from wordgame.mastermind.deduction.proof import Proof
from wordgame.mastermind.deduction.proving import explain
from wordgame.mastermind.puzzles import Puzzle
from wordgame.mastermind.rules import Clue
from wordgame.prose import counted, joined, sentence
from wordgame.teaching.cache_working import Working, work_from_words
from wordgame.teaching.key_working import key_working
from wordgame.teaching.puzzle_sets import check_puzzle_count

MAX_TITLE = 200


@dataclass(frozen=True)
class Worksheet(Displayed):
    """Two self-contained HTML documents: one for the class, and one for the teacher."""

    _shown_by = "worksheet.html"

    sheet: str = field(repr=False)
    key: str = field(repr=False)


class _Solved(NamedTuple):
    """A hidden word, with all that the sheet and the key say about it."""

    heading: str
    level: str
    clues: Sequence[Clue]
    code: str
    answer: str
    proof: Proof
    look_up: str


def puzzle_worksheet(
    puzzles: Iterable[Puzzle], lexicon: Lexicon, *, title: str = "Word Mastermind"
) -> Worksheet:
    """A sheet of puzzles, and a key with their proofs."""
    puzzles, title = list(puzzles), _checked_title(title)
    check_puzzle_count(len(puzzles))
    words = [
        _solved(f"Puzzle {number}", puzzle.clues, lexicon, puzzle.level)
        for number, puzzle in enumerate(puzzles, 1)
    ]
    return _render("puzzles", title=title or "Word Mastermind", words=words)


def anagram_worksheet(
    board: str, rounds: Iterable[Round], lexicon: Lexicon, rng: Random, *, title: str = ""
) -> Worksheet:
    """A sheet of fair scrambles, and a key with every listed answer."""
    rounds = list(rounds)
    return _render(
        "anagrams",
        title=_checked_title(title) or board_kind(board).title,
        code=write_code(SharedRounds(board, [each.letters for each in rounds])),
        rounds=[(scramble(each.letters, lexicon, rng), each.answers) for each in rounds],
        total=sum(len(each.letters) for each in rounds),
        is_common=lexicon.is_common,
    )


def cache_worksheet(puzzle_file: PuzzleFile, lexicon: Lexicon) -> Worksheet:
    """A sheet that leads from the clues to the cache, and a key that shows each stage."""
    unnamed = ["First word", "Second word"] if len(puzzle_file.words) == 2 else ["The hidden word"]
    words = [
        _solved(f"{owner}’s word" if owner else heading, clues, lexicon)
        for (owner, clues), heading in zip(puzzle_file.words, unnamed, strict=True)
    ]
    working = Working([])
    if len(words) == 2:
        working = work_from_words(words[0].answer, words[1].answer, puzzle_file.formula)
    steps = working.key_steps
    if puzzle_file.formula and not steps:
        raise WordGameError(
            "This puzzle has a formula, but no key for it: a key needs two words with ten "
            "letters between them."
        )
    if puzzle_file.formula and not working.location:
        raise WordGameError(working.obstacle)
    return _render(
        "cache",
        title=puzzle_file.title or "Find the cache",
        puzzle=puzzle_file,
        words=words,
        steps=steps,
        key_working=steps and key_working(steps),
        location=working.location,
    )


def _checked_title(title: str) -> str:
    """The title on one line, without anything that cannot be printed or saved."""
    if not isinstance(title, str) or len(title) > MAX_TITLE:
        raise WordGameError(f"A title is text of at most {MAX_TITLE} characters.")
    return "".join(filter(str.isprintable, " ".join(title.split())))


def _solved(heading: str, clues: Sequence[Clue], lexicon: Lexicon, level: str = "") -> _Solved:
    proof = explain(clues)
    look_up = proof.look_up(lexicon)
    fitting = look_up.words
    if len(fitting) != 1:
        raise WordGameError(
            f"{heading} has {counted(len(fitting), 'answer')} in this dictionary, and a worksheet "
            "needs exactly one."
        )
    code = write_code(SharedPuzzle(clues)) if len(clues) <= MAX_CLUES else ""
    return _Solved(heading, level, clues, code, fitting[0], proof, look_up.text)


def _render(name: str, **context: object) -> Worksheet:
    sheet, key = (_templates().get_template(f"{name}_{part}.html") for part in ("sheet", "key"))
    return Worksheet(sheet.render(context), key.render(context))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("wordgame.teaching"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(joined=joined, sentence=sentence)
    templates.globals["alphabet"] = ascii_uppercase
    return templates
