"""`wordgame worksheet`: a printable sheet and its answer key."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from wordgame import formats, teaching
from wordgame.anagram.dealing import BOARDS, ROUNDS, deal
from wordgame.cli.options import AddParser, add_draw_option, add_words_option, chosen_lexicon
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.prose import counted

if TYPE_CHECKING:
    from wordgame.teaching.worksheets import Worksheet

_SHEET, _KEY, _PUZZLE_FILE = ".html", "-key.html", ".toml"


def register(add_parser: AddParser) -> None:
    parser = add_parser(
        "worksheet",
        help="make a printable worksheet and its answer key",
        description="Write a worksheet and its answer key, as HTML to print from a browser.",
    )
    kinds = parser.add_subparsers(required=True, metavar="KIND")

    puzzles = kinds.add_parser("puzzles", help="Word Mastermind puzzles, with proofs in the key")
    _add_level_option(puzzles)
    puzzles.add_argument("--count", type=int, default=4, metavar="N", help="1 to 20 (default: 4)")
    puzzles.add_argument("--length", type=int, default=5, metavar="N", help="4 to 8 (default: 5)")
    puzzles.set_defaults(make=_puzzles)

    anagrams = kinds.add_parser("anagrams", help="the rounds of an anagram game")
    anagrams.add_argument("--board", choices=BOARDS, default="five", help="(default: five)")
    anagrams.add_argument(
        "--count", type=int, default=ROUNDS, metavar="N", help=f"1 to {ROUNDS} (default: {ROUNDS})"
    )
    anagrams.set_defaults(make=_anagrams)

    cache = kinds.add_parser("cache", help="two words whose key leads to coordinates")
    source = cache.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "coordinates", nargs="?", help='where a new puzzle leads: "N 42 11.234 W 071 05.678"'
    )
    source.add_argument(
        "--puzzle", metavar="FILE", help="print this puzzle file, or bonnie-and-clyde, instead"
    )
    _add_level_option(cache)
    cache.set_defaults(make=_cache)

    for kind in (puzzles, anagrams, cache):
        _add_shared_options(kind)
    parser.set_defaults(run=run, coordinates=None, puzzle=None)


def _add_level_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", default="easy", help="easy, medium or hard (default: easy)")


def _add_shared_options(parser: argparse.ArgumentParser) -> None:
    add_words_option(parser)
    add_draw_option(parser)
    parser.add_argument("--title", default="", help="the heading of both documents")
    parser.add_argument("--seed", type=int, metavar="N", help="make the same worksheet again")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("worksheet"),
        metavar="NAME",
        help="write NAME.html and NAME-key.html (default: worksheet)",
    )
    parser.add_argument("--force", action="store_true", help="replace files that already exist")


def run(options: argparse.Namespace) -> None:
    paths = _paths(options)
    lexicon = chosen_lexicon(options)
    if options.draw_from:
        lexicon = lexicon.drawing_from(Lexicon.from_file(options.draw_from))
    seed = Random().randrange(1_000_000) if options.seed is None else options.seed
    texts = options.make(options, lexicon, Random(seed))
    for ending, path in paths.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(texts[ending], encoding="utf-8")
        print(f"Wrote {path}")
    if options.seed is None and not options.puzzle:
        print(f"To make the same again, add --seed {seed}")


def _paths(options: argparse.Namespace) -> dict[str, Path]:
    """Where each file goes. The key to a sheet that is already handed out must not be lost."""
    output: Path = options.output
    stem = output / "worksheet" if output.is_dir() else str(output).removesuffix(_SHEET)
    endings = [_SHEET, _KEY] if options.coordinates is None else [_SHEET, _KEY, _PUZZLE_FILE]
    paths = {ending: Path(f"{stem}{ending}") for ending in endings}
    for path in paths.values():
        if path.exists() and not options.force:
            raise WordGameError(
                f"{path} already exists. Choose another name with --output, or add --force."
            )
    return paths


def _puzzles(options: argparse.Namespace, lexicon: Lexicon, rng: Random) -> dict[str, str]:
    made = teaching.make_puzzles(options.count, options.level, lexicon, rng, length=options.length)
    return _texts(teaching.puzzle_worksheet(made, lexicon, title=options.title))


def _anagrams(options: argparse.Namespace, lexicon: Lexicon, rng: Random) -> dict[str, str]:
    if not 1 <= options.count <= ROUNDS:
        raise WordGameError(f"A worksheet has 1 to {ROUNDS} rounds, not {options.count:,}.")
    rounds = deal(options.board, lexicon, rng)[: options.count]
    if len(rounds) < options.count:
        print(f"These words make only {counted(len(rounds), 'round')}.")
    return _texts(
        teaching.anagram_worksheet(options.board, rounds, lexicon, rng, title=options.title)
    )


def _cache(options: argparse.Namespace, lexicon: Lexicon, rng: Random) -> dict[str, str]:
    if options.coordinates is None:
        puzzle = formats.load_puzzle(options.puzzle)
    else:
        puzzle = teaching.make_cache_puzzle(options.coordinates, options.level, lexicon, rng)
    puzzle = replace(puzzle, title=options.title or puzzle.title)
    return _texts(teaching.cache_worksheet(puzzle, lexicon)) | {_PUZZLE_FILE: puzzle.to_text()}


def _texts(worksheet: "Worksheet") -> dict[str, str]:
    return {_SHEET: worksheet.sheet, _KEY: worksheet.key}
