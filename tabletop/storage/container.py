"""The bytes of a save: a gzip member that holds the document, then one for each line of its journal."""

import gzip
import json
import zlib
from typing import Final, NamedTuple

from tabletop.errors import InputError

NOT_A_SAVE: Final = "This is not a Feral Tabletop save."
# Unpacked. A usual game takes about a hundredth of this.
SIZE_LIMIT: Final = 32 * 2**20
JOURNAL_LIMIT: Final = 3000

# An empty list is two bytes of JSON and sixty of memory.
_LIST_LIMIT: Final = 2_000_000
_GZIP_MAGIC: Final = b"\x1f\x8b"
_GZIP_WINDOW: Final = 31
# Small, because zlib copies whatever follows the end of a member.
_CHUNK: Final = 4096


class Contents(NamedTuple):
    document: object
    journal: list[str]
    # False if the journal went on, but could not be read. A last line that was cut off does not count.
    whole: bool


def member(text: str) -> bytes:
    if _is_too_much(text):
        raise InputError("This game is too long to save.")
    return gzip.compress(f"{text}\n".encode(), compresslevel=6, mtime=0)


def read_contents(data: bytes) -> Contents:
    if not data:
        raise InputError("This file is empty.")
    whole = True
    # Some browsers and mail programs unpack gzip as they download it.
    if data.startswith(_GZIP_MAGIC):
        data, whole = _unpack(data)
    if len(data) > SIZE_LIMIT:
        raise InputError(f"This file holds over {SIZE_LIMIT // 2**20} MB, which is too much for a save.")
    try:
        text = data.decode(json.detect_encoding(data)).lstrip()
        if _is_too_much(text):
            raise InputError("This file holds too much for a save.")
        document, end = json.JSONDecoder().raw_decode(text)
    except RecursionError:
        raise InputError(f"{NOT_A_SAVE} It is nested too deeply.") from None
    except ValueError:
        raise InputError(f"{NOT_A_SAVE} If it was one, it is damaged.") from None
    lines = [line for line in text[end:].strip().split("\n", JOURNAL_LIMIT) if line.strip()]
    return Contents(document, lines[:JOURNAL_LIMIT], whole and len(lines) <= JOURNAL_LIMIT)


def _is_too_much(text: str) -> bool:
    return len(text) > SIZE_LIMIT or text.count("[") + text.count("{") > _LIST_LIMIT


def _unpack(data: bytes) -> tuple[bytes, bool]:
    """The members that are sound, joined, and whether nothing but a torn one was left."""
    members: list[bytes] = []
    start, room = 0, SIZE_LIMIT + 1
    try:
        while start < len(data) and room > 0 and len(members) <= JOURNAL_LIMIT:
            unpacked, start = _member_at(data, start, room)
            members.append(unpacked)
            room -= len(unpacked)
    except EOFError:
        if not members:
            raise InputError("This save is cut short. Copy or download it again.") from None
        start = len(data)
    except zlib.error:
        if not members:
            raise InputError("This save is damaged: it cannot be unpacked.") from None
    return b"".join(members), start >= len(data)


def _member_at(data: bytes, start: int, room: int) -> tuple[bytes, int]:
    """Up to `room` bytes of a member, and where the next begins."""
    unpacker, parts = zlib.decompressobj(_GZIP_WINDOW), []
    while not unpacker.eof and room > 0:
        chunk = data[start : start + _CHUNK]
        if not chunk:
            raise EOFError
        parts.append(unpacker.decompress(chunk, room))
        start += len(chunk)
        room -= len(parts[-1])
    return b"".join(parts), start - len(unpacker.unused_data)
