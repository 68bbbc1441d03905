"""Rows as the bytes of a file. Give several lists of rows for several sheets."""

import csv
from io import BytesIO, StringIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def as_csv(rows, delimiter=","):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def xlsx(*sheets):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def ods(*sheets):
    def cell(value):
        if value in (None, ""):
            return "<table:table-cell/>"
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    tables = "".join(
        f'<table:table table:name="Week {number}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for number, rows in enumerate(sheets, 1)
    )
    names = " ".join(f'xmlns:{n}="{OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}>{body}</office:document-content>",
        }
    )


def archive(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()
