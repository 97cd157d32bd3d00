"""How a command is declared."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple


class Reply(NamedTuple):
    # For standard output.
    text: str = ""
    status: int = 0


class Subcommand(NamedTuple):
    name: str
    help: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], Reply]
