"""What a card is worth to own or to hold, before the moment to play it has come."""

from collections.abc import Callable, Sequence
from typing import Final

from ..content import Design
from . import attacks
from . import weights as w
from .position import Position

# How many of the crew are usually in the open, and how many skulls usually still to fill.
_USUAL_EXPOSED: Final = 3
_USUAL_SKULLS: Final = 5
# A revived warrior goes to the reserves, so he is seldom of use in the last encounter.
_REVIVING: Final = ("kaypalo_shaman", "prisoner_exchange")
_USELESS: Final = -1.0

# What an effect brings when its moment comes, discounted by how seldom that is.
_USUAL_GAIN: Final[dict[str, Callable[[Design], float]]] = {
    # Either side
    "cancel_action": lambda card: 3.6,
    "cancel_item": lambda card: 0.3,
    "draw_cards": lambda card: 0.4 * card.amount,
    "recover_card": lambda card: 0.7,
    "regroup": lambda card: 0.2 * card.amount,
    "seize_rage": lambda card: 0.5 * card.amount,
    # The Film Crew
    "ambush": lambda card: 2.5 * card.dice,
    "bribe": lambda card: 0.15,
    "dress_the_wound": lambda card: 1.6 * card.amount,
    "give_blood": lambda card: 1.5 * card.amount - 1.3 * card.damage,
    "give_the_signal": lambda card: 1.0,
    "hide": lambda card: 1.1,
    "improvise": lambda card: 0.3 * card.amount,
    "jump_in": lambda card: 0.2,
    "key_bump": lambda card: 1.3,
    "local_cuisine": lambda card: 2.4 * card.amount,
    "pick_your_battles": lambda card: 0.1 * card.amount,
    "plan_b": lambda card: 0.1,
    "play_politics": lambda card: 1.7,
    "tainted_meat": lambda card: 2.2 * card.amount - 1.3 * card.damage,
    "torch_the_village": lambda card: 2.1 * card.amount,
    "torment_the_wildlife": lambda card: 0.05 * card.amount,
    "voice_of_a_god": lambda card: 0.15 * card.amount,
    "waste_good_liquor": lambda card: 1.9 * card.amount,
    "zen": lambda card: 1.0 * card.amount,
    "cursed_flesh": lambda card: 0.2 * card.amount,
    "first_aid_kit": lambda card: 1.9 * card.amount - 0.3 * card.fee,
    "flamethrower": lambda card: 0.05 * card.amount * card.dice,
    "hatchet": lambda card: 1.0,
    "hunting_knife": lambda card: 0.3,
    "machete": lambda card: 0.7 * card.amount,
    "painkillers": lambda card: 0.7,
    "pistol": lambda card: 0.4,
    "stimulant": lambda card: 1.8 - 0.5 * card.fee,
    "stolen_shield": lambda card: 0.9 * card.amount,
    "be_a_hero": lambda card: 1.4,
    "cry_and_beg": lambda card: 2.7,
    "dodge": lambda card: 2.1,
    "eye_for_an_eye": lambda card: 2.2 * card.amount,
    "ricochet": lambda card: 2.0 + 1.9 * card.amount,
    "run": lambda card: 1.2,
    "taunt": lambda card: 0.5 * card.amount,
    "vendetta": lambda card: 1.2 * card.amount,
    # The Natives
    "battle_plan": lambda card: 0.3 * card.amount,
    "earn_their_trust": lambda card: 0.6,
    "equality": lambda card: 0.15 * card.amount,
    "fog_of_war": lambda card: 1.0,
    "hack_and_slash": lambda card: 1.4 * card.damage,
    "hide_your_numbers": lambda card: 1.1,
    "javelin": lambda card: 2.3 * card.damage,
    "loot_the_bodies": lambda card: 0.2 + 0.3 * card.amount,
    "play_with_your_food": lambda card: 3.1 * card.damage,
    "premonition": lambda card: 0.2 * card.amount,
    "prisoner_exchange": lambda card: 0.5 * card.amount - card.healing,
    "ravenous": lambda card: 3.6,
    "reverse_engineering": lambda card: 0.2,
    "ritual": lambda card: 0.9,
    "sacrifice": lambda card: 2.3 * card.damage - 1.6,
    "scouts_return": lambda card: 0.1 * card.amount,
    "signal_fire": lambda card: 0.1 * card.amount,
    "smoke_them_out": lambda card: 0.9,
    "barrier": lambda card: 0.1 * card.amount,
    "blowguns": lambda card: 2.4,
    "jumtxe_machinist": lambda card: 0.8 * card.amount - 0.5 * card.fee,
    "kaypalo_shaman": lambda card: 0.8 * card.amount - 0.2 * card.fee,
    "moxweti_warlord": lambda card: 0.5 * card.amount,
    "rain_of_arrows": lambda card: 0.05,
    "snare": lambda card: 0.1,
    "totem": lambda card: 1.5,
    "tukhua_elder": lambda card: 0.7 * card.amount,
    "war_paint": lambda card: 0.05,
    "bargaining": lambda card: 3.8 - 0.5 * card.amount,
    "burn_your_dead": lambda card: 0.7,
    "disarm": lambda card: 3.2,
    "intimidate": lambda card: 0.5,
    "rallying_cry": lambda card: 0.45 * card.amount,
    "refuse_to_die": lambda card: 2.2,
    "reinforcements": lambda card: 0.1,
    "retribution": lambda card: 2.4 * card.damage,
}


