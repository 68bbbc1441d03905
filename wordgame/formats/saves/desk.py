"""What the teacher's desk has made: a save for each set and each result, and a file of them all."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from wordgame.formats.links import checked_address, read_link, write_link
from wordgame.formats.results import PupilResult, read_results, write_result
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
    """`games` are by name, and `files` are (file name, text) by label.

    A set from a `sets` save has no `day`, and has its results as they were `pasted`.
    """

    id: str
    number: int
    day: str
    title: str
    kind: str
    list_name: str
    games: dict[str, SharedGame]
    files: dict[str, tuple[str, str]]
    place: Location | None = None
    pasted: str = ""

    def results_in(self, text: str) -> Iterator[PupilResult]:
        """Those in the text that are for this set's games."""
        rounds = {tag: len(game.answers) for game in self.games.values() for tag in game.tags}
        for result in read_results(text):
            if isinstance(result, PupilResult) and rounds.get(result.tag) == len(result.marks):
                yield result


class Desk(NamedTuple):
    """Sets with their results, the address that pupils use, and the save of a spelling list."""

    sets: list[tuple[DeskSet, list[PupilResult]]]
    address: str = ""
    spellings: str = ""


def save_set(made: DeskSet) -> str:
    return encode("set", _written(made))


def load_set(text: str) -> DeskSet:
    with decode("set", text) as state:
        return _read(state)


def save_result(result: PupilResult) -> str:
    return encode("result", {"line": write_result(result)})


def load_result(text: str) -> PupilResult:
    with decode("result", text) as state:
        (result,) = (each for each in read_results(state["line"]) if isinstance(each, PupilResult))
        return result


def save_address(address: str) -> str:
    return encode("address", {"address": address})


def load_address(text: str) -> str:
    with decode("address", text) as state:
        return checked_address(state["address"])


def save_desk_file(desk: Desk) -> str:
    sets = [_written(made) | {"results": as_text(results)} for made, results in desk.sets]
    return encode("desk file", desk._asdict() | {"sets": sets})


def load_desk_file(text: str) -> Desk:
    with decode("desk file", text) as state:
        return _desk(state["sets"], state["address"], str(state["spellings"]))


def load_shelf(text: str) -> Desk:
    """The save of a desk that kept all its sets in one."""
    with decode("sets", text) as state:
        sets = [each | {"pasted": each.get("results", "")} for each in state["sets"]]
        return _desk(sets, state["address"])


def load_only_set(text: str) -> Desk:
    """The save of a desk that kept one set, and did not name it."""
    with decode("desk", text) as state:
        kind = next(
            (kind for kind, name in _FIRST_NAMES.items() if name in state["codes"]), "rounds"
        )
        fields = {"number": 1, "title": "Your earlier set", "kind": kind, "list_name": ""}
        return _desk([fields | {"games": state["codes"], "files": state["files"]}], "")


def as_text(results: Iterable[PupilResult]) -> str:
    return "\n".join(map(write_result, results))


def _desk(sets: Iterable[Mapping[str, Any]], address: str, spellings: str = "") -> Desk:
    read = ((_read(fields), str(fields.get("results", ""))) for fields in sets)
    with_results = [(made, list(made.results_in(text))) for made, text in read]
    return Desk(with_results, checked_address(address), spellings)


def _written(made: DeskSet) -> dict[str, Any]:
    return made._asdict() | {
        "games": {name: write_link(game) for name, game in made.games.items()},
        "place": made.place and (made.place.latitude, made.place.longitude),
    }


def _read(fields: Mapping[str, Any]) -> DeskSet:
    games = {name: read_link(link) for name, link in fields["games"].items()}
    # A set with no id gets the same one wherever it is read, so that copies of it merge.
    likeness = f"{fields['number']} {fields['title']} {[game.tag for game in games.values()]}"
    set_id = fields.get("id") or f"{crc32(likeness.encode(errors='replace')):08x}"
    if fields["kind"] not in SET_KINDS or not games or not set_id.isalnum():
        raise ValueError("The desk makes no such set.")
    return DeskSet(
        set_id,
        int(fields["number"]),
        str(fields.get("day", "")),
        str(fields["title"]),
        fields["kind"],
        str(fields["list_name"]),
        games,
        {label: (str(name), str(text)) for label, (name, text) in fields["files"].items()},
        Location(*fields["place"]) if fields.get("place") else None,
        str(fields.get("pasted", "")),
    )
