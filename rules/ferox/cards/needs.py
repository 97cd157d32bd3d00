"""What a card needs before it can be played: a card that could do nothing at all is refused."""

from collections.abc import Callable

from tabletop.api import Refusal

from .. import crew
from ..content import Design
from ..effects import Need
from ..state import Ferox


def need(what: str, met: Callable[[Ferox, Design], object]) -> Need:
    return lambda game, card: (
        None if met(game, card) else Refusal("{} needs {}.", (card.name, what), "A turn")
    )


def a_member(what: str, *tests: crew.Test) -> Need:
    return need(what, lambda game, card: crew.anyone(game, *tests))


def another_card(what: str, *kinds: str) -> Need:
    """A further card of these kinds in hand. The card being played is still there, and is one of them."""

    def met(game: Ferox, card: Design) -> bool:
        return (
            sum(game.content.cards[held.face].kind in kinds for held in game.state.sides[card.seat].hand) > 1
        )

    return need(what, met)


exposed_warrior = need("an exposed warrior", lambda game, card: any(game.state.warriors.values()))
reserves = need("a warrior in the reserves", lambda game, card: any(game.state.reserves.values()))
earlier_dead = need("a dead warrior on an earlier encounter", lambda game, card: game.state.earlier_dead())
later_encounter = need("the first encounter to be over", lambda game, card: game.state.stage)
member_in_cover = need("a crew member in cover", lambda game, card: game.state.in_cover())
wounded_exposed_member = a_member("a wounded, exposed crew member", crew.is_exposed, crew.is_wounded)
card_to_discard = another_card("another card in your hand", "action", "attack", "item", "response")
discarded_card = need("a card in your discard pile", lambda game, card: game.state.sides[card.seat].discard)
card_to_draw = need(
    "a card in your draw deck or discard pile",
    lambda game, card: game.state.sides[card.seat].deck or game.state.sides[card.seat].discard,
)
