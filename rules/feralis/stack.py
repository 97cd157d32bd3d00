"""The action stack: each other player in turn may answer the top entry, and if none does, it resolves."""

from . import combat, effects, manual, priority, zones
from . import questions as q
from .state import Feralis, StackEntry
from .teams import others
from .triggers import ability_of


def step(game: Feralis) -> None:
    top = game.state.stack[-1]
    one_shot = top.kind == "aesyr" and ability_of(game.content, top).when == "one_shot"
    loud = top.kind in ("attack", "skill") or one_shot
    for seat in others(top.seat, game.state.seats):
        if not priority.passes(game, seat, q.RESPOND if loud else q.QUIET_MOMENT):
            return
    _resolve(game, game.state.stack.pop())
    zones.defeat_the_fallen(game)


def _resolve(game: Feralis, entry: StackEntry) -> None:
    state, seat, side = game.state, entry.seat, game.state.sides[entry.seat]
    match entry.kind:
        case "incubate":
            # The card has been in its slot since it was played.
            pass
        case "enter":
            egg = zones.egg_of(game, seat, entry.origin)
            if egg and not egg.counter and zones.has_room(game, seat):
                side.incubator.remove(egg)
                zones.enter(game, seat, egg.card, egg.awakened)
        case "defend":
            if (found := state.find(entry.origin)) and side.tokens:
                side.tokens -= 1
                state.update(seat, found[1]._replace(defender=True))
                game.emit("defends", seat, card=entry.design)
        case "attack":
            combat.resolve(game, entry)
        case _:
            ability = ability_of(game.content, entry)
            if ability.manual:
                manual.apply_by_hand(game, entry, ability)
            else:
                effects.apply_all(game, entry, ability.effects)
