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
        help="a puzzle file, or clues as text, CSV or a spreadsheet; - for standard input; "
        "or bonnie-and-clyde",
    )
    add_words_option(parser)
    parser.add_argument(
        "--formula", metavar="TEXT", help="the coordinate formula, in place of any in the file"
    )
    parser.add_argument(
        "--blocks",
        type=lambda text: text.replace(",", " ").lower().split(),
        metavar="USES",
        help="which word each run of clue lines is for: first, second, both or neither, "
        "as in neither,first,second",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--proof", action="store_true", help="add the reasoning, step by step")
    parser.add_argument("--gpx", type=Path, metavar="FILE", help="save the place as a waypoint")
    add_force_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from wordgame.cli.solution import as_text, reading, reading_note, solution
    from wordgame.formats.puzzle_file import MAX_BYTES, PuzzleFile, load_text, puzzle_text
    from wordgame.geocache import Location, to_gpx

    writer = writer_for(options)
    if options.gpx:
        writer.check(options.gpx)
    if options.puzzle == "-":
        text = puzzle_text(sys.stdin.buffer.read(MAX_BYTES + 1))
    else:
        text = load_text(options.puzzle)
    read = reading(text, options.blocks)
    if not options.json and (note := reading_note(read)):
        # Not in the output, where a script could take a listing's coordinates for the cache's.
        print(note, file=sys.stderr)
    lexicon = chosen_lexicon(options)
    puzzle = PuzzleFile.from_text(text, options.blocks, lexicon.alphabet)
    if options.formula is not None:
        puzzle = replace(puzzle, formula=options.formula)
    solved = solution(puzzle, lexicon, read, with_proof=options.proof)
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
