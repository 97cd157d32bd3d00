"""The small vocabulary in which games describe sounds, and the sounds that every table has.

Pitches are in hertz and times in seconds. `audio` synthesises them.
"""

from collections.abc import Iterable
from typing import Final

import attrs

from tabletop.pieces.table import Narration

__all__ = [
    "CARD",
    "DICE",
    "DRAW",
    "HEAL",
    "HIT",
    "LONGEST",
    "LOSE",
    "MOST_PARTS",
    "REFUSAL",
    "SHUFFLE",
    "SWISH",
    "TOKEN",
    "WIN",
    "YOUR_TURN",
    "Noise",
    "Sound",
    "Tone",
    "chimes",
    "drum",
    "guessed",
    "knock",
]

LONGEST: Final = 4.0
MOST_PARTS: Final = 48
_AUDIBLE: Final = [attrs.validators.ge(20), attrs.validators.le(10_000)]


@attrs.frozen
class Tone:
    """A note, which swells and then dies away."""

    pitch: float = attrs.field(validator=_AUDIBLE)
    seconds: float = attrs.field(validator=attrs.validators.gt(0))
    # When it starts, and how strong it is against the other parts.
    at: float = attrs.field(default=0, validator=attrs.validators.ge(0))
    level: float = attrs.field(default=1, validator=[attrs.validators.ge(0), attrs.validators.le(100)])
    # The pitch that it slides to.
    to: float | None = attrs.field(default=None, kw_only=True, validator=attrs.validators.optional(_AUDIBLE))
    # The share of its time that it takes to swell.
    swell: float = attrs.field(default=0, kw_only=True)
    # From 0, which is as pure as a flute, to 1, which is as reedy as a horn.
    brightness: float = attrs.field(default=0, kw_only=True)
    # How far its pitch trembles, as a share of it.
    waver: float = attrs.field(default=0, kw_only=True)


@attrs.frozen
class Noise:
    """A rustle, a click or a rumble, round the middle of a band of pitches."""

    band: float = attrs.field(validator=_AUDIBLE)
    seconds: float = attrs.field(validator=attrs.validators.gt(0))
    at: float = attrs.field(default=0, validator=attrs.validators.ge(0))
    level: float = attrs.field(default=1, validator=[attrs.validators.ge(0), attrs.validators.le(100)])
    to: float | None = attrs.field(default=None, kw_only=True, validator=attrs.validators.optional(_AUDIBLE))
    swell: float = attrs.field(default=0, kw_only=True)
    # From 1, which is a hiss, to 20, which rings like wood.
    ring: float = attrs.field(default=1, kw_only=True)


@attrs.frozen(cache_hash=True)
class Sound:
    name: str
    parts: tuple[Tone | Noise, ...] = attrs.field()
    # How loud its loudest instant is, from 0 to 1.
    peak: float = 0.35

    @parts.validator
    def _is_short(self, _field: object, parts: tuple[Tone | Noise, ...]) -> None:
        if not 0 < len(parts) <= MOST_PARTS or self.seconds > LONGEST:
            raise ValueError(
                f"the sound '{self.name}' must have 1 to {MOST_PARTS} parts, and last at most {LONGEST:g} s"
            )

    @property
    def seconds(self) -> float:
        return max(part.at + part.seconds for part in self.parts)


def knock(pitch: float, at: float = 0, level: float = 1) -> tuple[Tone | Noise, ...]:
    """Something small and hard that lands on wood."""
    return Noise(pitch, 0.05, at, level, ring=7), Tone(pitch / 4, 0.07, at, level * 0.6, to=pitch / 5)


def drum(pitch: float, at: float = 0, level: float = 1) -> tuple[Tone | Noise, ...]:
    """Low, but with enough overtones for a laptop's speakers."""
    skin = Tone(pitch * 1.5, 0.3, at, level, to=pitch * 0.75, brightness=0.35)
    return skin, Noise(pitch * 5, 0.07, at, level * 0.4, ring=2)


def chimes(pitches: Iterable[float], step: float, seconds: float, at: float = 0) -> tuple[Tone, ...]:
    """Bells, one after another."""
    return tuple(
        Tone(pitch * overtone, seconds / overtone, at + step * place, level)
        for place, pitch in enumerate(pitches)
        for overtone, level in ((1, 1), (3, 0.16))
    )


CARD: Final = Sound(
    "card",
    (
        Noise(2600, 0.07, 0, 0.4, to=1600, swell=0.7),
        Noise(1100, 0.06, 0.06),
        Tone(190, 0.07, 0.06, 0.5, to=130),
    ),
    0.3,
)
DRAW: Final = Sound(
    "draw", (Noise(1500, 0.16, to=3600, swell=0.5), Noise(2800, 0.03, 0.13, 0.7, ring=2)), 0.18
)
SHUFFLE: Final = Sound(
    "shuffle",
    (
        *(Noise(1900 + 310 * (card % 4), 0.035, 0.024 * card, 0.5 + card / 30, ring=2) for card in range(16)),
        Noise(900, 0.08, 0.44, 1.1),
    ),
    0.22,
)
DICE: Final = Sound(
    "dice",
    tuple(
        part
        for bounce, at in enumerate((0, 0.035, 0.15, 0.2, 0.3, 0.345, 0.42, 0.47, 0.51, 0.54))
        for part in knock(1700 + 370 * (bounce * 3 % 5), at, 0.8**bounce)
    ),
)
TOKEN: Final = Sound("token", (*knock(1500), *knock(1900, 0.055, 0.3)), 0.28)
SWISH: Final = Sound("swish", (Noise(600, 0.24, to=2400, swell=0.55, ring=2),), 0.22)
HIT: Final = Sound("hit", (*drum(105), Noise(1300, 0.13, 0, 0.7, to=500)), 0.42)
HEAL: Final = Sound("heal", (Tone(523, 0.4, swell=0.2), Tone(784, 0.45, 0.1, 0.7, swell=0.2)), 0.18)
REFUSAL: Final = Sound(
    "refusal", (Tone(233, 0.11, brightness=0.4), Tone(185, 0.17, 0.1, brightness=0.4)), 0.22
)
YOUR_TURN: Final = Sound("your turn", chimes((659, 988), 0.11, 0.6), 0.22)
WIN: Final = Sound(
    "win",
    (
        *chimes((523, 659, 784, 1047), 0.12, 0.9),
        *(Tone(pitch, 1.3, 0.36, 0.6, swell=0.12, brightness=0.4) for pitch in (262, 330, 392)),
    ),
)
LOSE: Final = Sound(
    "lose",
    (
        *(
            Tone(pitch, 0.6, 0.26 * note, swell=0.08, brightness=0.3)
            for note, pitch in enumerate((392, 349, 311))
        ),
        *(Tone(pitch, 1.2, 0.78, 0.8, swell=0.08, brightness=0.3) for pitch in (262, 196, 156)),
    ),
    0.3,
)


def guessed(told: Narration) -> Sound | None:
    """For an event to which its game gives no sound, going by how it is told."""
    if told.glyph.startswith("dice"):
        return DICE
    if told.glyph.startswith("shuffle"):
        return SHUFFLE
    if told.spotlight or told.glyph.startswith("card"):
        return CARD
    return HIT if told.lunges else TOKEN if told.floaters else None
