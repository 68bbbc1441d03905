"""Small pieces of English that messages share."""

from collections.abc import Iterable, Sequence
from datetime import date

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number_word(number: int) -> str:
    """Up to ten in words, and in figures beyond."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`counted(1, "word")` is "one word", and `counted(1200, "word")` is "1,200 words"."""
    return f"{number_word(number)} {noun if number == 1 else plural or noun + 's'}"


def joined(items: Iterable[str], conjunction: str = "and") -> str:
    """`joined("ABC")` is "A, B and C"."""
    parts = list(items)
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}"


def sentence(text: str) -> str:
    """The text with its first letter in upper case; unlike `capitalize`, WORDS survive."""
    return text[:1].upper() + text[1:]


def line_range(numbers: Sequence[int]) -> str:
    """As "line 3", or "lines 3 to 9"."""
    first, last = numbers[0], numbers[-1]
    return f"line {first}" if first == last else f"lines {first} to {last}"


def excerpt(text: object, limit: int = 40) -> str:
    """Someone's input in quotes, cut short enough to sit in a message."""
    shown = " ".join(str(text)[: limit * 4].split())
    return f"“{shown if len(shown) <= limit else shown[: limit - 1] + '…'}”"


def day_in_words(iso_day: str) -> str:
    """As "3 Mar 2027", or nothing if it is no date."""
    try:
        day = date.fromisoformat(iso_day)
    except ValueError:
        return ""
    return f"{day.day} {day:%b %Y}"
