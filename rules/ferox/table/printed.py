"""Upright faces for the tribes and encounters, which are banners and film frames on the table."""

from collections import Counter
from typing import Final

from tabletop.api import Box, Picture, Pill, Shape, Text, art, colors, counted

from ..content import Encounter, Tribe
from .card_faces import UPRIGHT_SIZE
from .pictures import die_face
from .style import ART, IVORY, RUST, nameplate, stand_in_line, tribe_art

_PLACES: Final = {
    "first": "First encounter",
    "middle": "Encounter",
    "last": "Last encounter",
    "scenario": "Scenario",
}


def _blank(
    drawing: str, design: Tribe | Encounter, kind: str, depth: float, stand_ins: str
) -> tuple[list[Shape], Box]:
    """All but the words on its paper, which is `depth` high."""
    (w, h), color = UPRIGHT_SIZE, design.color
    paper = art.paper(4, h - depth - (18 if stand_ins else 4), w - 8, depth)
    window = Box(4, 4, w - 8, paper.y - 5, 5)
    dark, light = colors.darker(color, 0.55), colors.lighter(color, 0.25)
    shapes: list[Shape] = [
        art.frame(w, h, color),
        ART.poster(drawing, window, color, design.glyph),
        nameplate(design.name, window, 18),
        Pill(kind, w - 6, 14, dark, stroke=light, align="right", h=15, size=10),
        paper,
    ]
    return [*shapes, stand_in_line(stand_ins, w, h)] if stand_ins else shapes, paper


def tribe(name: str, design: Tribe, stand_ins: str) -> Picture:
    shapes, paper = _blank(tribe_art(name), design, f"{name.title()} tribe", 76, stand_ins)
    x, y, w = paper.x + 2, paper.y, paper.w - 4
    step = min(22, w / len(design.die))
    left = x + (w - step * (len(design.die) - 1)) / 2
    dice = f"Rolls 1 die for each exposed warrior, up to {design.dice}."
    odds = ", ".join(f"{count} {face}" for face, count in Counter(design.die).items())
    shapes += [
        Text(counted(design.warriors, "warrior"), x, y + 1, w, 15, 12, RUST, 700),
        Text(dice, x, y + 15, w, 26, 11, colors.INK, smallest=9),
        *(die_face(face, design, left + step * n, y + 51, step - 4) for n, face in enumerate(design.die)),
        Text(f"Faces: {odds}", x, y + 62, w, 13, 9, colors.INK, smallest=7),
    ]
    return Picture(*UPRIGHT_SIZE, tuple(shapes))


def encounter(name: str, design: Encounter, stand_ins: str) -> Picture:
    shapes, paper = _blank(name, design, _PLACES[design.place], 78 if design.text else 32, stand_ins)
    x, y, w = paper.x + 2, paper.y, paper.w - 4
    goal = f"Ends after {counted(design.skulls, 'kill')}, or when no warrior is left exposed."
    shapes += [
        Text(design.text, x, y + 2, w, paper.h - 32, 12, colors.INK, smallest=7),
        Text(goal, x, y + paper.h - 30, w, 28, 10, RUST, 700, smallest=8),
        Pill(str(design.skulls), 6, 16, stroke=IVORY, glyph="skull", align="left", size=14),
    ]
    return Picture(*UPRIGHT_SIZE, tuple(shapes))
