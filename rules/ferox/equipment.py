"""Items in play."""

from tabletop.api import Card

from . import questions as q
from .content import CREW, NATIVES, Design
from .state import Ferox


def held(game: Ferox, member: str, effect: str) -> Design | None:
    """The crew member's item, if it has this effect."""
    card = game.state.gear.get(member)
    item = game.content.cards[card.face] if card else None
    return item if item and item.effect == effect else None


def in_play(game: Ferox, effect: str) -> list[Card]:
    """The Natives' items that have this effect. Each copy acts by itself."""
    found = []
    for card in game.state.items:
        if game.content.cards[card.face].effect == effect:
            found.append(card)
    return found


def wanted(game: Ferox, item: Card, amount: int, tribe: str = "") -> bool:
    """Whether its owner uses an item that would add or spare so much. Under the first rulings, they must."""
    seat = game.content.cards[item.face].seat
    if not game.state.revised or game.confirm(seat, q.USE_ITEM, (item.face, amount, tribe)):
        return True
    game.emit("declined", seat, card=item.face)
    return False


def discard_gear(game: Ferox, member: str) -> None:
    if card := game.state.gear.pop(member, None):
        game.state.sides[CREW].discard.append(card)
        game.emit("item lost", CREW, card=card.face)


def discard_item(game: Ferox, card: Card) -> None:
    game.state.items.remove(card)
    game.state.sides[NATIVES].discard.append(card)
    game.emit("item lost", NATIVES, card=card.face)
