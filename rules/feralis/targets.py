"""What an effect may be aimed at."""

from typing import Final

from tabletop.api import Refusal, wording

from . import passives
from .abilities import INCUBATING, ONE_CREATURE, PILES, Effect
from .state import Creature, Feralis, StackEntry
from .teams import allied, are_partners, opponents

STACK_KINDS: Final = {
    "skill": ("skill",),
    "ability": ("ability", "aesyr"),
    "attack": ("attack",),
    "action": ("incubate", "enter", "defend"),
}
_WRONG_CREATURE = wording("This effect cannot be aimed at {}.", "#abilities")
_NOT_OWN = wording("{} is your partner's. You may sacrifice only your own creatures.", "#four")
_CRAWLING = wording("{} has Crawling, so a Divine Skill cannot pick it.", "#keywords")
_NO_TOKEN = wording("{} is not a Defender.", "#keywords")
_ENEMIES_ONLY = Refusal(
    "This match began under an older rule: Fierce frees only enemy Defenders.", (), "#rulings"
)
_AWAKE = wording("{} is awakened already.", "#keywords")
_WRONG_ENTRY = Refusal("This cannot counter that.", (), "#stack")
_FULL = Refusal("Your side of the Battlefield is full.", (), "#incubator")


def candidates(game: Feralis, entry: StackEntry, effect: Effect) -> dict[int, Refusal | None]:
    """Each thing of the sort that the effect picks, with the reason if it may not be picked."""
    state, seat, aim = game.state, entry.seat, effect.aim
    if aim in ONE_CREATURE:
        return {
            creature.handle: _why_not(game, entry, effect, owner, creature)
            for owner, side in enumerate(state.sides)
            for creature in side.field
        }
    if aim in INCUBATING:
        owners = incubators_of(seat, effect, state.seats)
        return {egg.card.handle: None for owner in owners for egg in state.sides[owner].incubator}
    if aim in PILES:
        side = state.sides[seat]
        full = effect.do == "resurrect" and len(side.field) >= game.content.numbers.battlefield
        designs = {card.handle: game.content.creatures[card.face] for card in getattr(side, aim)}
        return {
            handle: _FULL
            if full
            else None
            if effect.only_breed in (None, card.breed)
            else _WRONG_CREATURE(card.name)
            for handle, card in designs.items()
        }
    return {
        other.handle: None
        if not allied(other.seat, seat) and other.kind in STACK_KINDS.get(aim, (other.kind,))
        else _WRONG_ENTRY
        for other in state.stack
        if other.handle != entry.handle
    }


def exists(game: Feralis, entry: StackEntry, effect: Effect) -> bool:
    """Whether any of the candidates may be picked. Every window asks this, so it stops at the first."""
    if effect.aim in ONE_CREATURE:
        for owner, side in enumerate(game.state.sides):
            for creature in side.field:
                if _why_not(game, entry, effect, owner, creature) is None:
                    return True
        return False
    if effect.aim in INCUBATING:
        owners = incubators_of(entry.seat, effect, game.state.seats)
        return any(game.state.sides[owner].incubator for owner in owners)
    if effect.do == "counter" and not game.state.stack:
        return False
    return None in candidates(game, entry, effect).values()


def still_legal(game: Feralis, entry: StackEntry, effect: Effect, handle: int) -> bool:
    if effect.aim in ONE_CREATURE:
        found = game.state.find(handle)
        return found is not None and _why_not(game, entry, effect, *found) is None
    return candidates(game, entry, effect).get(handle, _WRONG_ENTRY) is None


def incubators_of(seat: int, effect: Effect, seats: int) -> tuple[int, ...]:
    return (seat,) if effect.aim == "incubating" else opponents(seat, seats)


def _why_not(
    game: Feralis, entry: StackEntry, effect: Effect, owner: int, creature: Creature
) -> Refusal | None:
    name = game.content.creatures[creature.design].name
    if not passives.covers(effect, entry.seat, entry.origin, owner, creature):
        partners = effect.do == "sacrifice" and are_partners(owner, entry.seat)
        return _NOT_OWN(name) if partners else _WRONG_CREATURE(name)
    if effect.do == "fierce" and not creature.defender:
        return _NO_TOKEN(name)
    if effect.do == "fierce" and owner == entry.seat and not (effect.target or game.state.fierce_on_allies):
        return _ENEMIES_ONLY
    if effect.do == "evolve" and creature.awakened:
        return _AWAKE(name)
    if entry.kind == "skill" and passives.has(game.state, game.content, owner, creature, "crawling"):
        return _CRAWLING(name)
    return None
