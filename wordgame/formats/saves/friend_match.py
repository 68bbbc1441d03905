"""A match by link, as one of its players has it."""

from typing import NamedTuple

from wordgame.formats.match_links import match_of
from wordgame.formats.saves.envelope import decode, encode
from wordgame.formats.saves.hosted_game import read_marks, written_marks
from wordgame.mastermind.play.link_match import LinkMatch
from wordgame.mastermind.play.notepad import Notepad


class KeptMatch(NamedTuple):
    """The match with the highest `order` was played last."""

    match: LinkMatch
    seat: int
    notepad: Notepad = Notepad()
    order: int = 0


def save_match(kept: KeptMatch) -> str:
    state = {"seats": kept.match.seats, "seat": kept.seat, "order": kept.order}
    return encode("friend", state | {"notepad": written_marks(kept.notepad)})


def load_match(text: str) -> KeptMatch:
    with decode("friend", text) as state:
        match, notepad = match_of(state["seats"]), read_marks(state["notepad"])
        return KeptMatch(match, (0, 1).index(state["seat"]), notepad, int(state["order"]))
