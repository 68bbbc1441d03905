import datetime
import random
from io import BytesIO
from zipfile import ZipFile

import pytest
from helpers.spreadsheets import archive, ods
from helpers.spreadsheets import xlsx as workbook

from wordgame import WordGameError
from wordgame.formats import PuzzleFile
from wordgame.lexicon.reading import read_words

SHEET = "xl/worksheets/sheet1.xml"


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


@pytest.mark.parametrize("saved", [workbook, ods])
def test_the_first_filled_sheet_is_read_and_named_and_another_can_be_chosen(saved):
    data = saved([], [["alert"]], [["crypt"]])
    assert read_words(data).words == ["ALERT"]
    assert "Of 2 sheets, only “Week 2” was read" in read_words(data).summary
    assert read_words(data, sheet="Week 3").words == ["CRYPT"]
    with pytest.raises(WordGameError, match="Choose “Week 2” or “Week 3”"):
        read_words(data, sheet="Week 4")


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
    [
        (b" ", 20_000_000),
        (b'<row r="999999999999"/>', 1),
        (b'<row><c r="CA1000000"><v>1</v></c></row>', 1),
    ],
    ids=["padding", "far row", "far cell"],
)
def test_a_small_file_that_unpacks_hugely(xml, times):
    data = with_rows(xml * times)
    assert len(data) < 100_000
    with pytest.raises(WordGameError, match="too large"):
        read_words(data)


@pytest.mark.parametrize("part", ["word/document.xml", "content.xml", "a.txt"])
def test_other_archives_get_one_message(part):
    with pytest.raises(WordGameError, match="neither text nor a spreadsheet"):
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
    with ZipFile(BytesIO(workbook([["crypt"], ["blast"]]))) as packed:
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
    cells = ["alert_x000D_", "_x0009_crypt_x000d__x000A_", "caf_x00E9_"]
    reading = read_words(workbook([[cell] for cell in cells]))
    assert reading.words == ["ALERT", "CRYPT", "CAFE"]
