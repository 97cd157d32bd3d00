"""What the Natives' actions would bring just now."""

from collections.abc import Iterable

from ..content import CREW, NATIVES, Design
from ..state import KILL
from . import attacks, cards, items, odds
from . import weights as w
from .position import Position


def wounding(at: Position, member: str, damage: int) -> float:
    """Damage dealt outside an attack, of which a shield may stop some."""
    shield = at.gear.get(member)
    if shield and shield.effect == "stolen_shield" and damage <= shield.amount:
        return damage
    return at.harm(member, damage)


def _best_wound(at: Position, members: Iterable[str], damage: int) -> float:
    return max((wounding(at, member, damage) for member in members), default=0)


def own_kill(at: Position) -> float:
    """What it costs to kill a warrior of one's own, whose body fills a skull."""
    return at.killing(1) + min(map(at.life, at.exposed_tribes()), default=0)


def smoking_out(at: Position, member: str) -> float:
    return at.exposure(member, at.kills_needed) + at.ability_worth(member)


def _their_hand(at: Position) -> float:
    return w.THEIR_CARD * at.cards_worth(CREW, at.hand_size(CREW), 0)


def _arrivals(at: Position, most: int) -> list[float]:
    """The worth of the most useful warriors in reserve, the best first."""
    waiting = [
        at.staying(tribe, place + 1)
        for tribe, count in at.reserves.items()
        for place in range(min(most, count))
    ]
    return sorted(waiting, reverse=True)[:most]


def gain(at: Position, card: Design) -> float:
    match card.effect:
        case "javelin":
            return _best_wound(at, at.exposed, card.damage)
        case "hack_and_slash":
            return _best_wound(at, at.in_cover(), card.damage)
        case "sacrifice":
            wound = _best_wound(at, at.exposed, card.damage)
            return wound if wound >= w.CERTAIN_WIN else wound - own_kill(at)
        case "play_with_your_food":
            harm = sum(min(w.LIKELY_WIN, wounding(at, member, card.damage)) for member in at.exposed)
            return harm * odds.share(at.content.numbers.crew_die, KILL)
        case "ravenous":
            spent = [old for old in at.discards(NATIVES) if old.kind == "attack"]
            return max((attacks.plan(at, old).gain for old in spent), default=0)
        case "hide_your_numbers":
            return w.SKULL[at.seat] * bool(at.view.stage and at.view.dead[at.view.stage])
        case "smoke_them_out":
            return max((smoking_out(at, member) for member in at.in_cover()), default=0)
        case "reverse_engineering":
            return max((items.crew_item(at, item, member) for member, item in at.gear.items()), default=0)
        case "earn_their_trust":
            return w.THEIR_CARD * w.CHOSEN_CARD * w.CARD[CREW] * min(1, at.hand_size(CREW) / 2)
        case "fog_of_war":
            return _their_hand(at)
        case "loot_the_bodies":
            theirs = at.hand_size(CREW)
            lost = w.THEIR_CARD * at.cards_worth(CREW, 1, theirs - 1) if theirs else 0
            return lost + at.cards_worth(NATIVES, card.amount, max(0, at.hand_size(NATIVES) - 1))
        case "equality":
            hand = at.hand(NATIVES)
            own = sum(max(0, cards.worth(at, other)) for other in hand if other is not card)
            gift = w.THEIR_CARD * at.cards_worth(CREW, card.amount, 0) - _their_hand(at)
            return at.cards_worth(NATIVES, card.amount, 0) - own - gift
        case "prisoner_exchange":
            return items.reviving(at, card.amount) - max(
                at.healing(each, card.healing) for each in at.living()
            )
        case "scouts_return":
            return sum(_arrivals(at, card.amount))
        case "signal_fire":
            idlest = min(map(at.staying, at.exposed_tribes()), default=0)
            return sum(max(0, arrival - idlest) for arrival in _arrivals(at, card.amount))
    return cards.usual_gain(at, card)
