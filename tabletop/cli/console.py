"""Writing to consoles that may be closed, full, or unable to show a name."""

import contextlib
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence

from tabletop.errors import InputError

# A name from a stranger's file must not be able to send escape codes to the terminal.
_CONTROL_CODES = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\n"), ord("\t")}, "?")


def tolerate_any_text() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def show(text: str) -> None:
    try:
        print(text.translate(_CONTROL_CODES), end="\n" if text else "", flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"Cannot write the output: {error.strerror}.") from error


def warn(text: str) -> None:
    with contextlib.suppress(OSError):
        print(text.translate(_CONTROL_CODES), file=sys.stderr, flush=True)


def as_json(data: object) -> str:
    """In ASCII, so that it is the same JSON in any console's encoding."""
    return json.dumps(data, indent=2)


def as_columns(rows: Iterable[Sequence[object]]) -> str:
    cells = [[" ".join(str(cell).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
