"""Below the prompt bar: the survivors' panels, or the killer's hand."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from tabletop.api import Decision, Glyph, Picture, Piece, Pill, Shape, Text, Tray, arrange, art, faces
from tabletop.api import colors as c

from .. import questions as q
from ..content import KILLER, Content
from ..state import ACTED, BEGUN, FINISHED, WAITING, Survivor
from ..view import KillerSecrets, View
from . import names, tokens
from .boards import skill_tray
from .details import ITEM_HEIGHT, ITEM_WIDTH, Details, item_face, packed_item, stowed_item

TOP, HEIGHT = 566, 157
_PANEL_WIDTH, _PACK_LEFT = 386, 130
_CHIPS: Final = {
    q.SEARCH: ("Search", "magnify"),
    q.REPAIR: ("Repair", "cog"),
    q.SUITCASE: ("Suitcase", "bag-suitcase"),
    q.BOX: ("Open box", "treasure-chest"),
    q.SPRINT: ("Sprint", "run-fast"),
    q.REST: ("Rest", "sleep"),
}
_PROGRESS: Final = {
    WAITING: ("To act", "timer-sand", "#343a42"),
    BEGUN: ("Acting", "play", c.CURRENT),
    ACTED: ("Has acted", "check", "#343a42"),
    FINISHED: ("Finished", "check-all", "#343a42"),
}


def shows_hand(view: View, near: int) -> bool:
    return near == KILLER and view.sees_killer


def shelf(view: View, near: int, decision: Decision | None, details: Details) -> Iterator[Piece]:
    if shows_hand(view, near) and (secrets := view.killer_secrets):
        yield from _killer_cards(view, secrets, details)
        for place, survivor in enumerate(view.team):
            yield _quarry(survivor, place, details)
        return
    copies = Counter[str]()
    for place, survivor in enumerate(view.team):
        left = 6 + place * (_PANEL_WIDTH + 5)
        yield _panel(view, survivor, left, details)
        yield from _pack(survivor, left + _PACK_LEFT, copies, details)
        if decision and decision.question is q.TEAM_TURN:
            yield from _chips(details.content, survivor.id, left + 8, decision)


def _condition(content: Content, survivor: Survivor, x: float, y: float, w: float) -> list[Shape]:
    numbers = content.numbers
    health = numbers.health - survivor.wounds
    state = "Dead" if health <= 0 else "Injured" if survivor.wounds else "Healthy"
    rows = (
        ("heart", health, numbers.health, "#ee4136", state, "#ff9c90" if survivor.wounds else c.TEXT),
        ("ghost", survivor.fear, numbers.most_fear, tokens.FEAR, f"Fear {survivor.fear}", c.TEXT),
    )
    shapes: list[Shape] = []
    for row, (glyph, count, most, color, words, ink) in enumerate(rows):
        middle = y + row * 23
        for mark, left in enumerate(arrange.spread(most, 17, x, 38, 3)):
            name, fill = (glyph, color) if mark < count else (f"{glyph}-outline", "#6f7480")
            shapes.append(Glyph(name, left + 8, middle, 17, fill=fill))
        shapes.append(Text(words, x + 43, middle - 9, w - 43, 18, 13, ink, 650, align="left"))
    return shapes


def _plate(color: str, w: float) -> Shape:
    return art.panel(0, 0, w, HEIGHT, c.mix("#161a20", color, 0.12), c.darker(color, 0.2))


def _panel(view: View, survivor: Survivor, left: float, details: Details) -> Piece:
    content = details.content
    character = content.survivors[survivor.id]
    shapes: list[Shape] = [
        _plate(character.color, _PANEL_WIDTH),
        tokens.pawn(character, 9, 7, 0.95),
        Text(character.name, 40, 6, 88, 22, 16, weight=700, typeface="classic", align="left"),
        Text(
            " · ".join(filter(None, (character.role, survivor.room))),
            40,
            27,
            90,
            16,
            color=c.MUTED,
            align="left",
        ),
        *_condition(content, survivor, 10, 61, 118),
    ]
    if view.sees_team and view.phase == "actions" and not view.ending:
        words, glyph, fill = _PROGRESS[survivor.progress]
        shapes.append(Pill(words, 9, 110, fill, c.ink_on(fill), glyph=glyph, align="left"))
    if not view.sees_team:
        shapes += _empty_slot(_PACK_LEFT, 3 * ITEM_WIDTH + 8, "eye-off", "Items are secret")
    elif len(survivor.items) <= 3:
        for slot in range(len(survivor.items), min(3, character.slots)):
            free = character.slots - slot if slot == 2 else 1
            label = "Empty" if free == 1 else f"{free} empty"
            shapes += _empty_slot(
                _PACK_LEFT + slot * (ITEM_WIDTH + 4), ITEM_WIDTH, "bag-personal-outline", label
            )
    picture = Picture(_PANEL_WIDTH, HEIGHT, tuple(shapes), radius=10)
    return Piece(names.panel(survivor.id), picture, left, TOP, z=1, detail=details.survivor(survivor.id))


def _empty_slot(x: float, w: float, glyph: str, label: str) -> list[Shape]:
    return [
        art.well(x, 6, w, ITEM_HEIGHT),
        Glyph(glyph, x + w / 2, 54, 24, fill="#ffffff38"),
        Text(label, x, 72, w, 18, color="#9a9ea6"),
    ]


def _pack(survivor: Survivor, left: float, copies: Counter[str], details: Details) -> Iterator[Piece]:
    rows = 1 if len(survivor.items) <= 3 else 2
    columns = arrange.spread(max(3, -(-len(survivor.items) // rows)), ITEM_WIDTH, left, 3 * ITEM_WIDTH + 8, 4)
    for place, face in enumerate(survivor.items):
        item = details.content.items[face]
        row, column = divmod(place, len(columns))
        # Numbered across the team, so that a gift glides from one pack to the other.
        copies[face] += 1
        yield Piece(
            f"packed:{face}:{copies[face]}",
            packed_item(item) if rows == 1 else stowed_item(item),
            columns[column],
            TOP + 6 + row * (ITEM_HEIGHT / 2 + 2),
            z=10 + place / 100,
            tags=(names.item(survivor.id, face),),
            detail=details.item(face),
            origin=names.figure(survivor.id),
            fate="pile:discards",
            aims=True,
        )


def _chips(content: Content, who: str, left: float, decision: Decision) -> Iterator[Piece]:
    """One for each action that needs no dragging, even if it is refused just now."""
    keys: list[Any] = [*decision.options, *decision.refusals]
    verbs = {key[0] for key in keys if key != q.END and key[1] == who}
    chips = [
        (names.chip(verb, who), tokens.chip(*look), verb == q.SPRINT)
        for verb, look in _CHIPS.items()
        if verb in verbs
    ]
    for face in content.survivors[who].salvages:
        if (q.SALVAGE, who, face) in decision.options:
            chips.append(
                (names.chip(q.SALVAGE, who, face), tokens.chip(content.items[face].name, "recycle"), False)
            )
    squeeze = min(1, (_PANEL_WIDTH - 12) / (sum(picture.w + 6 for _, picture, _ in chips) or 1))
    for name, picture, aims in chips:
        yield Piece(name, picture, left, TOP + 127, z=3, scale=squeeze, aims=aims)
        left += (picture.w + 6) * squeeze


def quarry_left(place: int) -> float:
    return 836 + place * 114


def _quarry(survivor: Survivor, place: int, details: Details) -> Piece:
    """What the killer knows of a survivor."""
    character = details.content.survivors[survivor.id]
    shapes = (
        _plate(character.color, 110),
        tokens.pawn(character, 8, 8, 0.8),
        Text(character.name, 33, 6, 76, 20, 14, weight=700, typeface="classic", align="left"),
        Text(character.role, 33, 25, 76, 16, color=c.MUTED, align="left"),
        *_condition(details.content, survivor, 8, 61, 100),
        art.well(6, 106, 98, 44),
        Text("Pin your guess", 38, 106, 64, 44, color=c.MUTED),
    )
    picture = Picture(110, HEIGHT, shapes, radius=10)
    return Piece(
        names.panel(survivor.id), picture, quarry_left(place), TOP, z=1, detail=details.survivor(survivor.id)
    )


def _killer_cards(view: View, secrets: KillerSecrets, details: Details) -> Iterator[Piece]:
    monster = details.content.killers[view.killer]
    back = faces.card_back(monster.color, monster.glyph, 66, 96)
    piles = (
        (names.KILLER_DECK, "Deck", "Left in your deck, in no order", secrets.deck),
        (names.KILLER_DISCARDS, "Discards", "Your discards", (*view.played, *secrets.buried)),
    )
    for place, (name, label, title, cards) in enumerate(piles):
        tray = skill_tray(title, cards, view, details) if cards else None
        yield Piece(name, faces.pile(back, len(cards), label), 12 + place * 80, TOP + 16, z=2, contents=tray)
    copies, hand = Counter[str](), []
    for face in secrets.hand:
        copies[face] += 1
        hand.append(
            Piece(
                f"held:{face}:{copies[face]}",
                details.skill_picture(face, view),
                0,
                0,
                tags=(names.card(face),),
                detail=details.skill(face, view),
                origin=names.KILLER_DECK,
                fate=names.KILLER_DISCARDS,
                loose=True,
            )
        )
    yield from arrange.hand(hand, 176, 826)


def tray(view: View, decision: Decision, details: Details) -> Tray | None:
    """The cards of a choice that is not made on the table itself."""
    if decision.question is q.JOIN:
        pieces = (
            Piece(
                names.offered(who),
                details.survivor_picture(str(who)),
                0,
                0,
                scale=1 if len(decision.options) > 4 else 0.67,
            )
            for who in decision.options
        )
        return Tray("Who will try to survive the night?", tuple(pieces))
    if decision.question is q.KEEP and (secrets := view.team_secrets):
        cards = (
            Piece(
                f"offer:{place}",
                faces.card(item_face(details.content.items[face])),
                0,
                0,
                tags=(names.offered(face),),
                detail=details.item(face),
                origin="pile:discover",
            )
            for place, face in enumerate(secrets.offer)
        )
        return Tray(f"{details.name(decision.about[0])} discovers", tuple(cards))
    return None
