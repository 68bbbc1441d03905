"""Our HTML as text, for terminals and for readers of a notebook that take no HTML."""

from html.parser import HTMLParser

_BLOCKS = {"br", "caption", "div", "li", "ol", "p", "section", "tr", "ul"}
# Text has no folds, so what a fold keeps from a glance is left out.
_UNREAD = {"details", "iframe", "style"}


def plain_text(html: str) -> str:
    reader = _Reader()
    reader.feed(html)
    lines = (" ".join(line.split()).strip("| ") for line in "".join(reader.pieces).split("\n"))
    return "\n".join(filter(None, lines))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._skipping: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self._skipping:
            self._skipping += [tag] * (tag == self._skipping[0])
            return
        self.pieces.append("\n" if tag in _BLOCKS else " | " if tag in ("td", "th") else "")
        if is_picture := attributes.get("role") == "img":
            self.pieces.append(f" {attributes.get('aria-label')} ")
        if is_picture or tag in _UNREAD:
            self._skipping = [tag]

    def handle_endtag(self, tag: str) -> None:
        if self._skipping[-1:] == [tag]:
            self._skipping.pop()
        if tag in _BLOCKS and not self._skipping:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self.pieces.append(data.replace("\n", " "))
