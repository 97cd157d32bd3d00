"""The record of answers and chance outcomes since a checkpoint."""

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
