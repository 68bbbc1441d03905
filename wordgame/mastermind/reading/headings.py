"""What the lines above the clues say: what each column holds, and whose word it describes."""

import csv
import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from wordgame.mastermind.reading.tokens import PAIR, WORD, Line, tokenized

_MAX_COLUMNS = 50
_ANSWERS = (
    r"assess(?:es|ed|ments?)?|answer(?:s|ed)?|scores?|results?|responses?|repl(?:y|ies)|says|"
    r"feedback"
)
_ROLES = {
    "guess": r"guess(?:es|ed)?|words?|tr(?:y|ies)",
    "answer": _ANSWERS,
    "shared": r"shared|common|(?:correct|right) letters?|letters",
    "placed": r"placed|place|positions?|exact",
    "owner": r"owner|assessor|whose",
}
_STOCK = re.compile(
    "|".join(_ROLES.values())
    + r"|clues?|turns?|rounds?|moves?|steps?|attempts?|rows?|no|nr|number|puzzles?|title|table"
    r"|hints?|notes?|total|stage|level|page|sheet|week|game|part|first|second|third|next|last"
    r"|then|and|the|my|your|our|hidden|secret|mastermind|more|continued",
    re.IGNORECASE,
)
_EDGE = ' \t#*_|=-,;:"[]'
_OWNED = re.compile(r"(?:(?:clues )?for )?(.{1,60}?)(?:'s?) (?:hidden |secret )?word", re.I)
_NUMBERED = re.compile(
    r"(?:first|second|third|1st|2nd) (?:hidden )?word|(?:hidden )?word #?(?:[1-9A-C]|one|two)", re.I
)
_NAMED_IN_CELL = re.compile(
    rf"(?:against|vs\.?|(?:assessed|answered) by) (.+)|(.+?)(?:'s?)? (?:{_ANSWERS})", re.I
)
_NAMED_IN_LINE = re.compile(rf"\bagainst (\w+)|\b(\w+)(?:'s?)? (?:{_ANSWERS}|(?<='s )word)\b", re.I)
_GUESSER = re.compile(r"\b(\w+)(?:'s?)? guess(?:es)?\b", re.IGNORECASE)


class Heading(NamedTuple):
    """A line that starts a hidden word's clues. One that is not `sure` may be a mere title."""

    owner: str
    sure: bool


def is_stock(word: str) -> bool:
    """Whether headers and titles are apt to use this word."""
    return bool(_STOCK.fullmatch(word))


def role(cell: str) -> str:
    """What a column with this header holds: one of the keys of `_ROLES`, or ""."""
    if len(cell) > 60 or _OWNED.fullmatch(cell):
        return ""
    found = [name for name, words in _ROLES.items() if re.search(rf"(?i)\b(?:{words})\b", cell)]
    if {"shared", "placed"} <= set(found):
        return "placed" if re.search(r"(?i)\bletters\b", cell) else "answer"
    return found[-1] if found else ""


def delimiter(text: str) -> str:
    return next((mark for mark in "\t|;," if mark in text), "")


def labels(line: Line) -> list[str]:
    """The filled cells of a header, however it is spaced."""
    parts = (part.strip(_EDGE) for part in re.split(r"[\t|;,]|  ", line.text))
    found = list(islice(filter(None, parts), _MAX_COLUMNS))
    words = found[0].split() if len(found) == 1 else []
    return words if len(words) > 1 and all(map(role, words)) else found


def is_header(line: Line) -> bool:
    """Whether the line names a table's columns."""
    names = labels(line)
    is_sentence = line.text.endswith((".", "!")) or any(name.count(" ") > 4 for name in names)
    return PAIR not in line.kinds and len(names) > 1 and any(map(role, names)) and not is_sentence


def sure_heading(text: str) -> Heading | None:
    """The heading in "Clyde's word" or "Second word"."""
    text = text.strip(_EDGE)
    if _NUMBERED.fullmatch(text):
        return Heading("", sure=True)
    owned = _OWNED.fullmatch(text)
    if owned and not re.search(r"(?i)[\t|]|'s? word|^guess(?:es)?\W", owned[1]):
        return Heading(owned[1], sure=True)
    return None


def heading(lines: Sequence[Line]) -> Heading | None:
    """The last of these lines that could start a hidden word's clues, a sure one for choice."""
    possible = None
    for line in lines[::-1]:
        if sure := sure_heading(line.text):
            return sure
        if names := _assessors([line]):
            return Heading(names[0] if len(names) == 1 else "", sure=True)
        if any(not is_stock(name) for name in _GUESSER.findall(line.text)):
            return Heading("", sure=True)
        name = line.text.strip(_EDGE)
        is_name = (name[:1].isupper() and name.istitle()) or len(line.tokens) == 1
        is_short = re.fullmatch(f"{WORD}{{1,2}}.?", line.kinds) and len(labels(line)) == 1
        if is_name and is_short and not any(is_stock(token.text) for token in line.tokens):
            possible = possible or Heading(name, sure=False)
    return possible


