"""Letters as digits, and exact arithmetic."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import log10

from wordgame.geocache.notation import SUPERSCRIPTS, Notation

_NUMBER = re.compile(r"[0-9A-Z]+(?:[.,][0-9A-Z]+)?")
_CROSS = re.compile(rf"(?<=[0-9A-Z){SUPERSCRIPTS}])( *)X( *)(?=[0-9A-Z(])")
_RAISED = re.compile(f"[{SUPERSCRIPTS}]+")
_POWER_SIGN = re.compile(r" *(?:\^|\*\*)")
_LOWERED = str.maketrans(SUPERSCRIPTS, "0123456789")
_MAX_POWER_DIGITS = 100
# Python will not print a number much longer than this. Only powers can reach it.
MAX_DIGITS = 4000


def digits_of(notation: Notation, position: int, values: Mapping[str, int]) -> str:
    """What the character at this position stands for: a letter's value, or else itself."""
    char = notation.plain[position]
    if not "A" <= char <= "Z":
        return char
    if char not in values:
        raise notation.error(f"{char} has no digit in the key", position, position + 1)
    return str(values[char])


def times_signs(notation: Notation, start: int, end: int, values: Mapping[str, int]) -> set[int]:
    """The positions in a sum at which an x multiplies, and is not a variable."""
    stands_out = not re.search("[a-wyz]", notation.typed[start:end]) or "X" not in values
    return {
        cross.end(1)
        for cross in _CROSS.finditer(notation.plain, start, end)
        if (cross[1] and cross[2]) or (notation.typed[cross.end(1)] == "x" and stands_out)
    }


def exact_value(notation: Notation, start: int, end: int, values: Mapping[str, int]) -> Fraction:
    """What a sum or an outermost bracket comes to: 0 or more. Inner ones may come to anything."""
    value = _Calculation(notation, start, end, values).result()
    if max(abs(value.numerator), value.denominator) >= 10**MAX_DIGITS:
        raise notation.error("This is too large to work out", start, end)
    if value < 0:
        raise wrong_value(notation, start, end, "is negative", value)
    return value


def whole_value(notation: Notation, start: int, end: int, values: Mapping[str, int]) -> int:
    """`exact_value`, where only a whole number will do."""
    value = exact_value(notation, start, end, values)
    if value.denominator != 1:
        raise wrong_value(notation, start, end, "is not a whole number", value)
    return int(value)


def wrong_value(
    notation: Notation, start: int, end: int, fault: str, value: Fraction
) -> ValueError:
    shown = f": it comes to {value}" if len(str(value)) <= 20 else ""
    return notation.error(f"{notation.part(start, end)} {fault}{shown}", start, end)


class _Calculation:
    """Recursive descent: a total is made of products, a product of factors, a factor of powers."""

    def __init__(self, notation: Notation, start: int, end: int, values: Mapping[str, int]) -> None:
        crosses = times_signs(notation, start, end, values)
        chars = ("*" if i in crosses else char for i, char in enumerate(notation.plain[:end]))
        self.text = "".join(chars) + "\n"
        self.notation = notation
        self.values = values
        self.position = start

    def result(self) -> Fraction:
        value = self.total()
        if not self.take("\n"):
            raise self.expected("one of + - * / ^")
        return value

    def total(self) -> Fraction:
        value = self.product()
        while sign := self.take("+-"):
            value += self.product() if sign == "+" else -self.product()
        return value

    def product(self) -> Fraction:
        value = self.factor()
        while operator := self.take("*/:"):
            start = self.position
            operand = self.factor()
            if operator != "*" and operand == 0:
                raise self.notation.error("This divides by zero", start, self.position)
            value = value * operand if operator == "*" else value / operand
        return value

    def factor(self) -> Fraction:
        sign = -1 if self.take("+-") == "-" else 1
        start = self.position
        value = self.operand()
        exponent = self.exponent()
        return sign * (value if exponent is None else self.power(value, exponent, start))

    def exponent(self) -> Fraction | None:
        if raised := _RAISED.match(self.text, self.position):
            self.position = raised.end()
            return Fraction(raised[0].translate(_LOWERED))
        if sign := _POWER_SIGN.match(self.text, self.position):
            self.position = sign.end()
            return self.factor()
        return None

    def power(self, base: Fraction, exponent: Fraction, start: int) -> Fraction:
        size = max(abs(base.numerator), base.denominator)
        if exponent.denominator != 1:
            problem = "A power needs a whole number as its exponent"
        elif base == 0 and exponent <= 0:
            problem = "Zero has no power below the first"
        elif size > 1 and abs(exponent) > _MAX_POWER_DIGITS / log10(size):
            problem = f"This power is too large: it has over {_MAX_POWER_DIGITS} digits"
        else:
            return base**exponent.numerator
        raise self.notation.error(problem, start, self.position)

    def operand(self) -> Fraction:
        if self.take("("):
            value = self.total()
            if not self.take(")"):
                raise self.expected("one of + - * / ^ or a closing bracket")
            return value
        number = _NUMBER.match(self.text, self.position)
        if not number:
            raise self.expected("a number, a letter or an opening bracket")
        self.position = number.end()
        digits = "".join(digits_of(self.notation, i, self.values) for i in range(*number.span()))
        return Fraction(digits.replace(",", "."))

    def take(self, symbols: str) -> str:
        """Pass any spaces, and then the next character if it is one of these."""
        while self.text[self.position] == " ":
            self.position += 1
        char = self.text[self.position]
        if char not in symbols:
            return ""
        self.position += 1
        return char

    def expected(self, wanted: str) -> ValueError:
        problem = f"The {self.notation.subject.noun} needs {wanted}"
        return self.notation.error(problem, self.position, self.position + 1)
