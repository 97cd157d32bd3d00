"""What the Film Crew's abilities and actions would bring just now."""

from ..content import CREW, Design
from . import attacks, cards
from . import weights as w
from .position import Position


def ability(at: Position, member: str) -> float:
    """A member's ability, used at once. A discount is counted with the card that it pays for."""
    design = at.content.crew[member]
    match design.ability:
        case "heal":
            return max(at.healing(patient, design.amount) for patient in at.living())
        case "take_rage":
            return at.seizing(CREW, design.amount)
        case "draw":
            return at.cards_worth(CREW, design.amount, at.hand_size(CREW))
        case "recover_action":
            return cards.best_discarded(at, CREW, ("action", "attack"))
        case "recover_item":
            return cards.best_discarded(at, CREW, ("item",)) * min(1, at.attacks_left() / 2)
    return 0


def sheltering(at: Position, member: str) -> float:
    """Sending a member into cover, from where their ability can be used again."""
    item = at.gear[member].cost * w.RAGE[at.seat] if member in at.gear else 0
    return w.SHELTER * (at.ability_worth(member) + at.exposure(member, at.kills_needed)) - item


def transfusion(at: Position, card: Design) -> tuple[float, str]:
    """The gain, and the donor, of the best exchange of HP."""
    living = at.living()
    return max(
        (
            (at.healing(patient, card.amount) - at.harm(donor, card.damage), donor)
            for donor in living
            for patient in living
            if patient != donor
        ),
        default=(0, ""),
    )


def feud(at: Position, attacker: str) -> float:
    roll = attacks.tribe_roll(at, attacker)
    rivals = max((count for tribe, count in at.warriors.items() if tribe != attacker), default=0)
    kills = sum(chance * at.killing(min(hits, rivals)) for hits, chance in enumerate(roll.hits))
    return min(kills, w.LIKELY_WIN) + attacks.flee_risk(at, attacker, roll)


def spare_cards(at: Position, card: Design) -> int:
    """How many other cards in the hand are not worth keeping."""
    hand = at.hand(CREW)
    return sum(cards.holding(at, other, hand) < w.POOR_CARD for other in hand if other is not card)


def _bribe(at: Position, card: Design) -> float:
    hand, others = at.hand(CREW), at.hand_size(CREW) - 1
    seen = sorted(max(0, cards.holding(at, other, hand)) for other in hand if other is not card)

    def discarding(count: int) -> float:
        return sum(seen[:count]) if at.seat == CREW else at.cards_worth(CREW, count, others - count)

    return max(
        (
            at.routing(tribe, count) - discarding(count)
            for tribe in at.exposed_tribes()
            for count in range(1, min(others, at.warriors[tribe]) + 1)
        ),
        default=0,
    )


def _torment(at: Position, card: Design) -> float:
    scared, angered = card.tribes[:2]
    reprisal = attacks.volley(at, [angered]).gain if at.warriors[angered] else 0
    return at.routing(scared, card.amount) - reprisal


def _swap(at: Position, card: Design) -> float:
    rested = [at.staying(tribe, card.amount) for tribe, count in at.reserves.items() if count]
    leaving = max((at.routing(tribe, card.amount) for tribe in at.exposed_tribes()), default=0)
    return min(leaving, w.SKULL[at.seat]) - card.amount * min(rested) if rested else 0


def gain(at: Position, card: Design) -> float:
    tribes = at.exposed_tribes()
    match card.effect:
        case "dress_the_wound":
            return max((at.healing(member, card.amount) for member in at.exposed), default=0)
        case "local_cuisine":
            return sum(at.healing(member, card.amount) for member in at.exposed)
        case "give_blood":
            return transfusion(at, card)[0]
        case "give_the_signal":
            return max((ability(at, member) for member in at.in_cover()), default=0)
        case "key_bump":
            return max((ability(at, member) for member in at.exposed), default=0)
        case "hide":
            if len(at.living()) == 1:
                return ability(at, at.living()[0])
            return max((sheltering(at, member) for member in at.exposed), default=0)
        case "jump_in":
            decoy = min((at.exposure(member, at.kills_needed) for member in at.in_cover()), default=0)
            return max((sheltering(at, member) for member in at.exposed), default=0) - decoy
        case "improvise":
            return w.CHOSEN_CARD * at.cards_worth(CREW, 1, max(0, at.hand_size(CREW) - 1))
        case "plan_b":
            spare = spare_cards(at, card)
            return at.cards_worth(CREW, spare, at.hand_size(CREW) - 1 - spare)
        case "bribe":
            return _bribe(at, card)
        case "voice_of_a_god":
            return max(
                (at.routing(each, card.amount) for each in tribes if each not in card.tribes), default=0
            )
        case "torment_the_wildlife":
            return _torment(at, card)
        case "pick_your_battles":
            return _swap(at, card)
        case "play_politics":
            return max((feud(at, tribe) for tribe in tribes), default=0)
        case "tainted_meat":
            harm = min((at.harm(member, card.damage) for member in at.exposed), default=0)
            return -harm if harm >= w.CERTAIN_WIN else at.killing(card.amount) - harm
        case "torch_the_village":
            count = min(card.amount, max(at.reserves.values()))
            return at.supposing(kills_needed=at.skulls_left).killing(count)
        case "waste_good_liquor":
            return at.killing(min(card.amount, max(at.warriors.values())))
    return cards.usual_gain(at, card)
