"""What Ferox sounds like: a cutting room, and drums in the jungle."""

from tabletop.api import Noise, Sound, sounds

CLAPPERBOARD = Sound(
    "clapperboard",
    (
        *sounds.knock(1100),
        Noise(2200, 0.09, 0, 0.7),
        *(Noise(2600, 0.02, 0.2 + tick * 0.055, 0.2, ring=5) for tick in range(8)),
    ),
)
DRUMS = Sound(
    "drums",
    tuple(
        part
        for pitch, at, level in ((120, 0, 1), (165, 0.16, 0.6), (165, 0.27, 0.7), (120, 0.43, 1))
        for part in sounds.drum(pitch, at, level)
    ),
    0.4,
)
RAGE = Sound("rage", (*sounds.drum(150, 0, 0.8), *sounds.drum(190, 0.09, 0.6)), 0.22)
RUSTLE = Sound(
    "rustle",
    tuple(Noise(2800 - 300 * step, 0.14, 0.09 * step, 1 - step / 6, swell=0.3) for step in range(5)),
    0.16,
)
KNELL = Sound("knell", (*sounds.drum(75), *sounds.chimes((147, 139), 0.02, 1.4)), 0.4)

SOUNDS = {
    "encounter": CLAPPERBOARD,
    "declared": sounds.SWISH,
    "mustered, called up, feud": DRUMS,
    "took rage, gave rage, paid for kills, paid for discards": RAGE,
    "fled, took cover": RUSTLE,
    "drew, drafted, recovered": sounds.DRAW,
    "played, discarded, equipped, set up, used": sounds.CARD,
    "shuffled": sounds.SHUFFLE,
    "rolled, rerolled": sounds.DICE,
    "hurt, killed": sounds.HIT,
    "healed, revived": sounds.HEAL,
    "assigned, shielded, swapped": sounds.TOKEN,
}
