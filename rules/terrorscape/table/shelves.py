"""Below the prompt bar: the survivors' panels, or the killer's hand."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from tabletop.api import Box, Decision, Glyph, Picture, Piece, Pill, Shape, Text, Tray, arrange, art, faces
from tabletop.api import colors as c

from .. import questions as q
from ..content import KILLER, Content
from ..state import ACTED, BEGUN, FINISHED, WAITING, Survivor
from ..view import KillerSecrets, View
from . import names, tokens
from .boards import skill_tray
from .details import ITEM_HEIGHT, ITEM_WIDTH, Details, item_face, note, packed_item, stowed_item

TOP, HEIGHT = 566, 157
_PANEL_WIDTH, _PACK_LEFT = 386, 130
_MAIN, _EXTRA = "Main action.", "Extra action."
_CHIPS: Final = {
    q.SEARCH: (
        "Search",
        "magnify",
        f"{_MAIN} Draw from the deck that holds most of the keys. It may be noisy.",
    ),
    q.REPAIR: (
        "Repair",
        "cog",
        f"{_MAIN} Repair the radio, which makes noise. The team can do so once a round.",
    ),
    q.SUITCASE: (
        "Suitcase",
        "bag-suitcase",
        f"{_EXTRA} Draw a discover card, once a round. It may be noisy.",
    ),
    q.BOX: ("Open box", "treasure-chest", f"{_EXTRA} Take the silver weapon inside."),
    q.SPRINT: ("Sprint", "run-fast", f"{_MAIN} Click this and then a room, to run there and make noise."),
    q.REST: ("Rest", "sleep", f"{_MAIN} Stay here and shed all fear. The killer sees the fear go."),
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
    elif (
        view.encounter and view.encounter.attack.defender == survivor.id and not view.encounter.attack.result
    ):
        shapes.append(Pill("Defending", 9, 110, c.CURRENT, c.INK, glyph="shield", align="left"))
    if not view.sees_team:
        shapes += _empty_slot(_PACK_LEFT, 3 * ITEM_WIDTH + 8, "eye-off", "Items are secret")
    elif len(survivor.items) <= 3:
        for slot in range(len(survivor.items), min(3, character.slots)):
            free = character.slots - slot if slot == 2 else 1
            label = "Empty" if free == 1 else f"{free} empty"
            shapes += _empty_slot(
                _PACK_LEFT + slot * (ITEM_WIDTH + 4), ITEM_WIDTH, "bag-personal-outline", label
            )
    else:
        for slot in range(len(survivor.items), min(6, character.slots)):
            x, y = _PACK_LEFT + slot % 3 * (ITEM_WIDTH + 4), 6 + slot // 3 * (ITEM_HEIGHT / 2 + 2)
            size = ITEM_WIDTH, ITEM_HEIGHT / 2 - 2
            shapes += [art.well(x, y, *size), Text("Empty", x, y, *size, color="#9a9ea6")]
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
    chips = [(names.chip(verb, who), *look) for verb, look in _CHIPS.items() if verb in verbs]
    for face in content.survivors[who].salvages:
        if (q.SALVAGE, who, face) in decision.options:
            label = content.items[face].name
            text = f"{_MAIN} Take the {label} from the discards."
            chips.append((names.chip(q.SALVAGE, who, face), label, "recycle", text))
    pictures = [tokens.chip(label, glyph) for _, label, glyph, _ in chips]
    squeeze = min(1, (_PANEL_WIDTH - 12) / (sum(picture.w + 6 for picture in pictures) or 1))
    for (name, label, _, text), picture in zip(chips, pictures, strict=True):
        aims = name == names.chip(q.SPRINT, who)
        detail = note(f"{label} ({content.survivors[who].name})", text)
        yield Piece(name, picture, left, TOP + 127, z=3, scale=squeeze, aims=aims, detail=detail)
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


def _candidate(who: str, chosen: bool, details: Details) -> Picture:
    picture = details.survivor_picture(who)
    if not chosen:
        return picture
    veil = Box(0, 0, picture.w, picture.h, 8, fill="#101418b0")
    mark = Pill("In the team", picture.w / 2, 84, c.CURRENT, c.INK, glyph="check", h=26, size=14)
    return Picture(picture.w, picture.h, (*picture.shapes, veil, mark))


def tray(view: View, decision: Decision, details: Details) -> Tray | None:
    """The cards of a choice that is not made on the table itself."""
    if decision.question is q.JOIN:
        # Those chosen keep their places, so that the rest do not move under the pointer.
        everybody = details.content.survivors
        pieces = (
            Piece(
                names.offered(who),
                _candidate(who, who not in decision.options, details),
                0,
                0,
                scale=1 if len(everybody) > 4 else 0.67,
            )
            for who in everybody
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
