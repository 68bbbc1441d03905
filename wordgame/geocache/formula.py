"""Coordinate formulas: from letters to a place, and back."""

from collections.abc import Mapping
from random import Random

from wordgame.geocache.angles import angle, is_sum
from wordgame.geocache.arithmetic import digits_of, times_signs
from wordgame.geocache.key import Key, key_values
from wordgame.geocache.layout import PIECE, Half, find_halves
from wordgame.geocache.location import Location
from wordgame.geocache.notation import Notation
from wordgame.lexicon.shipped import unprintable_words


def locate(formula: str, key: Key) -> Location:
    """The place that a formula names. The key is ten letters for 0 to 9, or {"A": 2, ...}."""
    notation = Notation(formula)
    north, east = find_halves(notation)
    values = key_values(key)
    _refuse_cut_short(notation, north, east, values)
    return Location(angle(notation, north, values), angle(notation, east, values))


def _refuse_cut_short(
    notation: Notation, north: Half, east: Half, values: Mapping[str, int]
) -> None:
    """A listing gives both halves as many decimals, and a copy of it loses the end."""
    had, has = (
        notation.outline[slice(*half.decimals or (0, 0))].replace(" ", "") for half in (north, east)
    )
    is_plain = (
        len(east.units) == 2
        and (had + has).isalnum()
        and not east.sums
        and "(" not in notation.outline[east.units[1][0] :]
    )
    has_letters = any(map(str.isalpha, had + has))
    if (
        is_plain
        and has_letters
        and len(has) < len(had) == 3
        and max(values.values(), default=0) <= 9
    ):
        problem = "The longitude seems cut short, as the latitude has more decimals. Add them"
        raise notation.error(problem, *east.parts[-1])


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
