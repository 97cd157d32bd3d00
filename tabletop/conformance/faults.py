"""How a check says what is wrong, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import GAME_ERRORS, STALLS


class Fault(Exception):
    """Raised by a check at the first thing that it finds wrong."""


class Stall(Fault):
    """The game's code ran on and on. Every further check would wait as long, so none is made."""


@attrs.frozen
class Failure:
    check: str
    # The seed, bots and options that show it again. Empty if no one game does.
    game: str
    message: str

    def __str__(self) -> str:
        return f"{self.check}{f' ({self.game})' if self.game else ''}: {self.message}"


def require(condition: object, message: str) -> None:
    if not condition:
        raise Fault(message)


@contextmanager
def at(place: object) -> Iterator[None]:
    """Name the place in any fault raised within, and treat an error in the game's code as a fault."""
    try:
        yield
    except Fault as fault:
        raise type(fault)(f"{place}: {fault}") from fault
    except GAME_ERRORS as error:
        kind = Stall if isinstance(error, STALLS) else Fault
        raise kind(f"{place}: {describe_error(error)}") from error
