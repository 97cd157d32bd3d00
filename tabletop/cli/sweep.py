from argparse import ArgumentParser, ArgumentTypeError, Namespace

from tabletop.cli import arguments, studying
from tabletop.cli.command import Reply, Subcommand
from tabletop.lab.studies import Dial, Sweep


def _percentage(text: str) -> float:
    try:
        if 0 <= (number := float(text.strip().removesuffix("%"))) <= 100:
            return number / 100
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected a percentage from 0 to 100, not '{text}'")


def _add_arguments(parser: ArgumentParser) -> None:
    arguments.add_setup(parser)
    parser.add_argument(
        "--set",
        metavar="PATH=1,2,3",
        type=arguments.key_and_value,
        action="append",
        required=True,
        help="a value of the content, such as numbers.life, and what to try; may be given twice",
    )
    parser.add_argument("--seat", metavar="NAME", help="whose wins to chart (default: the first seat's)")
    parser.add_argument("--target", metavar="PERCENT", type=_percentage, help="default: an even share")
    studying.add_arguments(parser, games=200)


def _run(args: Namespace) -> Reply:
    setup = arguments.read_setup(args)
    seat, dials = (
        setup.folder.seat_index(args.seat) if args.seat else 0,
        [Dial.read(*each) for each in args.set],
    )
    target = setup.even_share if args.target is None else args.target
    return studying.reply(Sweep(setup, dials, seat, target, studying.read_batch(args, setup)), args)


COMMAND = Subcommand("sweep", "Chart wins against one or two values of the content.", _add_arguments, _run)
