from argparse import ArgumentParser, Namespace

from tabletop.bots import HUMAN, read_players
from tabletop.catalog.importing import blaming_code_in
from tabletop.cli.arguments import add_setup, agree_to_run, read_setup
from tabletop.cli.command import Reply, Subcommand
from tabletop.errors import InputError
from tabletop.pieces.phrases import counted
from tabletop.storage import LONGEST_NAME, Manners, new_game
from tabletop.storage.names import tidy_name
from tabletop.system_check import require_qt


def _add_arguments(parser: ArgumentParser) -> None:
    add_setup(parser, default_seed=None)
    parser.add_argument(
        "--seats", metavar="A,B", help="human or a bot, in seat order (default: human, then normal)"
    )
    parser.add_argument(
        "--names", metavar="A,B", help="the people's names, one for each human seat, in order"
    )
    parser.add_argument("--playtest", action="store_true", help="show every hand, and allow any change")


def _read_names(text: str, players: tuple[str, ...]) -> list[str]:
    """One for each seat, from one for each person."""
    names, people = [tidy_name(name) for name in text.split(",")], players.count(HUMAN)
    if len(names) != people:
        raise InputError(
            f"--names has {counted(len(names), 'name')} for {counted(people, 'human seat')}. "
            "Give one for each, with commas between them. --seats says which seats are human."
        )
    if long := [name for name in names if len(name) > LONGEST_NAME]:
        raise InputError(
            f"A name has at most {LONGEST_NAME} characters. '{long[0][:LONGEST_NAME]}…' is longer."
        )
    return [names.pop(0) if player == HUMAN else "" for player in players]


def _run(args: Namespace) -> Reply:
    setup = read_setup(args)
    seats = [seat.id for seat in setup.folder.seats]
    players: tuple[str, ...] = (
        HUMAN,
        *["normal" if setup.folder.has_bots and not args.playtest else HUMAN] * (len(seats) - 1),
    )
    if args.seats is not None:
        players = read_players(args.seats, seats, humans=True)
    names = [] if args.names is None else _read_names(args.names, players)
    with blaming_code_in(setup.folder.path):
        seed = setup.new_seed() if args.seed is None else args.seed
        game = new_game(setup, players, seed, Manners.playtesting() if args.playtest else None, names)
    game.manners.casual |= not setup.folder.ends
    require_qt(window=True)
    agree_to_run(setup.folder)
    from tabletop.ui.app import run_game

    return Reply(status=run_game(game))


COMMAND = Subcommand("play", "Start a game in the window.", _add_arguments, _run)
