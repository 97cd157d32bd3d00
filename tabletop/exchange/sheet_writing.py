"""Writing CSV and XLSX files, in which text never turns into a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, TypeAlias

Rows: TypeAlias = Sequence[Sequence[str | int | float]]

_RISKY: Final = re.compile(r"\s*[=+\-@']|[\t\r]")


def as_text(cell: str) -> str:
    """A spreadsheet takes an apostrophe to mean that the rest is text."""
    return f"'{cell}" if _RISKY.match(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell, 1) else cell


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # With a byte-order mark, without which Excel misreads UTF-8.
    return out.getvalue().encode("utf-8-sig", "replace")


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header."""
    # It is slow to import, and seldom needed.
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "C2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if not isinstance(value, str):
                    sheet.cell(number, column, value)
                elif value:
                    cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub(" ", value))
                    cell.data_type, cell.quotePrefix = "s", bool(_RISKY.match(value))
        for column, cells in enumerate(zip(*rows[:50], strict=False), 1):
            sheet.cell(1, column).font = Font(bold=True)
            sheet.column_dimensions[get_column_letter(column)].width = min(
                50, max(len(str(each)) for each in cells) + 2
            )
    book.save(out)
    return out.getvalue()
