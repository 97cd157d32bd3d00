"""What a card needs to be of any use. Without it the player is warned, or refused if the need is strict."""

from .. import crew
from ..content import Design
from ..effects import Need
from ..state import Ferox


def a_member(what: str, *tests: crew.Test) -> Need:
    return Need(what, lambda game, card: crew.anyone(game, *tests))


def another_card(what: str, *kinds: str) -> Need:
    """A further card of these kinds in hand. The card being played is still there, and is one of them."""

    def met(game: Ferox, card: Design) -> bool:
        return (
            sum(game.content.cards[held.face].kind in kinds for held in game.state.sides[card.seat].hand) > 1
        )

    return Need(what, met)


exposed_warrior = Need(
    "an exposed warrior", lambda game, card: any(game.state.warriors.values()), strict=True
)
reserves = Need("a warrior in the reserves", lambda game, card: any(game.state.reserves.values()))
earlier_dead = Need("a dead warrior on an earlier encounter", lambda game, card: game.state.earlier_dead())
later_encounter = Need("the first encounter to be over", lambda game, card: game.state.stage)
member_in_cover = Need("a crew member in cover", lambda game, card: game.state.in_cover())
wounded_exposed_member = a_member("a wounded, exposed crew member", crew.is_exposed, crew.is_wounded)
card_to_discard = another_card("another card in your hand", "action", "attack", "item", "response")
discarded_card = Need("a card in your discard pile", lambda game, card: game.state.sides[card.seat].discard)
card_to_draw = Need(
    "a card in your draw deck or discard pile",
    lambda game, card: game.state.sides[card.seat].deck or game.state.sides[card.seat].discard,
)
