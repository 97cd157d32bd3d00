"""Finding and checking users' image files, without decoding them."""

import io
import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import Final

from tabletop.content.files import own_folder, read_bytes
from tabletop.errors import InputError
from tabletop.exchange.svg import read_svg
from tabletop.paths import link_out_of

# The last few cannot be read, and are listed so that the user is told.
IMAGE_SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".svg", ".heic", ".tif", ".tiff")
MOST_IMAGE_BYTES: Final = 40_000_000
MOST_PIXELS: Final = 64_000_000
MOST_IMAGES: Final = 2000
_STARTS: Final = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"BM": ".bmp", b"GIF8": ".gif", b"RIFF": ".webp"}


def natural_order(file: Path) -> list[str]:
    """2 comes before 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", file.name.casefold())]


def images_among(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the files directly in it."""
    try:
        files = [
            file
            for path in paths
            for file in (sorted(path.iterdir(), key=natural_order) if path.is_dir() else [path])
        ]
    except OSError as error:
        raise InputError(f"{error.filename}: This folder cannot be read: {error.strerror}.") from None
    return [file for file in files if file.suffix.lower() in IMAGE_SUFFIXES and not file.name.startswith(".")]


def photo_suffix(start: bytes) -> str:
    """The suffix that suits a file's first few bytes. It is empty unless they are those of a photo."""
    return next((suffix for known, suffix in _STARTS.items() if start.startswith(known)), "")


def is_drawing(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


def read_image_file(file: Path) -> tuple[bytes, str, tuple[int, int]]:
    """Its bytes, the suffix that suits them, and its size in pixels. A drawing is taken to be 1,000 high."""
    data = read_bytes(file, own_folder(file), MOST_IMAGE_BYTES)
    if is_drawing(file):
        return data, ".svg", (round(1000 * (read_svg(file).shape or 1)), 1000)
    # It brings in urllib, which would hold up the launcher.
    import imagesize

    suffix = photo_suffix(data)
    try:
        w, h = imagesize.get(io.BytesIO(data)) if suffix else (0, 0)
    except Exception:
        w = h = 0
    if w <= 0 or h <= 0:
        raise InputError(f"{file}: This is not a picture that can be read. Save it as JPEG, PNG or SVG.")
    if w * h > MOST_PIXELS:
        raise InputError(f"{file}: This picture is over {MOST_PIXELS // 10**6} megapixels. Scale it down.")
    return data, suffix, (w, h)


def file_within(folder: Path, name: str) -> Path:
    """A file that shared data names. If it is elsewhere or missing, InputError gives only the reason."""
    if PureWindowsPath(name).anchor or "://" in name:
        raise InputError(
            "is outside the file's own folder, so it is not read. Copy it there, and give only its name"
        )
    try:
        file = (folder / name.replace("\\", "/")).resolve()
        if link_out_of(folder, file):
            raise InputError("is outside the file's own folder, so it is not read. Copy it there")
        if file.is_file():
            return file
        # Windows and macOS ignore case, so a name that was right there may not match here.
        for other in file.parent.iterdir():
            if (
                file.name.casefold() in (other.name.casefold(), other.stem.casefold())
                and other.suffix.lower() in IMAGE_SUFFIXES
                and other.is_file()
            ):
                return file_within(folder, other.relative_to(folder.resolve()).as_posix())
    except (OSError, ValueError, RuntimeError):
        pass
    raise InputError("is missing")
