"""What to call each seat: by its person's name, by its side, or by both."""

import re
import unicodedata
from typing import Final

import attrs

from tabletop.pieces.wrapping import cut_to, width_taken

# A side that is only a number adds nothing to a name.
_NUMBERED: Final = re.compile(r"(?:player|seat) ?(\d+)", re.IGNORECASE)
# Natives and Thieves, but not Boss, Chaos or Nemesis.
_PLURAL: Final = re.compile(r"[^\Waiosu]s$")
_TAKEN: Final = ("you", "computer")
# A label is at most this wide at 12 px, which is enough for an ordinary name of full length.
_ROOM: Final = 170
_LEAST_ROOM: Final = 44


def in_line(name: str) -> str:
    """A right-to-left name would carry the words and numbers beside it along."""
    turns = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}" if turns else name


def third_person(verb: str) -> str:
    """From "take back" it makes "takes back"."""
    first, space, rest = verb.partition(" ")
    irregular = {"have": "has", "are": "is", "may": "may", "can": "can", "cannot": "cannot"}
    regular = (
        first + "es"
        if re.search(r"(ch|sh|[osxz])$", first)
        else re.sub(r"(?<=[^aeiou])y$", "ie", first) + "s"
    )
    return irregular.get(first, regular) + space + rest


@attrs.frozen
class Seating:
    """Names are people's own text. Put them into words last, and never through a format or a pattern."""

    sides: tuple[str, ...] = ()
    # By seat. A bot has none, and nor has a person who gave none.
    names: tuple[str, ...] = ()

    def side(self, seat: int) -> str:
        return self.sides[seat] if 0 <= seat < len(self.sides) else f"Player {seat + 1}"

    def is_named(self, seat: int) -> bool:
        return 0 <= seat < len(self.names) and bool(self.names[seat])

    def role(self, seat: int) -> str:
        """The side, if a name has taken its place and it is more than a number."""
        return self.side(seat) if self.is_named(seat) and not _NUMBERED.fullmatch(self.side(seat)) else ""

    def name(self, seat: int, room: float | None = None) -> str:
        """Such as "Maya", or else the side. A name is cut to fit the `room`, a width at 12 px."""
        if not self.is_named(seat):
            return self.side(seat)
        shown = [name if room is None else cut_to(name, room) for name in self.names]
        others = (
            shown[other] if self.is_named(other) else self.side(other)
            for other in range(len(self.sides))
            if other != seat
        )
        if shown[seat].casefold() not in (*_TAKEN, *map(str.casefold, others)):
            return in_line(shown[seat])
        which = f" ({self.role(seat) or seat + 1})"
        name = (
            shown[seat]
            if room is None
            else cut_to(self.names[seat], max(_LEAST_ROOM, room - width_taken(which)))
        )
        return in_line(name) + which

    def label(self, seat: int, room: float | None = _ROOM) -> str:
        """Such as "Maya (Natives)", short enough for a pill or a menu."""
        name, role = self.name(seat, room), f" ({self.role(seat)})"
        return name.removesuffix(role) + role if self.role(seat) else name

    def whose(self, seat: int, room: float | None = None) -> str:
        """Such as "Maya's", or "Natives'"."""
        return self.name(seat, room) + ("'" if self._is_plural(seat) else "'s")

    def does(self, seat: int, verb: str) -> str:
        """Such as "Maya takes", or "Natives take". Give the verb as it goes with "you"."""
        return f"{self.name(seat)} {verb if self._is_plural(seat) else third_person(verb)}"

    def _is_plural(self, seat: int) -> bool:
        return not self.is_named(seat) and bool(_PLURAL.search(self.side(seat)))
