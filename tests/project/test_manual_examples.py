"""Every example in the README and the docs works as it is printed."""

import re
import shlex
import tomllib
from itertools import takewhile

import pytest
from helpers.manual_examples import PAGES, Example, examples, run
from IPython.display import display
from matplotlib import pyplot

from wordgame.cli import argument_parser
from wordgame.formats import PuzzleFile

PAGES_WITH_PYTHON = [page for page in PAGES if any(examples("python", [page]))]
PUZZLES = [example for example in examples("toml") if "[[word]]" in example.text]
COMMANDS = [
    line.strip()
    for example in examples("sh")
    for line in example.text.replace("\\\n", " ").splitlines()
    if re.search(r"(?:^|\|)\s*wordgame\s", line)
]


def test_examples_of_each_kind_are_found():
    assert PAGES_WITH_PYTHON
    assert PUZZLES
    assert COMMANDS


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("page", PAGES_WITH_PYTHON, ids=lambda page: page.name)
def test_python_runs_and_gives_what_its_comments_claim(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pyplot.switch_backend("agg")
    # A notebook has `display` without an import.
    namespace = {"__name__": "__main__", "display": display}
    try:
        for example in examples("python", [page]):
            run(example, namespace)
    finally:
        pyplot.close("all")


@pytest.mark.parametrize(
    ("statement", "true", "false"),
    [
        ("sorted('BA')", '["A", "B"]', '["B", "A"]'),
        ("1 < 2", "True", "False"),
        ("total = 2 - 3", "-1", "1"),
        ("print(2 + 2)", "4", "5"),
        ("{1: 1, 2: 11, 3: 112}", "{1: 1, 2: 11, ...}", "{1: 1, 2: 1, ...}"),
        ("Fraction(2, 4)", "Fraction(1, 2)", "Fraction(2, 4)"),
        ("'#'", "prose, which claims nothing", '"prose"'),
    ],
)
def test_a_false_claim_is_caught(statement, true, false):
    text = f"from fractions import Fraction\n{statement}  # "
    run(Example("page.md", 7, text + true), {})
    with pytest.raises(AssertionError, match=r"page\.md:8 claims"):
        run(Example("page.md", 7, text + false), {})


@pytest.mark.parametrize("example", list(examples("toml")), ids=str)
def test_toml_parses_and_a_puzzle_opens(example):
    settings = tomllib.loads(example.text)
    if example in PUZZLES:
        puzzle = PuzzleFile.from_bytes(example.text.encode())
        assert len(puzzle.words) == len(settings["word"])


@pytest.mark.parametrize("line", COMMANDS)
def test_the_command_accepts_the_arguments(line):
    # In a synopsis, brackets mark the options that may be left out.
    words = shlex.split(re.sub(r"\[(-[^\]]*)\]", r"\1", line), comments=True)
    after = words[words.index("wordgame") + 1 :]
    arguments = list(takewhile(lambda word: word not in ("|", "<", ">", "&", "&&"), after))
    assert exit_status_of_parsing(arguments) == 0


def exit_status_of_parsing(arguments):
    try:
        argument_parser().parse_args(arguments)
    except SystemExit as stop:  # --help and --version stop too, with 0.
        return stop.code
    return 0
