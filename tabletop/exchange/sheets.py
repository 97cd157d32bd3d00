"""Reads CSV, TSV and XLSX files into the same plain table, however they were saved."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

from tabletop.content.files import own_folder, read_bytes, read_text
from tabletop.content.problems import shorten
from tabletop.errors import InputError
from tabletop.exchange.headings import WORDS, bare_key, heading_key, heading_score
from tabletop.exchange.sheet_writing import from_text
from tabletop.exchange.workbooks import LAST_ROW, workbook_grids

SUFFIXES: Final = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm")
MOST_ROWS: Final = 20_000
MOST_COLUMNS: Final = 200
LONGEST_CELL: Final = 10_000
MOST_BYTES: Final = 20_000_000
_SEPARATOR_LINE: Final = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_NUMBER: Final = re.compile(r"[+-]?\d+([.,]\d+)?")
_TOTAL: Final = re.compile(r"((grand )?totals?( cards)?|sum|summe|gesamt|totale|totaal|итого|合計)\W*", re.I)
_NEVER_VALUES: Final = {*WORDS["name"], *WORDS["copies"], *WORDS["text"]} - {"card", "ability", "effect"}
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
        sheets = []
        for name, grid, notes in workbook_grids(file, data):
            sheets.append(_sheet(file, name, grid, notes))
            if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
                raise InputError(f"{file}: A workbook has at most {MOST_ROWS:,} rows in all.")
    else:
        text = read_text(file, own_folder(file), MOST_BYTES)
        declared = _SEPARATOR_LINE.match(text)
        body = text[declared.end() :] if declared else text
        separator = declared[1] if declared else _separator(body[:50_000])
        sheet = _sheet(file, "", _text_grid(file, body, separator), [])
        sheets = [
            sheet._replace(
                notes=(*sheet.notes, *_stray_quote(file, body, separator)), decimal_commas=separator in ";\t"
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
                yield [from_text(cell) for cell in last] if any(last) else []
    except (csv.Error, ValueError):
        raise InputError(
            f"{file}, row {number + 1}: A cell holds at most {LONGEST_CELL:,} characters. "
            "Shorten it, or close its quotation mark."
        ) from None
    if last != [_END]:
        raise InputError(
            f"{file}, row {number}: A quotation mark opens a cell and nothing closes it. "
            "Close it, or remove it."
        )


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )


def _stray_quote(file: Path, body: str, separator: str) -> Iterator[str]:
    """One that was typed by hand joins every row up to the next into a single cell."""
    number = 1
    try:
        # Spaces after a quoted cell do no harm.
        for _ in _split(re.sub('" +', '"', body), separator, strict=True):
            number += 1
    except csv.Error:
        yield (
            f"{file.name}, row {number}: A cell starts with a quotation mark but does not end with one, so "
            "marks are lost and rows may be joined. Quote the whole cell, and double the marks within it."
        )


def _separator(sample: str) -> str:
    """The one that splits out known headings, or else splits the most rows alike."""

    def merit(separator: str) -> tuple[int, int, bool]:
        rows = [row for row in islice(_split(sample, separator), 200) if "".join(row).strip()][:40]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        score = max((heading_score(row[:MOST_COLUMNS]) for row in rows[:10] if len(row) > 1), default=0)
        return score, max(widths.values(), default=0), 2 * widths.total() >= len(rows)

    # In a tie, commas are the likeliest to be part of the cells.
    best = max("\t;,|", key=merit)
    score, _, splits_most = merit(best)
    lone_heading = heading_key(sample.strip().partition("\n")[0].strip('"')[:40]) in WORDS["name"]
    # A single column of names, some of which hold commas.
    return "\x1f" if (lone_heading and score < 2) or not (score or splits_most) else best


def _sheet(file: Path, name: str, grid: Iterable[list[str]], notes: list[str]) -> Sheet:
    sheet = Sheet(file, (), (), ())
    rows = list(_filled_rows(sheet, name, grid))
    if not rows:
        return sheet
    top = _header_place(rows)
    heads, body = ((), rows) if top is None else (rows[top].cells, rows[top + 1 :])
    if top is None:
        notes.append(f"{sheet.place(rows[0])}: No headings were found, so this row is read as a card.")
    elif not heading_score(heads):
        notes.append(f"{sheet.place(rows[top])}: This row is taken to hold the headings, and not a card.")
    notes += [
        f"{sheet.place(row)}: '{shorten(' '.join(row.cells))}' is above the headings, and is not read."
        for row in rows[: top or 0]
    ]
    body = list(_card_rows(sheet, heads, body, notes))
    used = sorted({place for row in (Row(0, heads), *body) for place, cell in enumerate(row.cells) if cell})
    columns: dict[str, str] = {}
    for place in used:
        head = " ".join(heads[place].split()) if place < len(heads) else ""
        if heads and (not head or head.casefold() in columns):
            cause = f"A second column is headed '{shorten(head)}'" if head else "A column has no heading"
            notes.append(f"{sheet.place(rows[top or 0])}: {cause}, so it is called 'column {place + 1}'.")
            head = ""
            if longer := next((row for row in body if len(row.cells) > place == len(heads)), None):
                notes.append(
                    f"{sheet.place(longer)}: This row has more cells than there are headings. "
                    "If a cell holds the separator, put it in quotation marks."
                )
        head = head or f"column {place + 1}"
        while head.casefold() in columns:
            head += "+"
        columns[head.casefold()] = head
    even = (
        Row(row.number, tuple(row.cells[place] if place < len(row.cells) else "" for place in used), name)
        for row in body
    )
    return Sheet(file, tuple(columns.values()), tuple(even), tuple(notes))


def _card_rows(sheet: Sheet, heads: tuple[str, ...], body: list[Row], notes: list[str]) -> Iterator[Row]:
    for row in body:
        if len(heads) > 1 and row.cells == heads:
            notes.append(f"{sheet.place(row)}: This row repeats the headings, and is not read.")
        elif row is not body[-1] or not _TOTAL.fullmatch(next(filter(None, row.cells))):
            yield row
        elif _adds_up(row, body[:-1]):
            notes.append(f"{sheet.place(row)}: This row adds up the others, and is not read.")
        else:
            notes.append(f"{sheet.place(row)}: This row looks like a total, but is read as a card.")
            yield row


def _adds_up(total: Row, rows: list[Row]) -> bool:
    def number(row: Row, place: int) -> float:
        cell = row.cells[place] if place < len(row.cells) else ""
        return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else 0

    return len(rows) > 1 and any(
        math.isclose(number(total, place), sum(number(row, place) for row in rows))
        for place in range(len(total.cells))
        if number(total, place)
    )


def _filled_rows(sheet: Sheet, tab: str, grid: Iterable[list[str]]) -> Iterator[Row]:
    count = 0
    for number, raw in enumerate(grid, 1):
        if not any(raw) and number <= LAST_ROW + 1:
            continue
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        row, count = Row(number, tuple(cells), tab), count + bool(cells)
        if count > MOST_ROWS + 1 or number > LAST_ROW + 1 or len(cells) > MOST_COLUMNS:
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
    scores = [heading_score(row.cells) for row in rows[:30]]
    numeric = [any(map(_NUMBER.fullmatch, row.cells)) for row in rows[:30]]
    sure = [place for place, score in enumerate(scores) if score > 1]
    # Further down, they may be a card's own cells, or head a second table.
    sure = [
        place
        for place in sure
        if place <= first
        or (
            _NEVER_VALUES.intersection(map(bare_key, rows[place].cells))
            and not (scores[first] and any(numeric[first + 1 : place + 1]))
        )
    ]
    if sure:
        # A title may fill as many cells, but then it has fewer known words.
        return next((place for place in sure if place in wide), sure[0])
    for place in reversed(wide):
        likely = heading_score(rows[place].cells[:1] if numeric[place] else rows[place].cells)
        if likely and place <= (first if max(filled) > 1 else 0):
            return place
    if max(filled) == 1:
        return next(
            (place for place in wide[:3] if heading_key(rows[place].cells[-1]) in WORDS["name"]), None
        )
    return None if numeric[first] else first
