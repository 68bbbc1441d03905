"""The coordinates in the text of a map's link. Nothing is fetched."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from wordgame.geocache.location import Location
from wordgame.geocache.pairs import read_pair

LINK = re.compile(
    r"(?<![\w.-])(?:(?i:[a-z]++://|geo:(?=\S)|bingmaps:)|(?:[a-z0-9-]++\.)++[a-z]{2,}+[/?])\S*"
)

_NUMBER = r"[-+]?[0-9]++(?:\.[0-9]++)?+(?![.eE][-0-9])"
_NORTH, _EAST = f"(?P<north>{_NUMBER})", f"(?P<east>{_NUMBER})"
_PARAMETER = "[?&#;]"
# A search may be for an address, so it counts only if it is coordinates and at most a (label).
_SEARCH = r"(?:loc:)?(?P<text>[^&#/(@?]++)"
# The first that fits wins: a pin is the place, while a view is only near it.
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # Google. Any earlier pin is of the place that was looked at before.
        f"^.*!3d{_NORTH}!4d{_EAST}",
        f"^(?=.*{_PARAMETER}mlat={_NORTH})(?=.*{_PARAMETER}mlon={_EAST})",
        rf"{_PARAMETER}(?:sp=point|collection=point)\.{_NORTH}_{_EAST}",
        f"{_PARAMETER}(?:q|query|coordinate|destination|daddr|marker|where1)={_SEARCH}",
        f"/(?:place|search)/{_SEARCH}",
        f"/dir/(?:[^/@]*+/)*{_SEARCH}(?=/@|/data=|/?$|/?[?])",
        # geo:0,0?q=… stands for a search with no coordinates.
        rf"^geo:(?!0(?:\.0+)?,0(?:\.0+)?\?){_NORTH},{_EAST}",
        f"{_PARAMETER}(?:ll|center|viewpoint)={_SEARCH}",
        # The view of a route is somewhere along it.
        f"^(?!.*/dir/).*@{_NORTH},{_EAST}",
        f"{_PARAMETER}cp={_NORTH}~{_EAST}",
        f"{_PARAMETER}map=[0-9.]+/{_NORTH}/{_EAST}",
    )
]
# Numbers that are labelled mean the same on any site.
_LABELLED = re.compile(f"(?i)^(?=.*{_PARAMETER}lat={_NORTH})(?=.*{_PARAMETER}(?:lon|lng)={_EAST})")
_DECIMAL_PAIR = re.compile(f" *({_NUMBER}), *({_NUMBER}) *")
# These put the latitude first. ArcGIS and Yandex use the same parameters the other way round.
_KNOWN_SITE = re.compile(
    r"(?i)geo:|bingmaps:|(?:\w+://)?(?:[\w-]+\.)*(?:google(?:\.com?)?\.[a-z]{2,3}"
    r"|(?:openstreetmap|osm)\.org|(?:apple|bing|geocaching)\.com)[/?#]"
)


def place_in_link(link: str) -> Location | None:
    """The link's pin, or else the middle of its view, or None if it holds neither."""
    # A link that is wrapped in another, such as a consent page's, is encoded twice.
    link = re.split(r"(?i)=(?=https?://[^/]*+/.*\d\.\d)", unquote(unquote(link)))[-1]
    patterns = [*_PATTERNS, _LABELLED] if _KNOWN_SITE.match(link) else [_LABELLED]
    return next(filter(None, map(read_pair, _pairs(link, patterns))), None)


def _pairs(link: str, patterns: Iterable[re.Pattern[str]]) -> Iterator[str]:
    for pattern in patterns:
        for found in pattern.finditer(link):
            if "text" in pattern.groupindex:
                text = found["text"].replace("+", " ")
                pair = _DECIMAL_PAIR.fullmatch(text)
                yield f"{pair[1]}, {pair[2]}" if pair else text
            else:
                yield f"{found['north']}, {found['east']}"
