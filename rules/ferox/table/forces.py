"""Laying out the two sides' forces: the crew with their items, and the tribes with theirs."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.api import Box, Glyph, Picture, Piece, Shape, Text, arrange, art, colors, faces

from ..content import CREW, NATIVES
from ..view import View
from . import card_faces, names, pictures
from .details import Details
from .plan import LEFT, RIGHT, Plan

BAND_HEIGHT = 184
MEMBER_STEP = 170
BANNER_STEP = 197
LINE_WIDTH = BANNER_STEP - 8
# More discs than this in a row would hide each other's emblems.
MOST_IN_LINE = 7
ATTACKING = faces.label("Attacking", colors.CURRENT, colors.INK, "sword-cross")


@lru_cache
def _cover(w: float, title: str, advice: bool, crew_near: bool) -> Picture:
    """Its title is on the side that faces the middle of the table."""
    y = 6 if crew_near else BAND_HEIGHT - 30
    shapes: list[Shape] = [
        Box(0, 0, w, BAND_HEIGHT, 10, fill="#04100a90", stroke="#ffffff1c"),
        *([Glyph("eye-off", 18, y + 12, 16, fill=colors.MUTED)] if title else []),
        Text(title, 32, y, min(w - 36, 190), 24, 15, typeface="heading", align="left"),
    ]
    if advice and w > 500:
        hint = "Bring one forward to expose them and use their ability"
        shapes.append(Text(hint, 190, y, w - 200, 24, color="#cfd3c2", align="right"))
    return Picture(w, BAND_HEIGHT, tuple(shapes), radius=10)


def member_places(view: View, plan: Plan) -> dict[str, tuple[float, float]]:
    """Those in cover, and then the dead, sit in a box on the left. The exposed stand forward of it."""
    w, h = pictures.MEMBER_SIZE
    far_edge, near_edge = plan.crew_top, plan.crew_top + BAND_HEIGHT - h
    forward, back = (far_edge, near_edge - 7) if plan.crew_near else (near_edge, far_edge + 8)
    places = {name: (LEFT + 8 + n * MEMBER_STEP, back) for n, name in enumerate(_sheltered(view))}
    if view.phase == "expose crew":
        return places | {name: (places[name][0], forward) for name in view.exposed}
    left = LEFT + _cover_width(view) + 6
    row = arrange.spread(len(view.exposed), w, left, RIGHT - left - 4, 14, centered=True)
    return places | {name: (x, forward) for name, x in zip(view.exposed, row, strict=True)}


def _sheltered(view: View) -> list[str]:
    # While the first are being chosen they only step forward, so that nobody slides under the next click.
    living = [name for name, hp in view.hp.items() if hp] if view.phase == "expose crew" else view.in_cover
    return [*living, *(name for name, hp in view.hp.items() if not hp)]


def _cover_width(view: View) -> float:
    count = len(_sheltered(view))
    return count * MEMBER_STEP + 6 if count else 0


def crew(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    width = _cover_width(view)
    if width:
        advice = plan.crew_near and view.phase == "turn" and bool(view.in_cover)
        title = (
            "CREW IN COVER"
            if all(view.hp.values())
            else "IN COVER, AND FALLEN"
            if view.in_cover
            else "FALLEN"
        )
        # A draft lies over the place for the title.
        title = "" if view.phase == "draft" else title
        yield Piece(names.COVER, _cover(width, title, advice, plan.crew_near), LEFT, plan.crew_top, z=1)
    left = LEFT + width + 6
    front = Picture(RIGHT - left, BAND_HEIGHT, radius=10)
    if not view.exposed and front.w > 100:
        front = faces.slot(front.w, front.h, "Exposed crew stand here", "eye")
    yield Piece("front line", front, left, plan.crew_top, z=1, tags=(names.FRONT,))

    attack = view.attack
    w, h = pictures.MEMBER_SIZE
    for name, (x, y) in member_places(view, plan).items():
        picture, detail = details.member_picture(name, view), details.member(name, view)
        yield Piece(
            names.member(name), picture, x, y, z=5, detail=detail, side="alive" if view.hp[name] else "dead"
        )
        yield arrange.zone(names.portrait(name), x + w / 2 - 8, y + 52, 1, 1)
        if attack and attack.seat == CREW and name in attack.attackers and attack.roller in ("", name):
            yield Piece(f"attacking:{name}", ATTACKING, x + w / 2 - 6, y + 1, z=6)
        if card := view.gear.get(name):
            yield Piece(
                names.card(card.handle),
                card_faces.gear(card.face, details.content.cards[card.face]),
                x,
                y + h + 2 if plan.crew_near else y - card_faces.GEAR_SIZE[1] - 2,
                z=4,
                tags=(names.gear(name),),
                detail=details.card(card.face, view),
                fate=names.pile("discard", CREW),
                side="face",
            )


@lru_cache
def _line(w: float, count: int, reserves: int) -> Picture:
    """The hollow in which a tribe's exposed warriors stand, with their number."""
    if not count:
        outline = Box(18, 6, w - 36, 30, 15, fill="#00000038", stroke="#ffffff50", dashed=True)
        words = "None exposed" if reserves else "All dead"
        return Picture(w, 42, (outline, Text(words, 0, 0, w, 42, color="#d8d5c4")), radius=21)
    tally = Text(str(count), w - 30, 0, 24, 42, 18, weight=600, typeface="heading", shadow=True)
    return Picture(w, 42, (art.well(0, 0, w, 42, 21), tally), radius=21)


