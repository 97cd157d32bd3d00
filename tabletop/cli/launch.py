from argparse import ArgumentParser, Namespace

from tabletop.cli.arguments import user_path
from tabletop.cli.command import Command, Reply
from tabletop.storage import read_save
from tabletop.system_check import require_qt


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=user_path, help="a saved game")


def _run(args: Namespace) -> Reply:
    game = read_save(args.file) if args.file else None
    require_qt(window=True)
    from tabletop.ui.app import run_game, run_launcher

    return Reply(status=run_game(game) if game else run_launcher())


COMMAND = Command("", "With no command, open the launcher, or the saved game in FILE.", _add_arguments, _run)
