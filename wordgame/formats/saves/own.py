"""What a person brought: their word list, and the puzzle that they are typing."""

from typing import NamedTuple

from wordgame.formats.saves.envelope import opened, seal
from wordgame.lexicon.spelling import clean_word


class OwnWords(NamedTuple):
    """A loaded list. If `draw_only`, games draw from it while the usual dictionary judges."""

    name: str
    words: list[str]
    draw_only: bool


def save_words(own: OwnWords) -> str:
    return seal("words", {"name": own.name, "words": " ".join(own.words), "draw": own.draw_only})


def load_words(text: str) -> OwnWords:
    with opened("words", text) as state:
        words = [clean_word(word) for word in state["words"].split()]
        return OwnWords(str(state["name"]), words, bool(state["draw"]))


def save_draft(fields: dict[str, str]) -> str:
    return seal("draft", {"fields": fields})


def load_draft(text: str) -> dict[str, str]:
    with opened("draft", text) as state:
        return {name: str(typed) for name, typed in state["fields"].items()}
