"""Makes the files that are packed beside the code: the games with their bytecode, and the icons."""

import compileall
import shutil
import struct
from py_compile import PycInvalidationMode
from typing import Final

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import ROOT, STAGE

ICON_SIZES: Final = (16, 32, 48, 64, 128, 256)
_ICNS_TYPES: Final = {128: b"ic07", 256: b"ic08", 512: b"ic09", 1024: b"ic10", 32: b"ic11", 64: b"ic12"}


def stage() -> None:
    shutil.rmtree(STAGE, ignore_errors=True)
    for name in ("rules", "assets"):
        shutil.copytree(
            ROOT / name, STAGE / "bundled" / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    # An installed app cannot write bytecode, and an installer does not keep the files' times.
    rules = STAGE / "bundled" / "rules"
    if not compileall.compile_dir(
        rules, quiet=1, ddir="rules", invalidation_mode=PycInvalidationMode.CHECKED_HASH
    ):
        raise SystemExit("A game does not compile.")
    pictures = {size: png(size) for size in {*ICON_SIZES, *_ICNS_TYPES}}
    for size in ICON_SIZES:
        (STAGE / f"icon-{size}.png").write_bytes(pictures[size])
    (STAGE / "icon.ico").write_bytes(ico({size: pictures[size] for size in ICON_SIZES}))
    (STAGE / "icon.icns").write_bytes(icns(pictures))


def png(size: int) -> bytes:
    image, buffer = QImage(size, size, QImage.Format.Format_ARGB32), QBuffer()
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icon.svg")).render(painter)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


# Qt writes only one size to a file of either kind. Both are a short directory in front of PNGs.


def ico(pictures: dict[int, bytes]) -> bytes:
    entries, offset = [], 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        entries.append(struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset))
        offset += len(picture)
    return b"".join((struct.pack("<HHH", 0, 1, len(pictures)), *entries, *pictures.values()))


def icns(pictures: dict[int, bytes]) -> bytes:
    body = b"".join(
        kind + struct.pack(">I", 8 + len(pictures[size])) + pictures[size]
        for size, kind in _ICNS_TYPES.items()
    )
    return b"icns" + struct.pack(">I", 8 + len(body)) + body
