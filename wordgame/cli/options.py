"""What the subcommands share."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeAlias

from wordgame.files import Writer
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import DRAW_VARIABLE, WORDS_VARIABLE
from wordgame.lexicon.reading import MAX_BYTES, WordReading, read_words
from wordgame.lexicon.reading.files import read_bytes

AddParser: TypeAlias = Callable[..., argparse.ArgumentParser]


def add_force_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace files that already exist")


def writer_for(options: argparse.Namespace) -> Writer:
    """A writer that spares every file which the command was given to read."""
    given = filter(None, map(vars(options).get, ("words", "draw_from", "list", "puzzle")))
    standard_input = 0
    files = (standard_input if name == "-" else Path(name).expanduser() for name in given)
    return Writer(options.force).reading(files)


def add_words_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words", type=Path, metavar="FILE", help="a word list to use as the dictionary"
    )


def chosen_lexicon(options: argparse.Namespace) -> Lexicon:
    """The dictionary: the list given to --words, or else the shipped one."""
    return _read_aloud(options.words).lexicon() if options.words else Lexicon.default()


def add_draw_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--draw-from",
        type=Path,
        metavar="FILE",
        help="a word list to draw from, such as this week's spellings; the dictionary still judges",
    )


def lexicon_to_draw_from(options: argparse.Namespace) -> Lexicon:
    """The chosen lexicon, drawing from the list given to --draw-from if there is one."""
    lexicon = chosen_lexicon(options)
    if options.draw_from in (None, options.words):
        return lexicon
    return lexicon.drawing_from(_read_aloud(options.draw_from).lexicon())


def pass_words_to_pages(options: argparse.Namespace) -> None:
    """Name the chosen lists in the environment that pages inherit, if they can be read."""
    read_once = cache(_read_aloud)
    for variable, path in ((WORDS_VARIABLE, options.words), (DRAW_VARIABLE, options.draw_from)):
        if path:
            print(f"Read {len(read_once(path).words):,} words from {path}.")
            os.environ[variable] = str(path.expanduser().resolve())


def _read_aloud(path: Path) -> WordReading:
    """Read a list and say what was left out, on standard error so that JSON stays clean."""
    reading = read_words(read_bytes(path, MAX_BYTES), path.name)
    print(reading.summary, file=sys.stderr)
    return reading
