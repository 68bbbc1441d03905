"""Coordinate formulas: from letters to a place, and back."""

import re
from collections.abc import Mapping
from fractions import Fraction
from random import Random

from wordgame.errors import WordGameError
from wordgame.geocache.arithmetic import bracket_value, digits_of, times_signs
from wordgame.geocache.key import Key, key_values
from wordgame.geocache.layout import PIECE, Half, Span, find_halves
from wordgame.geocache.location import DEGREE_LIMITS, Location
from wordgame.geocache.notation import Notation
from wordgame.lexicon.shipped import unprintable_words

_USUAL_DECIMALS = 3
_UNSIGNED = r"[0-9]{1,3}(?:[° ]+[0-9]{1,2})?[.,][0-9]+ ?[°']?|[0-9]{1,3}(?!,[0-9])°?"
_SIGNED_PAIR = re.compile(rf"\(?([-+]?)({_UNSIGNED})(?: *[,;/] *| +)([-+]?)({_UNSIGNED})\)?")


def locate(formula: str, key: Key) -> Location:
    """The place that a formula names. The key is ten letters for 0 to 9, or {"A": 2, ...}."""
    notation = Notation(formula)
    north, east = find_halves(notation)
    values = key_values(key)
    return Location(_angle(notation, north, values), _angle(notation, east, values))


def fill(formula: str, key: Key) -> str:
    """The formula with digits for its letters. Hemispheres, marks and brackets stay."""
    notation = Notation(formula)
    halves = find_halves(notation)
    values = key_values(key)
    filled = list(notation.typed)
    for half in halves:
        for start, end in filter(None, (*half.units, half.decimals)):
            for piece in PIECE.finditer(notation.outline, start, end):
                crosses = times_signs(notation, *piece.span(), values)
                for i in range(*piece.span()):
                    if "A" <= notation.plain[i] <= "Z":
                        filled[i] = "×" if i in crosses else digits_of(notation, i, values)
    return "".join(filled)


def read_location(text: str) -> Location:
    """The place in plain coordinates: degrees and minutes, with seconds or not, or decimal."""
    notation = Notation(text)
    if pair := _SIGNED_PAIR.fullmatch(notation.plain.strip()):
        north, east = (
            angle if re.search("[.,]", angle) else f"{angle.rstrip('°')}.0"
            for angle in (pair[2], pair[4])
        )
        sides = ("S" if pair[1] == "-" else "N", "W" if pair[3] == "-" else "E")
        notation = Notation(f"{sides[0]} {north} {sides[1]} {east}")
    elif not re.search("[NS]", notation.plain):
        raise WordGameError(
            "Give coordinates such as N 42° 11.234 W 071° 05.678, or 42.18723, -71.09463."
        )
    halves = find_halves(notation)
    for half in halves:
        for span in filter(None, (*half.units, half.decimals)):
            if letter := re.compile("[A-Z]").search(notation.plain, *span):
                raise notation.error("Plain coordinates have digits, not letters", *letter.span())
    return Location(*(_angle(notation, half, {}) for half in halves))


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


def _angle(notation: Notation, half: Half, values: Mapping[str, int]) -> float:
    angle = Fraction(0)
    limit = DEGREE_LIMITS[half.axis]
    for power, span in enumerate(half.units):
        number = int("".join(_pieces(notation, span, values)))
        shown = str(number) if number < 10**9 else "over a billion"
        if power == 0 and number > limit:
            problem = f"The {half.axis} {shown} is out of range: its degrees stop at {limit}"
            raise notation.error(problem, *span)
        if power > 0 and number >= 60:
            unit = "minutes" if power == 1 else "seconds"
            raise notation.error(f"The {half.axis} has {shown} {unit}, and they stop at 59", *span)
        angle += Fraction(number, 60**power)
    if half.decimals:
        decimals = _decimals(notation, half.decimals, values, of_minutes=len(half.units) == 2)
        angle += Fraction(f"0.{decimals}") / 60 ** (len(half.units) - 1)
    if angle > limit:
        problem = f"The {half.axis} is out of range: it stops at exactly {limit} degrees"
        raise notation.error(problem, half.units[0][0], (half.decimals or half.units[-1])[1])
    return float(-angle if half.negative else angle)


def _decimals(
    notation: Notation, span: Span, values: Mapping[str, int], *, of_minutes: bool
) -> str:
    """The digits after the point. Listings give minutes three, so a lone 10 means .010."""
    pieces = _pieces(notation, span, values)
    digits = "".join(pieces)
    written = notation.outline[slice(*span)]
    letters_are_numbers = max(values.values(), default=0) > 9 and re.search("[A-Z]", written)
    if not of_minutes or not ("(" in written or letters_are_numbers):
        return digits
    if len(pieces) == 1:
        digits = digits.zfill(_USUAL_DECIMALS)
    if len(digits) != max(_USUAL_DECIMALS, len(pieces)):
        shown = digits if len(digits) < 10 else f"{digits[:9]}…"
        raise notation.error(f"The decimals come to {shown}, and minutes have three", *span)
    return digits


def _pieces(notation: Notation, span: Span, values: Mapping[str, int]) -> list[str]:
    """The digits that each character or bracket of a number stands for."""
    return [
        str(bracket_value(notation, *piece.span(), values))
        if piece[0].startswith("(")
        else digits_of(notation, piece.start(), values)
        for piece in PIECE.finditer(notation.outline, *span)
    ]
