"""The `tabletop` command. Exit status is 0 for success, 1 for bad input and 2 for bad usage."""

import contextlib
import multiprocessing
import sys
from collections.abc import Sequence

from tabletop import disk
from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import EXPLAINED
from tabletop.cli import console
from tabletop.cli.parser import parse
from tabletop.errors import InputError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    console.tolerate_any_text()
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
    except SystemExit as usage:
        console.show("")
        return int(usage.code or 0)
    try:
        disk.finish_interrupted()
        # Only a command's reply reaches standard output, whatever a game's own code prints.
        with contextlib.redirect_stdout(sys.stderr):
            reply = args.command.run(args)
        console.show(reply.text)
        if reply.then:
            with contextlib.redirect_stdout(sys.stderr):
                reply.then()
    except InputError as error:
        console.warn(str(error))
        return 1
    except EXPLAINED as error:
        console.warn(describe_error(error))
        return 1
    except KeyboardInterrupt:
        console.warn("Interrupted.")
        return _INTERRUPTED
    return int(reply.status)
