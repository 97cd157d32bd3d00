"""What a menu entry or a double-click starts. Nobody sees its console, so it speaks in the window."""

import multiprocessing
import os
import sys
from pathlib import Path

from tabletop import cli
from tabletop.cli import console
from tabletop.cli.parser import names_a_file
from tabletop.errors import InputError
from tabletop.system_check import require_qt


def main() -> int:
    # On Windows it has no standard streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()
    words = sys.argv[1:]
    if words and not names_a_file(words[0]):
        return cli.main(words)
    try:
        require_qt(window=True)
    except InputError as error:
        console.warn(str(error))
        return 1
    from tabletop.ui.app import run_launcher

    return run_launcher(Path(words[0]) if words else None)
