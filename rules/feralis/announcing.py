"""Putting abilities on the stack: their conditions, costs and targets."""

from tabletop.api import Key, Refusal, wording

from . import passives, targets, text, zones
from . import questions as q
from .abilities import CHOSEN, Ability, Cost, Effect
from .state import Feralis, StackEntry
from .teams import in_turn_order
from .triggers import ability_of, name_of

_CONDITION = wording("{}'s condition is not met.", "#abilities")
_COST = wording("You cannot pay {}'s cost.", "#abilities")
_NO_TARGET = wording("{} has nothing to target just now.", "#abilities")
_PICKED = Refusal("This ability has picked that already.", (), "#abilities")


def why_not(game: Feralis, entry: StackEntry, ability: Ability) -> Refusal | None:
    """Why a skill or a One-Shot cannot be used. Its first target must exist; later ones may be missing."""
    if (ability.condition or ability.cost) and (refusal := _cannot_start(game, entry, ability)):
        return refusal
    if ability.first_pick and not targets.exists(game, entry, ability.first_pick):
        return _NO_TARGET(name_of(game.content, entry))
    return None


def _cannot_start(game: Feralis, entry: StackEntry, ability: Ability) -> Refusal | None:
    if not passives.holds(game.state, game.content, entry.seat, entry.origin, ability.condition):
        return _CONDITION(name_of(game.content, entry))
    if ability.cost and not _can_pay(game, entry, ability.cost):
        return _COST(name_of(game.content, entry))
    return None


def _can_pay(game: Feralis, entry: StackEntry, cost: Cost) -> bool:
    side = game.state.sides[entry.seat]
    if cost.do == "sacrifice_self":
        return game.state.find(entry.origin) is not None
    if cost.do == "lose_life":
        # Nobody may pay their last life.
        return side.life > cost.amount
    return len(side.field if cost.do == "sacrifice" else side.hand) >= cost.amount


def _pay(game: Feralis, entry: StackEntry, cost: Cost) -> None:
    seat, side = entry.seat, game.state.sides[entry.seat]
    if cost.do == "discard":
        zones.discard(game, seat, cost.amount)
    elif cost.do == "lose_life":
        zones.lose_life(game, seat, cost.amount, "effect")
    else:
        for _ in range(cost.amount if cost.do == "sacrifice" else 1):
            own = {creature.handle: creature for creature in side.field}
            handle = game.ask(seat, q.SACRIFICE, list(own)) if cost.do == "sacrifice" else entry.origin
            zones.destroy(game, seat, own[handle])


def announce(game: Feralis, entry: StackEntry) -> None:
    """Pick targets, pay, and put the ability on the stack."""
    ability = ability_of(game.content, entry)
    picked: list[int] = []
    for effect in ability.effects:
        picked.append(pick_target(game, entry, effect, picked) if effect.aim in CHOSEN else 0)
    if ability.needs_a_pick and not any(picked):
        return
    if ability.cost:
        _pay(game, entry, ability.cost)
    game.state.stack.append(StackEntry(*entry[:-1], tuple(picked)))
    game.emit(
        "announced",
        entry.seat,
        what=entry.kind,
        card=entry.design,
        awakened=entry.awakened,
        ability=entry.ability,
    )
    if ability.cost:
        zones.defeat_the_fallen(game)


def pick_target(game: Feralis, entry: StackEntry, effect: Effect, picked: list[int]) -> int:
    """A handle, or 0 if there is nothing to pick. An ability never picks the same thing twice."""
    verdicts: dict[Key, Refusal | None] = {}
    for handle, refusal in targets.candidates(game, entry, effect).items():
        verdicts[handle] = _PICKED if handle in picked else refusal
    if None not in verdicts.values():
        return 0
    # Whoever uses a skill or a One-Shot has chosen already.
    if effect.do == "fierce" and ability_of(game.content, entry).when not in ("played", "one_shot"):
        verdicts[q.DONE] = None
    about = (entry.kind, entry.design, effect.aim, effect.do, effect.amount)
    choice = game.ask(entry.seat, q.TARGET, verdicts, about=about)
    return choice if isinstance(choice, int) else 0


def stack_next_trigger(game: Feralis) -> None:
    """The active player's triggers go on the stack first, then the next player's. Each orders their own.

    A Defender token goes on last, so that it is placed before anything else happens.
    """
    state = game.state
    waiting = [entry for entry in state.triggers if entry.kind != "defend"]
    if not waiting:
        state.stack.append(state.triggers.pop(0))
        return
    seat = min((entry.seat for entry in waiting), key=in_turn_order(state.active, state.seats).index)
    own = {entry.handle: entry for entry in waiting if entry.seat == seat}
    entry = own[game.ask(seat, q.STACK_FIRST, list(own))]
    state.triggers.remove(entry)
    ability = ability_of(game.content, entry)
    if _cannot_start(game, entry, ability):
        return
    if ability.cost:
        about = name_of(game.content, entry), text.ability(game.content, ability)
        if why_not(game, entry, ability) or not game.confirm(seat, q.PAY, about):
            return
    announce(game, entry)
