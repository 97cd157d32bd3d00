"""What Terrorscape sounds like. No sound says where, or who."""

from tabletop.api import Noise, Sound, Tone, sounds

CLATTER = Sound(
    "clatter",
    (
        *sounds.knock(900),
        *(
            Noise(band, 0.16, at, level, ring=20)
            for band, at, level in ((2350, 0.1, 1), (3150, 0.19, 0.7), (2700, 0.25, 0.5), (3500, 0.3, 0.3))
        ),
    ),
    0.3,
)
FOOTSTEPS = Sound("footsteps", (Noise(520, 0.09, ring=2), Noise(440, 0.09, 0.17, 0.8, ring=2)), 0.16)
TREAD = Sound("tread", (*sounds.drum(70), *sounds.drum(64, 0.34, 0.85), Noise(500, 0.12, 0.34, 0.3)), 0.34)
HEARTBEAT = Sound(
    "heartbeat",
    tuple(
        Tone(pitch, 0.2, beat + at, level, to=50, swell=0.06, brightness=0.5)
        for beat in (0, 0.6)
        for pitch, at, level in ((95, 0, 1), (80, 0.19, 0.7))
    ),
    0.4,
)
STING = Sound(
    "sting",
    (
        *sounds.drum(70),
        *(Tone(pitch, 0.9, 0, 0.35, swell=0.04, brightness=0.6, waver=0.012) for pitch in (622, 659, 932)),
    ),
    0.36,
)
SNAP = Sound(
    "snap",
    (
        Noise(3200, 0.05),
        *sounds.knock(1300, 0.02),
        Noise(2100, 0.3, 0.03, 0.6, ring=30),
        *sounds.drum(110, 0.02),
    ),
    0.42,
)
KEYS = Sound("keys", sounds.chimes((2217, 2794, 2349, 2960), 0.055, 0.25), 0.16)
HAMMERING = Sound(
    "hammering", tuple(part for blow in range(3) for part in sounds.knock(750, 0.15 * blow)), 0.3
)
STATIC = Sound(
    "static",
    (
        Noise(2400, 0.4, 0, 0.6, swell=0.2),
        *(Tone(880, 0.09, 0.12 + 0.12 * pip, 0.5, swell=0.2) for pip in range(3)),
    ),
    0.16,
)
GROWL = Sound(
    "growl",
    (Tone(62, 0.9, to=82, swell=0.4, brightness=1, waver=0.05), Noise(260, 0.9, swell=0.4, ring=3)),
    0.34,
)
KNELL = Sound("knell", (*sounds.drum(65), *sounds.chimes((131, 156), 0.02, 1.6)), 0.4)

SOUNDS = {
    "noise, report, panic": CLATTER,
    "moved, fled": FOOTSTEPS,
    "prowled, reappeared": TREAD,
    "fear, sensed, located, tracked": HEARTBEAT,
    "trap": SNAP,
    "key": KEYS,
    "blocked, unblocked, repaired": HAMMERING,
    "radioed, rescue": STATIC,
    "level": GROWL,
    "died": KNELL,
    "rolled": sounds.DICE,
    "hurt": sounds.HIT,
    "healed, calmed": sounds.HEAL,
    "drew, drew items": sounds.DRAW,
    "played, used, gave, dropped, kept, paid": sounds.CARD,
    "searched": sounds.SWISH,
}
