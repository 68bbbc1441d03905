import datetime
import random
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from wordgame import WordGameError
from wordgame.formats import PuzzleFile
from wordgame.lexicon.reading import read_words
from wordgame.lexicon.reading.files import file_text, reading_file

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, active=0):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(file := BytesIO())
    return file.getvalue()


def archive(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def with_rows(xml):
    """A workbook whose sheet has this XML after its first row."""
    with ZipFile(BytesIO(workbook([["alert"]]))) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    return archive(parts | {SHEET: parts[SHEET].replace(b"</sheetData>", xml + b"</sheetData>")})


def test_a_table_under_a_title():
    rows = [
        ["My list"],
        [],
        [None, "Rank", "Word", "Count"],
        [None, 1, "alert", 9.5],
        [None, 2, False, 3],
    ]
    assert read_words(workbook(rows)).words == ["ALERT", "FALSE"]


def test_the_open_sheet_is_read_and_named():
    reading = read_words(workbook([["alert"]], [["crypt"]], active=1))
    assert reading.words == ["CRYPT"]
    assert "Week 2" in reading.summary
    assert read_words(workbook([], [["crypt"]])).words == ["CRYPT"]


def test_rows_past_the_declared_size_are_read():
    row = b'<row r="2"><c r="A2" t="inlineStr"><is><t>crypt</t></is></c></row>'
    assert read_words(with_rows(row)).words == ["ALERT", "CRYPT"]


def test_clues_in_a_workbook():
    data = workbook([["Guess", "Shared", "Placed"], ["craft", 2, 2], ["crumb", 1, 0]])
    assert list(map(str, PuzzleFile.from_bytes(data).words[0].clues)) == ["CRAFT 2-2", "CRUMB 1-0"]
    with pytest.raises(WordGameError, match=r"Line 2: .* date"):
        PuzzleFile.from_bytes(workbook([["craft", "1-0"], ["crumb", datetime.date(2026, 2, 1)]]))


@pytest.mark.parametrize(
    ("xml", "times"),
    [(b" ", 20_000_000), (b'<row r="999999999999"/>', 1), (b'<row><c r="XFD2"/></row>', 1000)],
    ids=["padding", "far row", "far column"],
)
def test_a_small_file_that_unpacks_hugely(xml, times):
    data = with_rows(xml * times)
    assert len(data) < 100_000
    with pytest.raises(WordGameError, match="too large"):
        read_words(data)


def test_too_many_rows_are_refused_before_they_are_parsed():
    rows = b"".join(b'<row r="%d"></row>' % number for number in range(2, 510_000))
    with pytest.raises(WordGameError, match="500,000 rows"):
        read_words(with_rows(rows + b"<unclosed>"))


@pytest.mark.parametrize(
    ("part", "kind"),
    [("word/document.xml", "Word document"), ("content.xml", "OpenDocument"), ("a.txt", "zip")],
)
def test_other_archives_are_named(part, kind):
    with pytest.raises(WordGameError, match=kind):
        read_words(archive({part: "alert"}))


def test_damage_gives_the_words_or_a_message():
    rng = random.Random(3)
    whole = workbook([["alert"]])
    outcomes = set()
    for _ in range(60):
        data = bytearray(whole)
        data[rng.randrange(4, len(data))] ^= 0xFF
        try:
            outcomes.add(tuple(read_words(bytes(data)).words))
        except WordGameError:
            outcomes.add("refused")
    assert outcomes == {("ALERT",), "refused"}


def test_a_strict_workbook_is_read_like_any_other():
    with ZipFile(BytesIO(workbook([["alert"]], [["crypt"], ["blast"]], active=1))) as packed:
        parts = {name: packed.read(name).decode() for name in packed.namelist()}
    for usual, strict in {
        "spreadsheetml/2006/main": "spreadsheetml/main",
        "officeDocument/2006/relationships": "officeDocument/relationships",
        "officeDocument/2006/extended-properties": "officeDocument/extendedProperties",
        "drawingml/2006/main": "drawingml/main",
    }.items():
        names = f"schemas.openxmlformats.org/{usual}", f"purl.oclc.org/ooxml/{strict}"
        parts = {name: text.replace(*names) for name, text in parts.items()}
    book = parts["xl/workbook.xml"].replace("<workbook ", '<workbook conformance="strict" ')
    book = book.replace("<workbookPr/>", '<workbookPr dateCompatibility="0"/>')
    assert read_words(archive(parts | {"xl/workbook.xml": book})).words == ["CRYPT", "BLAST"]


def test_escaped_characters_are_read_as_themselves():
    cells = ["alert_x000D_", "_x0009_crypt_x000d__x000A_", "caf_x00E9_", "bl_x0001_ast"]
    reading = read_words(workbook([[cell] for cell in cells]))
    assert reading.words == ["ALERT", "CRYPT", "CAFE", "BLAST"]
    text, *_ = file_text(workbook([["_xD83D__xDE00_", "_xD83D_", "a_x00_b"]]), 100_000)
    assert text == "😀\t\ufffd\ta_x00_b"


def test_shared_strings_are_read_in_steps_with_their_escapes():
    """Excel keeps its text apart from the cells, which openpyxl does not do when it writes."""
    strings = ["alert_x000D_", "_x005F_x0041_", *(["crypt"] * 2_500)]
    table = "".join(f"<si><t>{text}</t></si>" for text in strings)
    rows = "".join(f'<row><c t="s"><v>{number}</v></c></row>' for number in range(len(strings)))
    with ZipFile(BytesIO(with_rows(rows.encode()))) as packed:
        parts = {name: packed.read(name).decode() for name in packed.namelist()}
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}">{table}</sst>'
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    data = archive(parts)
    assert file_text(data, 1_000_000).text.split()[1:4] == ["alert", "_x0041_", "crypt"]
    assert len(list(reading_file(data, 1_000_000))) == 4
