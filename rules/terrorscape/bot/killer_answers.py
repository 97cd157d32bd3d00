"""The killer's answer to each question."""

from collections.abc import Callable
from typing import Any, Final

from tabletop.api import DONE, NO, PASS, YES, Decision, Key, Question

from .. import questions as q
from ..board import Route, crossings, killer_routes
from ..content import Use
from . import killer_weights as w
from . import obstacles, sensing
from .hand import paying
from .hunt import Hunt
from .plans import Planner


def _names(decision: Decision) -> list[str]:
    return [str(option) for option in decision.options]


def _in_play(hunt: Hunt) -> Use | None:
    """The card being resolved, by whichever of its uses moves the killer."""
    uses = hunt.view.uses(hunt.view.playing).values() if hunt.view.playing else ()
    return next((use for use in uses if use.steps or use.effect == "reset_traps"), None)


def _take_turn(hunt: Hunt, decision: Decision) -> Key:
    return Planner(hunt).best_option(decision.options)


def _discard(hunt: Hunt, decision: Decision) -> Key:
    return next(face for face in reversed(hunt.cards.hand) if face in decision.options)


def _route_worth(hunt: Hunt, route: Route) -> float:
    use = _in_play(hunt)
    worth = -w.BLOCK * sum([door in hunt.view.blocks for door in crossings(hunt.room, route)])
    if use and use.effect == "sweep":
        return worth + sum([hunt.fear[room] for room in dict.fromkeys(route) if room != hunt.room])
    # A broken block lets a rampage go on.
    return -worth if use and use.effect == "rampage" else worth


def _move_to(hunt: Hunt, decision: Decision) -> Key:
    planner, use, rooms = Planner(hunt), _in_play(hunt), _names(decision)
    if use and use.effect == "rampage":
        return max(rooms, key=planner.searches.__getitem__)
    if use and use.effect == "chainsaw":
        return max(rooms, key=planner.cuts(use).__getitem__)
    if use and use.effect == "sweep":
        stops = planner.searches if planner.pounces(hunt.view.playing, hunt.cards.hand) else hunt.in_view
        routes, fear = killer_routes(hunt.board, hunt.room, use.least, use.steps), hunt.fear.__getitem__

        def swept(route: Route) -> float:
            return sum(map(fear, dict.fromkeys((hunt.room, *route))))

        return max(rooms, key=lambda room: stops[room] + max(map(swept, routes[room])))
    return max(rooms, key=lambda room: planner.best_from(hunt.cards.hand, {room: 0}))


def _route(hunt: Hunt, decision: Decision) -> Key:
    about: Any = decision.about
    _, routes, fork = about
    best: Route = max(routes, key=lambda route: _route_worth(hunt, route))
    return best[fork] if len(best) > fork else DONE


def _run_to(hunt: Hunt, decision: Decision) -> Key:
    return max(_names(decision), key=Planner(hunt).searches.__getitem__)


def _hide_in(hunt: Hunt, decision: Decision) -> Key:
    use = _in_play(hunt)
    return max(_names(decision), key=(Planner(hunt).hiding_places(use) if use else hunt.post).__getitem__)


def _sense_zone(hunt: Hunt, decision: Decision) -> Key:
    return max(_names(decision), key=lambda letter: sensing.of_sensing(hunt, hunt.board.zone(letter)))


def _sense_room(hunt: Hunt, decision: Decision) -> Key:
    return sensing.likeliest_room(hunt, _names(decision))


def _track(hunt: Hunt, decision: Decision) -> Key:
    return max(hunt.team, key=lambda survivor: sensing.of_tracking(hunt, survivor)).id


def _menace(hunt: Hunt, decision: Decision) -> Key:
    """Fear takes a die from whoever is about to be attacked."""
    near = hunt.near[hunt.room]

    def worth(place: int) -> float:
        rooms = hunt.chances[hunt.team[place].id]
        at_hand = sum([chance * near[room] for room, chance in rooms.items()])
        return hunt.frights[place] * hunt.stakes[place] * at_hand

    return hunt.team[max(range(len(hunt.team)), key=worth)].id


def _block(hunt: Hunt, decision: Decision) -> Key:
    return max(_names(decision), key=lambda door: obstacles.hindrance(hunt, door))


def _take_block(hunt: Hunt, decision: Decision) -> Key:
    return min(_names(decision), key=lambda door: obstacles.hindrance(hunt, door))


def _lay_trap(hunt: Hunt, decision: Decision) -> Key:
    options: Any = [key for key in decision.options if key != DONE]
    return obstacles.best_trap(hunt, options)


def _agree(hunt: Hunt, decision: Decision) -> Key:
    return YES


def _pounce(hunt: Hunt, decision: Decision) -> Key:
    about: Any = decision.about
    cards = hunt.cards
    price = cards.kept(cards.hand) - cards.kept(paying(cards.hand, about[0]) or ())
    return YES if hunt.prize[hunt.room] > price else NO


def _attack_card(hunt: Hunt, decision: Decision) -> Key:
    encounter, cards, strength = hunt.view.encounter, hunt.cards, hunt.view.strength
    assert encounter is not None
    targets = [survivor for survivor in hunt.team if survivor.id in encounter.waiting]
    # The others are attacked only if this attack lands.
    stake = sum(hunt.wound_worth(survivor) for survivor in targets)

    def worth(face: str) -> float:
        rest = cards.hand if face == PASS else cards.after(cards.hand, face)
        bonus = 0 if face == PASS else cards.uses[face]["attack"].amount
        return stake * min(hunt.hit_chance(each, strength + bonus) for each in targets) + cards.kept(
            rest or ()
        )

    return max(_names(decision), key=worth)


ANSWERERS: Final[dict[Question, Callable[[Hunt, Decision], Key]]] = {
    q.KILLER_TURN: _take_turn,
    q.PAY: _discard,
    q.OVER_LIMIT: _discard,
    q.MOVE_TO: _move_to,
    q.KILLER_ROUTE: _route,
    q.RUN_TO: _run_to,
    q.HIDE_IN: _hide_in,
    q.SENSE_ZONE: _sense_zone,
    q.SENSE_ROOM: _sense_room,
    q.TRACK: _track,
    q.MENACE: _menace,
    q.BLOCK: _block,
    q.TAKE_BLOCK: _take_block,
    q.LAY_TRAP: _lay_trap,
    q.AGAIN: _agree,
    q.POUNCE: _pounce,
    q.FEED: _agree,
    q.ATTACK_CARD: _attack_card,
}
