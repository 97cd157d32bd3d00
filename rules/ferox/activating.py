"""Using an item for a fee, once in each of its owner's turns."""

from tabletop.api import Card, Refusal

from . import rage
from .content import CREW
from .effects import ACTIVATIONS
from .state import Ferox


def items(game: Ferox) -> list[Card]:
    """The active seat's items that have such a use."""
    state, found = game.state, []
    for card in state.gear.values() if state.turn.seat == CREW else state.items:
        if game.content.cards[card.face].effect in ACTIVATIONS:
            found.append(card)
    return found


def _holder(game: Ferox, card: Card) -> str:
    return next((member for member, held in game.state.gear.items() if held == card), "")


def why_not(game: Ferox, card: Card) -> Refusal | None:
    item = game.content.cards[card.face]
    if card.handle in game.state.turn.used:
        return Refusal("{} works only once a turn.", (item.name,), "#items")
    return ACTIVATIONS[item.effect].why_not(game, _holder(game, card)) or rage.cannot_afford(
        game, item.seat, f"Using {item.name}", item.fee
    )


def use(game: Ferox, handle: int) -> None:
    [card] = (card for card in (*game.state.gear.values(), *game.state.items) if card.handle == handle)
    item = game.content.cards[card.face]
    game.state.turn.used += (card.handle,)
    game.emit("used", item.seat, card=card.face, cost=rage.pay(game, item.seat, item.fee))
    ACTIVATIONS[item.effect].use(game, item, _holder(game, card))
