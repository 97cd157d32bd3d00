"""A variant as one file to share: a zip of its YAML and its scans."""

import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from tabletop import disk
from tabletop.catalog.gallery import scan_files
from tabletop.content.files import own_folder, read_bytes, yaml_files
from tabletop.errors import InputError
from tabletop.paths import data_dir

SUFFIX: Final = ".tabletop-variant"
MOST_BYTES: Final = 300_000_000
MOST_FILES: Final = 2000
_NAME: Final = r'[^/\\:*?"<>|\x00-\x1f.][^/\\:*?"<>|\x00-\x1f]*'
_MEMBER: Final = re.compile(rf"(content/)?{_NAME}\.ya?ml|scans/{_NAME}\.image", re.IGNORECASE)


def contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each file of a variant, by its name within the folder."""
    for file in (*yaml_files(folder), *yaml_files(folder / "content"), *scan_files(folder)):
        yield file.relative_to(folder).as_posix(), read_bytes(file, folder, MOST_BYTES)


def packed(folder: Path) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents(folder):
            archive.writestr(name, data)
    return out.getvalue()


def unpacked(file: Path) -> Path:
    """A folder of the file's contents, kept so that it is unpacked once."""
    data = read_bytes(file, own_folder(file), MOST_BYTES)
    folder = (
        data_dir() / "unpacked" / hashlib.sha256(data).hexdigest()[:16] / (file.stem.strip(". ") or "variant")
    )
    if not folder.is_dir():
        try:
            with disk.changing(folder) as change:
                for name, member in _members(zipfile.ZipFile(io.BytesIO(data)), file):
                    change.write(name, member)
        except disk.WriteError as error:
            # Another process may have got there first.
            if not folder.is_dir():
                raise InputError(f"{file}: This cannot be unpacked. {error}") from None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            raise InputError(f"{file}: This is not a variant file, or it is damaged.") from None
    return folder


def _members(archive: zipfile.ZipFile, file: Path) -> Iterator[tuple[str, bytes]]:
    members = [member for member in archive.infolist() if not member.is_dir()]
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_BYTES:
        raise InputError(
            f"{file}: A variant holds at most {MOST_FILES:,} files and {MOST_BYTES // 10**6} MB."
        )
    if not any(member.filename.lower() in ("variant.yaml", "variant.yml") for member in members):
        raise InputError(f"{file}: This is not a variant file: it has no variant.yaml.")
    for member in members:
        if not _MEMBER.fullmatch(member.filename):
            raise InputError(f"{file}: It holds {member.filename[:80]!r}, which is no part of a variant.")
        with archive.open(member) as stream:
            yield member.filename, stream.read(member.file_size)
