"""What goes into the frozen app, and what is left out."""

import glob
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import Final

from product import ROOT, STAGE, SYSTEM
from tabletop.render.font_files import font_files
from tabletop.serving.site import page_files

# A PyInstaller entry: where it goes, where it comes from, and its kind.
Entry = tuple[str, str, str]

# Games are packed as data, so PyInstaller cannot see their imports. docs/players/installing.md lists these.
GAME_MODULES: Final = (
    "tabletop.api", "attrs", "abc", "bisect", "collections", "copy", "csv", "dataclasses", "decimal", "enum",
    "fractions", "functools", "heapq", "itertools", "json", "math", "operator", "pathlib", "random", "re",
    "statistics", "string", "textwrap", "types", "typing", "unicodedata",
)  # fmt: skip
UNWANTED_MODULES: Final = (
    "PySide6.QtNetwork", "PySide6.QtDBus", "qtawesome", "qtpy", "ssl", "_ssl", "readline", "curses",
    "sqlite3", "tkinter", "unittest", "pydoc", "pdb", "setuptools", "pkg_resources", "numpy", "dask",
    "distributed", "scipy", "pandas", "PIL", "lxml",
)  # fmt: skip

_PLUGINS: Final = re.compile(
    r"platforms/(lib)?q(xcb|wayland.*|offscreen|windows|cocoa)\.|imageformats/(lib)?q(svg|jpeg|gif|ico|webp)\."
    r"|iconengines/|platformthemes/libqxdg|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg"
)
_UNUSED_QT: Final = re.compile(
    r"Qt6?(Qml|Quick|Pdf|Network|VirtualKeyboard|EglF[Ss]|WlShell)|opengl32sw|/translations/"
)
# Linux libraries that a desktop may lack, or have under another name. The rest are the system's own.
_CARRIED: Final = re.compile(
    r"lib(python|ffi|bz2|lzma|xcb-(cursor|icccm|image|keysyms|render-util|util))[.\d]"
)


def data_files() -> Iterator[tuple[str, str]]:
    yield str(STAGE / "bundled"), "tabletop/bundled"
    for path in page_files():
        yield str(path), path.parent.relative_to(ROOT).as_posix()
    for path in font_files():
        # PyInstaller reads a source as a pattern, and a variable font has brackets in its name.
        yield glob.escape(str(path)), "/".join(path.parts[-3:-1])


def is_system_library(entry: Entry) -> bool:
    return SYSTEM == "linux" and entry[2] == "BINARY" and "site-packages" not in Path(entry[1]).parts


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(entry)]


def _is_wanted(entry: Entry) -> bool:
    place = PurePath(entry[0]).as_posix()
    if "/plugins/" in place:
        return bool(_PLUGINS.match(place.partition("/plugins/")[2]))
    if is_system_library(entry):
        return bool(_CARRIED.match(place))
    return not _UNUSED_QT.search(place)
