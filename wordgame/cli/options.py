"""What the subcommands share."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import DRAW_VARIABLE, WORDS_VARIABLE

AddParser: TypeAlias = Callable[..., argparse.ArgumentParser]


def add_words_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words", type=Path, metavar="FILE", help="a word list to use as the dictionary"
    )


def chosen_lexicon(options: argparse.Namespace) -> Lexicon:
    return Lexicon.from_file(options.words) if options.words else Lexicon.default()


def add_draw_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--draw-from",
        type=Path,
        metavar="FILE",
        help="a word list to draw from, such as this week's spellings; the dictionary still judges",
    )


def pass_words_to_kernels(options: argparse.Namespace) -> None:
    """Name the chosen lists in the environment that kernels inherit, if they can be read."""
    for variable, path in ((WORDS_VARIABLE, options.words), (DRAW_VARIABLE, options.draw_from)):
        if path:
            print(f"Read {len(Lexicon.from_file(path)):,} words from {path}.")
            os.environ[variable] = str(path.resolve())
