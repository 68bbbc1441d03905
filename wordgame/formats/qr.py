"""A link as a QR code."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

# Past this a code has over 137 squares a side, which a phone cannot read from a desk or a board.
LONGEST_LINK = 1700


class QrCode(NamedTuple):
    """`squares` is how many there are along a side, with the white border."""

    svg: Markup
    squares: int


@lru_cache(maxsize=32)
def qr_code(link: str) -> QrCode | None:
    """Black on white in any theme, or None if the link is too long or has no address."""
    if not link.startswith("http") or len(link.encode()) > LONGEST_LINK:
        return None
    import segno

    code = segno.make_qr(link, error="L", encoding="utf-8")
    svg = code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
    crisp = svg.replace("<svg", '<svg aria-hidden="true" shape-rendering="crispEdges"', 1)
    return QrCode(Markup(crisp), int(code.symbol_size()[0]))
