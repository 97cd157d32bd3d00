"""The faces of the cards, and the drawings on them."""

from typing import Final

from tabletop.api import Box, Drawings, Glyph, Linear, Picture, Shape, Text, art, counted, faces
from tabletop.api import colors as c

from ..content import Character, Item, Monster, Skill, Timing, Trap
from ..words import filled

ART: Final = Drawings(__file__)
ITEM_WIDTH, ITEM_HEIGHT = 86, 122
_TIMING_COLORS: Final = {"fast": "#2f7fa8", "special": "#8156b8", "slow": "#4f8a5a", "attack": "#c23f2b"}
# About how many letters fit a line of a card's text.
_LINE: Final = 15


def _item_color(item: Item) -> str:
    if item.effect == "key":
        return "#c9922c"
    if item.treasure:
        return "#7f8ea3"
    if item.defends or item.effect == "none":
        return "#b0553a"
    return "#3f9a78" if item.effect in ("heal", "treat", "calm", "ward") else "#4d7f9c"


def _card(drawing: str, glyph: str, color: str, name: str, terms: str, text: str) -> Picture:
    """The art has whatever room the text leaves."""
    w, h = faces.CARD_WIDTH, faces.CARD_HEIGHT
    lines = min(4 if terms else 5, max(2, sum(-(-len(line) // _LINE) for line in text.splitlines())))
    paper = h - 8 - 14 * lines
    ribbon = paper - 16 if terms else paper
    shapes: list[Shape] = [
        art.frame(w, h, color),
        Text(name, 5, 2, w - 10, 20, 15, typeface="heading"),
        ART.poster(drawing, Box(4, 22, w - 8, ribbon - 23, 4), color, glyph),
        art.paper(4, paper, w - 8, h - 4 - paper),
        Text(text, 6, paper + 1, w - 12, h - 6 - paper, 13, c.INK),
        Text(terms, 3, ribbon - 1, w - 6, 16, 12, c.lighter(color, 0.85), typeface="heading"),
    ]
    return Picture(w, h, tuple(shapes), hint_y=36)


def _effect(item: Item) -> str:
    return filled(item, item.short or item.text)


@faces.cached
def item(face: str, item: Item) -> Picture:
    facts = {
        "Noisy to find": item.noisy,
        # The ribbon has no room for both, and hovering tells all.
        "Main action": item.action == "main" and not item.noisy,
        "Reusable": item.reusable and item.effect != "map",
    }
    terms = " · ".join(words for words, holds in facts.items() if holds)
    return _card(face, item.glyph, _item_color(item), item.name, terms, _effect(item))


@faces.cached
def packed_item(face: str, item: Item) -> Picture:
    w, h, color = ITEM_WIDTH, ITEM_HEIGHT, _item_color(item)
    paper = h - (47 if len(_effect(item)) <= 28 else 61)
    shapes = (
        art.frame(w, h, color, 6),
        Text(item.name, 2, 1, w - 4, 17, 13, typeface="heading"),
        ART.poster(face, Box(3, 18, w - 6, paper - 19, 3), color, item.glyph),
        art.paper(3, paper, w - 6, h - 3 - paper),
        Text(_effect(item), 3, paper, w - 6, h - 3 - paper, color=c.INK),
    )
    return Picture(w, h, shapes, radius=6, hint_y=38)


@faces.cached
def stowed_item(face: str, item: Item) -> Picture:
    """Half the height, for a pack that holds more than three."""
    w, h, color = ITEM_WIDTH, ITEM_HEIGHT / 2 - 2, _item_color(item)
    shapes = (
        art.frame(w, h, color, 6),
        Text(item.name, 2, 1, w - 4, 17, 13, typeface="heading"),
        ART.poster(face, Box(3, 18, w - 6, h - 21, 3), color, item.glyph),
    )
    return Picture(w, h, shapes, radius=6, hint_y=38)


def skill(face: str, skill: Skill, timings: tuple[Timing, ...], cost: int | None, text: str) -> Picture:
    """A cost of None is the whole hand, which takes a sentence to say."""
    price = f"Costs {counted(cost, 'card')}" if cost else ""
    when = " or ".join(timing.title() for timing in timings)
    terms = f"{when} · {price}" if price else f"{when} card"
    if cost is None:
        text = f"Discard your hand. {text}"
    return _card(face, skill.glyph, _TIMING_COLORS[timings[0]], skill.name, terms, text)


def trap(kind: str, trap: Trap) -> Picture:
    return _card(f"trap-{kind}", trap.glyph, "#6a7078", trap.name, "", filled(trap, trap.text))


@faces.cached
def survivor(who: str, character: Character) -> Picture:
    w, h = 196, 250
    shapes = (
        art.frame(w, h, character.color),
        Text(character.full_name or character.name, 8, 3, w - 16, 24, 17, weight=700, typeface="classic"),
        ART.poster(who, Box(6, 28, w - 12, 120, 4), character.color, character.glyph),
        art.paper(6, 151, w - 12, h - 157),
        Text(character.role, 10, 153, w - 20, 18, 13, c.INK, 800),
        Text(filled(character, character.text), 10, 170, w - 20, 72, 13, c.INK),
    )
    return Picture(w, h, shapes)


def killer(name: str, monster: Monster) -> Picture:
    w, h = 250, 320
    shapes: list[Shape] = [
        art.frame(w, h, monster.color),
        Text(monster.name, 8, 3, w - 16, 24, 18, weight=700, typeface="classic"),
        ART.poster(name, Box(6, 28, w - 12, 114, 4), monster.color, monster.glyph),
        art.paper(6, 145, w - 12, h - 151),
        Text(f"Strength {monster.strength}", 10, 147, w - 20, 18, 13, c.INK, 800),
    ]
    for number, level in enumerate(monster.levels, 1):
        y = 136 + number * 29
        shapes += [
            Text(f"Level {number}", 12, y, 48, 29, 12, c.INK, 800, align="left"),
            Text(filled(level, level.short), 60, y, w - 68, 29, color=c.INK, align="left"),
        ]
    return Picture(w, h, tuple(shapes))


@faces.cached
def banner(drawing: str, glyph: str, color: str, name: str, w: float, h: float, size: int) -> Picture:
    """A portrait with its name across the foot."""
    shapes = (
        ART.poster(drawing, Box(0, 0, w, h, 6), color, glyph),
        Box(0, h - size * 1.9, w, size * 1.9, 6, fill=Linear("#05060800", "#050608c8", "#050608e8")),
        Text(name, 3, h - size - 6, w - 6, size + 5, size, weight=800, typeface="classic", shadow=True),
    )
    return Picture(w, h, shapes, radius=6, margin=2)


@faces.cached
def no_item() -> Picture:
    w, h = faces.CARD_WIDTH, faces.CARD_HEIGHT
    shapes = (
        Box(0, 0, w, h, 8, fill="#14171b", stroke="#7b838d", width=1.4, dashed=True),
        Text("No item", 5, 2, w - 10, 20, 15, typeface="heading"),
        Glyph("hand-back-right-outline", w / 2, 82, 44, fill="#9a9ea6"),
        Text("Defend with bare hands", 8, h - 38, w - 16, 32, color=c.MUTED),
    )
    return Picture(w, h, shapes)
