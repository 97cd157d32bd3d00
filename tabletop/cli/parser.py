"""From the words after `tabletop` to a command and its arguments."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from tabletop import __version__
from tabletop.cli import launch
from tabletop.cli.command import Subcommand


def subcommands() -> list[Subcommand]:
    """Imported only now: between them they bring in most of the app, which the launcher need not wait for."""
    from tabletop.cli import (
        cards,
        check,
        compare,
        export,
        games,
        host,
        importing,
        new,
        play,
        screenshot,
        selftest,
        simulate,
        sweep,
    )

    modules = (
        play,
        host,
        games,
        cards,
        screenshot,
        simulate,
        compare,
        sweep,
        check,
        importing,
        export,
        new,
        selftest,
    )
    return [module.COMMAND for module in modules]


def parse(words: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="tabletop", usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...")
    parser.description = launch.COMMAND.help
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    if not words or names_a_file(words[0]):
        _declare(launch.COMMAND, parser)
    else:
        commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="tabletop", required=True)
        for command in subcommands():
            _declare(command, commands.add_parser(command.name, help=command.help, description=command.help))
    return parser.parse_args(words)


def _declare(command: Subcommand, parser: ArgumentParser) -> None:
    command.add_arguments(parser)
    parser.set_defaults(command=command)


def names_a_file(word: str) -> bool:
    """A bare word that is no file is taken for a mistyped command."""
    if word.startswith("-") or any(word == command.name for command in subcommands()):
        return False
    return any(mark in word for mark in "./\\") or os.path.lexists(word)
