"""A reader's place in a lesson: a few whole numbers, whose meaning the panel knows."""

from collections.abc import Sequence
from operator import index

from wordgame.formats.saves.envelope import decode, encode


def save_bookmark(place: Sequence[int]) -> str:
    return encode("bookmark", {"place": list(place)})


def load_bookmark(text: str, choices: Sequence[range]) -> list[int]:
    """The nearest place among the choices, since a lesson may have become shorter."""
    with decode("bookmark", text) as state:
        numbers = zip(state["place"], choices, strict=True)
        return [min(max(index(number), allowed[0]), allowed[-1]) for number, allowed in numbers]
