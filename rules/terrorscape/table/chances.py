"""A defence as it stands before the dice are thrown, by as much as one view shows."""

import attrs

from ..content import Content
from ..odds import repel_chance
from ..state import Survivor
from ..view import View


@attrs.frozen
class Defence:
    dice: int
    # What each side of a die counts for, and what items, a rigged room and abilities add.
    sides: tuple[int, ...]
    aid: int
    # The total that the dice must reach.
    needs: int
    chance: float
    deadly: bool


def awaits_throw(view: View) -> bool:
    """While it does, the stage is over the map."""
    encounter = view.encounter
    return bool(encounter and view.phase == "attack" and not (encounter.attack.result or view.ending))


def rigging(view: View) -> str:
    """The item with which the encounter's room is rigged, if the viewer knows of one."""
    secrets, encounter = view.team_secrets, view.encounter
    return dict(secrets.snares).get(encounter.room, "") if secrets and encounter else ""


def defence(content: Content, view: View, survivor: Survivor, face: str = "") -> Defence:
    """With an item, or with none if `face` is empty."""
    numbers, snare = content.numbers, rigging(view)
    rigged, item = content.items[snare].amount if snare else 0, content.items.get(face)
    aid = rigged + (item.defence if item else content.survivors[survivor.id].bare_defence)
    return Defence(
        max(0, numbers.dice - survivor.fear),
        tuple(item.amount if item and side in item.converts else side for side in numbers.die),
        aid,
        view.strength - aid,
        repel_chance(content, survivor.id, survivor.fear, face, view.strength, rigged),
        survivor.wounds + 1 >= numbers.health,
    )


def helps(content: Content, who: str, face: str, snare: str) -> list[str]:
    """Each thing that adds to a defence, and by how much."""
    item, bare = content.items.get(face), content.survivors[who].bare_defence
    told = []
    if item:
        told.append(f"{item.name} +{item.defence}" if item.defence else item.name)
    elif bare:
        told.append(f"Bare hands +{bare}")
    if snare:
        told.append(f"{content.items[snare].name} +{content.items[snare].amount}")
    return told


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.01:
        return "Under 1%"
    return "Over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def prospects(content: Content, view: View, survivor: Survivor) -> str:
    """A defender's best chance."""
    pack, items = survivor.items, content.items
    usable = [
        face
        for face in pack
        if items[face].defends and items[face].owner in ("", survivor.id) and items[face].needs in ("", *pack)
    ]
    defences = {face: defence(content, view, survivor, face) for face in ("", *usable)}
    best = max(defences, key=lambda face: defences[face].chance)
    stakes = ". A hit kills" if defences[best].deadly else ""
    return f"{percent(defences[best].chance)} with {items[best].name if best else 'no item'}{stakes}"