def warrior_id(tribe: str, number: int) -> str:
    """A tribe's warriors are numbered dead first, so that one who dies glides to his skull."""
    return f"warrior:{tribe}:{number}"


def tribes(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    attack = view.attack
    w = pictures.BANNER_SIZE[0]
    for place, (name, tribe) in enumerate(details.content.tribes.items()):
        x = LEFT + 4 + place * BANNER_STEP
        detail = details.tribe(name, view)
        banner = pictures.banner(name, tribe, view.reserves[name], view.tribe_dice(name), plan.crew_near)
        recruit = pictures.warrior(tribe)
        yield Piece(names.banner(name), banner, x, plan.banner_top, z=2, detail=detail, carried=recruit)
        if attack and attack.seat == NATIVES and name in attack.attackers:
            y = plan.banner_top + (76 if plan.crew_near else 4)
            yield Piece(f"attacking:{name}", ATTACKING, x + w / 2, y, z=9)

        left = x + (w - LINE_WIDTH) / 2
        if view.phase != "draft":
            line = _line(LINE_WIDTH, view.warriors[name], view.reserves[name])
            yield Piece(names.line(name), line, left, plan.line_top, z=2, detail=detail)
        yield from _warriors(name, left, view, plan, details)


def _warriors(name: str, left: float, view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    """Those who do not fit the line wait under its last disc, and the tally counts them."""
    tribe, detail = details.content.tribes[name], details.tribe(name, view)
    count, doomed = view.warriors[name], view.marked.count(name)
    dead = sum(bodies.count(name) for bodies in view.dead)
    shown = min(count, max(MOST_IN_LINE, doomed + 1))
    spots = arrange.spread(shown, 30, left + 6, LINE_WIDTH - 40, 2, centered=True)
    for number in range(count):
        marked, waiting = number < doomed, number >= shown
        tag = names.marked(name) if marked else names.warriors(name)
        yield Piece(
            warrior_id(name, dead + number),
            pictures.marked_warrior(tribe) if marked else pictures.warrior(tribe),
            spots[min(number, shown - 1)],
            plan.line_top + 5 + (0 if not marked else 14 if plan.crew_near else -14),
            z=(8 if marked else 6 if waiting else 7) + number / 100,
            # With a tag they would glow, and so many glows would drown the line.
            tags=() if waiting else (tag,),
            detail=detail,
            origin=names.banner(name),
            fate=names.banner(name),
        )


def native_items(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    w, h = card_faces.ITEM_SIZE
    for slot in range(details.content.numbers.item_slots):
        empty = faces.slot(w, h, "Room for an item")
        yield Piece(f"item slot:{slot}", empty, RIGHT - w, plan.items_top + slot * (h + 2), z=1)
    for slot, card in enumerate(view.items):
        yield Piece(
            names.card(card.handle),
            card_faces.native_item(card.face, details.content.cards[card.face]),
            RIGHT - w,
            plan.items_top + slot * (h + 2),
            z=5,
            tags=(names.item(card.face),),
            detail=details.card(card.face, view),
            fate=names.pile("discard", NATIVES),
            side="face",
        )
