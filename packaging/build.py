#!/usr/bin/env python3
"""Builds the downloads for this system into dist/, tests the frozen app, and writes checksums."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Final

import product
from product import DOWNLOADS, FROZEN, ROOT, SYSTEM, WORK, run

LARGEST_DOWNLOAD: Final = 60_000_000
# The oldest Qt that we support runs on the most systems: macOS 13, and Linux with glibc 2.34.
QT: Final = "PySide6-Essentials==6.11.3"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--no-venv", action="store_true", help="use this Python, which has the project's packaging extra"
    )
    parser.add_argument("--no-test", action="store_true", help="skip the frozen app's self-test")
    arguments = parser.parse_args()
    if not arguments.no_venv:
        sys.exit(subprocess.call([_own_python(), __file__, "--no-venv", *sys.argv[1:]]))
    _freeze()
    downloads = _package()
    if not arguments.no_test:
        _self_test()
    _record(downloads)


def _own_python() -> Path:
    """An environment with nothing in it but what the build needs."""
    venv = WORK / "venv"
    python = venv / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    print("Installing the build's tools.", flush=True)
    run(sys.executable, "-m", "venv", venv)
    run(
        python,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        ".[packaging]",
        QT,
        cwd=ROOT,
    )
    return python


def _freeze() -> None:
    import staging

    print("Freezing the app.", flush=True)
    shutil.rmtree(FROZEN.parent, ignore_errors=True)
    staging.stage()
    places = "--workpath", WORK / "pyinstaller", "--distpath", FROZEN.parent
    run(
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--log-level=WARN",
        *places,
        product.HERE / "tabletop.spec",
    )


def _package() -> list[Path]:
    import for_linux
    import for_macos
    import for_windows

    print("Packing the downloads.", flush=True)
    DOWNLOADS.mkdir(exist_ok=True)
    return {"linux": for_linux.package, "macos": for_macos.package, "windows": for_windows.package}[SYSTEM]()


def _self_test() -> None:
    """On a copy, so that nothing can be found in the checkout by accident."""
    print("Testing the frozen app.", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(FROZEN, Path(folder, FROZEN.name), symlinks=True)
        os.environ["TABLETOP_HOME"] = str(Path(folder, "données de jeu"))
        programs = copy / "Contents" / "MacOS" if SYSTEM == "macos" else copy
        print(run(programs / product.CONSOLE_PROGRAM, "selftest", cwd=Path(folder)), end="")


def _record(downloads: list[Path]) -> None:
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in downloads]
    (DOWNLOADS / f"{product.STEM}.sha256").write_text("".join(lines), encoding="ascii", newline="\n")
    for path in downloads:
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path.relative_to(ROOT)}")
    if any(path.stat().st_size > LARGEST_DOWNLOAD for path in downloads):
        sys.exit(f"A download may be at most {LARGEST_DOWNLOAD // 10**6} MB.")


if __name__ == "__main__":
    main()
