"""Putting abilities on the stack: their conditions, costs and targets."""

from tabletop.api import Key, Refusal, wording

from . import passives, targets, text, zones
from . import questions as q
from .abilities import CHOSEN, Ability, Cost, Effect
from .state import Entry, Feralis, opponent
from .triggers import ability_of, name_of

_CONDITION = wording("{}'s condition is not met.", "Abilities")
_COST = wording("You cannot pay {}'s cost.", "Abilities")
_NO_TARGET = wording("{} has nothing to target just now.", "Abilities")
_PICKED = Refusal("This ability has picked that already.", (), "Abilities")


def why_not(game: Feralis, entry: Entry, ability: Ability) -> Refusal | None:
    """Why a skill or a One-Shot cannot be used. Its first target must exist; later ones may be missing."""
    if refusal := _cannot_start(game, entry, ability):
        return refusal
    for effect in ability.effects:
        if effect.aim in CHOSEN:
            legal = None in targets.candidates(game, entry, effect).values()
            return None if legal else _NO_TARGET(name_of(game.content, entry))
    return None


def _cannot_start(game: Feralis, entry: Entry, ability: Ability) -> Refusal | None:
    if not passives.holds(game.state, game.content, entry.seat, entry.origin, ability.condition):
        return _CONDITION(name_of(game.content, entry))
    if ability.cost and not _can_pay(game, entry, ability.cost):
        return _COST(name_of(game.content, entry))
    return None


def _can_pay(game: Feralis, entry: Entry, cost: Cost) -> bool:
    side = game.state.sides[entry.seat]
    if cost.do == "sacrifice_self":
        return game.state.find(entry.origin) is not None
    # Nobody may pay their last life.
    return {"sacrifice": len(side.field), "discard": len(side.hand), "lose_life": side.life - 1}[
        cost.do
    ] >= cost.amount


def _pay(game: Feralis, entry: Entry, cost: Cost) -> None:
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


def announce(game: Feralis, entry: Entry) -> None:
    """Pick targets, pay, and put the ability on the stack."""
    ability = ability_of(game.content, entry)
    picked: list[int] = []
    for effect in ability.effects:
        picked.append(pick_target(game, entry, effect, picked) if effect.aim in CHOSEN else 0)
    if (
        ability.effects
        and not any(picked)
        and all(e.aim in CHOSEN or e.aim == "same" for e in ability.effects)
    ):
        return
    if ability.cost:
        _pay(game, entry, ability.cost)
    entry = entry._replace(targets=tuple(picked))
    game.state.stack.append(entry)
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


def pick_target(game: Feralis, entry: Entry, effect: Effect, picked: list[int]) -> int:
    """A handle, or 0 if there is nothing to pick. An ability never picks the same thing twice."""
    verdicts: dict[Key, Refusal | None] = {
        handle: _PICKED if handle in picked else refusal
        for handle, refusal in targets.candidates(game, entry, effect).items()
    }
    if None not in verdicts.values():
        return 0
    if effect.do == "fierce" and entry.kind != "skill":
        verdicts[q.DONE] = None
    about = (entry.kind, entry.design, effect.aim, effect.do, effect.amount)
    handle = game.ask(entry.seat, q.TARGET, verdicts, about=about)
    return handle if isinstance(handle, int) else 0


def stack_next_trigger(game: Feralis) -> None:
    """The active player's triggers go on the stack first, in the order that their owner likes.

    A Defender token goes on last, so that it is placed before anything else happens.
    """
    state = game.state
    abilities = [entry for entry in state.triggers if entry.kind != "defend"]
    if not abilities:
        state.stack.append(state.triggers.pop(0))
        return
    seat = state.active if any(entry.seat == state.active for entry in abilities) else opponent(state.active)
    own = {entry.handle: entry for entry in abilities if entry.seat == seat}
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
