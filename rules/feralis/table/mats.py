"""The faces of a table for four: each player's mat, and the smaller things that lie on it."""

from typing import Final

from tabletop.api import (
    Box,
    Disc,
    Glyph,
    Group,
    Linear,
    Picture,
    Pill,
    Shape,
    Text,
    art,
    colors,
    counted,
    faces,
    lines_taken,
)

from ..content import Aesyr, Family, Skill
from . import parts, pictures
from .creatures import Species
from .parts import ART, cached, darker, faded, lighter
from .scenery import VIOLET

SIZE: Final = (424, 90)
PORTRAIT_SIZE: Final = (126, 90)
BAND_SIZE: Final = (1176, 94)
STRIP_SIZE: Final = (112, 24)
# Within a mat. The Incubator, Catalysts and tokens lie above the skills and piles.
EGGS_LEFT: Final = 4
CATALYSTS_LEFT, CATALYSTS_WIDTH = 246, 108
TOKENS_LEFT, TOKENS_WIDTH = 360, 58
LOWER: Final = 59
SKILLS_LEFT, SKILLS_WIDTH = 4, 297
PILES_LEFT, PILE_STEP = 302, 40
_LOWER_HEIGHT: Final = 29


@cached
def band(color: str) -> Picture:
    """What joins a team's two mats and its life."""
    w, h = BAND_SIZE
    glow = Linear(*(faded(color, share) for share in (0.06, 0.1, 0.5, 0.1, 0.06)), across=True)
    return Picture(w, h, (Box(0, 0, w, h, 12, fill="#0b0914d0"), Box(0, 0, w, h, 12, fill=glow)), margin=2)


@cached
def mat(color: str, slots: int, silenced: bool, active: bool) -> Picture:
    w, h = SIZE
    catalysts, ink = ("Catalysts blocked", colors.REFUSED) if silenced else ("Catalysts", colors.MUTED)
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, colors.mix(color, "#0e0c18", 0.76 if active else 0.87), darker(color, 0.3)),
        art.line((8, LOWER - 1), (w - 8, LOWER - 1), "#ffffff14"),
        Text(catalysts, CATALYSTS_LEFT - 2, 40, CATALYSTS_WIDTH + 4, 15, color=ink),
        Text("Defenders", TOKENS_LEFT - 3, 40, TOKENS_WIDTH + 6, 15, color=colors.MUTED),
    ]
    for slot in range(slots):
        x = EGGS_LEFT + slot * pictures.EGG_STEP
        shapes += [
            art.well(x, 3, *pictures.EGG_SIZE),
            Glyph("egg-outline", x + 28, 26, 18, fill=faded(VIOLET, 0.3)),
        ]
    # In the slot that is filled last.
    shapes.append(Text("Incubator", x, 37, 56, 17, color=parts.HEADING, typeface="heading"))
    if active:
        shapes.append(Box(0, 0, w, h, 10, stroke=lighter(color, 0.3), width=2))
    return Picture(w, h, tuple(shapes), radius=10)


@cached
def portrait(design: str, card: Aesyr, who: str, color: str, spent: bool) -> Picture:
    w, h = PORTRAIT_SIZE
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, darker(color, 0.66), color),
        ART.poster(design, Box(2, 2, w - 4, h - 4, 9), card.color, card.glyph),
        Box(2, 40, w - 4, h - 42, 9, fill=Linear("#00000000", "#000000b0", "#000000e8")),
        Text(who, 7, h - 37, w - 12, 17, 13, lighter(color, 0.45), 750, align="left", shadow=True),
        Text(card.name, 7, h - 22, w - 12, 19, 14, colors.WHITE, 700, "classic", "left", True),
    ]
    if card.ability.when == "one_shot":
        coin = ("#4a4658", "close") if spent else ("#7a55e0", "flare")
        shapes.append(art.coin(14, 14, 9, coin[0], glyph=coin[1], ink=colors.WHITE))
    return Picture(w, h, tuple(shapes), radius=10, hint_y=30, mark_y=30)


@cached
def turn_marker(now: bool) -> Picture:
    """Placed by its right-hand end."""
    if now:
        return faces.label("Turn", colors.CURRENT, colors.INK, "play", "right")
    return faces.label("Next", "#2b2640", align="right")


@cached
def life(amount: int, whose: str) -> Picture:
    """A team's one total, between its two Aesyr."""
    w, h = 68, SIZE[1]
    caption = Text(whose, -1, 59, w + 2, 30, weight=650, shadow=True)
    return Picture(w, h, (Group(pictures.life(amount).shapes, 10, 4), caption), radius=10, hint_y=72)


@cached
def plinth(color: str, w: float, h: float) -> Picture:
    """What one player's creatures stand on."""
    shade = Box(0, 0, w, h, 11, fill=faded(color, 0.2), stroke=faded(color, 0.55), width=1.2)
    return Picture(w, h, (shade,), margin=2)


@cached
def skill(design: str, card: Skill, kind: Family, counter: int, w: float) -> Picture:
    """With its name and its wait, as far as there is room for words."""
    h, radius = _LOWER_HEIGHT, 13
    shapes: list[Shape] = [Group(pictures.medallion(design, kind.color, card.glyph, radius).shapes, 1, 1)]
    if counter:
        shapes.append(Disc(14, 14, 14, fill="#100c1c60"))
    ink = colors.MUTED if counter else colors.LEGAL
    wait = f"in {counted(counter, 'turn')}" if counter else "Ready"
    if w < 90:
        ready = Pill("Ready", w - 1, 20, colors.LEGAL, colors.INK, align="right", h=15)
        shapes.append(art.pip_die(36, 16, 18, counter) if counter else ready)
    else:
        # The narrow typeface takes less room than is reckoned.
        name = card.name if lines_taken(card.name, (w - 32) * 1.2) == 1 else f"{card.name.split()[0][:9]}…"
        shapes += [
            Text(name, 32, -2, w - 32, 18, 13, typeface="heading", align="left"),
            Text(wait, 32, 15, w - 32, 14, 12, ink, 600, align="left"),
        ]
    return Picture(w, h, tuple(shapes), outline=Disc(14, 14, 14), mark_y=-6)


@cached
def pile(count: int, label: str) -> Picture:
    w, h = PILE_STEP - 2, _LOWER_HEIGHT - 1
    face = Box(0, 0, w, h, 5, fill=Linear("#5a3f9c", "#2c1c5c"), stroke="#9c86d8")
    shapes = (
        face if count else art.well(0, 0, w, h, 5),
        Text(str(count), 0, -1, w, 17, 14, colors.WHITE if count else colors.MUTED, 800),
        Text(label, -2, 13, w + 4, 15, color=parts.HEADING if count else colors.MUTED),
    )
    return Picture(w, h, shapes, radius=5)


@cached
def strip(species: Species) -> Picture:
    """A card in the partner's hand."""
    w, h = STRIP_SIZE
    shapes = (
        Box(0, 0, w, h, 5, fill=darker(species.breed.color, 0.62), stroke=parts.EDGE, shadow=2),
        species.art(False, Box(1, 1, h - 2, h - 2, 4), close=True),
        Text(species.card.name, h + 2, 2, w - h - 3, h - 4, 13, typeface="heading", align="left"),
    )
    return Picture(w, h, shapes, radius=5, margin=4)
