"""Items in play."""

from tabletop.api import Card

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


def discard_gear(game: Ferox, member: str) -> None:
    if card := game.state.gear.pop(member, None):
        game.state.sides[CREW].discard.append(card)
        game.emit("item lost", CREW, card=card.face)


def discard_item(game: Ferox, card: Card) -> None:
    game.state.items.remove(card)
    game.state.sides[NATIVES].discard.append(card)
    game.emit("item lost", NATIVES, card=card.face)
