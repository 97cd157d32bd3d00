"""The bytes of a save: gzip members that hold the document, then one for each line of its journal."""

import gzip
import json
import zlib
from collections.abc import Sequence
from typing import Final, NamedTuple

from tabletop.errors import InputError

NOT_A_SAVE: Final = "This is not a Feral Tabletop save."
# Unpacked. The largest table that can be imported fits, with all the history that is kept.
SIZE_LIMIT: Final = 256 * 2**20
JOURNAL_LIMIT: Final = 3000
# The part of the size that a document leaves for its journal.
JOURNAL_ROOM: Final = 16 * 2**20

# An empty list is two bytes of JSON and sixty of memory.
_LIST_LIMIT: Final = 5_000_000
_LARGE_CONTENT: Final = 200_000
_DOCUMENT_MEMBERS: Final = 4
_GZIP_MAGIC: Final = b"\x1f\x8b"
GZIP_WINDOW: Final = 31
# Small, because zlib copies whatever follows the end of a member.
_CHUNK: Final = 4096


class Contents(NamedTuple):
    document: object
    journal: list[str]
    # False if the journal went on, but could not be read. A last line that was cut off does not count.
    whole: bool


def member(line: str) -> bytes:
    return member_of(f"{line}\n")


def member_of(text: str, level: int = 6) -> bytes:
    return gzip.compress(text.encode(), compresslevel=level, mtime=0)


def document_members(
    head: str, content: tuple[str, bytes], tail: str, chapters: Sequence[tuple[str, str]]
) -> bytes:
    """The content comes as text and as a member. Neither it nor a chapter is compressed at every write."""
    text, content_member = content
    pairs = ",".join([f'["{segments}","{answers}"]' for segments, answers in chapters])
    packed = f',"packed":[{pairs}]' if chapters else ""
    if len(head) + len(text) + len(tail) + len(packed) > SIZE_LIMIT - JOURNAL_ROOM or is_too_much(
        head, text, tail
    ):
        raise InputError("This game's cards and position are too large to save, even without its history.")
    if not packed and len(text) < _LARGE_CONTENT:
        return member(f"{head}{text}{tail}}}")
    return b"".join((member_of(head), content_member, member_of(tail), member_of(f"{packed}}}\n", level=0)))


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
        if is_too_much(text):
            raise InputError("This file holds too much for a save.")
        document, end = json.JSONDecoder().raw_decode(text)
    except RecursionError:
        raise InputError(f"{NOT_A_SAVE} It is nested too deeply.") from None
    except ValueError:
        raise InputError(f"{NOT_A_SAVE} If it was one, it is damaged.") from None
    lines = [line for line in text[end:].strip().split("\n", JOURNAL_LIMIT) if line.strip()]
    return Contents(document, lines[:JOURNAL_LIMIT], whole and len(lines) <= JOURNAL_LIMIT)


def is_too_much(*texts: str) -> bool:
    return sum(text.count("[") + text.count("{") for text in texts) > _LIST_LIMIT


def _unpack(data: bytes) -> tuple[bytes, bool]:
    """The members that are sound, joined, and whether nothing but a torn one was left."""
    members: list[bytes] = []
    start, room = 0, SIZE_LIMIT + 1
    try:
        while start < len(data) and room > 0 and len(members) < JOURNAL_LIMIT + _DOCUMENT_MEMBERS:
            unpacked, start = _member_at(data, start, room)
            members.append(unpacked)
            room -= len(unpacked)
    except EOFError:
        if not members:
            raise InputError(
                "This save is cut short. If it was copied or downloaded, try that again."
            ) from None
        start = len(data)
    except zlib.error:
        if not members:
            raise InputError("This save is damaged: it cannot be unpacked.") from None
    return b"".join(members), start >= len(data)


def _member_at(data: bytes, start: int, room: int) -> tuple[bytes, int]:
    """Up to `room` bytes of a member, and where the next begins."""
    unpacker, parts = zlib.decompressobj(GZIP_WINDOW), []
    while not unpacker.eof and room > 0:
        chunk = data[start : start + _CHUNK]
        if not chunk:
            raise EOFError
        parts.append(unpacker.decompress(chunk, room))
        start += len(chunk)
        room -= len(parts[-1])
    return b"".join(parts), start - len(unpacker.unused_data)
