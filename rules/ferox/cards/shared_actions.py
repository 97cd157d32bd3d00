"""Actions that both decks have, under different names."""

from tabletop.api import designs_of, take_copy

from .. import mid_card, piles, rage
from .. import questions as q
from ..content import CREW, Design
from ..effects import effect
from ..state import Ferox
from . import needs


@effect("action", None, needs.card_to_draw)
def draw_cards(game: Ferox, card: Design) -> None:
    mid_card.pause(game)
    piles.draw(game, card.seat, card.amount)


@effect("action", None)
def seize_rage(game: Ferox, card: Design) -> None:
    mid_card.pause(game)
    rage.take(game, card.seat, card.amount)


def _recover(game: Ferox, seat: int) -> None:
    """Have a seat take any card from its discard pile into its hand."""
    side = game.state.sides[seat]
    if seat == CREW:
        face = mid_card.choose(game, q.RECOVER, lambda: designs_of(side.discard))
    else:
        face = game.ask(seat, q.RECOVER, designs_of(side.discard))
    if face:
        side.hand.append(take_copy(side.discard, face))
        game.emit("recovered", seat, card=face)


@effect("action", None, needs.discarded_card.strictly())
def recover_card(game: Ferox, card: Design) -> None:
    _recover(game, card.seat)


@effect("action", None)
def regroup(game: Ferox, card: Design) -> None:
    mid_card.pause(game)
    piles.discard_hand(game, card.seat)
    piles.discard_deck(game, card.seat)
    for _ in range(min(card.amount, len(game.state.sides[card.seat].discard))):
        _recover(game, card.seat)
    piles.shuffle_discards_under_deck(game, card.seat)
