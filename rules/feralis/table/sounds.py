"""What Feralis sounds like: eggs, glass and beasts."""

from tabletop.api import Noise, Sound, Tone, sounds

HATCHING = Sound(
    "hatching",
    (
        *(
            Noise(band, 0.035, at, ring=4)
            for band, at in ((2400, 0), (3100, 0.07), (1900, 0.11), (2700, 0.17))
        ),
        Tone(330, 0.35, 0.17, 0.5, to=494, swell=0.3, brightness=0.3),
    ),
    0.26,
)
AWAKENING = Sound(
    "awakening",
    (
        Tone(73, 1.1, 0, 1, to=110, swell=0.4, brightness=0.9, waver=0.03),
        Tone(110, 1.1, 0, 0.7, to=165, swell=0.4, brightness=0.7),
        Noise(300, 1.0, 0, 0.9, to=900, swell=0.45, ring=3),
        *sounds.chimes((880,), 0, 0.8, 0.45),
    ),
    0.38,
)
CATALYST = Sound("catalyst", sounds.chimes((1319, 1568, 2093), 0.05, 0.35), 0.16)
INVOCATION = Sound(
    "invocation",
    tuple(
        Tone(pitch, 0.7, 0.04 * voice, swell=0.35, waver=0.006) for voice, pitch in enumerate((392, 587, 784))
    ),
    0.2,
)
DEFEAT = Sound(
    "defeat", (Tone(220, 0.5, to=82, swell=0.05, brightness=0.7), Noise(900, 0.45, 0, 0.7, to=250)), 0.3
)

SOUNDS = {
    "entered": HATCHING,
    "catalysed, head start": CATALYST,
    "announced, stacked": INVOCATION,
    "defeated, destroyed, expelled": DEFEAT,
    "declared, ambushed": sounds.SWISH,
    "fought, wound, lost life": sounds.HIT,
    "gained life": sounds.HEAL,
    "drew, fetched": sounds.DRAW,
    "incubated, discarded": sounds.CARD,
    "game, mulligan": sounds.SHUFFLE,
    "loaded, defends": sounds.TOKEN,
}
