"""A place as someone types it, or pastes it from a map."""

import re
from contextlib import suppress

from wordgame.errors import WordGameError
from wordgame.geocache.angles import angle
from wordgame.geocache.layout import find_halves
from wordgame.geocache.location import Location
from wordgame.geocache.map_links import LINK, place_in_link
from wordgame.geocache.notation import PLACE, Notation, visible
from wordgame.geocache.pairs import read_pair
from wordgame.prose import excerpt

MAX_LINK_CHARACTERS = 10_000
# A link that was wrapped in the middle of its numbers.
_REST_OF_LINK = re.compile(r"[-\d.,=@:]\s+[-\d.,]\S*")
_DECIMAL_EXAMPLE = "42.18723, -71.09463"


def read_location(text: str) -> Location:
    """The place in plain coordinates, in any usual notation, or in a map link that holds them."""
    if not isinstance(text, str):
        raise WordGameError(f"A place is text, and {excerpt(text)} is not.")
    if len(text) > MAX_LINK_CHARACTERS:
        raise WordGameError(
            f"This is too long for a place: even a map link stops at {MAX_LINK_CHARACTERS:,} "
            "characters. Paste the coordinates alone."
        )
    text = visible(text).strip()
    link = LINK.search(text)
    if link and _REST_OF_LINK.fullmatch(text, link.end() - 1):
        text = "".join(text[link.start() :].split())
        link = LINK.search(text)
    return _linked(text, link) if link else _written(text)


def _linked(text: str, link: re.Match[str]) -> Location:
    # Coordinates that someone wrote beside a link are more deliberate than its view.
    with suppress(WordGameError):
        return _written(LINK.sub(" ", text))
    # An address bar may show a link's spaces as they are.
    for extent in (text[link.start() :], link[0]):
        if place := place_in_link(extent.rstrip(".,>)")):
            return place
    raise WordGameError(
        "This link holds no coordinates that can be read. A short link never does, and only "
        "Google, Apple, Bing, OpenStreetMap and geocaching.com are known to put the latitude "
        "first. Open it, right-click or hold the place, and copy its coordinates, such as "
        f"{_DECIMAL_EXAMPLE}."
    )


def _written(text: str) -> Location:
    if place := read_pair(text):
        return place
    notation = Notation(text, PLACE)
    if not re.search(r"(?<![A-Z])(?:NORTH|SOUTH|[NS](?![A-Z]))", notation.plain):
        raise WordGameError(
            f"Give coordinates such as {PLACE.example} or {_DECIMAL_EXAMPLE}, or a map link that "
            "holds them."
        )
    halves = find_halves(notation)
    for half in halves:
        for span in half.parts:
            if letter := re.compile("[A-Z]").search(notation.plain, *span):
                raise notation.error("Plain coordinates have digits, not letters", *letter.span())
            if span in half.sums:
                raise notation.error("Plain coordinates have no arithmetic", *span)
    return Location(*(angle(notation, half, {}) for half in halves))
