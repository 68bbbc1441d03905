"""What one half of a formula comes to, in degrees."""

import re
from collections.abc import Mapping
from fractions import Fraction

from wordgame.geocache.arithmetic import (
    MAX_DIGITS,
    digits_of,
    exact_value,
    times_signs,
    whole_value,
    wrong_value,
)
from wordgame.geocache.layout import PIECE, Half, Span
from wordgame.geocache.location import DEGREE_LIMITS
from wordgame.geocache.notation import Notation

_USUAL_DECIMALS = 3
_MINUTES_AND_SECONDS = re.compile(r"\w\w-\w\w|[0-9]+-[0-9]+")
_THOUSANDTHS_ADDED = re.compile(r"[-+].*/ *1000\b")


def angle(notation: Notation, half: Half, values: Mapping[str, int]) -> float:
    """The latitude or the longitude, with south and west negative."""
    degrees = Fraction(0)
    limit = DEGREE_LIMITS[half.axis]
    for power, span in enumerate(half.units):
        if power == 1 and span == half.parts[-1]:
            number = _whole_minutes(notation, half, values)
        else:
            number = Fraction("".join(_pieces(notation, half, span, values)))
        shown = f"{float(number):.12g}" if number < 10**9 else "over a billion"
        if power == 0 and number > limit:
            problem = f"The {half.axis} {shown} is out of range: its degrees stop at {limit}"
            raise notation.error(problem, *span)
        if power > 0 and number >= 60:
            unit = "minutes" if power == 1 else "seconds"
            raise notation.error(f"The {half.axis} has {shown} {unit}, and they stop at 59", *span)
        degrees += number / 60**power
    if half.decimals:
        decimals = _decimals(notation, half, half.decimals, values)
        degrees += Fraction(f"0.{decimals}") / 60 ** (len(half.units) - 1)
    if degrees > limit:
        problem = f"The {half.axis} is out of range: it stops at exactly {limit} degrees"
        raise notation.error(problem, half.parts[0][0], half.parts[-1][1])
    return float(-degrees if half.negative else degrees)


def is_sum(notation: Notation, half: Half, span: Span, values: Mapping[str, int]) -> bool:
    """Whether this part of the half is one sum, and not digits side by side."""
    if span in half.sums:
        return True
    # In AxB, a small x among capitals multiplies, unless the key makes it a digit.
    typed = notation.typed[slice(*span)]
    stands_out = re.search("[A-Z]", typed) and not re.search("[a-wyz]", typed)
    crosses = times_signs(notation, *span, values) if stands_out and "X" not in values else ()
    return any(notation.typed[i] == "x" and notation.outline[i] == "X" for i in crosses)


def _whole_minutes(notation: Notation, half: Half, values: Mapping[str, int]) -> Fraction:
    """Minutes with no point. A sum or a lone bracket gives them all, to a thousandth."""
    span = half.units[1]
    written = notation.outline[slice(*span)]
    if not is_sum(notation, half, span, values) and not re.fullmatch(r"\(_*\)", written):
        return Fraction("".join(_pieces(notation, half, span, values)))
    if _MINUTES_AND_SECONDS.fullmatch(written):
        problem = "This may be a subtraction, or minutes and seconds. Add brackets, or ' and \""
        raise notation.error(problem, *span)
    minutes = exact_value(notation, *span, values)
    if (minutes * 10**_USUAL_DECIMALS).denominator != 1:
        raise wrong_value(notation, *span, "is not a whole number of thousandths", minutes)
    return minutes


def _decimals(notation: Notation, half: Half, span: Span, values: Mapping[str, int]) -> str:
    """The digits after the point. Listings give minutes three, so a lone 10 means .010."""
    written = notation.outline[slice(*span)]
    of_minutes = len(half.units) == 2
    has_sum = is_sum(notation, half, span, values)
    if has_sum and not of_minutes:
        raise notation.error("It is not clear how many decimals this sum gives", *span)
    if has_sum and _THOUSANDTHS_ADDED.search(written):
        problem = "This sum may give the decimals or all the minutes. Put brackets round it"
        raise notation.error(problem, half.units[1][0], span[1])
    pieces = _pieces(notation, half, span, values)
    digits = "".join(pieces)
    letters_are_numbers = max(values.values(), default=0) > 9 and re.search("[A-Z]", written)
    if not of_minutes or not (has_sum or "(" in written or letters_are_numbers):
        return digits
    if len(pieces) == 1:
        digits = digits.zfill(_USUAL_DECIMALS)
    if len(digits) != max(_USUAL_DECIMALS, len(pieces)):
        shown = digits if len(digits) < 10 else f"{digits[:9]}…"
        raise notation.error(f"The decimals come to {shown}, and minutes have three", *span)
    return digits


def _pieces(notation: Notation, half: Half, span: Span, values: Mapping[str, int]) -> list[str]:
    """The digits that each character or bracket of a number stands for, or its one sum."""
    if is_sum(notation, half, span, values):
        return [str(whole_value(notation, *span, values))]
    pieces = [
        str(whole_value(notation, *piece.span(), values))
        if piece[0].startswith("(")
        else digits_of(notation, piece.start(), values)
        for piece in PIECE.finditer(notation.outline, *span)
    ]
    if sum(map(len, pieces)) > MAX_DIGITS:
        raise notation.error("This is too large to work out", *span)
    return pieces
