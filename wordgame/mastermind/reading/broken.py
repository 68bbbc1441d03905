"""A line that is no clue is prose, unless it stands with clues and is written like one."""

import re

from wordgame.lexicon.alphabet import LENGTHS, its_length
from wordgame.mastermind.reading.headings import Header, is_stock
from wordgame.mastermind.reading.lines import Line
from wordgame.mastermind.reading.rows import COORDINATES, Row, cells, is_numbering, style
from wordgame.prose import excerpt

HOW = "Write each clue as a guess and two numbers, such as CRAFT 2-1."
DATE = re.compile(
    r"\d\d?[-/.] ?[^\W\d]{3}\b|\b[^\W\d]{3}-\d\d|\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d:\d\d|\b4\d{4}\b"
)
_MARKED_AS_TITLE = re.compile(r"\s*+(?:#++ |==|--).*|.*:[ *\"]*")
_TITLE = re.compile(r"[*\s]*+[^\W\d]++(?: #?\d| 1[2-9]| [^\W\d]+)?[\s*|,;]*")
_NUMBER_WORD = re.compile(r"(?i)none?|nil|nothing|zero|one|two|three|four|five|six|seven|eight|all")


def is_title(line: Line) -> bool:
    """As "CLUES" and "Round 2:" are, though CLUES and ROUND could be guesses."""
    return bool(_TITLE.fullmatch(line.text.strip("#: "))) and all(map(is_numbering, line.tokens))


def is_table_row(line: Line, header: Header) -> bool:
    """Whether the line has the header's columns, and a number in one of them."""
    row = cells(line, header)
    has_number = any(re.fullmatch(r"\d(?:\W\w{1,3})?", cell.strip()) for cell in row)
    return has_number and len(row) == len(header.labels)


def is_broken(line: Line, beside: Row) -> bool:
    """Whether the line starts or ends as a clue does, in the style of the row beside it."""
    usual = style(beside.guess)
    # G is a word in the style of the guesses.
    kinds = "".join(
        "G" if style(token[0]) == usual else kind
        for token, kind in zip(line.tokens, line.kinds, strict=True)
    )
    words = [token[0] for token in line.tokens if token.lastgroup == "W"]
    if _MARKED_AS_TITLE.fullmatch(line.text):
        return False
    if COORDINATES.search(line.text):
        return kinds.startswith("GP") or kinds.endswith("GP")
    # "Y3AST 3-3" and "3-3" end as clues do, and "Difficulty: 3/5" is in another case.
    if re.fullmatch(".{0,4}P", kinds) and all(style(word)[1:] == usual[1:] for word in words):
        return True
    # "YEAST 33" and "YEAST none" start as clues do, and "HAPPY HUNTING" is a phrase.
    if re.match("[DNW]?G" if beside.label else "[DN]?G", kinds):
        is_phrase = len(words) > 5 or (len(words) > 1 and line.text.strip(" .!").split() == words)
        return "GP" in kinds[:3] or not is_phrase or bool(_NUMBER_WORD.fullmatch(words[1]))
    # So does "yeast 3-O", in any case, but not "Stage 10" or "Found 5/6/2023".
    if re.match("W[DNO]", kinds) and len(words[0]) == len(beside.guess) and len(kinds) <= 3:
        return all(len(word) == 1 for word in words[1:]) and not (
            words[0].istitle() and is_stock(words[0])
        )
    return False


def fault_in(line: Line, header: Header) -> str:
    """What is wrong with a broken row, as exactly as that can be told."""
    if date := DATE.search(line.text):
        return (
            f"{excerpt(date[0])} looks like an assessment that a spreadsheet turned into a date "
            "or a time. Format the column as text, and type the two numbers again."
        )
    if not {*line.kinds} & {*"WO"}:
        return f"This row has no guess. {HOW}"
    if line.kinds == "WP" and len(word := line.tokens[0][0]) not in LENGTHS:
        return f"{its_length(word.upper())}, and words here have {LENGTHS[0]} to {LENGTHS[-1]}."
    for label, role, cell in zip(header.labels, header.roles, cells(line, header), strict=False):
        if role in header.order and not cell.strip()[:1].isdigit():
            return f"This row has no number under {label}."
    advice = "If it is none, delete it, or end it with a colon."
    return f"{excerpt(line.text, 60)} cannot be read as a clue. {HOW} {advice}"
