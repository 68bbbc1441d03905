"""The size of a chart's text, and the room that it takes. All lengths are in points."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TypeAlias

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextToPath

# A phone draws a chart about 322 pixels wide, where this text comes to just over 11 pixels.
CHART_WIDTH = 331.2
TEXT_SIZE = 11.5
TITLE_SIZE = 12.5
LINE_SPACING = 1.2
LINE_HEIGHT = TEXT_SIZE * LINE_SPACING

Box: TypeAlias = tuple[float, float, float]


def text_width(text: str, size: float = TEXT_SIZE, *, bold: bool = False) -> float:
    """The width of the longest line in matplotlib's font, which is as wide as any page's."""
    return size * max(sum(_advance(char, bold) for char in line) for line in text.split("\n"))


def wrapped(text: str, width: float, size: float = TEXT_SIZE, *, bold: bool = False) -> str:
    """The text in lines of at most this width. A word is broken only if it fills a line."""
    lines = [""]
    for char in text:
        lines[-1] += char
        if char != " " and text_width(lines[-1], size, bold=bold) > width:
            full, _, rest = lines[-1].rpartition(" ")
            lines[-1:] = [full, rest] if full else [rest[:-1], char]
    return "\n".join(lines)


def uncrowded(boxes: Mapping[int, Box]) -> list[int]:
    """The labels that have room, the earlier for choice. Each box is left, right and height."""
    kept: dict[int, Box] = {}
    for label, (left, right, height) in boxes.items():
        if all(
            right < start or end < left or abs(height - level) > LINE_HEIGHT
            for start, end, level in kept.values()
        ):
            kept[label] = left, right, height
    return sorted(kept)


@contextmanager
def in_any_alphabet() -> Iterator[None]:
    """The page's own font draws the text, so a letter that matplotlib's lacks is no loss."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"Glyph \d+ .*missing|Matplotlib currently does not")
        yield


@cache
@in_any_alphabet()
def _advance(char: str, bold: bool) -> float:
    # Measuring each character once is far quicker than asking matplotlib about each text.
    font = FontProperties(size=100, weight="bold" if bold else "normal")
    measure = TextToPath().get_text_width_height_descent
    return (measure(f"|{char}|", font, False)[0] - measure("||", font, False)[0]) / 100
