"""What Raiders sounds like: grit, wind and engines."""

from tabletop.api import Event, Noise, Sound, Tone, sounds

from ..content import Content
from ..view import View
from . import storm

GRAVEL = Sound(
    "gravel", tuple(Noise(1100 + 200 * (step % 2), 0.11, 0.16 * step, swell=0.15) for step in range(3)), 0.14
)
WIND = Sound("wind", (Noise(420, 0.9, to=760, swell=0.45, ring=5),), 0.12)
GALE = Sound(
    "gale",
    (Noise(380, 1.5, to=1100, swell=0.4, ring=6), Noise(900, 1.2, 0.35, 0.6, to=520, swell=0.3, ring=9)),
    0.2,
)
FAR_THUNDER = Sound(
    "far thunder",
    (
        Noise(190, 2, to=110, swell=0.25, ring=2),
        Noise(260, 1.3, 0.7, 0.6, to=130, swell=0.15, ring=2),
        *WIND.parts,
    ),
    0.26,
)
THUNDER = Sound(
    "thunder",
    (
        Noise(2400, 0.25, 0, 0.8, to=500),
        *(
            Noise(300 - 40 * roll, 1.4, 0.05 + 0.2 * roll, 1.6 - 0.3 * roll, to=100, swell=0.06, ring=2)
            for roll in range(4)
        ),
        Noise(500, 1.7, 0.3, 0.35, to=1200, swell=0.5, ring=7),
    ),
    0.45,
)
ENGINES = Sound(
    "engines",
    (
        Tone(55, 1.2, 0, 1, to=98, swell=0.55, brightness=1, waver=0.04),
        Tone(67, 1.1, 0.1, 0.8, to=124, swell=0.55, brightness=1),
        Noise(240, 1.2, 0, 0.7, to=520, swell=0.55, ring=2),
    ),
    0.36,
)
WAR_DRUMS = Sound(
    "war drums",
    (
        *ENGINES.parts,
        *(part for at in (0.6, 0.9, 1.05, 1.35) for part in sounds.drum(90, at, 1.6)),
        Tone(147, 0.7, 1.35, 0.7, to=139, swell=0.15, brightness=1, waver=0.01),
    ),
    0.4,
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

OMEN = Sound("omen", sounds.chimes((392, 466, 587), 0.16, 0.9), 0.16)
CURIOSITY = Sound(
    "curiosity",
    tuple(
        Tone(pitch, 0.8, at, brightness=0.45, waver=0.006)
        for pitch, at in ((196, 0), (294, 0.14), (349, 0.28), (330, 0.56))
    ),
    0.22,
)
RELIEF = Sound(
    "relief",
    tuple(Tone(pitch, 0.6, 0.1 * step, brightness=0.45) for step, pitch in enumerate((262, 330, 392))),
    0.2,
)
SETBACK = Sound(
    "setback", (Tone(233, 0.35, brightness=0.45), Tone(165, 0.7, 0.2, to=156, brightness=0.45)), 0.22
)

SOUNDS = {
    "event": CURIOSITY,
    "foretold, lapsed": OMEN,
    "storm moved": FAR_THUNDER,
    "chose, stalled": sounds.TOKEN,
    "moved, escaped": GRAVEL,
    "spawned, pounced, caught": ENGINES,
    "met": WAR_DRUMS,
    "struck, killed, unhorsed, riposted, wounded": CLANG,
    "signalled": SIGNAL,
    "tested, committed": sounds.DICE,
    "hurt, retaliated, slipped, shrunk": sounds.HIT,
    "healed, recovered, raised": sounds.HEAL,
    "drew, regained": sounds.DRAW,
    "used, left, paid, gave": sounds.CARD,
    "pursued, lured, withdrew": sounds.TOKEN,
}


def by_details(event: Event, view: View, content: Content) -> Sound | None:
    """For the kinds of event that do not always sound the same."""
    if event.kind == "resolved":
        rolled = content.events[event.data["event"]].ways[event.data["way"]].commit
        return (RELIEF if event.data["passed"] else SETBACK) if rolled else sounds.SWISH
    if event.kind == "ended" and view.ending == "storm":
        return THUNDER
    return _dawn(view) if event.kind == "dawn" else None


def _dawn(view: View) -> Sound:
    """The wind rises as the storm nears."""
    if storm.portent(view):
        return THUNDER if storm.is_near(view) else FAR_THUNDER
    return GALE if storm.nearness(view) > 0.5 else WIND
