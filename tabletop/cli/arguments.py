"""Arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from tabletop.authoring.links import follow_link
from tabletop.authoring.notices import notices
from tabletop.bots import read_players
from tabletop.catalog import GameFolder, Setup, find_game, prepare, trust
from tabletop.cli.console import warn
from tabletop.errors import InputError


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if int(text) >= least:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"expected a whole number, {least} or more, not '{text}'")

    return read


def key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected KEY=VALUE, not '{text}'")
    return key.strip(), value


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def add_setup(parser: ArgumentParser, default_seed: int | None = 0) -> None:
    default = "a new one" if default_seed is None else default_seed
    parser.add_argument("game", metavar="GAME", help="a game's id, or the path of a game folder")
    parser.add_argument("--variant", metavar="NAME_OR_DIR", help="change the game's content")
    parser.add_argument(
        "--option",
        metavar="KEY=VALUE",
        type=key_and_value,
        action="append",
        default=[],
        help="set one of the game's options; may be repeated",
    )
    parser.add_argument(
        "--seed",
        metavar="N",
        type=int,
        default=default_seed,
        help=f"decides every shuffle and roll (default: {default})",
    )


def add_bots(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bots", metavar="A,B", help="random, easy, normal or hard, in seat order (default: normal)"
    )


def read_setup(args: Namespace) -> Setup:
    options, folder = read_options(args), find_game(args.game)
    if news := follow_link(folder.path):
        warn(news)
    setup = prepare(folder, args.variant, options)
    for notice in notices(folder, setup.content.folder):
        warn(notice)
    return setup


def agree_to_run(folder: GameFolder) -> None:
    """Naming a game is agreeing to run it, and the launcher must know it to go on with its saves."""
    if not folder.bundled:
        (trust.grant if folder.has_code else trust.remember)(folder.path)


def read_options(args: Namespace) -> dict[str, str]:
    options: dict[str, str] = {}
    for key, value in args.option:
        if options.setdefault(key, value) != value:
            raise InputError(
                f"Option '{key}' is given twice. Give it once; one that takes a list takes {key}=A,B."
            )
    return options


def read_bots(args: Namespace, setup: Setup) -> tuple[str, ...]:
    seats = [seat.id for seat in setup.folder.seats]
    return ("normal",) * len(seats) if args.bots is None else read_players(args.bots, seats, humans=False)


def require_writable(path: Path) -> None:
    """Refuse a hopeless output before the work is done, not after."""
    try:
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder. Name a file.")
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
