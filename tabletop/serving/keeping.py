"""A room's file, beside its game's autosave, by which the same phones come back after a restart."""

import json
from pathlib import Path
from typing import Final

import attrs
import cattrs

from tabletop import disk
from tabletop.bots import BOTS
from tabletop.errors import InputError
from tabletop.serving.lobby import MOST_GUESTS, Lobby
from tabletop.storage.slots import room_file

FORMAT: Final = 1
_LARGEST: Final = 100_000
_SHORTEST_SECRET: Final = 16
_CONVERTER: Final = cattrs.Converter()


@attrs.frozen
class KeptRoom:
    """A phone looks for the host where it last was, so the address is kept too."""

    address: str
    port: int = attrs.field(validator=[attrs.validators.ge(0), attrs.validators.le(65535)])
    lobby: Lobby


def keep_room(slot: Path, room: KeptRoom) -> None:
    """Raises InputError if it cannot be written."""
    path = room_file(slot)
    data = json.dumps({"format": FORMAT, **_CONVERTER.unstructure(room)}, indent=1).encode()
    with disk.explaining_failure(path):
        if not path.exists():
            # It holds every guest's token.
            disk.reserve_privately(path)
        elif path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    disk.write_atomically(path, data)


def forget_room(slot: Path) -> None:
    disk.remove(room_file(slot))


def read_room(slot: Path) -> KeptRoom | None:
    """None if the game was not being hosted. Raises InputError if the file is damaged."""
    path = room_file(slot)
    try:
        with path.open("rb") as file:
            text = file.read(_LARGEST + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _unreadable(path, error.strerror or "it cannot be read") from error
    if len(text) > _LARGEST:
        raise _unreadable(path, f"it is over {_LARGEST // 1000} kB")
    try:
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise _unreadable(path, "a newer version of the app wrote it")
        room = _CONVERTER.structure(data, KeptRoom)
        _check(room.lobby)
    except json.JSONDecodeError as error:
        raise _unreadable(path, f"it is damaged at line {error.lineno}") from error
    except (cattrs.BaseValidationError, ValueError, TypeError, LookupError, RecursionError) as error:
        raise _unreadable(path, "it is damaged") from error
    return room


def _check(lobby: Lobby) -> None:
    """An empty secret would let anybody in."""
    secrets = [lobby.invitation, *(guest.token for guest in lobby.guests)]
    numbers = {guest.number for guest in lobby.guests}
    seated = all(each.guest in (None, *numbers) and each.bot in BOTS for each in lobby.sitters.values())
    guessable = any(len(each) < _SHORTEST_SECRET or not each.isascii() for each in secrets)
    if guessable or not (
        seated and lobby.code.isdecimal() and len(lobby.guests) == len(numbers) <= MOST_GUESTS
    ):
        raise ValueError


def _unreadable(path: Path, cause: str) -> InputError:
    return InputError(
        f"The list of this game's phones, {path}, cannot be used: {cause}. "
        "The game itself is unharmed, but friends will have to join it afresh."
    )