def names_one_word(lines: Sequence[Line]) -> bool:
    """Whether the lines end in a heading such as "Ann's word", and speak of no other word."""
    headed = [line for line in lines if sure_heading(line.text) or _assessors([line])]
    return len(headed) == 1 and bool(sure_heading(lines[-1].text))


def guess_columns(lines: Sequence[Line]) -> int:
    """How many columns of guesses the header announces."""
    roles = [role(label) for label in _header_labels(lines)]
    in_last_line = re.findall(r"(?i)\bguess(?:es)?\b|\bagainst\b", lines[-1].text) if lines else []
    return max(roles.count("guess") if "answer" in roles else 0, len(in_last_line))


def two_owners(lines: Sequence[Line]) -> tuple[str, str]:
    """The owners of a table's left and right words. A word's owner is the one who assesses."""
    stacked = _header_labels(lines)
    roles = [role(label) for label in stacked]
    above = [label for line in lines for label in labels(line)][: -len(stacked) or None]
    if len(above) and len(words := above[-1].split()) == len(roles):
        above = words
    guessers = [name for line in lines[-4:] for name in _GUESSER.findall(line.text)]
    over_answers = [
        name for name, kind in zip(above[::-1], roles[::-1], strict=False) if kind == "answer"
    ]
    for names in (
        _assessors(lines[-1:]),
        _assessors(lines[-4:]),
        over_answers[::-1] if len(above) >= len(roles) - (roles.count("guess") == 1) else [],
        guessers[::-1],
        _bare_names(lines[-1]) if lines else [],
    ):
        if len(names) == 2 and names[0] != names[1] and not any(map(is_stock, names)):
            return names[0], names[1]
    return "", ""


def in_usual_order(line: Line, header: Line) -> Line:
    """A table's row as owner, guess, shared, placed, without columns such as notes or counts."""
    mark = delimiter(header.text)
    if not mark or mark not in line.text:
        roles = [role(label) for label in labels(header)]
        if roles[-2:] == ["placed", "shared"] and line.kinds.endswith("WDD"):
            *rest, placed, shared = line.tokens
            return line._replace(tokens=(*rest, shared, placed))
        return line
    names = [name.strip(_EDGE) for name in cells(header.text, mark)[:_MAX_COLUMNS]]
    roles = [role(name) for name in names]
    row = cells(line.text, mark)
    has_answers = {"answer", "shared"} & set(roles) or (not roles[0] and line.kinds[:1] == PAIR)
    if "guess" not in roles or not has_answers:
        return line
    row += [""] * (len(roles) - len(row))
    for i, name in enumerate(names):
        is_index = i < roles.index("guess") and row[i].strip().isdigit()
        if (name or is_index) and not roles[i] and PAIR not in tokenized(0, row[i]).kinds:
            row[i] = ""
    if roles.count("guess") == 1 and roles.count("shared") < 2:
        order = ["owner", "guess", "answer", "shared", "placed", ""]
        roles += [""] * (len(row) - len(roles))
        row = [row[i] for i in sorted(range(len(row)), key=lambda i: order.index(roles[i]))]
        if "owner" in roles and row[0].strip():
            row[0] += ":"
    else:
        for i in range(len(roles) - 1):
            if roles[i : i + 2] == ["placed", "shared"] and roles[i - 1] != "shared":
                row[i], row[i + 1] = row[i + 1], row[i]
    return tokenized(line.number, "\t".join(row))


def _header_labels(lines: Sequence[Line]) -> list[str]:
    """The labels nearest the clues that name columns, whether on one line or one to a line."""
    found: list[str] = []
    for line in lines[::-1]:
        row = labels(line)
        if len(row) > 1 and not found:
            return row
        if len(row) != 1 or not role(row[0]):
            break
        found.insert(0, row[0])
    return found


def _bare_names(line: Line) -> list[str]:
    """The names in "Guess | Ann | Bob", where the first label may also be blank."""
    found = labels(line)
    if len(found) == 1:
        found = found[0].split()
    if "guess" in map(role, found[:1] + found[-1:]):
        return [name for name in found if not role(name) and not is_stock(name)]
    return found if re.match(r"[\t,;]|\| *\|", line.text) and not any(map(role, found)) else []


def _assessors(lines: Sequence[Line]) -> list[str]:
    names = []
    for line in lines:
        for label in labels(line):
            if len(label) > 120:
                continue
            found = _NAMED_IN_LINE.findall(label)
            whole = _OWNED.fullmatch(label) or _NAMED_IN_CELL.fullmatch(label)
            if (
                len(found) == 1
                and whole
                and len(label.split()) <= 3
                and "guess" not in label.lower()
            ):
                found = [whole.groups("")]
            names += ["".join(name) for name in found]
    return [name for name in names if not is_stock(name)]


def cells(text: str, delimiter: str) -> list[str]:
    if '"' not in text:
        return text.split(delimiter)
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
