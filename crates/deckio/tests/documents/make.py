#!/usr/bin/env python3
"""Makes the files in this folder, which must be the current one.

It needs LibreOffice, and openpyxl, python-docx and msoffcrypto-tool from PyPI.
"""
import datetime
import subprocess
import tempfile
from pathlib import Path

import docx
import openpyxl
from docx.oxml import OxmlElement
from msoffcrypto.format.ooxml import OOXMLFile
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

SHOWN = [
    (0.5, "0%"),
    (0.5, "# ?/?"),
    (1.75, "# ?/?"),
    (datetime.date(1989, 7, 14), "d mmmm yyyy"),
    (datetime.time(15, 30), "h:mm AM/PM"),
    (1234.5, '"$"#,##0.00'),
    (-3.5, "0.00\\ [$€-407]"),
    (True, "General"),
    ("=0.1+0.2", "General"),
    ('="ca"&"t"', "General"),
    ("=1>2", "General"),
    (7, "000"),
    (12345, "0.00E+00"),
    (1.5, "[h]:mm"),
    (CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2")), "General"),
    (CellRichText("H", TextBlock(InlineFont(vertAlign="subscript"), "2"), "O"), "General"),
    ("two\nlines & 猫", "General"),
    ("=1/0", "General"),
]


def workbook(path):
    book = openpyxl.Workbook()
    shown = book.active
    shown.title = "Shown"
    for row, (value, code) in enumerate(SHOWN, 1):
        shown.cell(row, 1, value).number_format = code
    book.create_sheet("Empty")
    hidden = book.create_sheet("Hidden")
    hidden.append(["secret", "secreto"])
    hidden.sheet_state = "hidden"
    merged = book.create_sheet("Merged")
    for row in [["Title"], ["Food", "pan", "bread"], [None, "leche", "milk"], [None, "sí", "sí"]]:
        merged.append(row)
    merged.merge_cells("A1:C1")
    merged.merge_cells("A2:A3")
    merged["IV65536"] = "far"
    book.save(path)


def document(path):
    file = docx.Document()
    file.add_heading("Unit 1", 1)
    file.add_paragraph("cat\tgato\ndog\tperro")
    file.add_heading("Food", 2)
    table = file.add_table(4, 3)
    table.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    table.cell(1, 0).merge(table.cell(2, 0))
    table.cell(3, 0).merge(table.cell(3, 1))
    cells = {(0, 0): "Kind", (0, 1): "Spanish", (0, 2): "English", (1, 0): "Basic", (1, 1): "pan"}
    cells |= {(1, 2): "bread", (2, 1): "leche", (2, 2): "milk", (3, 0): "wide", (3, 2): "last"}
    for place, text in cells.items():
        table.cell(*place).text = text
    file.add_heading("Unit 2", 1)
    file.add_paragraph("x").add_run("2").font.superscript = True
    file.save(path)


def convert(path, extension):
    subprocess.run(["soffice", "--headless", "--convert-to", extension, path], check=True)


with tempfile.TemporaryDirectory() as scratch:
    workbook(f"{scratch}/workbook.xlsx")
    document(f"{scratch}/document.docx")
    for kind in ["xlsx", "xls", "ods"]:
        convert(f"{scratch}/workbook.xlsx", kind)
    for kind in ["docx", "odt"]:
        convert(f"{scratch}/document.docx", kind)
workbook("openpyxl.xlsx")
with Path("workbook.xlsx").open("rb") as plain, Path("password.xlsx").open("wb") as locked:
    OOXMLFile(plain).encrypt("secret", locked)
