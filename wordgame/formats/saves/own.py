"""A person's own: their word list, the puzzle that they are typing, their last worksheet."""

from typing import NamedTuple

from wordgame.formats.codes import read_code, write_code
from wordgame.formats.saves.envelope import opened, seal
from wordgame.lexicon.spelling import clean_word


class OwnWords(NamedTuple):
    """A loaded list. If `draw_only`, games draw from it while the usual dictionary judges."""

    name: str
    words: list[str]
    draw_only: bool


class Handout(NamedTuple):
    """What the desk made: a sentence, share codes by name, and (file name, text) by label."""

    text: str
    codes: dict[str, str]
    files: dict[str, tuple[str, str]]


class SetAside(NamedTuple):
    """Drafts that are not in the boxes: those replaced, latest first, and another tab's."""

    replaced: tuple[dict[str, str], ...]
    other: dict[str, str]


def save_handout(handout: Handout) -> str:
    return seal("desk", handout._asdict())


def load_handout(text: str) -> Handout:
    with opened("desk", text) as state:
        codes = {name: write_code(read_code(code)) for name, code in state["codes"].items()}
        files = {label: (name, content) for label, (name, content) in state["files"].items()}
        return Handout(str(state["text"]), codes, files)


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
        return _texts(state["fields"])


def save_set_aside(aside: SetAside) -> str:
    return seal("aside", aside._asdict())


def load_set_aside(text: str) -> SetAside:
    with opened("aside", text) as state:
        return SetAside(tuple(map(_texts, state["replaced"])), _texts(state["other"]))


def _texts(fields: dict[str, object]) -> dict[str, str]:
    return {name: str(typed) for name, typed in fields.items()}
