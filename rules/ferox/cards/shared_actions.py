"""Actions that both decks have, under different names."""

from .. import piles, rage
from ..content import Design
from ..effects import effect
from ..state import Ferox
from . import needs


@effect("action", None, needs.card_to_draw)
def draw_cards(game: Ferox, card: Design) -> None:
    piles.draw(game, card.seat, card.amount)


@effect("action", None)
def seize_rage(game: Ferox, card: Design) -> None:
    rage.take(game, card.seat, card.amount)


@effect("action", None, needs.discarded_card.strictly())
def recover_card(game: Ferox, card: Design) -> None:
    piles.recover(game, card.seat)


@effect("action", None)
def regroup(game: Ferox, card: Design) -> None:
    piles.discard_hand(game, card.seat)
    piles.discard_deck(game, card.seat)
    for _ in range(min(card.amount, len(game.state.sides[card.seat].discard))):
        piles.recover(game, card.seat)
    piles.shuffle_discards_under_deck(game, card.seat)
