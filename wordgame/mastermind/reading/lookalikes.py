"""STAGE, SCORE and ROUND are guesses as well as headings. This tells which one a line means."""

import re
from collections import Counter
from collections.abc import Sequence

from wordgame.mastermind.reading.headings import delimiter, is_stock, role
from wordgame.mastermind.reading.style import Style
from wordgame.mastermind.reading.tokens import DIGIT, NUMBER, WORD, Line, Token

_COUNTED = re.compile(
    r"(?i)guess|clue|turn|round|move|step|attempt|number|puzzle|table|hint|note|stage|level|page"
    r"|sheet|week|game|part"
)
_TITLE = re.compile(r"(?i)guess|puzzle|word|\w+[^s]s")
_CONNECTIVE = re.compile(r"(?i)first|second|third|next|last|then|guess|your|word")
_NUMBER_WORD = r"(?:no|none|nil|nothing|zero|one|two|three|four|five|six|seven|eight|all|to|and)"
# What may be left of an assessment: a few numbers or marks, and no other word.
_REMAINS = re.compile(
    rf"(?i)(?:[\W_]*+(?:[^\W\d_]?\d\w*+|[^\W\d_]\b|{_NUMBER_WORD}\b|shared|placed)){{0,6}}[\W_]*+"
)
_ONE_NUMBER = re.compile(r"[ #]++(\d{1,3})[ *=#.]*+")
_NUMBERED_LINE = re.compile(r"\W*+([^\W\d]++)[ #]++(\d{1,3})\b(?![-/]\d)")
_MARKED_AS_HEADING = re.compile(r"\s*+(?:#++ |==|--)|.*:[ *]*$")


class Lookalikes:
    """Judges the header words of one text that have the length and case of its guesses."""

    def __init__(self, lines: Sequence[Line], clue_lines: Sequence[int], style: Style) -> None:
        self._lines, self._style = lines, style
        self._clue_lines = frozenset(clue_lines)
        self._first, self._last = clue_lines[0], clue_lines[-1]
        self._uses = Counter(token.text.upper() for line in lines for token in line.tokens)
        numbered = filter(None, (_NUMBERED_LINE.match(line.text) for line in lines))
        self._numbered = {(found[1].upper(), int(found[2])) for found in numbered}

    def broken_guess(self, index: int) -> Token | None:
        """The header word that starts this line, if it is likelier the guess of a broken clue."""
        line = self._lines[index]
        guess = _subject(line)
        if not guess or not is_stock(guess.text) or _MARKED_AS_HEADING.match(line.text):
            return None
        after = line.text[guess.end :]
        if guess == line.tokens[-1]:
            is_title = "?" not in after and self._is_title(index)
            return guess if self._style.resembles(guess.text) and not is_title else None
        number = _ONE_NUMBER.fullmatch(after)
        is_run_together = bool(number and _is_assessment(number[1], len(guess.text)))
        any_case = guess.text.islower() or (is_run_together and index > self._first)
        if not self._style.resembles(guess.text, any_case=any_case):
            return None
        if not number:
            return guess if _is_broken_assessment(line, guess) else None
        if self._counts(guess.text, int(number[1]), index):
            return None
        could_be_clue = is_run_together or int(number[1]) <= len(guess.text)
        return guess if could_be_clue or self._first < index < self._last else None

    def has_stray_guess(self, line: Line, gap: Sequence[Token]) -> bool:
        """Whether what seems to number a clue, as in "ROUND 2 CRAFT 2-1", is a broken clue."""
        for token in gap:
            is_lookalike = is_stock(token.text) and self._style.resembles(token.text)
            if not is_lookalike or self._uses[token.text.upper()] > 1:
                continue
            after = line.text[token.end :]
            is_label = re.match(r"[ #]*+(?:\d++ *+)?:|[ #]++1\b| [^\W\d]++ *+:", after)
            leads_on = _CONNECTIVE.fullmatch(token.text) and re.match(r" [^\W\d]", after)
            counts = _COUNTED.fullmatch(token.text) and re.match(r" \d [^\W\d]", after)
            if not (is_label or leads_on or (counts and token == line.tokens[0])):
                return True
        return False

    def _is_title(self, index: int) -> bool:
        """Whether a word alone on its line is part of a stacked header, or heads what follows."""
        lines = self._lines
        near = {i for i in (index - 1, index + 1) if 0 <= i < len(lines)} - self._clue_lines
        if any(set(lines[i].kinds) == {WORD} and role(lines[i].text) for i in near):
            return True
        has_room = index == 0 or index + 1 in near or (index - 1 in near and index < self._last)
        return has_room and bool(_TITLE.fullmatch(lines[index].tokens[-1].text))

    def _counts(self, word: str, number: int, index: int) -> bool:
        """Whether this is one of a series such as ROUND 1, ROUND 2."""
        neighbours = {(word.upper(), number - 1), (word.upper(), number + 1)}
        opens_series = number == 1 and index < self._first
        return bool(_COUNTED.fullmatch(word) and (opens_series or neighbours & self._numbered))


def _subject(line: Line) -> Token | None:
    """The word that stands where a guess would: after any number, or after a label's colon."""
    words = [token for token in line.tokens if token.kind == WORD]
    if len(words) > 1 and ":" in line.text[words[0].end : words[1].start]:
        return words[1] if len(words[1].text) > 3 else words[0]
    before = line.tokens[: line.tokens.index(words[0])] if words else ()
    return words[0] if words and all(t.kind in (DIGIT, NUMBER) for t in before) else None


def _is_assessment(digits: str, length: int) -> bool:
    return len(digits) == 2 and int(digits[1]) <= int(digits[0]) <= length


def _is_broken_assessment(line: Line, guess: Token) -> bool:
    after = line.text[guess.end :]
    rest = line.tokens[line.tokens.index(guess) + 1 :]
    if all(token.kind != WORD for token in rest):
        return True
    # "GUESS,A,B" names two players, and "ROUND ONE" counts.
    has_columns = delimiter(after) or all(role(token.text) for token in rest)
    names_columns = has_columns and all(token.kind == WORD for token in rest)
    is_counted = len(rest) == 1 and _COUNTED.fullmatch(guess.text)
    return bool(_REMAINS.fullmatch(after)) and not names_columns and not is_counted
