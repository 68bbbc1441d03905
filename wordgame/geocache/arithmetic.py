"""Letters as digits, and exact arithmetic in brackets."""

import re
from collections.abc import Mapping
from fractions import Fraction

from wordgame.geocache.notation import Notation

_NUMBER = re.compile(r"[0-9A-Z]+(?:[.,][0-9A-Z]+)?")
_CROSS = re.compile(r"(?<=[0-9A-Z)])( *)X( *)(?=[0-9A-Z(])")


def digits_of(notation: Notation, position: int, values: Mapping[str, int]) -> str:
    """What the character at this position stands for: a letter's value, or else itself."""
    char = notation.plain[position]
    if not "A" <= char <= "Z":
        return char
    if char not in values:
        raise notation.error(f"{char} has no digit in the key", position, position + 1)
    return str(values[char])


def times_signs(notation: Notation, start: int, end: int, values: Mapping[str, int]) -> set[int]:
    """The positions in a bracket at which an x multiplies, and is not a variable."""
    stands_out = not re.search("[a-wyz]", notation.typed[start:end]) or "X" not in values
    return {
        cross.end(1)
        for cross in _CROSS.finditer(notation.plain, start, end)
        if (cross[1] and cross[2]) or (notation.typed[cross.end(1)] == "x" and stands_out)
    }


def bracket_value(notation: Notation, start: int, end: int, values: Mapping[str, int]) -> int:
    """The whole number that an outermost bracket comes to. Inner ones may come to anything."""
    value = _Calculation(notation, start, end, values).factor()
    bracket = notation.part(start, end)
    shown = f": it comes to {value}" if len(str(value)) <= 20 else ""
    if value < 0:
        raise notation.error(f"{bracket} is negative{shown}", start, end)
    if value.denominator != 1:
        raise notation.error(f"{bracket} is not a whole number{shown}", start, end)
    return int(value)


class _Calculation:
    """Recursive descent: a total is made of products, and a product of factors."""

    def __init__(self, notation: Notation, start: int, end: int, values: Mapping[str, int]) -> None:
        crosses = times_signs(notation, start, end, values)
        self.text = "".join("*" if i in crosses else char for i, char in enumerate(notation.plain))
        self.notation = notation
        self.values = values
        self.position = start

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
        if self.take("("):
            value = self.total()
            if not self.take(")"):
                raise self.expected("one of + - * / or a closing bracket")
            return sign * value
        number = _NUMBER.match(self.text, self.position)
        if not number:
            raise self.expected("a number, a letter or an opening bracket")
        self.position = number.end()
        digits = "".join(digits_of(self.notation, i, self.values) for i in range(*number.span()))
        return sign * Fraction(digits.replace(",", "."))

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
        return self.notation.error(f"The formula needs {wanted}", self.position, self.position + 1)
