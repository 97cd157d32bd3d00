"""The cells of an XLSX file, as text."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from itertools import repeat
from pathlib import Path
from typing import Any, Final

from tabletop.errors import InputError

MOST_UNPACKED_BYTES: Final = 40_000_000
# The last row that a spreadsheet has.
LAST_ROW: Final = 1_048_576
_FORMULA_WITHOUT_VALUE: Final = re.compile(rb"</f>(<v></v>|<v ?/>)?</c>")


def workbook_grids(file: Path, data: bytes) -> Iterator[tuple[str, Iterator[list[str]], list[str]]]:
    """Each visible sheet's name and rows, and notes that fill up as its rows are read."""
    # It is slow to import, and seldom needed.
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
            if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
                raise InputError(
                    f"{file}: This workbook unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB. "
                    "Save its cards apart."
                )
            # A program that is not a spreadsheet saves formulas without their results.
            uncalculated = any(_FORMULA_WITHOUT_VALUE.search(archive.read(part)) for part in parts)
        with warnings.catch_warnings(action="ignore"):
            books = [
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
                for values in (True, False)[: 1 + uncalculated]
            ]
        sheets = [
            each
            for each in zip(*(book.worksheets for book in books), strict=True)
            if each[0].sheet_state == "visible"
        ]
    except InputError:
        raise
    except Exception:
        raise _damaged(file) from None
    for twins in sheets:
        notes: list[str] = []
        yield twins[0].title if len(sheets) > 1 else "", _rows(file, twins, notes), notes


def _damaged(file: Path) -> InputError:
    return InputError(
        f"{file}: This is not an XLSX workbook, or it is damaged. Save it again, as XLSX or CSV."
    )


def _rows(file: Path, twins: tuple[Any, ...], notes: list[str]) -> Iterator[list[str]]:
    for sheet in twins:
        # Some programs state the wrong size.
        sheet.reset_dimensions()
    formulas = twins[1].iter_rows(values_only=True) if len(twins) > 1 else repeat(())
    try:
        for number, (values, written) in enumerate(
            zip(twins[0].iter_rows(values_only=True), formulas, strict=False), 1
        ):
            if number > LAST_ROW:
                raise ValueError
            cells = ["" if value is None else _as_text(value) for value in values]
            for place, formula in enumerate(written):
                if isinstance(formula, str) and values[place] is None:
                    cells[place] = formula
                    notes.append(
                        f"{file.name}, row {number}, column {place + 1}: "
                        "This formula was saved without its result, so it is read as text."
                    )
            yield cells
    except Exception:
        raise _damaged(file) from None


def _as_text(value: object) -> str:
    if isinstance(value, str):
        lines = value.replace("_x000D_", "").replace("\r\n", "\n").replace("\N{NO-BREAK SPACE}", " ")
        return unicodedata.normalize("NFC", lines)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return (
        str(value).upper()
        if isinstance(value, bool)
        else f"{value:.15g}"
        if isinstance(value, float)
        else str(value)
    )
