"""The survivors' turn: trades first, and then each survivor's extra actions and main action."""

from typing import Any

import attrs

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import Item
from ..state import ACTED, BEGUN, Survivor, including
from ..team_options import takes_main_action
from . import kit
from . import team_weights as w
from .errands import Errands
from .plight import Plight


def take_turn(at: Plight, decision: Decision) -> Key:
    gifts: list[Any] = []
    mains: dict[str, list[Any]] = {name: [] for name in at.team}
    extras: dict[str, list[Any]] = {name: [] for name in at.team}
    for option in decision.options:
        if isinstance(option, tuple):
            who = str(option[1])
            (gifts if option[0] == q.GIVE else extras[who] if _is_extra(at, option) else mains[who]).append(
                option
            )
    if decision.parts:
        # Another player could hand the same item back, and be offered it again for ever.
        others = [each for part, each in enumerate(at.team.values()) if part not in decision.parts]
        full = {each.id for each in others if len(each.items) >= at.content.survivors[each.id].slots}
        gifts = [gift for gift in gifts if gift[3] not in full]
    if gift := _best_gift(at, gifts):
        return gift
    for survivor in sorted(at.team.values(), key=lambda each: _order(at, each)):
        errands = Errands(at, survivor)
        if extra := _best_extra(errands, extras[survivor.id]):
            return extra
        if mains[survivor.id]:
            main: Key = max(
                mains[survivor.id], key=lambda key: _main(errands, key) + w.WHIM * at.rng.random()
            )
            return main
    return q.END


def ranked(at: Plight, decision: Decision) -> list[Key]:
    """The main actions of the survivor who is to act next, since the order seldom matters."""
    usual = take_turn(at, decision)
    if not isinstance(usual, tuple):
        return []
    if usual[0] == q.GIVE or _is_extra(at, usual):
        return [usual]
    errands = Errands(at, at.team[str(usual[1])])
    own = [
        key for key in decision.options if isinstance(key, tuple) and key[1] == usual[1] and key[0] != q.GIVE
    ]
    mains = sorted((key for key in own if not _is_extra(at, key)), key=lambda key: -_main(errands, key))
    return [*mains]


def _is_extra(at: Plight, option: Any) -> bool:
    if option[0] == q.USE:
        return not takes_main_action(at.content.survivors[option[1]], at.content.items[option[2]])
    return option[0] in (q.SUITCASE, q.BOX)


def _order(at: Plight, survivor: Survivor) -> tuple[bool, ...]:
    """Whoever has begun; a healer before the patient leaves; decoys once the real noise is known."""
    heals = at.holds(survivor, "heal", "treat") and any(
        other.wounds and other.room == survivor.room for other in at.team.values()
    )
    return (
        survivor.progress not in (BEGUN, ACTED),
        not heals,
        at.holds(survivor, "throw", "firecracker"),
        survivor.room not in at.board.search_rooms,
    )


def _best_gift(at: Plight, gifts: list[Any]) -> Key | None:
    best, most = None, w.WORTHWHILE
    for gift in gifts:
        _, giver, face, taker = gift
        if (gain := kit.gift_gain(at, at.team[giver], face, at.team[taker])) > most:
            best, most = gift, gain
    return best


# Main actions, each worth the whole of where it leaves the survivor


def _main(errands: Errands, option: Any) -> float:
    at, me = errands.at, errands.survivor
    verb, _, *details = option
    match verb:
        case q.MOVE:
            return errands.walking_to(details[0], at.content.numbers.steps)
        case q.SPRINT:
            return errands.walking_to(details[0], errands.character.sprint, noisy=1)
        case q.CROSS:
            return errands.crossing_to(details[0])
        case q.SEARCH:
            noisy = 0 if errands.character.quiet_search else at.noisy_share(at.secrets.search)
            return errands.standing(me.room, noisy) + (w.SEARCH if errands.wants_keys else w.RUMMAGE)
        case q.REPAIR:
            return _repairing(errands, 1)
        case q.UNBLOCK:
            noisy = 1 if at.content.numbers.unblocking_is_noisy else w.HEARD_UNBLOCKING
            return errands.standing(me.room, noisy) + errands.gain_by_opening(details[0])
        case q.SALVAGE:
            return (
                errands.standing(me.room) + kit.after_taking(at, me, details[0]) - kit.worth(at, me, me.items)
            )
        case q.USE:
            return _using(errands, at.content.items[details[0]], details[1])
    return errands.standing(me.room, changed=attrs.evolve(me, fear=0) if me.fear else me)


