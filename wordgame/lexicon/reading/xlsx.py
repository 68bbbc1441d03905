"""The cells of an xlsx workbook as text. Sizes come first, as a small file can unpack hugely."""

import re
import warnings
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from wordgame.errors import WordGameError
from wordgame.jobs import Job, stage
from wordgame.lexicon.reading.refusal import wrong_kind
from wordgame.prose import excerpt

MAX_ROWS = 500_000
MAX_CELLS = 2_000_000
# As multiples of the limit on the file. Real workbooks unpack to 5 to 20 times their size.
_UNPACKED = 6
_MAX_RATIO = 100
_MAX_OTHER_PART = 3_000_000
_LOADED_WHOLE = ("styles.xml", "workbook.xml", ".rels", "Types].xml", "core.xml", "custom.xml")
_EXCEL_ROWS = 1_048_576
_ROWS_PER_STEP = 1_000
_MAX_TAGS = {b"</row>": MAX_ROWS, b"<c ": MAX_CELLS, b"</si>": 2 * MAX_ROWS, b"<": 3 * MAX_CELLS}
# Strict Open XML is the same format under other names, which openpyxl does not know.
_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL = b"http://schemas.openxmlformats.org/"
_PACKAGE_LINKS = {"_rels/.rels", "xl/_rels/workbook.xml.rels"}
_USUAL_NAMES = {
    b"spreadsheetml/main": b"spreadsheetml/2006/main",
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
}
# Excel writes a character that XML would lose as _xHHHH_, in UTF-16.
_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
_TOO_LARGE = (
    f"The spreadsheet is too large once unpacked. Save at most {MAX_ROWS:,} rows of the columns "
    "that you need, as CSV."
)


def reading_xlsx(data: bytes, limit: int) -> Job[tuple[str, str]]:
    """The sheet that was open when the file was saved, and a note if there are others."""
    job = _reading(data, limit)
    while True:
        try:
            # Step by step, since other code runs between them and must keep its warnings.
            with warnings.catch_warnings(action="ignore"):
                fraction = next(job)
        except StopIteration as end:
            text, note = end.value
            return text, note
        except WordGameError:
            raise
        except Exception:  # zipfile, zlib, the XML parser and openpyxl each fail in many ways.
            raise wrong_kind("damaged, or is not a spreadsheet") from None
        yield fraction


def _reading(data: bytes, limit: int) -> Job[tuple[str, str]]:
    with ZipFile(BytesIO(data)) as archive:
        _check_kind(archive.namelist())
        _check_size(archive, len(data), limit)
        data = _with_usual_names(archive) if _is_strict(archive) else data
    workbook = yield from stage(_opening(data), 0, 0.4)
    return (yield from stage(_first_filled_sheet(workbook, limit), 0.4, 1))


def _check_kind(parts: list[str]) -> None:
    if not any(part.startswith("xl/") for part in parts):
        kind = "a zip archive"
        if "word/document.xml" in parts:
            kind = "a Word document"
        elif "content.xml" in parts:
            kind = "an OpenDocument file"
        raise wrong_kind(kind)


def _check_size(archive: ZipFile, packed: int, limit: int) -> None:
    # zipfile reads no further than these declared sizes, so they can be trusted.
    unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > min(_UNPACKED * limit, max(1_000_000, _MAX_RATIO * packed)):
        raise WordGameError(_TOO_LARGE)
    for part in archive.infolist():
        if part.filename.endswith(_LOADED_WHOLE) and part.file_size > _MAX_OTHER_PART:
            raise WordGameError(_TOO_LARGE)
        if part.file_size > _MAX_OTHER_PART:
            _check_tags(archive, part.filename)


def _check_tags(archive: ZipFile, name: str) -> None:
    """Counting tags takes a hundredth of the time that parsing them would."""
    counts = dict.fromkeys(_MAX_TAGS, 0)
    with archive.open(name) as part:
        while chunk := part.read(1 << 20):
            for tag, most in _MAX_TAGS.items():
                counts[tag] += chunk.count(tag)
                if counts[tag] > most:
                    raise WordGameError(_TOO_LARGE)


def _is_strict(archive: ZipFile) -> bool:
    return any(_STRICT in archive.read(name) for name in _PACKAGE_LINKS & {*archive.namelist()})


def _with_usual_names(archive: ZipFile) -> bytes:
    with ZipFile(file := BytesIO(), "w") as renamed:
        for name in set(archive.namelist()):
            part = archive.read(name)
            for strict, usual in _USUAL_NAMES.items():
                part = part.replace(_STRICT + strict, _USUAL + usual)
            renamed.writestr(name, part)
    return file.getvalue()


def _opening(data: bytes) -> Job[Any]:
    """openpyxl would read all the strings in one step, and spoil those with an escaped escape."""
    from openpyxl.cell.text import Text
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
    from openpyxl.xml.functions import iterparse

    reader: Any = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    if (listed := reader.package.find(SHARED_STRINGS)) is not None:
        part = reader.archive.getinfo(listed.PartName[1:])
        with reader.archive.open(part) as xml:
            for _, node in iterparse(xml):
                if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                    text = Text.from_tree(node)
                    reader.shared_strings.append(text.content if text else "")
                    node.clear()
                    if len(reader.shared_strings) % _ROWS_PER_STEP == 0:
                        yield xml.tell() / part.file_size
    reader.read_strings = lambda: None
    reader.read()
    return reader.wb


def _first_filled_sheet(workbook: Any, limit: int) -> Job[tuple[str, str]]:
    try:
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        active = workbook.active
        for sheet in sorted(sheets, key=lambda sheet: sheet is not active)[:10]:
            sheet.reset_dimensions()  # Some programs misstate them.
            text = yield from _as_text(sheet.iter_rows(values_only=True), limit)
            if text.strip():
                note = f"Of {len(sheets)} sheets, only {excerpt(_cell_text(sheet.title))} was read."
                return text, note if len(sheets) > 1 else ""
        return "", ""
    finally:
        workbook.close()


def _as_text(rows: Iterable[Sequence[object]], limit: int) -> Job[str]:
    lines: list[str] = []
    cells = characters = 0
    for row in rows:
        # Counted as they come: one far-off cell stands for many, and one string can fill them all.
        cells += len(row)
        characters += sum(len(cell) for cell in row if isinstance(cell, str))
        if cells > MAX_CELLS or characters > limit or len(lines) >= _EXCEL_ROWS:
            raise WordGameError(_TOO_LARGE)
        lines.append("\t".join(map(_cell_text, row)))
        if len(lines) % _ROWS_PER_STEP == 0:
            yield min(len(lines) / MAX_ROWS, 1)
    return "\n".join(lines)


def _cell_text(cell: object) -> str:
    # Spreadsheets turn the words TRUE and FALSE into truth values; str() turns them back.
    return "" if cell is None else " ".join(_ESCAPES.sub(_unescaped, str(cell)).split())


def _unescaped(escapes: re.Match[str]) -> str:
    units = bytes.fromhex(escapes[0].replace("_x", "").replace("_", ""))
    # Other control characters are unseen in Excel, and here would pass for a file that is not text.
    text = units.decode("utf-16-be", "replace")
    return "".join(each for each in text if each >= " " or each.isspace())
