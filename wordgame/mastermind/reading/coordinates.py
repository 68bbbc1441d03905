"""Takes a listing's coordinates and formulas out of a line, as their numbers are no clues."""

import re

_SIDE = r"(?<![\w'])(?:north|south|east|west|[nsew])[ :]{0,3}"
_BRACKET = r"[(\[{][^)\]}]{1,40}+[)\]}]"
_DIGIT = rf"(?:[0-9a-z]|{_BRACKET})"
_DEGREE_MARK = r"[°º˚]"
_DECIMALS = r" ?[.,] ?(?:\w{3}|[(\[{]|\w\w? ?[-+*/ (\[]\W{0,2}\w)"
# NORTH and WEST are also guesses, so it takes more than "NORTH 2 1, CRANE" to be coordinates.
_HALF = (
    rf"{_SIDE}(?:(?:\d\w{{0,2}}|{_BRACKET})(?: ?{_DEGREE_MARK}| deg\b)"
    rf"|(?:\d\w\w?\*? {_DIGIT}(?: ?{_DIGIT})?"
    rf"|(?:(?<= )[a-z]\w{{0,2}}|\d|{_BRACKET}){_DEGREE_MARK}? (?!\d\d, ){_DIGIT}{{2}}){_DECIMALS}"
    r"|\d\w\w? [(\[{]|\d{1,3}\.(?!\d[^\W\d]{4}|[^\W\d]{4})\w{3})"
    rf"|\b\d{{1,3}}{_DEGREE_MARK} ?\w{{1,2}}[.,'′’]"
    r"|(?<![\d.])\d{1,3}\.\d{4,12}°?[, ]{1,3}-?\d{1,3}\.\d{4}"
)
# They run on until a word that could be a guess.
_COORDINATES = re.compile(
    rf"(?:{_HALF})\S*+(?: ++(?![a-z]{{4}}[a-z']*+(?:$|[\s,;:|]))\S++)*+", re.IGNORECASE
)
_CLUE = re.compile(r"[^\W\d]{4}\W++\d\W++\d(?!\w)")


def without_coordinates(line: str) -> str:
    """The line as it is if it has no coordinates. Otherwise any clues that share it, or ""."""
    rest, count = _COORDINATES.subn(" ", line.replace("\xa0", " "))
    if not count:
        return line
    return rest if _CLUE.search(rest) else ""