def _repairing(errands: Errands, amount: int) -> float:
    at = errands.at
    amount = min(amount, at.content.numbers.repairs - at.secrets.repair)
    return errands.standing(errands.survivor.room, noisy=1) + (0 if errands.leaving else w.REPAIR * amount)


def _using(errands: Errands, item: Item, target: str) -> float:
    """The worth of where an item leaves the survivor, before the price of using it up."""
    at, me = errands.at, errands.survivor
    match item.effect:
        case "repair":
            return _repairing(errands, item.amount + errands.character.tool_bonus) - w.WORTHWHILE
        case "heal" | "treat":
            return _healing(errands, item, at.team[target])
        case "passage":
            return errands.crossing_to(target)
        case "dash":
            return errands.walking_to(target, item.amount)
        case "calm":
            return errands.standing(me.room, changed=attrs.evolve(me, fear=0))
        case "unblock":
            return errands.standing(me.room) + errands.gain_by_opening(target)
        case "throw" | "flash":
            gain = at.team_risk(at.noise) - at.team_risk(including(at.noise, target))
        case "firecracker":
            gain = at.team_risk(at.noise) - at.team_risk(at.noise, masked=True)
        case "snare":
            gain = w.RIGGED_ROOM * (me.room in errands.goals)
        case _:
            gain = 0
    return errands.standing(me.room) + gain


def _healing(errands: Errands, item: Item, patient: Survivor) -> float:
    me = errands.survivor
    healed = attrs.evolve(patient, wounds=0, fear=0 if item.effect == "treat" else patient.fear)
    standing = errands.standing(me.room, item.effect == "heal", healed if patient.id == me.id else me)
    return standing + (w.HEALING if patient.wounds else -w.ITEMS[item.effect])


# Extra actions, each worth what it gains


def _best_extra(errands: Errands, options: list[Any]) -> Key | None:
    best, most = None, w.WORTHWHILE
    for option in options:
        if (gain := _extra(errands, option)) > most:
            best, most = option, gain
    return best


def _extra(errands: Errands, option: Any) -> float:
    at, me = errands.at, errands.survivor
    if option[0] == q.BOX:
        return w.FREE_CARD
    if option[0] == q.SUITCASE:
        if len(at.secrets.discover) <= w.LAST_DISCOVERIES and not at.view.rescue:
            return 0
        noisy = at.noisy_share(at.secrets.discover)
        return w.FREE_CARD + errands.standing(me.room, noisy) - errands.standing(me.room)
    item = at.content.items[option[2]]
    # A door is opened, and a rest spared, before the main action. The rest wait to see what it brings.
    if (item.effect in ("unblock", "calm")) == (me.progress == ACTED):
        return 0
    if item.reusable and item.effect in ("dash", "passage"):
        return _free_move(errands, item, option[3])
    price = 0 if item.reusable else w.ITEMS.get(item.effect, 0) * w.SPENDING
    return _using(errands, item, option[3]) - errands.standing(me.room) - price


def _free_move(errands: Errands, item: Item, target: str) -> float:
    """Goals shift as a survivor moves, so each room is judged from within it. Then no round trip can gain."""
    at, me = errands.at, errands.survivor
    gain = _using(errands, item, target) - errands.standing(me.room)
    if gain <= w.WORTHWHILE:
        return 0
    imagined = Plight(at.content, at.view, at.rng)
    imagined.team[me.id].room = target
    there = Errands(imagined, imagined.team[me.id])
    return gain if there.standing(target) > errands.standing(me.room) + w.WORTHWHILE else 0
