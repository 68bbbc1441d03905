"""The `wordgame` command. Each subcommand is a module with a `register` function."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from wordgame.cli import lab, new, serve, site, solve, strategy, worksheet
from wordgame.errors import WordGameError

__all__ = ["main"]


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordgame", description="Play, solve and teach Word Mastermind and anagrams."
    )
    parser.add_argument("--version", action="version", version=version("wordgame"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (serve, lab, new, site, solve, worksheet, strategy):
        command.register(commands.add_parser)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    _print_in_any_encoding()
    options = argument_parser().parse_args(arguments)
    try:
        options.run(options)
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants; Python must not flush to it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (WordGameError, OSError) as error:
        print(f"wordgame: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _print_in_any_encoding() -> None:
    """A name or a title that the terminal has no letters for must not stop a command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
