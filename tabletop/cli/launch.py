import contextlib
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tabletop.catalog import GameFolder, is_game_folder, variant_files
from tabletop.catalog.trust import Untrusted
from tabletop.cli.command import Reply, Subcommand, user_path
from tabletop.errors import InputError
from tabletop.storage import SavedGame, UnreadableSave, read_save
from tabletop.system_check import require_qt


def open_save(path: Path, folder: GameFolder | None = None) -> SavedGame:
    """Read a save, or say how to open its backup."""
    try:
        return read_save(path, folder)
    except UnreadableSave as error:
        if error.backup is None:
            raise
        raise InputError(f'{error}\nTo open it, run: tabletop "{error.backup}"') from error


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=user_path,
        help="a saved game, a variant, a spreadsheet or a game folder",
    )


def _is_for_the_launcher(path: Path) -> bool:
    from tabletop.exchange import sheets

    importable = path.suffix.lower() in (variant_files.SUFFIX, *sheets.SUFFIXES)
    return (importable and os.path.lexists(path)) or is_game_folder(path)


def _run(args: Namespace) -> Reply:
    game = None
    if args.file and not _is_for_the_launcher(args.file):
        # The window asks about that.
        with contextlib.suppress(Untrusted):
            game = open_save(args.file)
    require_qt(window=True)
    from tabletop.ui.app import run_game, run_launcher

    return Reply(status=run_game(game, args.file) if game else run_launcher(args.file))


COMMAND = Subcommand(
    "", "With no command, open the launcher, or the saved game in FILE.", _add_arguments, _run
)
