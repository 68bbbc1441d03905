"""Coordinates as maps print them: two numbers, with signs, hemispheres or labels."""

import re
from fractions import Fraction
from itertools import product

from wordgame.errors import WordGameError
from wordgame.geocache.location import DEGREE_LIMITS, Location
from wordgame.geocache.notation import MAX_CHARACTERS, plain_text
from wordgame.prose import excerpt

_DECIMALS = "[.,][0-9]+"
# Minutes with no point need their marks.
_NUMBER = (
    rf"(?P<sign>[-+]?)(?P<number>[0-9]+ ?° ?[0-9]+ ?'(?: ?[0-9]+(?:{_DECIMALS})? ?(?:\"|''))?"
    rf"|[0-9]+(?:[° ]+[0-9]{{1,2}})?{_DECIMALS}(?: ?[°'])?|[0-9]+(?: ?°)?)"
)
_SIDE = "(?P<side>NORTH|SOUTH|EAST|WEST|[NSEW])"
_LABEL = r"[\"']?(?P<label>LAT(?:ITUDE)?|LON(?:G|GITUDE)?|LNG)[.\"']? ?[:=]? ?"
# Both halves take one form, so that "N 42 11.234" is never a latitude and a bare longitude.
_FORMS = [
    re.compile(form)
    for form in (
        _NUMBER,
        f"{_SIDE} ?{_NUMBER}",
        f"{_NUMBER} ?{_SIDE}",
        f"{_LABEL}(?:{_SIDE} ?)?{_NUMBER}",
        f"{_LABEL}{_NUMBER}(?: ?{_SIDE})?",
    )
]
_JOINT = re.compile(" ?[,;/&] ?| AND | ")


def read_pair(text: str) -> Location | None:
    """The place, or None if the text is not such a pair. A pair that is no place is an error."""
    if len(text) > MAX_CHARACTERS:
        return None
    plain = " ".join(plain_text(text).split()).removesuffix(".").strip("() ")
    for joint, form in product(_JOINT.finditer(plain), _FORMS):
        first, second = form.fullmatch(plain, 0, joint.start()), form.fullmatch(plain, joint.end())
        if first and second and _are_halves(first, second):
            return _location(first, second)
    return None


def _are_halves(first: re.Match[str], second: re.Match[str]) -> bool:
    # "42,18" is one number, and not a pair.
    is_cut_short = first["number"].isdigit() and re.match(",[0-9]", first.string[first.end() :])
    return not is_cut_short and len(_units(first)) == len(_units(second))


def _location(first: re.Match[str], second: re.Match[str]) -> Location:
    axes = _axis(first) or "latitude", _axis(second) or "longitude"
    if axes[0] == axes[1]:
        raise WordGameError(f"Both numbers are {axes[0]}s. Give a latitude and a longitude.")
    return Location(**{axes[0]: _angle(first, axes[0]), axes[1]: _angle(second, axes[1])})


def _axis(half: re.Match[str]) -> str | None:
    """The axis that the half's label or hemisphere names."""
    names = filter(None, map(half.groupdict().get, ("label", "side")))
    axes = {"latitude" if name.startswith(("LAT", "N", "S")) else "longitude" for name in names}
    if len(axes) > 1:
        raise WordGameError(
            f"A latitude is N or S, and a longitude E or W. See {excerpt(half[0])}."
        )
    return axes.pop() if axes else None


def _units(half: re.Match[str]) -> list[str]:
    """The degrees, then any minutes and seconds."""
    return re.findall(r"[0-9.]+", half["number"].replace(",", "."))


def _angle(half: re.Match[str], axis: str) -> float:
    side = half.groupdict().get("side") or ""
    is_far_side = side.startswith(("S", "W"))
    if is_far_side and half["sign"] == "-":
        # Some people mean the sign to repeat the letter, and some to reverse it.
        name, opposite = ("south", "north") if axis == "latitude" else ("west", "east")
        raise WordGameError(
            f"{excerpt(half[0])} may be {name} or {opposite}. For {name}, leave out the minus sign."
        )
    units = _units(half)
    for number, unit in zip(units[1:], ("minutes", "seconds"), strict=False):
        if Fraction(number) >= 60:
            raise WordGameError(f"The {axis} has {float(number):g} {unit}, and they stop at 59.")
    degrees = sum(Fraction(number) / 60**power for power, number in enumerate(units))
    if degrees > (limit := DEGREE_LIMITS[axis]):
        may_be_swapped = not _axis(half) and degrees <= DEGREE_LIMITS["longitude"]
        raise WordGameError(
            f"The {axis} {excerpt(half[0])} is out of range: its degrees stop at {limit}."
            + " The latitude comes first." * may_be_swapped
        )
    return float(-degrees if is_far_side or half["sign"] == "-" else degrees)
