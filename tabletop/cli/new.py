from argparse import ArgumentParser, Namespace

from tabletop.authoring.new_games import write_new_game
from tabletop.catalog import find_game
from tabletop.cli.command import Reply, Subcommand, user_path


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=user_path, help="a new or empty folder")
    parser.add_argument(
        "--from", dest="source", metavar="GAME", help="an imported game, whose cards and link it keeps"
    )


def _run(args: Namespace) -> Reply:
    title = args.folder.resolve().name.replace("_", " ").replace("-", " ").capitalize()
    game = write_new_game(args.folder, title, find_game(args.source) if args.source else None)
    advice = f'To play it, run: tabletop play "{game.path}"'
    return Reply(f"Wrote {game.title}. Its rules are in {args.folder / 'rules.py'}.\n{advice}")


COMMAND = Subcommand("new", "Write a small working game to start from.", _add_arguments, _run)
