"""Text as numbered lines of words, numbers and assessments, without the punctuation between."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.prose import excerpt

MAX_LINES = 2_000
MAX_CHARACTERS = 50_000

# A token's kind is one letter, so that a pattern can describe a line: "1. CRAFT 2-1" is DWP.
_TOKEN = re.compile(
    r"""
      (?P<P>\d\ {0,3}(?:-{1,3}|[/:\\~_])\ {0,3}\d(?![^\W_]|[-/]\d))       # a pair, as 2-1
    | (?P<D>\d(?:\.0)?(?![^\W_]|\.\d))                                    # a digit
    | (?P<N>\d+(?:st|nd|rd|th)?(?![^\W_]))                                # another number
    | (?P<B>\?(?:\ ?\?){2,} | (?<![\w*])(?:_{4,8}|\*{4,8})(?![\w*]))      # a blank, as ?????
    | (?P<W>[^\W\d_](?:\ [^\W\d_]){3,7}(?![^\W_])                         # a word, s p a c e d
        | [^\W\d_]+(?:'[^\W\d_]+)?(?![^\W_]) | [^\W\d_]{4,8}(?=\d[-/]\d)) # or not
    | (?P<O>[^\W_]+)                                                      # anything else
    """,
    re.VERBOSE,
)
_COUNTS = [("shared", "shared|common"), ("placed", "placed|in place|in position")]
_SPELT_OUT = [
    re.compile(rf"(?i)\b{form.format(*one)}[ ,;/]{{1,3}}(?:and )?{form.format(*other)}\b")
    for form in (r"(?P<{}>\d) (?:letters? )?(?:{})", r"(?:{1})[ :=]{{1,3}}(?P<{0}>\d)")
    for one, other in (_COUNTS, _COUNTS[::-1])
]
_MARKS = str.maketrans("−⁃˗⁄∕’│", "---//'|")
_HTML = re.compile(r"(?i)</?(?:td|th|tr|b|i|p|br|strong|em)\b[^<>]{0,200}>|&nbsp;")


class Line(NamedTuple):
    """`number` counts from 1. A row that was pasted one cell to a line runs on to `last`."""

    number: int
    last: int
    typed: str
    text: str
    tokens: Sequence[re.Match[str]]
    kinds: str

    def reworded(self, text: str) -> "Line":
        return _line(self.number, self.last, self.typed, text)


def read_lines(text: str) -> list[Line]:
    """The lines that hold a letter or a digit."""
    if not isinstance(text, str):
        raise WordGameError(f"Clues are read from text, and {excerpt(text)} is not text.")
    if len(text) > MAX_CHARACTERS:
        raise WordGameError(f"This is too long. The limit is {MAX_CHARACTERS:,} characters.")
    lines = [_line(n, n, typed, _plain(typed)) for n, typed in enumerate(text.splitlines(), 1)]
    lines = [line for line in lines if line.tokens]
    if len(lines) > MAX_LINES:
        raise WordGameError(f"This is too long. The limit is {MAX_LINES:,} lines.")
    return list(_unstacked(lines))


def _line(number: int, last: int, typed: str, text: str) -> Line:
    tokens = list(_TOKEN.finditer(text))
    return Line(number, last, typed, text, tokens, "".join(t.lastgroup or "" for t in tokens))


def _plain(text: str) -> str:
    """The text with one spelling of each dash, slash, space, digit and assessment."""
    if not text.isascii():
        text = "".join(map(_plain_character, unicodedata.normalize("NFKC", text)))
    # A spreadsheet pads every row to the width of the widest.
    text = _HTML.sub(" ", text.translate(_MARKS)).rstrip(" \t,;")
    for pattern in _SPELT_OUT:
        text = pattern.sub(r"\g<shared>-\g<placed>", text)
    return text


def _plain_character(char: str) -> str:
    category = unicodedata.category(char)
    return str(int(char)) if category == "Nd" else {"Pd": "-", "Cf": ""}.get(category, char)


def _unstacked(lines: Sequence[Line]) -> Iterator[Line]:
    """Joins a guess to the assessments below it, for tables that paste one cell to a line."""
    kinds = "".join(line.kinds if len(line.kinds) == 1 else "-" for line in lines)
    for found in re.finditer("[DN]?[WB](?:PP?|DDDD|DD)|.", kinds):
        cells = lines[slice(*found.span())]
        text = "\t".join(cell.tokens[0][0] for cell in cells)
        yield _line(cells[0].number, cells[-1].last, text, text) if cells[1:] else cells[0]
