"""Finds content files and reads them as text, however they were saved."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from tabletop.content.problems import ContentError, Problem
from tabletop.paths import link_out_of

MAX_FILE_BYTES = 2_000_000
MAX_FILES = 200

_SUFFIXES = (".yaml", ".yml")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def file_error(file: Path, message: str, line: int = 0) -> ContentError:
    return ContentError([Problem(file, line, (), message)])


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files directly in a folder, in one order on every system. Hidden files are left out."""
    try:
        found = [
            file
            for file in folder.iterdir()
            if file.suffix.lower() in _SUFFIXES and not file.name.startswith((".", "~$"))
        ]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise file_error(folder, f"This folder cannot be read: {error.strerror}.") from None
    if len(found) > MAX_FILES:
        raise file_error(folder, f"This folder holds more than {MAX_FILES} YAML files. Join some of them.")
    return sorted(found, key=lambda file: file.name)


def find_yaml(folder: Path, stem: str) -> Path | None:
    """The folder's `<stem>.yaml`, under either suffix and in any case."""
    try:
        files = sorted(folder.iterdir())
    except (OSError, ValueError):
        return None
    return next((f for f in files if f.stem.lower() == stem and f.suffix.lower() in _SUFFIXES), None)


def own_folder(file: Path) -> Path:
    """For a file that the user has named, which may be a link to anywhere."""
    return Path(os.path.realpath(file)).parent


def read_text(file: Path, inside: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, which may not be a link that leads out of the folder `inside`."""
    text = _decode(file, read_bytes(file, inside, limit))
    # Joined files carry a byte order mark in the middle, and DOS tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL_CHARACTER.search(text):
        message = (
            f"This line holds the control character U+{ord(control.group()):04X}. "
            "Delete it, or save the file as plain UTF-8 text."
        )
        raise file_error(file, message, text.count("\n", 0, control.start()) + 1)
    # Text copied from a web page brings no-break spaces and the fences of its code block.
    text = _CODE_FENCE.sub("", text.replace("\N{NO-BREAK SPACE}", " "))
    return unicodedata.normalize("NFC", text)


def read_bytes(file: Path, inside: Path, limit: int) -> bytes:
    try:
        if out := link_out_of(inside, file):
            raise file_error(out.link, out.reason)
        if not os.path.lexists(file):
            raise file_error(file, "There is no such file.")
        if not file.exists():
            raise file_error(file, "This is a link that leads to no file. Remove it.")
        if not file.is_file():
            raise file_error(file, "This is not an ordinary file. Rename or remove it.")
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise file_error(file, f"This file cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise file_error(file, f"This file is over {limit // 1_000_000} MB. Split it into several.")
    return data


def _decode(file: Path, data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise file_error(file, "This file is not text in one known encoding. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    # YAML starts with an ASCII character, so a zero byte beside it gives away unmarked UTF-16.
    if 0 in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    # Reading a file that is partly UTF-8 as Windows-1252 would garble that part without a word.
    partly_utf8 = not data.decode("utf-8", "ignore").isascii()
    return ("utf-8",) if partly_utf8 else ("utf-8", "cp1252")
