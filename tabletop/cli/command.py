"""How a command is declared."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Reply(NamedTuple):
    # For standard output.
    text: str = ""
    status: int = 0
    # What goes on once the text has been printed.
    then: Callable[[], None] | None = None


class Subcommand(NamedTuple):
    name: str
    help: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], Reply]


def user_path(text: str) -> Path:
    """Shells leave the `~` in `--report=~/out.html` as it is."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)
