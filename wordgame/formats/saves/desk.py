"""What the teacher's desk has made."""

from typing import Any, NamedTuple

from wordgame.formats.links import checked_address, read_link, write_link
from wordgame.formats.saves.envelope import decode, encode
from wordgame.formats.shared_game import SharedGame
from wordgame.geocache.location import Location

SET_KINDS = {
    "puzzles": "Logic puzzles",
    "spelling": "A spelling game",
    "rounds": "Anagram rounds",
    "cache": "A two-word cache puzzle",
    "word": "One hidden word for everyone",
}
_FIRST_NAMES = {"puzzles": "Puzzle 1", "cache": "Word 1", "word": "Word Mastermind"}


class DeskSet(NamedTuple):
    """`games` are by name, `files` are (file name, text) by label, and `results` is as pasted."""

    number: int
    title: str
    kind: str
    list_name: str
    games: dict[str, SharedGame]
    files: dict[str, tuple[str, str]]
    place: Location | None = None
    results: str = ""


class Shelf(NamedTuple):
    """The sets, latest first, how many were ever made, and the address that pupils use."""

    sets: tuple[DeskSet, ...] = ()
    made: int = 0
    address: str = ""


def save_shelf(shelf: Shelf) -> str:
    return encode("sets", shelf._asdict() | {"sets": list(map(_written, shelf.sets))})


def load_shelf(text: str) -> Shelf:
    with decode("sets", text) as state:
        sets = tuple(map(_read, state["sets"]))
        return Shelf(sets, int(state["made"]), checked_address(state["address"]))


def load_only_set(text: str) -> Shelf:
    """The save of a desk that kept one set, and did not name it."""
    with decode("desk", text) as state:
        kind = next(
            (kind for kind, name in _FIRST_NAMES.items() if name in state["codes"]), "rounds"
        )
        fields = {"number": 1, "title": "Your earlier set", "kind": kind, "list_name": ""}
        return Shelf((_read(fields | {"games": state["codes"], "files": state["files"]}),), 1)


def _written(made: DeskSet) -> dict[str, Any]:
    return made._asdict() | {
        "games": {name: write_link(game) for name, game in made.games.items()},
        "place": made.place and (made.place.latitude, made.place.longitude),
    }


def _read(fields: dict[str, Any]) -> DeskSet:
    if fields["kind"] not in SET_KINDS or not fields["games"]:
        raise ValueError("The desk makes no such set.")
    return DeskSet(
        int(fields["number"]),
        str(fields["title"]),
        fields["kind"],
        str(fields["list_name"]),
        {name: read_link(link) for name, link in fields["games"].items()},
        {label: (str(name), str(text)) for label, (name, text) in fields["files"].items()},
        Location(*fields["place"]) if fields.get("place") else None,
        str(fields.get("results", "")),
    )
