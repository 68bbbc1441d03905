"""From a file's bytes to its text, whichever program saved it."""

import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.jobs import Job, finish
from wordgame.lexicon.reading.refusal import wrong_kind
from wordgame.lexicon.reading.xlsx import reading_xlsx

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Excel and Notepad write where they do not write Unicode.
CODE_PAGES = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
}
_OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "compressed",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}[mK]")
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|table)", re.IGNORECASE)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")


class FileText(NamedTuple):
    """Text whose lines end in a line feed, and anything worth saying about how it was read."""

    text: str
    note: str = ""
    # One of `CODE_PAGES`, if it was not in Unicode.
    code_page: str = ""


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    """The file's bytes, but never more than it takes to see that it is past the limit."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or "that is not a file's name"
        raise WordGameError(f"Cannot open {path}: {reason.lower()}.") from None


def file_text(data: bytes, limit: int, code_page: str = "") -> FileText:
    """The text of a file of at most `limit` bytes. A spreadsheet's cells are parted by tabs."""
    return finish(reading_file(data, limit, code_page))


def reading_file(data: bytes, limit: int, code_page: str = "") -> Job[FileText]:
    """`file_text` as a job, as a large spreadsheet is slow to read."""
    if not isinstance(data, bytes | bytearray | memoryview):
        raise WordGameError("Give the file's contents as bytes.")
    if len(data) > limit:
        raise WordGameError(f"The file is too large: the limit is {limit / 1e6:g} MB.")
    data = bytes(data)
    if data.startswith(b"PK\x03\x04"):
        return FileText(*(yield from reading_xlsx(data, limit)))
    for signature, kind in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise wrong_kind(kind)
    encoding = code_page or _encoding_of(data)
    # DOS programs end a file with Ctrl-Z, and joined files have marks in the middle.
    text = data.decode(encoding, "replace").rstrip("\x00\x1a").replace("\ufeff", "")
    text = _TERMINAL_COLOUR.sub("", text)
    if _CONTROL.search(text):
        raise wrong_kind("not text")
    if _MARKUP.match(text):
        raise wrong_kind("a web page or XML")
    if encoding not in CODE_PAGES:
        return FileText(with_line_feeds(text))
    note = f"It is not in Unicode, and was read as {CODE_PAGES[encoding]} ({encoding.title()})."
    return FileText(with_line_feeds(text), note, encoding)


def with_line_feeds(text: str) -> str:
    """The text with every kind of line end made a line feed."""
    return _LINE_END.sub("\n", text)


def _encoding_of(data: bytes) -> str:
    from chardet import detect

    found = detect(data, include_encodings=[*_UNICODE, *CODE_PAGES], max_bytes=len(data) + 1)
    return (found["encoding"] or "utf-8").lower()
