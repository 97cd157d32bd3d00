"""A creature's face in a row that holds two players' creatures, and has to narrow them to fit."""

from typing import Final

from tabletop.api import Box, Group, Picture, Pill, Shape, Text, colors, lines_taken

from . import captions, creatures, parts
from .captions import LINE
from .creatures import PLAY_SIZE, Species, Standing
from .parts import PAPERS, cached

HEIGHT: Final = 154
_CHIP: Final = (48, 19)
_COLUMN_FOOT: Final = 69


@cached
def in_play(
    species: Species, awakened: bool, standing: Standing, w: float, owner: str, color: str
) -> Picture:
    """With a tab that says whose it is."""
    if w == PLAY_SIZE[0]:
        face = creatures.in_play(species, awakened, standing, HEIGHT).shapes
    else:
        face = _narrow(species, awakened, standing, w)
    tab = Pill(owner, 3, 0, color, colors.INK, parts.EDGE, align="left", h=15)
    return Picture(w, HEIGHT, (*face, tab), margin=16, hint_y=-4, mark_y=34)


def _words(species: Species, awakened: bool, width: float, most: int) -> str:
    """All that it does, or else only that there is more to read."""
    words = captions.paragraph(species.captions[awakened])
    whole = all(lines_taken(word, width) == 1 for word in words.split(" "))
    return words if not words or (whole and lines_taken(words, width) <= most) else "Ability…"


def _narrow(species: Species, awakened: bool, standing: Standing, w: float) -> tuple[Shape, ...]:
    """The numbers stand in a column on the art."""
    card = species.card
    # The narrow typeface takes less room than is reckoned.
    name_height = 18 * min(2, lines_taken(card.name, (w - 8) * 1.15))
    art_needed = _COLUMN_FOOT + 18 * standing.defender + name_height
    words = _words(species, awakened, w - 10, (HEIGHT - 7 - art_needed) // LINE)
    paper = LINE * lines_taken(words, w - 10) + 4 if words else 0
    window = Box(3, 3, w - 6, HEIGHT - 6 - paper, 5)
    foot, drawing = window.y + window.h, parts.drawing(species.id, awakened) if standing.spent else None
    shapes: list[Shape] = [
        parts.frame(w, HEIGHT, card.rarity),
        drawing.at(window, grey=True) if drawing else species.art(awakened, window),
        Box(3, foot - name_height - 1, w - 6, name_height + 1, fill="#000000b0"),
        Text(card.name, 4, foot - name_height - 1, w - 8, name_height + 1, 13, colors.WHITE, 500, "heading"),
    ]
    if words:
        shapes += [
            Box(3, foot, w - 6, paper, 2, fill=PAPERS[awakened]),
            Text(words, 5, foot + 1, w - 10, paper - 2, color=colors.INK, weight=550),
        ]
    for place, chip in enumerate(parts.column_of_chips(card.face(awakened), *_CHIP, standing.stats)):
        shapes.append(Group((chip,), 3, 9 + place * (_CHIP[1] + 1)))
    if standing.spent:
        shapes.append(Box(0, 0, w, HEIGHT, 8, fill="#14141c70"))
    if standing.defender:
        shapes.append(Pill("Defender", w / 2, _COLUMN_FOOT + 10, "#e4e9f5", "#1c2748", parts.EDGE, h=17))
    coins = [
        parts.state_coin(0, 0, awakened, 9),
        *[parts.mark("check-bold", "#14110f")] * standing.spent,
        *[parts.mark("star-four-points", "#3a2560")] * bool(standing.gained),
    ]
    return (*shapes, *(Group((coin,), w - 14, 16 + 22 * place) for place, coin in enumerate(coins)))
