"""The table is the run of clue lines. A broken line in it is an error; the rest is passed over."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from wordgame.errors import WordGameError
from wordgame.lexicon.spelling import LENGTHS
from wordgame.mastermind.reading.headings import is_header, is_stock, role, sure_heading
from wordgame.mastermind.reading.rows import Entry, Row, Shape, clue_rows, is_numbering, shape_of
from wordgame.mastermind.reading.tokens import BLANK, DATE, DIGIT, OTHER, PAIR, WORD, Line, Token
from wordgame.prose import excerpt

_EXAMPLE = "Write each clue as a guess and two numbers, such as CRAFT 2-1."
_MARKED_AS_HEADING = re.compile(r"\s*+(?:#++ |==|--).*|.*:[ *]*")
_NUMBER_WORD = re.compile(r"(?i)none?|nil|nothing|zero|one|two|three|four|five|six|seven|eight|all")
_TITLE = re.compile(r"\W*[^\W\d]+(?: #?(?:(?P<shared>\d)(?P<placed>\d)|\d+|[^\W\d]+))?[\s*|,;]*")
# A line with more words than this is a sentence.
_MOST_WORDS = 5


def table_rows(lines: Sequence[Line], breaks: Collection[int]) -> list[Row]:
    """A row for each line. Only those of the table have clues. `breaks` are the blank lines."""
    found = list(map(clue_rows, lines))
    filled = [i for i, rows in enumerate(found) if rows]
    sound = [i for i in filled if all(map(_is_sound, found[i][-1].entries))]
    # With no sound clue, the first that is faulty names the fault.
    shapes = Counter(_shape(found[i]) for i in sound or filled)
    usual = next((shape for shape, _ in shapes.most_common()), (0, True, False))

    def touches(i: int) -> bool:
        """Whether this line and the next have no blank one between them."""
        is_pair = 0 <= i < len(lines) - 1
        return is_pair and not any(n in breaks for n in range(lines[i].number, lines[i + 1].number))

    def is_under_header(i: int) -> bool:
        return touches(i - 1) and not found[i - 1] and is_header(lines[i - 1])

    def is_aside(i: int) -> bool:
        """As are "Example: CRAFT 2-2", "Difficulty: 3/5" and "Allow 1-2 hours."."""
        neighbours = sum(j in filled and touches(min(i, j)) for j in (i - 1, i + 1))
        if len(filled) == 1 or neighbours == 2:
            return False
        length, *case = _shape(found[i])
        is_other_length, is_other_case = length != usual[0], tuple(case) != usual[1:]
        is_top_row = neighbours and is_under_header(i)
        is_sentence = lines[i].text.endswith((".", "!"))
        if is_other_case and (is_sentence or (is_other_length and not is_top_row)):
            return True
        has_odd_label = found[i][-1].label and not any(found[j][-1].label for j in filled if j != i)
        is_unlike = has_odd_label or i < header or (is_other_length and i not in sound)
        return not neighbours and bool(is_unlike)

    header = next((i - 1 for i in filled if i and not found[i - 1] and is_header(lines[i - 1])), -1)
    inside = [i for i in filled if not is_aside(i)] or filled
    first, last = (inside[0], inside[-1]) if inside else (0, len(lines) - 1)
    rows = []
    for i, line in enumerate(lines):
        is_inside = first < i < last
        is_at_edge = (i == first - 1 and touches(i)) or (i == last + 1 and touches(last))
        is_first_row = i < first and is_under_header(i)
        if i in inside:
            rows += found[i]
            continue
        if not found[i] and (is_inside or is_at_edge or is_first_row or not inside):
            is_wedged = is_inside and touches(i - 1) and touches(i) and {i - 1, i + 1} <= {*inside}
            if _is_broken(line, lines, usual, is_inside, is_wedged or is_first_row):
                raise _unreadable(line, usual, is_in_table=bool(inside))
        rows.append(Row(line))
    return rows


def _is_sound(entry: Entry) -> bool:
    shared, placed = entry.numbers
    return len(entry.word) in LENGTHS and placed <= shared <= len(entry.word)


def _shape(rows: Sequence[Row]) -> Shape:
    return shape_of(rows[-1].entries[0].guess.text)


def _subject(line: Line, usual: Shape) -> Sequence[Token]:
    """The line from where its guess would be: after any number, and after a label's colon."""
    first, *rest = line.tokens
    if not rest or rest[0].kind != WORD:
        return line.tokens
    if first.kind != WORD:
        return rest if is_numbering(first) else line.tokens
    has_colon = ":" in line.text[first.end : rest[0].start]
    return rest if has_colon and len(rest) > 1 and shape_of(first.text) != usual else line.tokens


def _is_broken(
    line: Line, lines: Sequence[Line], usual: Shape, is_inside: bool, is_wedged: bool
) -> bool:
    """Whether a line of the table that is no clue is short, and starts as a clue does."""
    if sure_heading(line.text) or _MARKED_AS_HEADING.fullmatch(line.text):
        return False
    guess, *rest = _subject(line, usual)
    kinds = "".join(token.kind for token in rest)
    if is_wedged and re.search(f"{PAIR}|{DIGIT}{DIGIT}$", line.kinds):
        return True
    names_columns = set(line.kinds) == {WORD} and role(guess.text) and is_header(line)
    if line.kinds.count(WORD) > _MOST_WORDS or names_columns:
        return False
    if guess.kind != WORD:
        return guess.kind == PAIR or (guess.kind != BLANK and bool(re.fullmatch("[DP]+", kinds)))
    shape = shape_of(guess.text)
    if shape[0] not in ([usual[0]] if usual[0] else LENGTHS):
        return PAIR in kinds and (is_inside or shape[1:] == usual[1:])
    # STAGE and SCORE are guesses as well as headings.
    title = _TITLE.fullmatch(line.text)
    if is_stock(guess.text) and (title or (rest and all(role(token.text) for token in rest))):
        if title and title["shared"] and title["shared"] >= title["placed"]:
            return shape == usual or is_wedged
        is_series = sum(each.tokens[0].text == guess.text for each in lines) > 1
        names_a_column = bool(role(line.text)) and not is_wedged
        return is_inside and shape == usual and not (is_series or names_a_column)
    has_numbers = bool(rest) and (
        set(kinds) != {WORD} or bool(_NUMBER_WORD.fullmatch(rest[0].text))
    )
    return has_numbers or (shape == usual and (len(rest) < 3 or is_wedged))


def _unreadable(line: Line, usual: Shape, *, is_in_table: bool) -> WordGameError:
    tokens = _subject(line, usual)
    if date := next((token for token in tokens if token.kind == DATE), None):
        return line.error(
            f"{excerpt(date.text)} looks like an assessment that a spreadsheet turned into a date "
            "or a time. Format the column as text, and type the two numbers again."
        )
    if tokens[0].kind == OTHER:
        return line.error(
            f"{excerpt(tokens[0].text)} has digits in it, and a guess has only letters."
        )
    if tokens[0].kind != WORD:
        return line.error(f"This row has no guess. {_EXAMPLE}")
    if len(tokens) == 1:
        return line.error(f"{tokens[0].text.upper()} has no assessment. {_EXAMPLE}")
    advice = " If it is none, delete it, or end it with a colon." * is_in_table
    return line.error(f"{excerpt(line.text, 60)} cannot be read as a clue. {_EXAMPLE}{advice}")
