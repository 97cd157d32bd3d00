"""What a playtester may change."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from tabletop.api import Component, Dice, Gauge, Levers, Place

from .content import Content
from .state import Killer, State, Survivor, without

_MOST_BONUS: Final = 9


def levers(state: State, content: Content) -> Levers:
    dice = {"defence": Dice("A defence die", content.numbers.die)}
    return Levers(dict(_places(state, content)), dict(_gauges(state, content)), dice)


def _places(state: State, content: Content) -> Iterator[tuple[str, Place]]:
    killer = state.killer
    skills = {*killer.deck, *killer.buried, *killer.played}
    yield "hand", Place("Killer: hand", sorted(skills), partial(_skill_to, killer, killer.hand))
    skills.update(killer.hand)
    yield "deck", Place("Killer: top of deck", sorted(skills), partial(_skill_to, killer, killer.deck))
    items = sorted({*state.search, *state.discover, *state.treasure, *state.discards})
    keys = [face for face in items if content.items[face].effect == "key"]
    for survivor in state.team:
        character = content.survivors[survivor.id]
        fits = [face for face in items if face not in keys] if len(survivor.items) < character.slots else []
        yield (
            f"pack {survivor.id}",
            Place(f"{character.name}: pack", fits, partial(_to_pack, state, survivor)),
        )
    yield "rack", Place("The key rack", keys, partial(_to_rack, state))
    for name, deck in ("search", state.search), ("discover", state.discover), ("treasure", state.treasure):
        if deck:
            yield name, Place(f"Top of the {name} deck", items, partial(_item_to, state, deck))


def _gauges(state: State, content: Content) -> Iterator[tuple[str, Gauge]]:
    numbers, killer = content.numbers, state.killer
    for survivor in state.team:
        name = content.survivors[survivor.id].name
        yield f"fear {survivor.id}", Gauge.field(f"{name}: fear", survivor, "fear", 0, numbers.most_fear)
        yield (
            f"wounds {survivor.id}",
            Gauge.field(f"{name}: wounds", survivor, "wounds", 0, numbers.health - 1),
        )
    if state.rescue:
        yield "rescue", Gauge.field("Rounds until rescue", state, "rescue", 1, numbers.rescue_rounds)
    else:
        yield "repair", Gauge.field("Radio repairs", state, "repair", 0, numbers.repairs - 1)
    levels = len(content.killers[killer.id].levels)
    yield (
        "level",
        Gauge("Killer: level", killer.level, killer.level, levels, partial(_raise, killer, content)),
    )
    yield "bonus", Gauge.field("Killer: extra strength this turn", killer, "bonus", 0, _MOST_BONUS)


def _raise(killer: Killer, content: Content, level: int) -> None:
    """Cards that the new levels unlock go under the deck."""
    killer.deck[:0] = [
        each.unlock for each in content.killers[killer.id].levels[killer.level : level] if each.unlock
    ]
    killer.level = level


def _skill_to(killer: Killer, pile: list[str], face: str) -> None:
    if face in killer.played and face not in killer.deck:
        killer.played = without(killer.played, face)
    else:
        next(each for each in (killer.deck, killer.buried, killer.hand) if face in each).remove(face)
    pile.append(face)


def _take_item(state: State, face: str) -> None:
    if face in state.discards:
        state.discards = without(state.discards, face)
        return
    deck = next(each for each in (state.search, state.discover, state.treasure) if face in each)
    # The topmost copy, since the bottom of the search deck is fixed.
    del deck[len(deck) - 1 - deck[::-1].index(face)]


def _item_to(state: State, deck: list[str], face: str) -> None:
    _take_item(state, face)
    deck.append(face)


def _to_pack(state: State, survivor: Survivor, face: str) -> None:
    _take_item(state, face)
    survivor.items += (face,)


def _to_rack(state: State, face: str) -> None:
    _take_item(state, face)
    state.rack += (face,)


def components(state: State, content: Content) -> Iterator[Component]:
    yield from (Component("counter", label) for label in ("Radio repairs", "Rescue"))
    yield Component("counter", "Killer's level", 1)
    yield Component("die", "Defence", faces=content.numbers.die, copies=4)
    yield Component("token", "Killer", 0)
    yield from (Component("token", character.name, 1) for character in content.survivors.values())
    for color, label in enumerate(("Block", "Noise", "Fear", "Wound"), 2):
        yield Component("token", label, color, copies=6)
