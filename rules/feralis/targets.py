"""What an effect may be aimed at."""

from typing import Final

from tabletop.api import Refusal, wording

from . import passives
from .abilities import INCUBATING, ONE_CREATURE, PILES, Effect
from .state import Creature, Entry, Feralis, opponent

_STACK_KINDS: Final = {
    "skill": ("skill",),
    "ability": ("ability", "aesyr"),
    "attack": ("attack",),
    "action": ("incubate", "enter", "defend"),
}
_WRONG_CREATURE = wording("This effect cannot be aimed at {}.", "Abilities")
_CRAWLING = wording("{} has Crawling, so a Divine Skill cannot pick it.", "Keywords")
_NO_TOKEN = wording("{} is not a Defender.", "Keywords")
_AWAKE = wording("{} is awakened already.", "Keywords")
_WRONG_ENTRY = Refusal("This cannot counter that.", (), "The stack")
_FULL = Refusal("Your side of the Battlefield is full.", (), "The Incubator")


def candidates(game: Feralis, entry: Entry, effect: Effect) -> dict[int, Refusal | None]:
    """Each thing of the sort that the effect picks, with the reason if it may not be picked."""
    state, seat, aim = game.state, entry.seat, effect.aim
    if aim in ONE_CREATURE:
        in_force = passives.auras(state, game.content) if entry.kind == "skill" else None
        return {
            creature.handle: _why_not(game, entry, effect, owner, creature, in_force)
            for owner, side in enumerate(state.sides)
            for creature in side.field
        }
    if aim in INCUBATING:
        return {egg.card.handle: None for egg in state.sides[incubator_of(seat, effect)].incubator}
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
        if other.seat != seat and other.kind in _STACK_KINDS.get(aim, (other.kind,))
        else _WRONG_ENTRY
        for other in state.stack
        if other.handle != entry.handle
    }


def incubator_of(seat: int, effect: Effect) -> int:
    return seat if effect.aim == "incubating" else opponent(seat)


def _why_not(
    game: Feralis,
    entry: Entry,
    effect: Effect,
    owner: int,
    creature: Creature,
    in_force: list[passives.Aura] | None,
) -> Refusal | None:
    name = game.content.creatures[creature.design].name
    if not passives.covers(effect, entry.seat, entry.origin, owner, creature):
        return _WRONG_CREATURE(name)
    if effect.do == "fierce" and not creature.defender:
        return _NO_TOKEN(name)
    if effect.do == "evolve" and creature.awakened:
        return _AWAKE(name)
    if (
        in_force is not None
        and "crawling" in passives.stats(game.state, game.content, owner, creature, in_force).keywords
    ):
        return _CRAWLING(name)
    return None
