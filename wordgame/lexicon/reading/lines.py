"""One line of a word list: its words, and whether it is an entry, a row of words or a title."""

import csv
import re
from enum import Enum, auto

# Bullets, quotes, and the marks that Scrabble programs put after a word.
_EDGE = " \t.!?:\"'“”‘’«»()[]{}<>*_`~#+$^=•·▪◦●○■□☐✓✔→-–—…™®\uf0b7"
_ASIDE = re.compile(r"(?<=[^\W\d_]) *+(?:\([^()]{0,200}\)|\[[^\[\]]{0,200}\])")
_NUMBERING = re.compile(r"(?<![^\s,;])(?:\d{1,6}[.)]|\(?[a-z]\)|[a-z]\.(?=\s))(?=\s*[^\W\d_])")
_CELL_BREAK = re.compile(r"[\t,;|/•·、，]|  ")
_TOKEN = re.compile(r"[^\s,;|/•·、，:=–—]+")
_DEFINED = re.compile(r"\S+(?: ?[:=–—]| -+ |- ) *\S")
_COMMENT = re.compile(r"\s*(?:#(?!\d)|//|sep=.$)")
_LITTLE_WORDS = re.compile(
    r"(?i)(?<![\w'-])(?:an?|the|to|of|or|in|on|at|by|for|from|with|that|this|is|are|was|not|as|it"
    r"|be|my|our|too|very|who|which|when|[nv]|adj|adv|noun|verb|adjective|adverb)(?![\w'-])"
)
TITLE_WORDS = re.compile(
    r"(?i)\b(?:spellings?|words?|wordlist|lists?|weeks?|vocab(?:ulary)?|unit|lesson|grade|year|"
    r"term|class|group|set|level|page|test|name|date|total|homework|dictionary|export(?:ed)?|"
    r"copyright|mrs?|ms|miss|challenge|bonus)\b"
)
_LABEL = re.compile(r"(?i)[a-z] \d|^(?:words|spellings|(?:mon|tues|wednes|thurs|fri)day)$")


class Shape(Enum):
    EMPTY = auto()  # 12, or -----
    SINGLE = auto()  # 1. alert (adj.)
    CELLS = auto()  # alert, crypt, later
    SPACED = auto()  # alert crypt later
    DEFINED = auto()  # alert: quick to notice
    SENTENCE = auto()  # alert quick to notice
    TITLE = auto()  # Week 3


def tokens(text: str) -> list[str]:
    """The line's words as written, without numbers, bullets and the punctuation around them."""
    if text.isalpha():
        return [text]
    found = (token[0].strip(_EDGE) for token in _TOKEN.finditer(_NUMBERING.sub(" ", text)))
    return [token for token in found if token.isalpha() or any(map(str.isalpha, token))]


def without_asides(text: str) -> str:
    """The text without what follows a word in brackets, such as its part of speech."""
    return _ASIDE.sub("", text) if "(" in text or "[" in text else text


def without_label(text: str) -> str:
    """The words in "Week 3: alert, crypt"."""
    label, colon, rest = text.partition(":")
    if not colon or len(label) > 60 or not tokens(rest[:500]):
        return text
    words = tokens(label)
    is_label = len(words) > 1 or _LABEL.search(label.strip())
    return rest if is_label and _plain_shape(rest[:500]) in (Shape.CELLS, Shape.SPACED) else text


def cells(text: str, delimiter: str) -> list[str]:
    """The cells of a table's row."""
    if '"' not in text or len(text) > csv.field_size_limit():
        return text.split(delimiter)
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def shape(text: str) -> Shape:
    """What a line looks like, taken by itself."""
    if text.isalpha():
        return Shape.SINGLE
    if _COMMENT.match(text):
        return Shape.TITLE
    return _plain_shape(without_label(text)[:500])


def _plain_shape(text: str) -> Shape:
    bare = _NUMBERING.sub(" ", without_asides(text)).strip(_EDGE.replace(":", ""))
    words = tokens(bare)
    if not words:
        return Shape.EMPTY
    parts = [part for part in map(tokens, _CELL_BREAK.split(bare)) if part]
    is_numbered = all(re.search(rf"{re.escape(part[-1])}:? \d", bare) for part in parts)
    if bare.rstrip(",;\t").endswith(":") and len(parts) == 1:
        return Shape.TITLE
    if is_numbered and all(TITLE_WORDS.search(part[-1]) for part in parts):
        return Shape.TITLE
    if len(words) == 1:
        return Shape.SINGLE
    is_headword = words[0].isupper() and words[1].islower()
    if _DEFINED.match(bare, max(0, bare.find(words[0]))) or (is_headword and len(parts) == 2):
        return Shape.DEFINED
    phrases = [part for part in parts if len(part) > 1 and "and" not in part[:2]]
    if len(parts) > 1 and len(phrases) <= len(parts) // 4:
        return Shape.CELLS
    if len(parts) > 1 and len(parts[0]) == 1:
        return Shape.DEFINED
    if is_headword or (_LITTLE_WORDS.search(" ".join(words[1:])) and len(words) < 60):
        return Shape.SENTENCE
    return Shape.SPACED


def has_count(text: str) -> bool:
    """Whether the line is a word and a number, as both "alert 230" and "Week 3" are."""
    return bool(re.fullmatch(r"[^\W\d_]+:? \d[\d,.]*", text))


def starts_like_prose(text: str) -> bool:
    return bool(_LITTLE_WORDS.match(text.lstrip(_EDGE)))