def _usual_position(at: Position) -> Position:
    """The middle of an encounter, with whoever is still alive."""
    sturdiest = sorted(at.living(), key=lambda member: -at.hp[member])
    return at.supposing(
        exposed=tuple(sturdiest[:_USUAL_EXPOSED]),
        warriors={tribe: count + at.reserves[tribe] for tribe, count in at.warriors.items()},
        kills_needed=_USUAL_SKULLS,
        rage=(at.content.numbers.film_crew_rage, at.content.numbers.natives_rage),
    )


def usual_gain(at: Position, card: Design) -> float:
    if card.kind == "attack" and card.effect != "ambush":
        return attacks.plan(_usual_position(at), card).gain
    return known_gain(card)


def known_gain(card: Design) -> float:
    # An effect that a variant adds is taken to be fairly priced.
    known = _USUAL_GAIN.get(card.effect)
    return known(card) if known else w.RAGE[card.seat] * card.cost + w.SPARE_CARD


def worth(at: Position, card: Design) -> float:
    """What a card usually brings, less what it usually costs."""
    if card.effect in _REVIVING and not at.encounters_later:
        return _USELESS
    cost = card.cost
    if card.tribe and card.tribal_cost is not None and at.warriors[card.tribe] + at.reserves[card.tribe]:
        cost = card.tribal_cost
    profit = usual_gain(at, card) - w.RAGE[card.seat] * cost
    return profit * w.ATTACK_WORTH[card.seat] if card.kind == "attack" else profit


def holding(at: Position, card: Design, hand: Sequence[Design]) -> float:
    """A card's worth in this hand, which must not lose its only attack."""
    other_attacks = sum(held.kind == "attack" for held in hand) - (card in hand)
    needed = card.kind == "attack" and other_attacks <= 0
    return worth(at, card) + needed * (w.ONLY_ATTACK + at.restlessness)


def drafting(at: Position, card: Design) -> float:
    owned = at.owned(at.seat)
    # Counting the card itself makes an empty deck a little short of attacks too.
    shortage = w.ATTACK_SHARE - sum(each.kind == "attack" for each in owned) / (len(owned) + 1)
    return worth(at, card) + w.ATTACK_HUNGER[at.seat] * shortage * (card.kind == "attack")


def best_discarded(at: Position, seat: int, kinds: Sequence[str]) -> float:
    """Taking back the best discard of these kinds."""
    hand = at.hand(seat)
    pile = [card for card in at.discards(seat) if card.kind in kinds]
    best = max((fetching(at, card, hand) for card in pile), default=0)
    return max(0, min(best, w.CHOSEN_CARD * at.cards_worth(seat, 1, len(hand))))


def fetching(at: Position, card: Design, hand: Sequence[Design]) -> float:
    # Fetching a card that fetches would go round in circles.
    return 0 if card.effect in ("recover_card", "regroup") else holding(at, card, hand)
