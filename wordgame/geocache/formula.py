"""Coordinate formulas: from letters to a place, and back."""

import re
from collections.abc import Mapping
from random import Random

from wordgame.errors import WordGameError
from wordgame.geocache.angles import angle, is_sum
from wordgame.geocache.arithmetic import digits_of, times_signs
from wordgame.geocache.key import Key, key_values
from wordgame.geocache.layout import PIECE, find_halves
from wordgame.geocache.location import Location
from wordgame.geocache.notation import Notation
from wordgame.lexicon.shipped import unprintable_words

_UNSIGNED = r"[0-9]{1,3}(?:[° ]+[0-9]{1,2})?[.,][0-9]+ ?[°']?|[0-9]{1,3}(?!,[0-9])°?"
_SIGNED_PAIR = re.compile(rf"\(?([-+]?)({_UNSIGNED})(?: *[,;/] *| +)([-+]?)({_UNSIGNED})\)?")


def locate(formula: str, key: Key) -> Location:
    """The place that a formula names. The key is ten letters for 0 to 9, or {"A": 2, ...}."""
    notation = Notation(formula)
    north, east = find_halves(notation)
    values = key_values(key)
    return Location(angle(notation, north, values), angle(notation, east, values))


def fill(formula: str, key: Key) -> str:
    """The formula with digits for its letters. Hemispheres, marks and brackets stay."""
    notation = Notation(formula)
    halves = find_halves(notation)
    values = key_values(key)
    filled = list(notation.typed)
    for half in halves:
        for part in half.parts:
            pieces = [piece.span() for piece in PIECE.finditer(notation.outline, *part)]
            for span in [part] if is_sum(notation, half, part, values) else pieces:
                crosses = times_signs(notation, *span, values)
                for i in range(*span):
                    if "A" <= notation.plain[i] <= "Z":
                        filled[i] = "×" if i in crosses else digits_of(notation, i, values)
    return "".join(filled)


def read_location(text: str) -> Location:
    """The place in plain coordinates: degrees and minutes, with seconds or not, or decimal."""
    notation = Notation(text)
    if pair := _SIGNED_PAIR.fullmatch(notation.plain.strip()):
        north, east = (
            number if re.search("[.,]", number) else f"{number.rstrip('°')}.0"
            for number in (pair[2], pair[4])
        )
        sides = ("S" if pair[1] == "-" else "N", "W" if pair[3] == "-" else "E")
        notation = Notation(f"{sides[0]} {north} {sides[1]} {east}")
    elif not re.search("[NS]", notation.plain):
        raise WordGameError(
            "Give coordinates such as N 42° 11.234 W 071° 05.678, or 42.18723, -71.09463."
        )
    halves = find_halves(notation)
    for half in halves:
        for span in half.parts:
            if letter := re.compile("[A-Z]").search(notation.plain, *span):
                raise notation.error("Plain coordinates have digits, not letters", *letter.span())
            if span in half.sums:
                raise notation.error("Plain coordinates have no arithmetic", *span)
    return Location(*(angle(notation, half, {}) for half in halves))


def write_formula(location: Location, key: Key, rng: Random) -> str:
    """A formula for the place, with letters for the last four digits of each half's minutes."""
    values = key_values(key)
    return " ".join(
        f"{side} {degrees} {minutes[0]}{_disguised(minutes[1:], values, rng)}"
        for side, degrees, minutes in location.parts
    )


def _disguised(digits: str, values: Mapping[str, int], rng: Random) -> str:
    chars = [
        rng.choice([letter for letter in sorted(values) if str(values[letter]) == digit] or [digit])
        for digit in digits
    ]
    while {"".join(chars).replace(".", ""), "".join(chars[2:])} & unprintable_words():
        shown = rng.randrange(len(chars))
        chars[shown] = digits[shown]
    return "".join(chars)
