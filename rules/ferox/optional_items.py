"""Asking an item's owner whether to use it."""

from tabletop.api import Card

from . import mid_card
from . import questions as q
from .state import Ferox


def wanted(game: Ferox, item: Card, amount: int, tribe: str = "") -> bool:
    """Whether its owner uses an item that would add or spare so much. Under the first rulings, they must."""
    seat = game.content.cards[item.face].seat
    if not game.state.revised or mid_card.confirm(game, seat, q.USE_ITEM, (item.face, amount, tribe)):
        return True
    game.emit("declined", seat, card=item.face)
    return False
