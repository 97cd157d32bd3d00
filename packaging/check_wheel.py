#!/usr/bin/env python3
"""Builds the wheel into dist/, installs it afresh, and runs its self-test away from the checkout."""

import os
import sys
import tempfile
from pathlib import Path

from product import DOWNLOADS, ROOT, SYSTEM, VERSION, run


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, quietly = Path(name), ("--quiet", "--disable-pip-version-check")
        programs = folder / "venv" / ("Scripts" if SYSTEM == "windows" else "bin")
        run(sys.executable, "-m", "venv", folder / "venv")
        run(programs / "python", "-m", "pip", "wheel", *quietly, "--no-deps", "--wheel-dir", DOWNLOADS, ROOT)
        [wheel] = DOWNLOADS.glob(f"*-{VERSION}-*.whl")
        run(programs / "python", "-m", "pip", "install", *quietly, "--no-compile", wheel)
        os.environ["TABLETOP_HOME"] = str(folder / "données de jeu")
        print(run(programs / "tabletop", "selftest", cwd=folder), end="")


if __name__ == "__main__":
    main()
