"""Gathers the licences of all that the frozen app contains."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path
from typing import Final

from contents import Entry, is_system_library
from product import ROOT, TITLE, VERSION, run

_LICENCE_FILE: Final = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)
# Used for their font files alone, so no module of theirs is frozen.
_FONT_PACKAGES: Final = ("fontpkg-inter", "fontpkg-oswald", "fontpkg-cinzel", "qtawesome")
_QT: Final = """\
Copyright The Qt Company Ltd. and other contributors. Qt, PySide6 and Shiboken are used under the GNU Lesser
General Public License, version 3, which adds to the GNU General Public License. Both follow below.

They are unchanged, and lie in this app's PySide6 and shiboken6 folders as separate libraries that you may
replace. Their source is at https://download.qt.io/official_releases/ under qt and QtForPython.

Qt contains work by others, each listed with its notice at https://doc.qt.io/qt-6/licenses-used-in-qt.html
It includes HarfBuzz (MIT), PCRE2, libwebp and double-conversion (BSD-3-Clause), libpng, zlib, and Unicode's
data and ICU. Portions are copyright The FreeType Project, and it is based in part on the work of the
Independent JPEG Group."""
_GLYPHS: Final = """\
Material Design Icons, by Pictogrammers, are under the Apache License 2.0. Font Awesome Free, copyright
Fonticons, Inc., is under the SIL Open Font License 1.1."""
_PYTHON_PARTS: Final = (
    "Python's build may contain OpenSSL (Apache-2.0), Expat and libffi (MIT), bzip2, XZ and zlib."
)
_TEXTS: Final = (
    "LGPL-3.0", "GPL-3.0", "Apache-2.0", "OFL-1.1", "MIT", "BSD-3-Clause", "FTL", "IJG", "Libpng", "Zlib",
    "ICU", "bzip2-1.0.6",
)  # fmt: skip


def gather(modules: Iterable[str], binaries: Iterable[Entry]) -> str:
    sections = [
        (f"{TITLE} {VERSION}", _read(ROOT / "LICENSE")),
        (f"Qt and PySide6 {metadata.version('PySide6-Essentials')}", _QT),
        (f"Python {platform.python_version()}", f"{_python_licence()}\n\n{_PYTHON_PARTS}"),
        *_packages(modules),
        ("Icon fonts", _GLYPHS),
        *_system_libraries(binaries),
        *((name, (resources.files("spdx") / "data" / f"{name}.txt").read_text("utf-8")) for name in _TEXTS),
    ]
    return "\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in sections)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python_licence() -> str:
    base = Path(sys.base_prefix)
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        base / "LICENSE.txt",
        base / "LICENSE_PYTHON.txt",
    )
    return _read(next(path for path in places if path.is_file()))


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"tabletop", "PySide6", "shiboken6"}
    names = {name for top in tops for name in owners.get(top, ())}
    for name in sorted({*names, *_FONT_PACKAGES, "pyinstaller"}, key=str.casefold):
        package = metadata.distribution(name)
        files = [file for file in package.files or () if _LICENCE_FILE.match(file.name)]
        texts = dict.fromkeys(_read(Path(file.locate())) for file in files)
        if not texts:
            sys.exit(f"{name} would be frozen into the app, but it has no licence file.")
        yield f"{name} {package.version}", "\n\n".join(texts)


def _system_libraries(binaries: Iterable[Entry]) -> Iterator[tuple[str, str]]:
    """Debian keeps each library's notice under the name of its package."""
    names = [
        Path(entry[1]).name for entry in binaries if is_system_library(entry) and "libpython" not in entry[0]
    ]
    if names and shutil.which("dpkg"):
        listing = run("dpkg", "--search", *(f"*/{name}" for name in names))
        for package in sorted({line.partition(":")[0] for line in listing.splitlines()}):
            yield package, _read(Path("/usr/share/doc", package, "copyright"))
