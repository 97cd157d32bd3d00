"""The record of answers and chance outcomes since a checkpoint."""

import contextlib
from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias

from tabletop.engine.decisions import Key

# In place of a seat, for entries that no seat chose.
ROLL: Final = -1
SHUFFLE: Final = -2
# A playtester's intervention.
INTERVENTION: Final = -3


class TapeEntry(NamedTuple):
    seat: int
    # The question's name, or the chance stream's.
    name: str
    value: Key


# An entry as play writes it down: a plain tuple costs a fraction as much, and most are never read.
BareEntry: TypeAlias = tuple[int, str, Key]


class TapeMismatch(Exception):
    """The rules no longer ask for what the tape holds at this index."""

    def __init__(self, index: int) -> None:
        super().__init__(f"tape entry {index} does not fit the rules")
        self.index = index


def is_answer(seat: int) -> bool:
    """Whether an entry of this seat was given by somebody, and not by chance."""
    return seat >= 0 or seat == INTERVENTION


def note_tape(error: BaseException, tape: tuple[TapeEntry, ...]) -> None:
    """Keep with an error the tape that reproduces it. The innermost call's is the one that counts."""
    vars(error).setdefault("_tape", tape)


@contextlib.contextmanager
def noting_tape(tape: tuple[TapeEntry, ...]) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        note_tape(error, tape)
        raise


def forget_tape(error: BaseException) -> None:
    vars(error)["_tape"] = ()


def tape_of(error: BaseException) -> tuple[TapeEntry, ...]:
    tape: tuple[TapeEntry, ...] = vars(error).get("_tape", ())
    return tape
