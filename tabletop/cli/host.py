import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Final

from tabletop.bots import BOTS
from tabletop.catalog import GameFolder, find_game
from tabletop.catalog.chairs import Chair, chairs_of
from tabletop.catalog.importing import blaming_code_in
from tabletop.cli.arguments import add_setup, agree_to_run, read_setup
from tabletop.cli.command import Reply, Subcommand
from tabletop.cli.console import warn
from tabletop.cli.launch import open_save
from tabletop.errors import InputError
from tabletop.storage import Manners, new_game, slots
from tabletop.storage.heading import read_heading
from tabletop.system_check import require_qt

if TYPE_CHECKING:
    from tabletop.serving.headless import HeadlessHost

_REMOTE: Final = "remote"
_NOT_ENCRYPTED: Final = (
    "The links are not encrypted, so use them only on a network that you trust. "
    "A VPN extends such a network to distant friends. Press Ctrl+C to stop."
)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"expected a port from 0 to 65535, not '{text}'")
    return int(text)


def _add_arguments(parser: ArgumentParser) -> None:
    add_setup(parser, default_seed=None)
    parser.add_argument("--seats", metavar="A,B", help="remote or a bot, in seat order (default: remote)")
    parser.add_argument(
        "--bind", metavar="ADDRESS", help="where to listen (default: this computer's home network address)"
    )
    parser.add_argument("--port", metavar="N", type=_port, help="0 takes a free one (default: 8642)")
    parser.add_argument("--every-stop", action="store_true", help="stop at every chance to respond")
    parser.add_argument("--open-hands", action="store_true", help="let everybody see everything")
    parser.add_argument("--no-watchers", action="store_true", help="let in only those who take a seat")
    parser.add_argument(
        "--continue",
        dest="resume",
        action="store_true",
        help="go on with the latest unfinished game that was hosted, with the same links",
    )


def _read_seats(
    text: str | None, folder: GameFolder, chairs: Sequence[Chair]
) -> dict[tuple[Chair, ...], str]:
    """A seat that people can share takes one player, or one for each of its parts."""
    whole = [tuple(chair for chair in chairs if chair.seat == seat) for seat in range(len(folder.seats))]
    if text is None:
        return dict.fromkeys(whole, _REMOTE)
    allowed = [_REMOTE, *BOTS] if folder.has_bots else [_REMOTE]
    players = [name.strip().lower() for name in text.split(",")]
    if wrong := [name for name in players if name not in allowed]:
        raise InputError(f"There is no player '{wrong[0]}' for this game. Choose from: {', '.join(allowed)}.")
    for groups in (whole, [(chair,) for chair in chairs]):
        if len(players) == len(groups):
            return dict(zip(groups, players, strict=True))
    orders = dict.fromkeys(", ".join(each.id for each in places) for places in (folder.seats, chairs))
    raise InputError(
        f"Name one player for each seat, in this order: {'; or '.join(orders)}. You named {len(players)}."
    )


def _start(args: Namespace) -> "HeadlessHost":
    from tabletop.serving.headless import HeadlessHost

    setup = read_setup(args)
    folder = setup.folder
    with blaming_code_in(folder.path):
        seats = _read_seats(args.seats, folder, chairs_of(setup))
        casual = list(seats.values()).count(_REMOTE) < 2 or not folder.ends
        manners = Manners(open_hands=args.open_hands, every_stop=args.every_stop, casual=casual)
        seed = setup.new_seed() if args.seed is None else args.seed
        game = new_game(setup, ("normal",) * len(folder.seats), seed, manners)
    host = HeadlessHost(game, warn)
    lobby = host.room.lobby
    for chairs, player in seats.items():
        if player == _REMOTE:
            lobby.reserve(chairs)
        for chair in chairs if player != _REMOTE else ():
            lobby.give_to_computer(chair, player)
    lobby.allow_watchers(not args.no_watchers)
    host.room.seat_players(game, stand_ins=False)
    host.open(args.bind, args.port)
    agree_to_run(folder)
    return host


def _latest_hosted(folder: GameFolder) -> Path:
    for slot in slots.unfinished_games():
        heading = read_heading(slot.path)
        if heading and heading.game == folder.id and not slot.in_use and slots.room_file(slot.path).exists():
            return slot.path
    raise InputError(f"There is no unfinished game of {folder.title} that was hosted and is not open now.")


def _resume(args: Namespace) -> "HeadlessHost":
    from tabletop.serving.headless import HeadlessHost
    from tabletop.serving.keeping import read_room

    flags = args.every_stop or args.open_hands or args.no_watchers
    if flags or args.seats or args.variant or args.option or args.seed is not None:
        raise InputError("A game goes on as it was set up, so --continue takes only --bind and --port.")
    folder = find_game(args.game)
    slot = _latest_hosted(folder)
    game, kept = open_save(slot, folder), read_room(slot)
    assert kept is not None
    host = HeadlessHost(game, warn, kept.lobby, slot)
    host.room.adopt_players(game)
    for chair in kept.lobby.screen_chairs:
        kept.lobby.reserve([chair])
    host.open(args.bind or kept.address, kept.port if args.port is None else args.port)
    return host


def _run(args: Namespace) -> Reply:
    require_qt(window=False)
    host = _resume(args) if args.resume else _start(args)
    room, seats = host.room, host.game.setup.folder.seats
    links: dict[str, str] = {}
    for guest in room.lobby.guests:
        chairs = room.lobby.chairs_of(guest)
        has_whole_seat = chairs and chairs == tuple(c for c in room.lobby.chairs if c.seat == chairs[0].seat)
        names = [seats[chairs[0].seat].id] if has_whole_seat else [chair.id for chair in chairs]
        links |= dict.fromkeys(names, room.link(guest))
    warn(_NOT_ENCRYPTED)
    for notice in room.notices:
        warn(notice)
    return Reply(json.dumps({"url": room.link(), "seats": links, "code": room.lobby.code}), then=host.serve)


COMMAND = Subcommand("host", "Referee a game for browsers, with no window.", _add_arguments, _run)
