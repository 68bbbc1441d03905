"""A line of clue text as words, numbers and assessments, without the punctuation between them."""

import re
import unicodedata
from typing import NamedTuple

from wordgame.errors import WordGameError

# A token's kind is one character, so that a pattern can describe a whole line.
WORD, BLANK, PAIR, DIGIT, NUMBER, DATE, OTHER = "WBPDNTO"

_MONTH = (
    r"(?:jan|feb|f[eé]v|m[aä]r|mrz|apr|avr|abr|ma[yi]|mei|jun|juin|jul|juil|aug|ao[uû]|ago|ene|gen)"
    r"[a-zé]{0,6}\b"
)
_TOKEN = re.compile(
    rf"""
      (?P<T>\d{{1,4}}(?P<mark>[-/.])\d\d?(?P=mark)\d{{2,4}}\b(?:[ T]\d\d?:\d\d(?::\d\d)?)?
        | \d\d?(?:-|/){_MONTH}(?:-\d{{2,4}})?
        | (?<=\W)\d\d?\.?\ (?=\w{{3,4}}\b){_MONTH}(?!\W*\d\W+\d)
        | {_MONTH}[-/]\d{{2,4}}\b | (?:jan|feb|mar|apr|may|jun|jul|aug)[-\ ]\d\d?\b(?![-/])
        | \d\d?:\d\d(?::\d\d)?\b | \d\d?[-/.]0\d\b | [34]\d{{4}}\b)
    | (?P<P>\d\ {{0,3}}(?:-{{1,3}}|[/:\\~_])\ {{0,3}}\d(?![^\W_]|[-/]\d))
    | (?P<D>\d(?:\.0)?(?![^\W_]|\.\d))
    | (?P<N>\d+(?:st|nd|rd|th)?(?![^\W_]))
    | (?P<B>\?(?:\ ?\?){{2,}} | (?<![\w*])(?:_{{4,8}}|\*{{4,8}})(?![\w*]))
    | (?P<W>[^\W\d_](?:\ [^\W\d_]){{3,7}}(?![^\W_]) | [^\W\d_]+(?:'[^\W\d_]+)?(?![^\W_])
        | [^\W\d_]{{4,8}}(?=\d\ ?[-/]\ ?\d))
    | (?P<O>[^\W_]+)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_COUNT_WORDS = {"shared": "shared|common", "placed": "placed|in place|in position"}
_SPELT_OUT = [
    re.compile(rf"\b{form.format(*order[0])}[ ,;/]{{1,3}}(?:and )?{form.format(*order[1])}\b", re.I)
    for form in (r"(?P<{0}>\d) (?:letters? )?(?:{1})", r"(?:{1})[ :=]{{1,3}}(?P<{0}>\d)")
    for order in (list(_COUNT_WORDS.items()), list(_COUNT_WORDS.items())[::-1])
]
_MARKS = str.maketrans(dict.fromkeys("−⁃˗", "-") | dict.fromkeys("⁄∕", "/") | {"’": "'", "│": "|"})
_BREAK = re.compile(r"</?(?:td|th|tr|b|i|p|br|strong|em)\b[^<>]{0,200}>|&nbsp;", re.IGNORECASE)


class Token(NamedTuple):
    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Line(NamedTuple):
    """A line's number, from 1, its text and its tokens."""

    number: int
    text: str
    tokens: tuple[Token, ...]

    @property
    def kinds(self) -> str:
        return "".join(token.kind for token in self.tokens)

    def error(self, problem: object) -> WordGameError:
        return WordGameError(f"Line {self.number}: {problem}")


def tokenized(number: int, text: str) -> Line:
    """The line, with one spelling of each dash, slash, space and digit."""
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKC", text))).translate(_MARKS)
    text = _BREAK.sub(" ", text)
    for pattern in _SPELT_OUT:
        text = pattern.sub(r"\g<shared>-\g<placed>", text)
    found = _TOKEN.finditer(text)
    return Line(number, text, tuple(Token(m.lastgroup or OTHER, m[0], m.start()) for m in found))


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Nd":
        return str(int(char))
    return {"Pd": "-", "Cf": "", "Cs": "\ufffd"}.get(category, char)
