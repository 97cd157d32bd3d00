"""Costs and payments. Rage is never spent, only handed to the opponent."""

from tabletop.api import Refusal

from .content import CREW, Content, Design
from .state import Ferox, State, opponent


def cost_parts(state: State, content: Content, card: Design) -> list[tuple[str, int]]:
    """The base cost, then each modifier, each with its cause."""
    if card.tribe and card.tribal_cost is not None and state.warriors[card.tribe]:
        parts = [("tribal cost", card.tribal_cost)]
    else:
        parts = [("cost", card.cost)]
    if card.kind == "attack" and state.route:
        scenario = content.encounters[state.route[state.stage]]
        if scenario.attack_cost:
            parts.append((scenario.name, scenario.attack_cost))
    for held in state.items:
        item = content.cards[held.face]
        if item.effect == "barrier" and card.kind == "item" and card.seat == CREW:
            parts.append((item.name, item.amount))
        if item.effect == "moxweti_warlord" and card.kind == "attack" and card.seat != CREW:
            parts.append((item.name, -item.amount))
    return parts


def cost_of(state: State, content: Content, card: Design, discount: int = 0) -> int:
    cost = -discount
    for _, amount in cost_parts(state, content, card):
        cost += amount
    return max(0, cost)


def cannot_afford(game: Ferox, seat: int, what: str, cost: int) -> Refusal | None:
    rage = game.state.rage[seat]
    return Refusal("{} costs {} rage; you have {}.", (what, cost, rage), "Rage") if cost > rage else None


def pay(game: Ferox, seat: int, amount: int) -> int:
    """Hand the opponent rage, as far as the seat has it, and say how much that was."""
    rage = game.state.rage
    paid = min(amount, rage[seat])
    rage[seat] -= paid
    rage[opponent(seat)] += paid
    return paid


def take(game: Ferox, seat: int, amount: int) -> None:
    game.emit("took rage", seat, amount=pay(game, opponent(seat), amount))
