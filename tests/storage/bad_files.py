"""Files that must be refused: how to make each, and a pattern for the reason."""

import gzip

from tabletop.storage.container import SIZE_LIMIT
from tabletop.storage.files import to_bytes
from tests.sample_games import DUEL, played, setup_of

SAVE = to_bytes(played(setup_of(DUEL), 9))

BAD_FILES = {
    "empty": (lambda: b"", "empty"),
    "truncated": (lambda: SAVE[:-20], "cut short"),
    "corrupted": (lambda: SAVE[:200] + bytes(20) + SAVE[220:], "damaged|cut short"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a Feral Tabletop save"),
    "other JSON": (lambda: gzip.compress(b'{"format": 1}'), "not a Feral Tabletop save"),
    "nested": (lambda: gzip.compress(b"[" * 500_000), "nested too deeply"),
    "bomb": (lambda: gzip.compress(bytes(SIZE_LIMIT // 32)) * 500, "too much for a save"),
    "bomb of lists": (lambda: gzip.compress(b"[" + b"[]," * 6_000_000 + b"[]]", 1), "too much for a save"),
    "edited": (lambda: gzip.decompress(SAVE).replace(b'"life":6', b'"life":9'), "changed after it was saved"),
    "newer": (lambda: b'{"format": "feral-tabletop save", "version": 3}', "newer version"),
}
# Each of these unpacks to many megabytes.
BOMBS = {"bomb", "bomb of lists"}
