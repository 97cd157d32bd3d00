"""Costs and payments. Rage is never spent, only handed to the opponent."""

from tabletop.api import Refusal, wording

from .content import CREW, Content, Design
from .state import Ferox, State, opponent

TOO_DEAR = wording("{} costs {} rage; you have {}.", "#rage")


def cost_of(
    state: State,
    content: Content,
    card: Design,
    discount: int = 0,
    parts: list[tuple[str, int]] | None = None,
) -> int:
    """What a card costs now. `parts`, if given, collects the base cost and each modifier, with its cause."""
    if card.tribe and card.tribal_cost is not None and state.warriors[card.tribe]:
        cause, cost = "tribal cost", card.tribal_cost
    else:
        cause, cost = "cost", card.cost
    if parts is not None:
        parts.append((cause, cost))
    if card.kind == "attack" and state.route:
        scenario = content.encounters[state.route[state.stage]]
        if scenario.attack_cost:
            cost += _noted(parts, scenario.name, scenario.attack_cost)
    for held in state.items:
        item = content.cards[held.face]
        if item.effect == "barrier" and card.kind == "item" and card.seat == CREW:
            cost += _noted(parts, item.name, item.amount)
        if item.effect == "moxweti_warlord" and card.kind == "attack" and card.seat != CREW:
            cost += _noted(parts, item.name, -item.amount)
    return cost - discount if cost > discount else 0


def _noted(parts: list[tuple[str, int]] | None, cause: str, amount: int) -> int:
    if parts is not None:
        parts.append((cause, amount))
    return amount


def cost_parts(state: State, content: Content, card: Design) -> list[tuple[str, int]]:
    """The base cost, then each modifier, each with its cause."""
    parts: list[tuple[str, int]] = []
    cost_of(state, content, card, parts=parts)
    return parts


def cannot_afford(game: Ferox, seat: int, what: str, cost: int) -> Refusal | None:
    rage = game.state.rage[seat]
    return TOO_DEAR(what, cost, rage) if cost > rage else None


def lead_may_cost(game: Ferox) -> bool:
    """The leader pays for discards, which is the only reason to turn rage down."""
    return len(game.state.sides[game.state.turn.seat].hand) > game.content.numbers.hand_limit


def pay(game: Ferox, seat: int, amount: int) -> int:
    """Hand the opponent rage, as far as the seat has it, and say how much that was."""
    rage = game.state.rage
    paid = amount if amount < rage[seat] else rage[seat]
    rage[seat] -= paid
    rage[opponent(seat)] += paid
    return paid


def take(game: Ferox, seat: int, amount: int) -> None:
    game.emit("took rage", seat, amount=pay(game, opponent(seat), amount))
