"""What playing any card would bring just now, and whether that is worth its price."""

from typing import Final

from ..content import CREW, NATIVES, Design
from . import attacks, cards, crew_actions, items, native_actions
from . import weights as w
from .position import Position

# Actions that play other cards from the hand.
ENABLERS: Final = ("zen", "battle_plan", "ritual")
# Actions that, like attacks, bring the end of the game nearer.
_BLOODY: Final = (
    *("play_politics", "tainted_meat", "torch_the_village", "waste_good_liquor"),
    *("hack_and_slash", "javelin", "play_with_your_food", "ravenous", "sacrifice"),
)
_EVERY_KIND: Final = ("action", "attack", "item", "response")


def gain(at: Position, card: Design) -> float:
    """What a card does for its owner, who has already paid for it."""
    if card.kind == "attack":
        return attacks.plan(at, card).gain
    if card.kind == "item":
        return items.gain(at, card)
    seat = card.seat
    match card.effect:
        case "draw_cards":
            return at.cards_worth(seat, card.amount, max(0, at.hand_size(seat) - 1))
        case "seize_rage":
            return at.seizing(seat, card.amount)
        case "recover_card":
            return cards.best_discarded(at, seat, _EVERY_KIND)
        case "regroup":
            lost = sum(max(0, cards.worth(at, other)) for other in at.hand(seat) if other is not card)
            return w.CHOSEN_CARD * at.cards_worth(seat, card.amount, 0) - lost
        case "zen":
            follow_ups = [other for other in _follow_ups(at, card, card.amount) if other.kind != "item"]
            return max((profit(at, other, card.amount) for other in follow_ups), default=0)
        case "battle_plan":
            return _battle_plan(at, card)
        case "ritual" if at.kills_needed <= 1:
            return -native_actions.own_kill(at)
        case "ritual":
            free = (gain(at, other) for other in _follow_ups(at, card, sum(at.rage)))
            return max(free, default=0) - native_actions.own_kill(at)
    return crew_actions.gain(at, card) if seat == CREW else native_actions.gain(at, card)


def profit(at: Position, card: Design, discount: int = 0) -> float:
    cost = at.view.cost(card, discount)
    worth = gain(at.supposing(rage=at.rage_after(card.seat, cost)), card) - at.price(card.seat, cost)
    if card.kind == "attack" or card.effect in _BLOODY:
        worth += w.AGGRESSION[card.seat] + at.restlessness
    return worth


def playable(at: Position, card: Design, discount: int = 0) -> bool:
    """Whether a card could be played, as far as rage and snares go. One with no target just gains nothing."""
    if card.kind == "response" or (card.kind == "attack" and card.seat == CREW and at.in_play("snare")):
        return False
    return at.view.cost(card, discount) <= at.rage[card.seat]


def _follow_ups(at: Position, card: Design, discount: int) -> list[Design]:
    return [
        other
        for other in at.hand(card.seat)
        if other.effect not in ENABLERS and playable(at, other, discount)
    ]


def _battle_plan(at: Position, card: Design) -> float:
    ranked = sorted(
        ((profit(at, other), at.view.cost(other)) for other in _follow_ups(at, card, 0)), reverse=True
    )
    rage, profits = at.rage[NATIVES], []
    for worth, cost in ranked:
        if worth > 0 and cost <= rage:
            rage -= cost
            profits.append(worth)
    return sum(profits[: card.amount]) if len(profits) > 1 else 0
