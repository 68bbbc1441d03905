"""The workbook's pages, in reading order."""

import json
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias


class Page(NamedTuple):
    name: str
    title: str
    group: str
    summary: str

    @property
    def file(self) -> str:
        return f"{self.name}.ipynb"


_MASTERMIND, ANAGRAMS, _MAKE = "Two numbers", "Anagrams", "Make it yours"

PAGES = (
    Page(
        "word-mastermind",
        "Word Mastermind",
        _MASTERMIND,
        "Find a hidden word from two numbers. Play the computer, a friend, or alone.",
    ),
    Page(
        "bonnie-and-clyde",
        "Bonnie and Clyde",
        _MASTERMIND,
        "Seven clues, two words, one geocache. Follow the deduction to the coordinates.",
    ),
    Page(
        "new-puzzles",
        "New puzzles",
        _MASTERMIND,
        "Fresh pencil puzzles at three levels, each with one answer and a proof.",
    ),
    Page(
        "best-guess",
        "The best guess",
        _MASTERMIND,
        "What makes a guess good? Split the words, rank the openers, race the strategies.",
    ),
    Page(
        "your-own-strategy",
        "Your own strategy",
        _MASTERMIND,
        "Start from the simplest plan, see where it loses, and make it better.",
    ),
    Page(
        "anagram-game",
        "Anagram game",
        ANAGRAMS,
        "Ten rounds of five tiles. Any real word is right.",
    ),
    Page(
        "anagram-puzzle",
        "Anagram puzzle",
        ANAGRAMS,
        "Six to eight tiles, and a method for taking them on.",
    ),
    Page("word-scramble", "Word scramble", ANAGRAMS, "Five to eight tiles, against the clock."),
    Page(
        "spelling-board",
        "Spelling board",
        ANAGRAMS,
        "This week's spellings as tiles, in any alphabet, with their meanings.",
    ),
    Page(
        "anagram-sets",
        "Anagram sets",
        ANAGRAMS,
        "Which letters spell several words, and how often a game meets them.",
    ),
    Page(
        "fair-shuffles",
        "Fair shuffles",
        ANAGRAMS,
        "Why a plain shuffle gives the game away, and what to do about it.",
    ),
    Page(
        "your-own-puzzle",
        "Your own puzzle",
        _MAKE,
        "Paste other clues, load other words, and work out other coordinates.",
    ),
    Page(
        "teachers-desk",
        "Teacher's desk",
        _MAKE,
        "Make worksheets and games for a class, hand them out, and see the results.",
    ),
)


def page_named(name: str) -> Page:
    return next(page for page in PAGES if page.name == name)


class Cell(NamedTuple):
    number: int
    is_code: bool
    source: str
    attachments: dict[str, Any]


class Output(NamedTuple):
    """A widget's `text` is its id, and its `placeholder` is HTML to show until it runs."""

    kind: Literal["widget", "markdown", "html", "error"]
    text: str
    placeholder: str = ""


# By the number of the cell.
Outputs: TypeAlias = dict[int, list[Output]]


def published_cells(notebook: Path) -> list[Cell]:
    """The prose and the code, but for what is tagged `lab-only`."""
    cells = json.loads(notebook.read_text("utf-8"))["cells"]
    return [
        Cell(number, kind == "code", "".join(cell["source"]), cell.get("attachments", {}))
        for number, cell in enumerate(cells)
        if (kind := cell["cell_type"]) != "raw"
        and "lab-only" not in cell["metadata"].get("tags", ())
    ]


def read_outputs(text: str) -> Outputs:
    """Outputs from their JSON."""
    return {int(cell): [Output(*each) for each in row] for cell, row in json.loads(text).items()}
