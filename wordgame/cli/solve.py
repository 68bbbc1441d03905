"""`wordgame solve`: a puzzle's words, key and coordinates, in a terminal."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from wordgame.cli.options import (
    AddParser,
    add_force_option,
    add_words_option,
    chosen_lexicon,
    writer_for,
)
from wordgame.errors import WordGameError


def register(add_parser: AddParser) -> None:
    parser = add_parser(
        "solve",
        help="solve a puzzle file or a list of clues",
        description="Find the hidden words of a puzzle, and its coordinates if it has a formula.",
    )
    parser.add_argument(
        "puzzle",
        metavar="FILE",
        help="a puzzle file, or clues as text, CSV or xlsx; - for standard input; "
        "or bonnie-and-clyde",
    )
    add_words_option(parser)
    parser.add_argument(
        "--formula", metavar="TEXT", help="the coordinate formula, in place of any in the file"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--proof", action="store_true", help="add the reasoning, step by step")
    parser.add_argument("--gpx", type=Path, metavar="FILE", help="save the place as a waypoint")
    add_force_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from wordgame.cli.solution import as_text, passed_over_note, solution
    from wordgame.formats.puzzle_file import (
        MAX_BYTES,
        PuzzleFile,
        lines_passed_over,
        listed_formulas,
        puzzle_bytes,
    )
    from wordgame.geocache import Location, to_gpx

    writer = writer_for(options)
    if options.gpx:
        writer.check(options.gpx)
    is_piped = options.puzzle == "-"
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if is_piped else puzzle_bytes(options.puzzle)
    puzzle = PuzzleFile.from_bytes(data)
    if options.formula is not None:
        puzzle = replace(puzzle, formula=options.formula)
    passed_over = lines_passed_over(data)
    if passed_over and not options.json:
        # Not in the output, where a script could take a listing's coordinates for the cache's.
        print(passed_over_note(passed_over), file=sys.stderr)
    solved = solution(
        puzzle,
        chosen_lexicon(options),
        with_proof=options.proof,
        formulas=listed_formulas(data),
        passed_over=passed_over,
    )
    print(json.dumps(solved, indent=2) if options.json else as_text(solved), flush=True)
    if solved["error"]:
        raise WordGameError(solved["error"])
    if options.gpx:
        if solved["formulas_to_choose"]:
            raise WordGameError("A waypoint needs one formula. Choose it with --formula.")
        if not (place := solved["location"]):
            raise WordGameError("A waypoint needs a formula, and one answer for each of two words.")
        location = Location(place["latitude"], place["longitude"])
        writer.write(options.gpx, to_gpx(location, puzzle.title))
