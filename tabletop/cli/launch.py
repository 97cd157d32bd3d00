import contextlib
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tabletop.catalog import GameFolder, variant_files
from tabletop.catalog.trust import Untrusted
from tabletop.cli.arguments import user_path
from tabletop.cli.command import Command, Reply
from tabletop.errors import InputError
from tabletop.storage import SavedGame, UnreadableSave, read_save
from tabletop.system_check import require_qt
from tabletop.workshop import origins


def open_save(path: Path, folder: GameFolder | None = None) -> SavedGame:
    """Read a save, or say how to open its backup."""
    try:
        return read_save(path, folder)
    except UnreadableSave as error:
        if error.backup is None:
            raise
        raise InputError(f'{error}\nTo open it, run: tabletop "{error.backup}"') from error


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=user_path, help="a saved game")


def _run(args: Namespace) -> Reply:
    game = None
    if (
        args.file
        and args.file.suffix.lower() not in (variant_files.SUFFIX, *origins.SUFFIXES)
        and not args.file.is_dir()
    ):
        # The window asks about that.
        with contextlib.suppress(Untrusted):
            game = open_save(args.file)
    require_qt(window=True)
    from tabletop.ui.app import run_game, run_launcher

    return Reply(status=run_game(game, args.file) if game else run_launcher(args.file))


COMMAND = Command("", "With no command, open the launcher, or the saved game in FILE.", _add_arguments, _run)
