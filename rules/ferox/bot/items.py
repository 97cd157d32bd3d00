"""What an item would bring over the rest of the encounter, and what using one brings now."""

from ..content import CREW, NATIVES, Design
from ..state import KILL
from . import attacks, odds
from . import weights as w
from .position import Position

# The tribes in a usual attack.
_USUAL_TRIBES = 2
# The most turns that a Snare is counted on to last.
_LONGEST_SNARE = 4


def gain(at: Position, card: Design) -> float:
    if card.seat == CREW:
        return max((equipping(at, card, member) for member in at.exposed), default=0)
    worth = native_item(at, card)
    if len(at.items) >= at.content.numbers.item_slots:
        worth -= min(keeping(at, item) for item in at.items)
    return worth


def equipping(at: Position, card: Design, member: str) -> float:
    held = at.gear.get(member)
    return crew_item(at, card, member) - (crew_item(at, held, member) if held else 0)


def crew_item(at: Position, card: Design, member: str) -> float:
    # The holder draws fire, so a frail one will not use it for long.
    uses = w.ITEM_TRUST[CREW] * min(at.attacks_left(), at.hp[member] / 2 + 0.5)
    is_target = at.hp_worth(member) >= at.best_hp_worth(at.exposed)
    match card.effect:
        case "stolen_shield":
            return min(1, uses) * card.amount * at.hp_worth(member) * (1 if is_target else 0.4)
        case "cursed_flesh":
            flight = max(map(at.staying, at.exposed_tribes()), default=0)
            return uses * card.amount * flight * (_USUAL_TRIBES if is_target else 0.5)
        case "hunting_knife":
            counters = min(uses, (at.hp[member] - 1) / 2)
            return counters * attacks.roll_worth(at, member, None) * (1 if is_target else 0.4)
        case "first_aid_kit":
            each = max(at.healing(member, card.amount), card.amount * is_target) - at.price(CREW, card.fee)
            return 2 * uses * max(0, each)
        case "stimulant":
            # Each use saves drawing and playing an attack card.
            return uses * (attacks.roll_worth(at, member, None) - at.price(CREW, card.fee) + w.CARD[CREW])
    armed = attacks.roll_worth(at, member, card)
    others = [attacks.roll_worth(at, other, at.gear.get(other)) for other in at.exposed if other != member]
    # Only the best attacker rolls in every attack.
    share = 1 if armed >= max(others, default=0) else 0.4
    return uses * share * (armed - attacks.roll_worth(at, member, None))


def native_item(at: Position, card: Design) -> float:
    uses = w.ITEM_TRUST[NATIVES] * at.attacks_left()
    rage = w.RAGE[at.seat]
    match card.effect:
        case "totem":
            return w.SKULL[at.seat]
        case "snare":
            escape = max(odds.share(at.content.numbers.crew_die, KILL), 1 / _LONGEST_SNARE)
            return (1 / escape - 1) * w.SNARED_TURN * min(1, at.hand_size(CREW) / 2 + 0.5)
        case "barrier":
            return card.amount * rage * uses / 3
        case "moxweti_warlord":
            return card.amount * rage * uses * w.DISCOUNT_USE
        case "tukhua_elder":
            return card.amount * rage * w.ITEM_TRUST[NATIVES] * (at.kills_needed + 0.5)
        case "jumtxe_machinist":
            return 2 * uses * (at.cards_worth(NATIVES, card.amount, 1) - rage * card.fee)
        case "kaypalo_shaman":
            return 2 * uses * max(0, reviving(at, card.amount) - at.price(NATIVES, card.fee))
    tribes = at.exposed_tribes()
    improved = attacks.volley(at.supposing(items=[*at.items, card]), tribes, _USUAL_TRIBES)
    return uses * (improved.gain - attacks.volley(at, tribes, _USUAL_TRIBES).gain)


def keeping(at: Position, card: Design) -> float:
    """A Native item that is in play already."""
    others = list(at.items)
    others.remove(card)
    return native_item(at.supposing(items=others), card)


def reviving(at: Position, count: int) -> float:
    """Warriors back from the dead add firepower, and skulls too if the tribes are running out."""
    dead = [tribe for bodies in at.view.dead[: at.view.stage] for tribe in bodies]
    returned = max(map(at.returning, dict.fromkeys(dead)), default=0)
    if not dead or not at.encounters_later:
        return returned
    alive = sum(at.warriors.values()) + sum(at.reserves.values())
    short = alive < at.skulls_left + at.encounters_later * at.encounter.skulls
    best = max(at.life(tribe, count) for tribe in dict.fromkeys(dead))
    return returned + min(count, len(dead)) * (w.REVIVAL * best + short * w.SKULL[at.seat])


def using(at: Position, card: Design, holder: str) -> float:
    """One use of an item that works for a fee, net of that fee."""
    match card.effect:
        case "first_aid_kit":
            worth = at.healing(holder, card.amount)
        case "stimulant":
            worth = attacks.solo(at, holder).gain
        case "jumtxe_machinist":
            worth = at.cards_worth(NATIVES, card.amount, at.hand_size(NATIVES))
        case "kaypalo_shaman":
            worth = reviving(at, card.amount)
        case _:
            worth = 0
    return worth - at.price(card.seat, card.fee)
