"""What Raiders sounds like: grit, wind and engines."""

from tabletop.api import Noise, Sound, Tone, sounds

GRAVEL = Sound(
    "gravel", tuple(Noise(1100 + 200 * (step % 2), 0.11, 0.16 * step, swell=0.15) for step in range(3)), 0.14
)
WIND = Sound("wind", (Noise(420, 0.9, to=760, swell=0.45, ring=5),), 0.12)
ENGINES = Sound(
    "engines",
    (
        Tone(55, 1.2, 0, 1, to=98, swell=0.55, brightness=1, waver=0.04),
        Tone(67, 1.1, 0.1, 0.8, to=124, swell=0.55, brightness=1),
        Noise(240, 1.2, 0, 0.7, to=520, swell=0.55, ring=2),
    ),
    0.36,
)
CLANG = Sound(
    "clang",
    (
        *sounds.drum(120),
        *(Tone(pitch, 0.3, 0, 0.3) for pitch in (831, 1243, 1967)),
        Noise(2800, 0.06, 0, 0.6),
    ),
    0.38,
)
SIGNAL = Sound(
    "signal",
    tuple(Tone(784, long, at, swell=0.15) for at, long in ((0, 0.1), (0.12, 0.1), (0.24, 0.3))),
    0.18,
)

SOUNDS = {
    "moved, escaped": GRAVEL,
    "dawn": WIND,
    "spawned, pounced, met, caught": ENGINES,
    "struck, killed, unhorsed": CLANG,
    "signalled": SIGNAL,
    "tested, committed": sounds.DICE,
    "hurt, retaliated, slipped": sounds.HIT,
    "healed, recovered, raised": sounds.HEAL,
    "drew, regained": sounds.DRAW,
    "used, left, paid": sounds.CARD,
    "pursued, lured, withdrew": sounds.TOKEN,
}
