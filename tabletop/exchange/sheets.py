"""Reads CSV, TSV and XLSX files into the same plain table, however they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

from tabletop.content.files import own_folder, read_bytes, read_text
from tabletop.content.problems import shorten
from tabletop.errors import InputError
from tabletop.exchange.headings import WORDS, heading_key, is_heading
from tabletop.exchange.sheet_writing import from_text
from tabletop.exchange.workbooks import workbook_grids

SUFFIXES: Final = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm")
MOST_ROWS: Final = 20_000
MOST_COLUMNS: Final = 200
LONGEST_CELL: Final = 10_000
MOST_BYTES: Final = 20_000_000
_SEPARATOR_LINE: Final = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_NUMBER: Final = re.compile(r"[+-]?\d+([.,]\d+)?")
_END: Final = "\x00end"


class Row(NamedTuple):
    # As the spreadsheet shows it.
    number: int
    cells: tuple[str, ...]
    # In a workbook that has several.
    tab: str = ""


class Sheet(NamedTuple):
    file: Path
    # Each is different, and each row has a cell for each.
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    # What was guessed or passed over.
    notes: tuple[str, ...]
    decimal_commas: bool = False

    def place(self, row: Row, column: str = "") -> str:
        parts = (
            f"sheet '{row.tab}'" if row.tab else "",
            f"row {row.number}",
            column and f"column '{shorten(column)}'",
        )
        return f"{self.file.name}, {', '.join(filter(None, parts))}"


def read_sheets(file: Path) -> list[Sheet]:
    """Those that are not empty, of which there is at least one."""
    data = read_bytes(file, own_folder(file), MOST_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            f"{file}: This is an old Excel file, or has a password. Save it as a plain XLSX or CSV."
        )
    if data.startswith(b"PK\x03\x04") or file.suffix.lower().startswith(".xls"):
        sheets = [_sheet(file, name, grid, notes) for name, grid, notes in workbook_grids(file, data)]
    else:
        text = read_text(file, own_folder(file), MOST_BYTES)
        declared = _SEPARATOR_LINE.match(text)
        body = text[declared.end() :] if declared else text
        separator = declared[1] if declared else _separator(body[:50_000], file.suffix.lower())
        sheets = [
            _sheet(file, "", _text_grid(file, body, separator), [])._replace(
                decimal_commas=separator in ";\t"
            )
        ]
    if not any(sheet.columns for sheet in sheets):
        raise InputError(f"{file}: This file is empty.")
    return [sheet for sheet in sheets if sheet.columns]


def _text_grid(file: Path, body: str, separator: str) -> Iterator[list[str]]:
    number, last = 0, list[str]()
    try:
        # A quote that is never closed swallows the rest of the file, and this mark with it.
        for number, last in enumerate(_split(f"{body}\n{_END}", separator), 1):  # noqa: B007
            if not (last and last[-1].endswith(_END)):
                yield [from_text(cell) for cell in last]
    except (csv.Error, ValueError):
        number += 1
        last = []
    if last != [_END]:
        raise InputError(
            f"{file}, row {number}: A quotation mark opens a cell and nothing closes it. "
            "Close it, or remove it."
        )


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def _separator(sample: str, suffix: str) -> str:
    """The one that splits out a known heading, or else splits the most rows alike."""

    def merit(separator: str) -> tuple[bool, int]:
        rows = [row for row in islice(_split(sample, separator), 200) if "".join(row).strip()][:40]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return any(len(row) > 1 and any(map(is_heading, row)) for row in rows[:10]), max(
            widths.values(), default=0
        )

    best = max("\t,;|" if suffix != ".csv" else ",;\t|", key=merit)
    lone_heading = heading_key(sample.strip().partition("\n")[0].strip('"')) in WORDS["name"]
    return "\x1f" if lone_heading and not merit(best)[0] else best


def _sheet(file: Path, name: str, grid: Iterable[list[str]], notes: list[str]) -> Sheet:
    sheet = Sheet(file, (), (), ())
    rows = list(_filled_rows(sheet, name, grid))
    if not rows:
        return sheet
    top = _header_place(rows)
    heads, body = ((), rows) if top is None else (rows[top].cells, rows[top + 1 :])
    if top is None:
        notes.append(f"{sheet.place(rows[0])}: No headings were found, so this row is read as a card.")
    notes += [
        f"{sheet.place(row)}: '{shorten(' '.join(row.cells))}' is above the headings, and is not read."
        for row in rows[: top or 0]
    ]
    used = sorted({place for row in (Row(0, heads), *body) for place, cell in enumerate(row.cells) if cell})
    columns: dict[str, str] = {}
    for place in used:
        head = " ".join(heads[place].split()) if place < len(heads) else ""
        if heads and (not head or head.casefold() in columns):
            cause = f"A second column is headed '{shorten(head)}'" if head else "A column has no heading"
            notes.append(f"{sheet.place(rows[top or 0])}: {cause}, so it is called 'column {place + 1}'.")
            head = ""
        head = head or f"column {place + 1}"
        while head.casefold() in columns:
            head += "+"
        columns[head.casefold()] = head
    even = (
        Row(row.number, tuple(row.cells[place] if place < len(row.cells) else "" for place in used), name)
        for row in body
    )
    return Sheet(file, tuple(columns.values()), tuple(even), tuple(notes))


def _filled_rows(sheet: Sheet, tab: str, grid: Iterable[list[str]]) -> Iterator[Row]:
    count = 0
    for number, raw in enumerate(grid, 1):
        if not any(raw):
            continue
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        row, count = Row(number, tuple(cells), tab), count + bool(cells)
        if count > MOST_ROWS + 1 or len(cells) > MOST_COLUMNS:
            raise InputError(
                f"{sheet.place(row)}: A table has at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
            )
        if max(map(len, cells), default=0) > LONGEST_CELL:
            raise InputError(f"{sheet.place(row)}: A cell holds at most {LONGEST_CELL:,} characters.")
        if cells:
            yield row


def _header_place(rows: list[Row]) -> int | None:
    """A title above the headings fills fewer cells than they do."""
    filled = [sum(map(bool, row.cells)) for row in rows[:30]]
    wide = [place for place, count in enumerate(filled) if count >= min(2, max(filled))]
    first = next(place for place in wide if filled[place] >= 0.6 * max(filled))
    known = [
        place
        for place in wide
        if place <= max(first, 2 * (max(filled) == 1)) and any(map(is_heading, rows[place].cells))
    ]
    if known or (filled[0] == 1 and is_heading(rows[0].cells[0])):
        return max(known, key=lambda place: sum(map(is_heading, rows[place].cells)), default=0)
    return None if max(filled) == 1 or any(map(_NUMBER.fullmatch, rows[first].cells)) else first
