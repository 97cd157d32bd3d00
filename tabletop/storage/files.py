"""Save files: gzipped JSON, written whole or not at all."""

import gzip
import io
import json
import os
import secrets
import zlib
from pathlib import Path
from typing import Final

from tabletop.catalog import GameFolder
from tabletop.errors import InputError
from tabletop.storage.document import NOT_A_SAVE, from_document, to_document
from tabletop.storage.saved_game import SavedGame

SUFFIX: Final = ".tabletop"
# Unpacked. A long game takes about a hundredth of this.
SIZE_LIMIT: Final = 32 * 2**20

_GZIP_MAGIC: Final = b"\x1f\x8b"


def to_bytes(game: SavedGame) -> bytes:
    text = json.dumps(to_document(game), separators=(",", ":"))
    if len(text) > SIZE_LIMIT:
        raise InputError("This game is too long to save.")
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def from_bytes(data: bytes, folder: GameFolder | None = None) -> SavedGame:
    if not data:
        raise InputError("This file is empty.")
    # Some browsers and mail programs unpack gzip as they download it.
    if data.startswith(_GZIP_MAGIC):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(SIZE_LIMIT + 1)
        except EOFError:
            raise InputError("This save is cut short. Copy or download it again.") from None
        except (OSError, zlib.error):
            raise InputError("This save is damaged: it cannot be unpacked.") from None
    if len(data) > SIZE_LIMIT:
        raise InputError(f"This file holds over {SIZE_LIMIT // 2**20} MB, which is too much for a save.")
    try:
        document = json.loads(data)
    except RecursionError:
        raise InputError(f"{NOT_A_SAVE} It is nested too deeply.") from None
    except ValueError:
        raise InputError(f"{NOT_A_SAVE} If it was one, it is damaged.") from None
    return from_document(document, folder)


def write_save(game: SavedGame, path: Path) -> None:
    write_atomically(path, to_bytes(game))


def read_save(path: Path, folder: GameFolder | None = None) -> SavedGame:
    """Open a save. `folder` supplies a game that is neither bundled nor installed."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(NOT_A_SAVE)
        with path.open("rb") as file:
            return from_bytes(file.read(SIZE_LIMIT + 1), folder)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one as it was."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"Cannot write {path}: it is not an ordinary file.")
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
