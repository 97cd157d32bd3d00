import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Final

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog.importing import blaming_code_in
from tabletop.cli import arguments
from tabletop.cli.command import Reply, Subcommand, user_path
from tabletop.storage import new_game
from tabletop.system_check import require_qt

_SIDES: Final = range(200, 8193)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})\s*[xX\u00d7]\s*(\d{1,5})", text.strip())
    if not found or int(found[1]) not in _SIDES or int(found[2]) not in _SIDES:
        raise ArgumentTypeError(f"expected WIDTHxHEIGHT, each from {_SIDES[0]} to {_SIDES[-1]}, not '{text}'")
    return int(found[1]), int(found[2])


def _add_arguments(parser: ArgumentParser) -> None:
    arguments.add_setup(parser)
    parser.add_argument("out", metavar="OUT.png", type=user_path)
    parser.add_argument(
        "--after",
        metavar="N",
        type=arguments.whole_number(0),
        default=0,
        help="how many decisions the bots make first, or fewer if the game ends (default: 0)",
    )
    parser.add_argument("--seat", metavar="NAME", help="whose view to draw (default: the first seat's)")
    parser.add_argument("--size", metavar="WxH", type=_size, default=(1366, 768), help="default: 1366x768")
    arguments.add_bots(parser)


def _run(args: Namespace) -> Reply:
    setup = arguments.read_setup(args)
    seat = 0 if args.seat is None else setup.folder.seat_index(args.seat)
    bots = arguments.read_bots(args, setup)
    arguments.require_writable(args.out)
    require_qt(window=False)
    with blaming_code_in(setup.folder.path):
        game = new_game(setup, bots, args.seed)
        advance(game.match, seat_bots(bots, setup.rules, args.seed), args.after)
    from tabletop.ui.app import screenshot

    screenshot(game, seat, args.size, args.out)
    return Reply()


COMMAND = Subcommand("screenshot", "Draw the window to a picture. Needs no display.", _add_arguments, _run)
