"""Playing an action, an attack or an item."""

from typing import Final

from tabletop.api import Card, Refusal, designs_of, take_copy, wording

from . import abilities, crew, equipment, mid_card, optional_items, piles, rage, windows
from . import questions as q
from .content import CREW, NATIVES, Design
from .effects import EFFECTS, LACKS, FollowUp, Timing
from .state import Ferox, at_rest, may_go_on, opponent

# A discount that covers any cost.
FREE: Final = 999

IS_A_RESPONSE = wording("{} is a response: it is played on your opponent's turn.", "#responses")
MUST_PLAY = Refusal("You must play a card if one can do something.", (), "#turn")


def why_not(game: Ferox, card: Design, discount: int = 0) -> Refusal | None:
    if card.kind == "response":
        return IS_A_RESPONSE(card.name)
    if card.kind == "attack" and card.seat == CREW and (snares := equipment.in_play(game, "snare")):
        snare = game.content.cards[snares[0].face]
        return Refusal("You cannot play attack cards while {} is in play.", (snare.name,), "#items")
    cost = rage.cost_of(game.state, game.content, card, discount)
    if refusal := rage.cannot_afford(game, card.seat, card.name, cost):
        return refusal
    if game.state.revised:
        return EFFECTS[card.effect].why_not(game, card)
    return why_wasted(game, card, discount)


def why_wasted(game: Ferox, card: Design, discount: int = 0) -> Refusal | None:
    """Why a card in hand would be of no use, though it may be legal."""
    effect = EFFECTS[card.effect]
    if lack := effect.why_wasted(game, card):
        return lack
    if effect.follow_up and not _can_be_followed(game, card, discount, effect.follow_up):
        return LACKS(card.name, "another card that you could play after paying for it")
    return None


def why_not_extra(game: Ferox, card: Design, discount: int, *, items: bool = True) -> Refusal | None:
    if card.kind == "item" and not items:
        return Refusal("{} is an item. Only an action or an attack may follow.", (card.name,), "#turn")
    return why_not(game, card, discount)


def no_use_as_extra(game: Ferox, card: Design, discount: int, *, items: bool = True) -> Refusal | None:
    return why_not_extra(game, card, discount, items=items) or why_wasted(game, card, discount)


def _can_be_followed(game: Ferox, card: Design, discount: int, follow_up: FollowUp) -> bool:
    """Judge the rest of the hand as if the card were paid for and gone."""
    after, cards = at_rest(game.state.copy(), game.content), game.content.cards
    hand = after.state.sides[card.seat].hand
    rage.pay(after, card.seat, rage.cost_of(game.state, game.content, card, discount))
    take_copy(hand, next(held.face for held in hand if cards[held.face] is card))
    return not all(follow_up(after, card, cards[face]) for face in designs_of(hand))


def play_from_hand(game: Ferox, seat: int, face: str, discount: int = 0) -> None:
    play(game, seat, piles.take_from_hand(game, seat, face), discount)


def play(game: Ferox, seat: int, card: Card, discount: int) -> None:
    """Pay, let the opponent respond, then resolve the card or put it into play."""
    state, design = game.state, game.content.cards[card.face]
    state.resolving.append(card)
    cost = rage.pay(game, seat, _price(game, design, discount))
    state.dice = []
    game.emit("played", seat, card=card.face, cost=cost)

    is_item = design.kind == "item"
    if windows.cancelled(game, opponent(seat), Timing.ITEM if is_item else Timing.ACTION, card.face):
        piles.discard_played(game, card)
        game.emit("cancelled", seat, card=card.face)
    elif is_item and seat == CREW:
        _equip(game)
    elif is_item:
        _set_up(game)
    else:
        resolve = EFFECTS[design.effect].resolve
        assert resolve is not None
        resolve(game, design)
        abilities.keep_one_exposed(game)
        piles.discard_played(game, card)


def _price(game: Ferox, card: Design, discount: int) -> int:
    """A card's cost, once the Natives have had the chance to waive a Warlord's reduction."""
    cost = rage.cost_of(game.state, game.content, card, discount)
    if card.kind == "attack" and card.seat == NATIVES and rage.lead_may_cost(game):
        for warlord in equipment.in_play(game, "moxweti_warlord"):
            waived = discount - game.content.cards[warlord.face].amount
            full = rage.cost_of(game.state, game.content, card, waived)
            if cost < full <= game.state.rage[NATIVES] and not optional_items.wanted(
                game, warlord, full - cost
            ):
                cost, discount = full, waived
    return cost


def play_extra(game: Ferox, seat: int, discount: int, *, optional: bool = True, items: bool = True) -> bool:
    """Let a seat play one more card from its hand, and say whether it did."""
    if not may_go_on(game):
        return False

    def candidates() -> dict[str, Refusal | None]:
        hand = {face: game.content.cards[face] for face in designs_of(game.state.sides[seat].hand)}
        answers = {face: why_not_extra(game, card, discount, items=items) for face, card in hand.items()}
        may_stop = optional or all(no_use_as_extra(game, card, discount) for card in hand.values())
        return answers | {q.DONE: None if may_stop else MUST_PLAY}

    face = mid_card.ask(game, q.EXTRA_CARD, candidates, (discount,), insist=True, seat=seat)
    if face != q.DONE:
        play_from_hand(game, seat, face, discount)
    return face != q.DONE


def _equip(game: Ferox) -> None:
    state = game.state
    member = mid_card.choose_member(game, q.HOLDER, crew.is_exposed)
    equipment.discard_gear(game, member)
    state.gear[member] = state.resolving.pop()
    game.emit("equipped", CREW, member=member, card=state.gear[member].face)


def _set_up(game: Ferox) -> None:
    state = game.state
    if len(state.items) >= game.content.numbers.item_slots:
        face = game.ask(NATIVES, q.MAKE_ROOM, designs_of(state.items))
        equipment.discard_item(game, next(item for item in state.items if item.face == face))
    state.items.append(state.resolving.pop())
    game.emit("set up", NATIVES, card=state.items[-1].face)
