"""Laying out the two sides' forces: the crew with their items, and the tribes with theirs."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.api import Box, Glyph, Picture, Piece, Shape, Text, arrange, art, colors, faces

from ..content import CREW, NATIVES
from ..view import View
from . import names, pictures
from .details import Details
from .plan import Plan

BAND_HEIGHT = 203
CREW_RIGHT = 1096
MEMBER_STEP = 132
ATTACKING = faces.label("Attacking", colors.CURRENT, colors.INK, "sword-cross")


@lru_cache
def _cover(w: float, title: str, advice: bool) -> Picture:
    shapes: list[Shape] = [
        Box(0, 0, w, BAND_HEIGHT, 10, fill="#04100a90", stroke="#ffffff1c"),
        Glyph("eye-off", 18, 17, 16, fill=colors.MUTED),
        Text(title, 32, 5, min(w - 36, 190), 24, 15, typeface="heading", align="left"),
    ]
    if advice and w > 480:
        hint = "Drag one out to expose them and gain their ability"
        shapes.append(Text(hint, 190, 5, w - 200, 24, color="#cfd3c2", align="right"))
    return Picture(w, BAND_HEIGHT, tuple(shapes), radius=10)


def member_places(view: View, plan: Plan) -> dict[str, tuple[float, float]]:
    """Those in cover, and then the dead, sit in a box on the left. The exposed stand forward of it."""
    sheltered = _sheltered(view)
    w, h = pictures.MEMBER_SIZE
    places = {
        name: (plan.crew_left + 7 + n * MEMBER_STEP, plan.crew_top + 34) for n, name in enumerate(sheltered)
    }
    left = plan.crew_left + _cover_width(view) + 6
    top = plan.crew_top if plan.crew_near else plan.crew_top + BAND_HEIGHT - h
    if view.phase == "expose crew":
        return places | {name: (places[name][0], top) for name in view.exposed}
    row = arrange.spread(len(view.exposed), w, left, CREW_RIGHT - left - 4, 14, centered=True)
    return places | {name: (x, top) for name, x in zip(view.exposed, row, strict=True)}


def _sheltered(view: View) -> list[str]:
    # While the first are being chosen they only step forward, so that nobody slides under the next click.
    living = [name for name, hp in view.hp.items() if hp] if view.phase == "expose crew" else view.in_cover
    return [*living, *(name for name, hp in view.hp.items() if not hp)]


def _cover_width(view: View) -> float:
    count = len(_sheltered(view))
    return count * MEMBER_STEP + 8 if count else 0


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
        yield Piece(names.COVER, _cover(width, title, advice), plan.crew_left, plan.crew_top, z=1)
    left = plan.crew_left + width + 6
    front = Picture(CREW_RIGHT - left, BAND_HEIGHT, radius=10)
    if not view.exposed and front.w > 100:
        front = faces.slot(front.w, front.h, "Exposed crew stand here", "eye")
    yield Piece("front line", front, left, plan.crew_top, z=1, tags=(names.FRONT,))

    attack = view.attack
    w, h = pictures.MEMBER_SIZE
    for name, (x, y) in member_places(view, plan).items():
        detail = details.member(name, view)
        yield Piece(names.member(name), details.member_picture(name, view), x, y, z=5, detail=detail)
        if attack and attack.seat == CREW and name in attack.attackers and attack.roller in ("", name):
            yield Piece(f"attacking:{name}", ATTACKING, x + w / 2, y + 86, z=6)
        if card := view.gear.get(name):
            yield Piece(
                names.card(card.handle),
                pictures.tucked_item(details.content.cards[card.face]),
                x + 3,
                y + h + 2 if plan.crew_near else y - 40,
                z=4,
                tags=(names.gear(name),),
                detail=details.card(card.face, view),
                fate=names.pile("discard", CREW),
            )
    stand_in = details.is_stand_in("numbers", "crew_die")
    legend = pictures.dice_legend(details.content.numbers.crew_die, stand_in)
    yield Piece("crew die", legend, CREW_RIGHT + 6, plan.crew_top + 3, z=1, detail=details.crew_die())


@lru_cache
def _line(w: float, count: int) -> Picture:
    """The hollow in which a tribe's exposed warriors stand, with their number."""
    if not count:
        outline = Box(18, 6, w - 36, 30, 15, fill="#00000038", stroke="#ffffff50", dashed=True)
        return Picture(w, 42, (outline, Text("None exposed", 0, 0, w, 42, color="#d8d5c4")), radius=21)
    tally = Text(str(count), w - 30, 0, 24, 42, 18, weight=600, typeface="heading", shadow=True)
    return Picture(w, 42, (art.well(0, 0, w, 42, 21), tally), radius=21)


def warrior_id(tribe: str, number: int) -> str:
    """A tribe's warriors are numbered dead first, so that one who dies glides to his skull."""
    return f"warrior:{tribe}:{number}"


def tribes(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    attack = view.attack
    w = pictures.BANNER_SIZE[0]
    for place, (name, tribe) in enumerate(details.content.tribes.items()):
        x = plan.banner_left + place * plan.banner_step
        detail = details.tribe(name, view)
        stand_in = any(details.is_stand_in("tribes", name, field) for field in ("warriors", "dice", "die"))
        banner = pictures.banner(tribe, view.reserves[name], view.tribe_dice(name), plan.crew_near, stand_in)
        recruit = pictures.warrior(tribe)
        yield Piece(names.banner(name), banner, x, plan.banner_top, z=2, detail=detail, carried=recruit)
        if attack and attack.seat == NATIVES and name in attack.attackers:
            y = plan.banner_top + (108 if plan.crew_near else 10)
            yield Piece(f"attacking:{name}", ATTACKING, x + w / 2, y, z=9)

        count, room = view.warriors[name], plan.banner_step - 8
        left = x + (w - room) / 2
        yield Piece(names.line(name), _line(room, count), left, plan.line_top, z=2, detail=detail)
        dead = sum(bodies.count(name) for bodies in view.dead)
        for number, spot in enumerate(arrange.spread(count, 30, left + 6, room - 36, 2, centered=True)):
            marked = number < view.marked.count(name)
            yield Piece(
                warrior_id(name, dead + number),
                pictures.marked_warrior(tribe) if marked else pictures.warrior(tribe),
                spot,
                plan.line_top + 5 + (0 if not marked else 14 if plan.crew_near else -14),
                z=(8 if marked else 7) + number / 100,
                tags=(names.marked(name) if marked else names.warriors(name),),
                detail=detail,
                origin=names.banner(name),
                fate=names.banner(name),
            )


def native_items(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    for slot in range(details.content.numbers.item_slots):
        empty = faces.slot(80, 112, "Item slot", "package-variant-closed")
        yield Piece(f"item slot:{slot}", empty, 920 + slot * 86, plan.items_top, z=1)
    for slot, card in enumerate(view.items):
        yield Piece(
            names.card(card.handle),
            faces.small_card(pictures.plain_face(details.content.cards[card.face])),
            920 + slot * 86,
            plan.items_top,
            z=5,
            tags=(names.item(card.face),),
            detail=details.card(card.face, view),
            fate=names.pile("discard", NATIVES),
        )
    count = sum(view.warriors.values())
    total = faces.label(f"{count} {'warrior' if count == 1 else 'warriors'} exposed", glyph="eye")
    yield Piece("exposed total", total, 1046, plan.line_top + 21, z=2)
