"""A variant as one file to share: a zip of its YAML and its scans."""

import hashlib
import io
import re
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Final

from tabletop.catalog.gallery import scans_in
from tabletop.content.files import MAX_FILE_BYTES, own_folder, read_bytes, yaml_files
from tabletop.errors import InputError
from tabletop.paths import data_dir

SUFFIX: Final = ".tabletop-variant"
MOST_BYTES: Final = 300_000_000
MOST_FILES: Final = 2000
_NAME: Final = r'[^/\\:*?"<>|\x00-\x1f.][^/\\:*?"<>|\x00-\x1f]*'
_MEMBER: Final = re.compile(rf"(content/)?{_NAME}\.ya?ml|scans/{_NAME}\.image", re.IGNORECASE)


def packed(folder: Path) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in (*yaml_files(folder), *yaml_files(folder / "content"), *scans_in(folder).values()):
            archive.writestr(
                file.relative_to(folder).as_posix(), read_bytes(file, folder, 10 * MAX_FILE_BYTES)
            )
    return out.getvalue()


def unpacked(file: Path) -> Path:
    """A folder of the file's contents, kept so that it is unpacked once."""
    data = read_bytes(file, own_folder(file), MOST_BYTES)
    folder = (
        data_dir() / "unpacked" / hashlib.sha256(data).hexdigest()[:16] / (file.stem.strip(". ") or "variant")
    )
    if not folder.is_dir():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                _extract(zipfile.ZipFile(io.BytesIO(data)), Path(scratch, "all"), file)
                Path(scratch, "all").rename(folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise InputError(f"{file}: This is not a variant file, or it is damaged.") from None
        except OSError as error:
            raise InputError(f"{file}: This cannot be unpacked: {error.strerror or error}.") from None
    return folder


def _extract(archive: zipfile.ZipFile, folder: Path, file: Path) -> None:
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
        (folder / member.filename).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, (folder / member.filename).open("wb") as target:
            shutil.copyfileobj(source, target)
