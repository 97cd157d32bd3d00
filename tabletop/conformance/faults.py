"""How a check says what is wrong, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from tabletop.lab.record import describe_error


class Fault(Exception):
    """Raised by a check at the first thing that it finds wrong."""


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
        raise Fault(f"{place}: {fault}") from fault
    except Exception as error:
        raise Fault(f"{place}: {describe_error(error)}") from error
