"""The survivors' answer to each question."""

from collections.abc import Callable
from typing import Any, Final

from tabletop.api import DONE, PASS, Decision, Key, Question

from .. import questions as q
from ..board import Route, survivor_routes
from ..state import Survivor, including, without
from . import kit, team_turn
from . import team_weights as w
from .errands import Errands
from .plight import Plight


def _names(decision: Decision) -> list[str]:
    return [str(option) for option in decision.options]


def _subject(at: Plight, decision: Decision) -> Survivor:
    return at.team[str(decision.about[0])]


def _route(at: Plight, decision: Decision) -> Key:
    about: Any = decision.about
    _, routes, fork = about
    best: Route = min(routes, key=at.traps_on)
    return best[fork] if len(best) > fork else DONE


def _go_on(at: Plight, decision: Decision) -> Key:
    about: Any = decision.about
    me = _subject(at, decision)
    errands = Errands(at, me)
    return max(
        _names(decision),
        key=lambda room: errands.standing(me.room) if room == DONE else errands.walking_to(room, about[1]),
    )


def _discoverer(at: Plight, decision: Decision) -> Key:
    """Whoever has most use for an item, and can best afford the noise."""
    noisy = 1 - (1 - at.noisy_share(at.secrets.discover)) ** at.content.numbers.discover_draw

    def fitness(survivor: Survivor) -> float:
        has_room = len(survivor.items) < at.content.survivors[survivor.id].slots
        need = w.FREE_SLOT * has_room + w.NEEDIEST * at.harm(survivor)
        return need - noisy * at.team_risk(including(at.noise, survivor.room))

    return max((at.team[name] for name in _names(decision)), key=fitness).id


def _keep(at: Plight, decision: Decision) -> Key:
    me = _subject(at, decision)
    return max(
        (face for face in _names(decision) if face != DONE), key=lambda face: kit.after_taking(at, me, face)
    )


def _drop(at: Plight, decision: Decision) -> Key:
    me = _subject(at, decision)
    return kit.least_missed(at, me, me.items)


def _swap(at: Plight, decision: Decision) -> Key:
    taker, giver = (at.team[str(name)] for name in decision.about)
    return kit.best_swap(at, giver, giver.items, taker, taker.items)[1]


def _repels(at: Plight, survivor: Survivor) -> dict[str, float]:
    snare = dict(at.secrets.snares).get(survivor.room)
    return at.repels(survivor, at.view.strength, aid=at.content.items[snare].amount if snare else 0)


def _defender(at: Plight, decision: Decision) -> Key:
    """One success ends the encounter, so the first to try is whoever risks least for their chance of it."""

    def merit(name: str) -> float:
        chance = max(_repels(at, at.team[name]).values())
        return (chance + w.WHIM) / (at.wound_cost(at.team[name]) * (1 - chance) + w.WHIM)

    return max(_names(decision), key=merit)


def _defence_item(at: Plight, decision: Decision) -> Key:
    me, encounter = _subject(at, decision), at.view.encounter
    assert encounter is not None
    chances = _repels(at, me)
    stake = sum(at.wound_cost(at.team[name]) for name in (me.id, *encounter.waiting))

    def worth(face: str) -> float:
        if face == PASS:
            return stake * chances[""] + w.SAVING * kit.worth(at, me, me.items)
        item = at.content.items[face]
        left = me.items if item.reusable else without(me.items, face)
        return stake * chances[face] + w.SAVING * kit.worth(at, me, left) - w.KILLER_DRAW * item.killer_draws

    return max(reversed(_names(decision)), key=worth)


def _flee(at: Plight, decision: Decision) -> Key:
    """The survivors move again before the killer does, so a room is as good as where it leads."""
    me, steps = _subject(at, decision), at.content.numbers.steps
    errands = Errands(at, me)
    if me.room == at.exit and all(other.room == at.exit for other in errands.others):
        return DONE

    def worth(option: str) -> float:
        room = me.room if option == DONE else option
        onward = [
            errands.standing(end) - errands.trap_cost * min(map(at.traps_on, routes))
            for end, routes in survivor_routes(at.board, at.blocks, room, steps).items()
        ]
        sprung = option != DONE and room in at.traps
        return max([errands.standing(room), *onward]) - errands.trap_cost * sprung + w.WHIM * at.rng.random()

    return max(_names(decision), key=worth)


ANSWERERS: Final[dict[Question, Callable[[Plight, Decision], Key]]] = {
    q.TEAM_TURN: team_turn.take_turn,
    q.TEAM_ROUTE: _route,
    q.GO_ON: _go_on,
    q.DISCOVERER: _discoverer,
    q.KEEP: _keep,
    q.DROP: _drop,
    q.SWAP: _swap,
    q.DEFENDER: _defender,
    q.DEFENCE_ITEM: _defence_item,
    q.FLEE: _flee,
}
