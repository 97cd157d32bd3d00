"""Terrorscape on a phone: the hand, the figures that stay in sight, and what each target is called."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.api import Box, Caption, Fact, Outline, Table, counted

from .. import questions as q
from ..board import ends
from ..content import KILLER, Content
from ..state import Survivor
from ..view import View
from . import names, scenery, shelves, tokens
from .details import Details

_MAP: Final = Box(0, 0, scenery.MAP_WIDTH, scenery.MAP_HEIGHT)
_FEATURES: Final = {
    "main_exit": "main exit",
    "hidden_exit": "hidden exit",
    "search": "search",
    "radio": "radio",
    "suitcase": "suitcase",
}
_PLACES: Final = {
    names.KILLER_DISCARDS: Caption("Your discards"),
    # A card with two uses is played the second way by putting it there.
    names.KILLER_BOARD: Caption("Its other use"),
    names.DICE: Caption("The dice"),
    names.DICE_TRAY: Caption("Dice tray"),
    names.NO_ITEM: Caption("No item"),
}


def outline(view: View, near: int, table: Table, parts: Sequence[int], details: Details) -> Outline:
    team, on_map = view.team, bool(table.named(names.room(view.board.rooms[0])))
    playing = view.sees_team and near != KILLER
    own = [each for part, each in enumerate(team) if playing and (part in parts or not parts)]
    captions = _PLACES | dict(
        (*_places(view, details), *_people(view, team, details), *_items(team, details))
    )
    captions[names.MAP] = Caption("The map" if on_map else "The attack")
    held = {names.item(each.id, face) for each in own for face in each.items} | {names.NO_ITEM}
    hand = tuple(
        piece.id for piece in table.pieces if piece.id.startswith("held:") or held.intersection(piece.names)
    )
    # An encounter's stage has no map, and none of the boards beside it.
    ids = {piece.id for piece in table.pieces}
    # A whole team would crowd the race out of sight, and its beacons would cover the map.
    first = own if len(own) == 1 else []
    rest = sorted((each for each in team if each not in first), key=lambda each: each not in own)
    facts = (*_survivors(first, details), *_race(view, near, details), *_survivors(rest, details))
    facts = tuple(each if each.piece in ids else attrs.evolve(each, piece="") for each in facts)
    beacons = (names.KILLER_FIGURE, *(names.figure(each.id) for each in first))
    return Outline(
        hand, captions, facts, _MAP if on_map else None, tuple(each for each in beacons if each in ids)
    )


def _health(content: Content, survivor: Survivor) -> str:
    return (
        "Dead" if survivor.wounds >= content.numbers.health else "Injured" if survivor.wounds else "Healthy"
    )


def _condition(content: Content, survivor: Survivor) -> str:
    return _health(content, survivor) + f", fear {survivor.fear}" * bool(survivor.fear)


def _survivors(team: Sequence[Survivor], details: Details) -> Iterator[Fact]:
    for each in team:
        color = details.content.survivors[each.id].color
        glyph = "heart-broken" if each.wounds else "heart"
        yield Fact(
            details.name(each.id), _condition(details.content, each), glyph, color, names.panel(each.id)
        )


def _race(view: View, near: int, details: Details) -> Iterator[Fact]:
    """How near each side is to winning."""
    numbers, secrets = details.content.numbers, view.team_secrets
    monster = details.content.killers[view.killer]
    strength = Fact(
        "Strength" if near == KILLER else monster.name,
        f"{view.own_strength}" if near == KILLER else f"Strength {view.own_strength}",
        monster.glyph,
        tokens.BLOOD,
        names.KILLER_BOARD,
    )
    yield Fact("Keys", details.keys(view.keys), "key", "#f2c14e", names.RACK)
    if view.rescue:
        yield Fact("Rescue in", counted(view.rescue, "round"), "car-emergency", "#4a8fd0", names.RACK)
    elif secrets:
        yield Fact("Radio", f"{secrets.repair} of {numbers.repairs}", "cog", "#4a8fd0", names.RACK)
    yield strength
    yield Fact(
        "Level" if near == KILLER else "Killer's level",
        str(view.level),
        "chevron-double-up",
        piece=names.KILLER_BOARD,
    )


def _places(view: View, details: Details) -> Iterator[tuple[str, Caption]]:
    board, blocks, traps, noise = view.board, view.blocks, view.traps, view.noise
    for room, plan in board.plan.rooms.items():
        marks = [_FEATURES[each] for each in plan.features if each in _FEATURES]
        marks += ["trap"] * (room in traps) + ["noise"] * (room in noise)
        yield names.room(room), Caption(details.place(view, room), ", ".join(marks).capitalize())
    for door in board.doors:
        yield (
            names.door(door),
            Caption(
                f"{'Block' if door in blocks else 'Door'} {door}", "Between {} and {}".format(*ends(door))
            ),
        )
    monster = details.content.killers[view.killer]
    where = f"in {view.killer_room}" if view.killer_room else f"seen in {view.last_seen}"
    yield names.KILLER_FIGURE, Caption(monster.name.removeprefix("The "), where[0].upper() + where[1:])


def _people(view: View, team: Sequence[Survivor], details: Details) -> Iterator[tuple[str, Caption]]:
    content = details.content
    for who, character in content.survivors.items():
        yield names.offered(who), Caption(character.name, character.role)
    for each in team:
        name, state = details.name(each.id), _condition(content, each)
        yield names.figure(each.id), Caption(name, f"In {each.room}" if each.room else state)
        yield names.panel(each.id), Caption(name, state)
        for verb, (label, *_) in shelves.CHIPS.items():
            yield names.chip(verb, each.id), Caption(label, name)
        for face in content.survivors[each.id].salvages:
            yield names.chip(q.SALVAGE, each.id, face), Caption(f"Salvage {content.items[face].name}", name)
    for room in view.board.rooms:
        yield names.passage(room), Caption("Secret passage", f"To {room}")


def _items(team: Sequence[Survivor], details: Details) -> Iterator[tuple[str, Caption]]:
    for each in team:
        for face in each.items:
            yield (
                names.item(each.id, face),
                Caption(details.content.items[face].name, f"{details.name(each.id)}'s"),
            )
