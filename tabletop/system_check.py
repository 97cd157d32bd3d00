"""Finds out why Qt would abort, before it can. Standard library only, since run.py uses it too."""

import ctypes
import importlib.util
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tabletop.errors import InputError

# Set by run.py, so that messages name the command that the user really types.
COMMAND_VARIABLE = "TABLETOP_COMMAND"

_QT_LIBRARIES = ("libQt6Widgets.so.6", "libQt6Svg.so.6")
# Debian's other packages are named after the library: libxcb-cursor.so.0 is in libxcb-cursor0.
_IRREGULAR_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
    "libgcc_s.so.1": "libgcc-s1",
}


def require_qt(window: bool) -> None:
    """Raises InputError unless Qt can start: on a display for a window, or else offscreen."""
    if sys.platform != "linux":
        return
    spec = importlib.util.find_spec("PySide6")
    if spec is None or not spec.submodule_search_locations:
        raise InputError("Qt is not installed. Install it with: pip install PySide6-Essentials")
    pyside = Path(spec.submodule_search_locations[0])
    platforms = wanted_platforms(window)
    known = [platform for platform in platforms if _is_known(pyside, platform)]
    if platforms and not known:
        raise InputError(
            f"Qt has no platform '{platforms[0]}'. Unset QT_QPA_PLATFORM, or set it to xcb or wayland."
        )
    reachable = [platform for platform in known if _display_answers(platform)]
    if not reachable:
        raise InputError(_no_display_message())
    if missing := missing_libraries(pyside, reachable):
        raise InputError(f"{missing_message(missing)}\n{install_advice(apt_packages(missing))}")


def wanted_platforms(window: bool) -> list[str]:
    """The platform plugins that Qt would try, in order. Empty if a window has no display to go on."""
    if not window:
        return ["offscreen"]
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [choice.partition(":")[0].lower() for choice in chosen.split(";") if choice]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def missing_libraries(pyside: Path, platforms: Sequence[str]) -> list[str]:
    """Nothing if any of the platforms can load, or else what the first of them lacks."""
    lacking = []
    for platform in platforms:
        files = [pyside / "Qt" / "lib" / name for name in _QT_LIBRARIES] + _plugins(pyside, platform)
        missing = _unresolved([file for file in files if file.is_file()])
        if not missing:
            return []
        lacking.append(missing)
    return lacking[0] if lacking else []


def missing_message(libraries: Sequence[str]) -> str:
    return f"Qt needs system libraries that are not installed: {', '.join(libraries)}."


def apt_packages(libraries: Sequence[str]) -> list[str]:
    return sorted({_IRREGULAR_PACKAGES.get(library) or _debian_name(library) for library in libraries})


def install_advice(packages: Sequence[str]) -> str:
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        return f"Install what is missing with your system's package manager. Debian's packages are: {names}"
    sudo = "" if is_root() else "sudo "
    return f"To install what is missing, run:\n  {sudo}apt-get update && {sudo}apt-get install {names}"


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _debian_name(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else name + version


def _plugins(pyside: Path, platform: str) -> list[Path]:
    name = "wayland*" if platform.startswith("wayland") else re.sub(r"\W", "", platform)
    return sorted((pyside / "Qt" / "plugins" / "platforms").glob(f"libq{name}.so"))


def _is_known(pyside: Path, platform: str) -> bool:
    # A distribution's own PySide6, or a plugin path, keeps plugins where they cannot be counted.
    paths = os.environ.get("QT_PLUGIN_PATH") or os.environ.get("QT_QPA_PLATFORM_PLUGIN_PATH")
    return bool(paths or _plugins(pyside, platform)) or not (pyside / "Qt" / "plugins").is_dir()


def _unresolved(files: Sequence[Path]) -> list[str]:
    # Qt blames libxcb-cursor0 whichever library is missing. ldd tells the truth.
    ldd = shutil.which("ldd")
    if ldd is None or not files:
        return []
    environment = os.environ | {"LC_ALL": "C"}
    listing = subprocess.run([ldd, *files], capture_output=True, text=True, errors="replace", env=environment)
    return sorted(set(re.findall(r"(\S+) => not found", listing.stdout)))


def _display_answers(platform: str) -> bool:
    if platform == "xcb":
        return bool(os.environ.get("DISPLAY")) and _x_answers()
    return _wayland_answers() if platform.startswith("wayland") else True


def _x_answers() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        # There is no way to ask, and the check of libraries will name this one.
        return True
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: an X server resets when its last client leaves, and may then refuse Qt.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers() -> bool:
    if os.environ.get("WAYLAND_SOCKET"):
        return True
    address = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY") or "wayland-0")
    try:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(str(address))
    except OSError:
        return False
    return True


def _no_display_message() -> str:
    named = [f"{name}={os.environ[name]}" for name in ("WAYLAND_DISPLAY", "DISPLAY") if os.environ.get(name)]
    reason = (
        f"could not connect to {' or '.join(named)}" if named else "DISPLAY and WAYLAND_DISPLAY are not set"
    )
    if named and os.environ.get("QT_QPA_PLATFORM"):
        reason += f" with QT_QPA_PLATFORM={os.environ['QT_QPA_PLATFORM']}"
    command = os.environ.get(COMMAND_VARIABLE, "tabletop")
    examples = ["games", "cards GAME", "screenshot GAME table.png", "simulate GAME --games 100", "check PATH"]
    if COMMAND_VARIABLE in os.environ:
        examples.append("test")
    return "\n".join(
        [
            f"There is no display to open a window on: {reason}.",
            "These commands need none:",
            *(f"  {command} {example}" for example in examples),
        ]
    )
