"""Sorts the rows under one heading into the clues of one hidden word, or of two side by side."""

import re
from collections.abc import Sequence

from wordgame.mastermind.reading.rows import Entry, Row
from wordgame.mastermind.reading.tokens import BLANK

_WHICH = "It is not clear which of the two words this clue is for."


def columns(
    rows: Sequence[Row], *, announced: int, expect_one: bool, names_one: bool
) -> list[list[Entry]]:
    """One list of entries for each word.

    The header `announced` that many columns of guesses, and `names_one` word or does not.
    """
    entries = [entry for row in rows for entry in row.entries]
    # Where one word is meant, a guess with two assessments is a slip, and no second column.
    if (expect_one or names_one) and announced < 2 and len(entries) == len(rows):
        return [entries]
    full = [row.entries for row in rows if len(row.entries) == 2]
    for row in rows:
        if len(row.entries) > 2 and _is_table_row(row.entries) and len(rows) > 1:
            raise row.line.error(
                "This row has more than two clues, and a puzzle hides one word or two."
            )
    if any(len(row.entries) > 2 for row in rows) or not full:
        return _alternating(entries) if announced == 2 or _is_doubled(entries) else [entries]
    if announced == 2 or any(map(_is_table_row, full)) or _is_doubled(entries):
        return _side_by_side(rows, full[0])
    if len(full) == 1 or (expect_one and _gap(*full[0]).strip()):
        return [entries]
    if not _gap(*full[0]).strip():
        return _side_by_side(rows, full[0])
    if len(full) < len(rows):
        return [entries]
    raise rows[0].line.error(
        "With two clues on each line, this could be one hidden word or two. For one, put each "
        "clue on its own line. For two, put | between the columns."
    )


def _gap(left: Entry, right: Entry) -> str:
    """What stands between two clues of one line."""
    return left.line.text[left.end : right.guess.start]


def _is_table_row(entries: Sequence[Entry]) -> bool:
    """Whether the clues stand in cells, as opposed to a list such as "CRAFT 2-2, CRUMB 1-0"."""
    left, right = entries[:2]
    inside, gap = left.line.text[left.guess.end : left.start], _gap(left, right)
    if left.guess == right.guess or re.search(r"\t|\||^   ", gap):
        return True
    return any(mark in gap and mark in inside for mark in ",;")


def _is_doubled(entries: Sequence[Entry]) -> bool:
    """Whether the clues come in twos that no single hidden word could have given."""
    if len(entries) < 4 or len(entries) % 2:
        return False
    pairs = list(zip(entries[::2], entries[1::2], strict=True))
    left, right = pairs[-1]
    if left.ends_game and right.ends_game and (left.word != right.word or left.guess.kind == BLANK):
        return True
    same_guesses = all(left.word == right.word for left, right in pairs)
    return same_guesses and any(left.numbers != right.numbers for left, right in pairs)


def _alternating(entries: Sequence[Entry]) -> list[list[Entry]]:
    """The columns of a table that has lost its rows."""
    sides: list[list[Entry]] = [[], []]
    turn = 0
    for entry in entries:
        if _is_over(sides[turn]):
            turn = 1 - turn
        sides[turn].append(entry)
        turn = 1 - turn
    if len(sides[0]) != len(sides[1]) and not any(map(_is_over, sides)):
        raise entries[-1].line.error(f"{_WHICH} The table seems to have lost a cell.")
    return sides


def _side_by_side(rows: Sequence[Row], model: Sequence[Entry]) -> list[list[Entry]]:
    sides: list[list[Entry]] = [[], []]
    for row in rows:
        if len(row.entries) == 2:
            model = row.entries
            sides[0].append(model[0])
            sides[1].append(model[1])
        else:
            sides[_side(row.entries[0], model, sides)].append(row.entries[0])
    return sides


def _side(entry: Entry, model: Sequence[Entry], sides: Sequence[Sequence[Entry]]) -> int:
    """The column of a clue that is alone in its row."""
    left, right = model
    if _is_over(sides[0]) != _is_over(sides[1]):
        return int(_is_over(sides[0]))
    if left.cell != right.cell and entry.cell in (left.cell, right.cell):
        return int(entry.cell == right.cell)
    if entry.guess.start > left.start:
        return 1
    if entry.guess.kind == BLANK or (
        left.guess != right.guess and _gap(left, right).startswith("   ")
    ):
        return 0
    raise entry.line.error(f"{_WHICH} Mark the empty cells with |.")


def _is_over(side: Sequence[Entry]) -> bool:
    return bool(side) and side[-1].ends_game
