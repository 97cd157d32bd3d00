"""Who plays whom, as the shared board shows it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import attrs

from tabletop.pieces.colors import CURRENT, INK, TEXT
from tabletop.pieces.shapes import Box, Drawing, Glyph, Picture, Shape, Text

# A lower plate has one line.
_TWO_LINES: Final = 40


class Player(NamedTuple):
    """Whoever has a seat, or one part of a shared seat."""

    seat: int
    name: str
    # The side or the character that they play.
    role: str
    portrait: Drawing | None = None
    # The game cannot reach them.
    missing: bool = False
    is_bot: bool = False

    @property
    def spoken(self) -> str:
        return f"{self.name} plays {self.role}"


def waited_for(players: Sequence[Player], seat: int | None) -> list[Player]:
    """All of a seat's people, since which of them has yet to move may be their secret, or else its bots."""
    side = [each for each in players if each.seat == seat]
    return [each for each in side if not each.is_bot] or side


def plate(player: Player, w: float, h: float, *, awaited: bool, note: str = "") -> Picture:
    """It is gold while the game waits for them. A tall one has room for the `note`."""
    ink = INK if awaited and not player.missing else TEXT
    fill = "#5a2622" if player.missing else CURRENT if awaited else "#ffffff14"
    side = min(h - 6, w * 0.36)
    face = Box(3, 3, side, h - 6, 6)
    shapes: list[Shape] = [Box(0, 0, w, h, 9, fill=fill)]
    if player.portrait:
        shapes.append(attrs.evolve(player.portrait, box=face, close=True))
    else:
        shapes.append(Glyph("account", 3 + side / 2, h / 2, side * 0.7, fill=ink))
    left, room = side + 12, w - side - 18
    if h < _TWO_LINES:
        shapes.append(Text(f"{player.name} as {player.role}", left, 0, room, h, 16, ink, 700, align="left"))
    else:
        size = int(min(32, h * 0.44))
        lines = [(player.name, size, 700), (f"as {player.role}", max(15, int(size * 0.62)), 600)]
        lines += [(note, 16, 500)] * (bool(note) and h > 2 * _TWO_LINES)
        y = (h - sum(size * 1.2 for _, size, _ in lines)) / 2
        for words, size, weight in lines:
            shapes.append(Text(words, left, y, room, size * 1.25, size, ink, weight, align="left"))
            y += size * 1.2
    return Picture(w, h, tuple(shapes), margin=0)
