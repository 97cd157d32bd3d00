"""The names and places that every part of the build shares."""

import platform
import subprocess
import sys
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tabletop import __version__  # noqa: E402

VERSION: Final = __version__
TITLE: Final = "Feral Tabletop"
NAME: Final = "feral-tabletop"
SUMMARY: Final = "A desktop tabletop that knows the rules"
PUBLISHER: Final = "Feral Tabletop contributors"
SAVE_SUFFIX: Final = "tabletop"
SAVE_KIND: Final = "Feral Tabletop saved game"
SAVE_MIME: Final = "application/x-feral-tabletop"
# The program that opens the window with no console, and the one for the command line.
WINDOW_PROGRAM: Final = NAME if sys.platform == "linux" else TITLE
CONSOLE_PROGRAM: Final = "tabletop"

SYSTEM: Final = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE: Final = {"amd64": "x86_64", "aarch64": "arm64"}.get(
    platform.machine().lower(), platform.machine().lower()
)
STEM: Final = f"{NAME}-{VERSION}-{SYSTEM}-{MACHINE}"

HERE: Final = ROOT / "packaging"
WORK: Final = ROOT / "build" / SYSTEM
# What is made for PyInstaller to pack: icons, licences, and the games with their bytecode.
STAGE: Final = WORK / "stage"
FROZEN: Final = WORK / "frozen" / (f"{TITLE}.app" if SYSTEM == "macos" else NAME)
DOWNLOADS: Final = ROOT / "dist"
LICENCES: Final = "LICENCES.txt"


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Returns what it prints. The arguments may hold a password, so an error does not repeat them."""
    try:
        done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
    except FileNotFoundError:
        sys.exit(f"The build needs {command[0]}, which is not installed. See docs/contributors/packaging.md.")
    if done.returncode:
        sys.exit(f"{done.stdout}\n{Path(command[0]).name} failed, with status {done.returncode}.")
    return done.stdout
