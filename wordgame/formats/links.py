"""Which page opens a share code, and the link that takes a class there."""

from urllib.parse import urlencode, urljoin

from wordgame.formats.codes import Shared, SharedPuzzle, SharedRounds, write_code
from wordgame.pages import BOARD_PAGES, Page, page_named


def page_for(shared: Shared) -> Page:
    if isinstance(shared, SharedRounds):
        return page_named(BOARD_PAGES[shared.board])
    return page_named("new-puzzles" if isinstance(shared, SharedPuzzle) else "word-mastermind")


def link_to(shared: Shared, address: str) -> str:
    """The link, from the address of any page. JupyterLab has none to give."""
    query = urlencode({"code": write_code(shared)})
    return address and urljoin(address, f"{page_for(shared).file}?{query}")
