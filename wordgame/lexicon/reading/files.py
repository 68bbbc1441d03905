"""From a file's bytes to its text, whichever program saved it."""

import codecs
import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.jobs import Job, finish
from wordgame.lexicon.reading.refusal import wrong_kind
from wordgame.lexicon.reading.xlsx import reading_xlsx

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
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


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    """The file's bytes, but never more than it takes to see that it is past the limit."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or "that is not a file's name"
        raise WordGameError(f"Cannot open {path}: {reason.lower()}.") from None


def file_text(data: bytes, limit: int) -> FileText:
    """The text of a file of at most `limit` bytes. A spreadsheet's cells are parted by tabs."""
    return finish(reading_file(data, limit))


def reading_file(data: bytes, limit: int) -> Job[FileText]:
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
    # DOS programs end a file with Ctrl-Z, and joined files have marks in the middle.
    text = _decoded(data).rstrip("\x00\x1a").replace("\ufeff", "")
    text = _TERMINAL_COLOUR.sub("", text)
    if _CONTROL.search(text):
        raise wrong_kind("not text")
    if _MARKUP.match(text):
        raise wrong_kind("a web page or XML")
    return FileText(with_line_feeds(text))


def with_line_feeds(text: str) -> str:
    """The text with every kind of line end made a line feed."""
    return _LINE_END.sub("\n", text)


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:4096]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Only the bytes that fail are Windows-1252: a list may have been through two editors.
        return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)
