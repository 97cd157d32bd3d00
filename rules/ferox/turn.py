"""A turn: play or draw one card, use items, expose crew, then end it."""

from tabletop.api import Card, Key, Refusal

from . import abilities, dice, equipment, piles, playing, rage
from . import questions as q
from .cards.items import ACTIVATIONS
from .content import CREW
from .state import KILL, Ferox, Turn, opponent

ACT_FIRST = Refusal("You must play a card or draw one before you end your turn.", (), "A turn")
ACTED_ALREADY = Refusal("You have already played or drawn this turn.", (), "A turn")
MUST_DRAW = Refusal("You attacked with an item, so you must draw this turn, not play.", (), "Items")


def begin(game: Ferox, seat: int) -> None:
    state = game.state
    state.turn = Turn(state.turn.number + 1, seat)
    state.quiet_turns += 1
    game.emit("turn", seat, number=state.turn.number)
    if seat == CREW:
        for snare in equipment.in_play(game, "snare"):
            game.emit("snared", CREW, card=snare.face)
            dice.roll(game, CREW, [""])
            if dice.showing(game, KILL):
                equipment.discard_item(game, snare)


def act(game: Ferox) -> bool:
    """Have the active seat do one thing, and say whether that was to end its turn."""
    state, turn = game.state, game.state.turn
    candidates: list[Key] = [q.DRAW, q.END]
    if not turn.acted:
        candidates += [(q.PLAY, face) for face in piles.faces(state.sides[turn.seat].hand)]
    if turn.seat == CREW:
        candidates += [(q.EXPOSE, member) for member in state.in_cover()]
    usable = {card.handle: card for card in _own_items(game) if _effect(game, card) in ACTIVATIONS}
    candidates += [(q.USE, handle) for handle in usable]

    def why_not(option: Key) -> Refusal | None:
        match option:
            case (q.PLAY, str(face)):
                card = game.content.cards[face]
                return MUST_DRAW if turn.must_draw else playing.why_not(game, card, turn.discount)
            case (q.USE, int(handle)):
                return _cannot_use(game, usable[handle])
            case q.DRAW if turn.acted:
                return ACTED_ALREADY
            case q.END if not turn.acted:
                return ACT_FIRST
        return None

    choice = game.ask(turn.seat, q.REST_OF_TURN if turn.acted else q.TURN, candidates, why_not)
    discount, turn.discount = turn.discount, 0
    match choice:
        case q.DRAW:
            turn.drew = True
            piles.draw(game, turn.seat, 1)
        case (q.PLAY, str(face)):
            turn.played = True
            playing.play_from_hand(game, turn.seat, face, discount)
        case (q.EXPOSE, str(member)):
            abilities.expose_with_ability(game, member)
        case (q.USE, int(handle)):
            _use(game, usable[handle])
    return choice == q.END


def end(game: Ferox) -> None:
    state, seat = game.state, game.state.turn.seat
    give_up_monopoly(game)
    # Who leads is settled once, however the payments then shift it.
    fee = int(state.rage[seat] > state.rage[opponent(seat)])
    paid = 0
    while (excess := len(state.sides[seat].hand) - game.content.numbers.hand_limit) > 0:
        face = game.ask(seat, q.HAND_LIMIT, piles.faces(state.sides[seat].hand), about=(excess, fee))
        paid += rage.pay(game, seat, fee)
        piles.discard(game, seat, face)
    if paid:
        game.emit("paid for discards", seat, amount=paid)


def give_up_monopoly(game: Ferox) -> None:
    """Nobody may end their turn holding all of the rage."""
    seat = game.state.turn.seat
    if not game.state.rage[opponent(seat)]:
        game.emit("gave rage", seat, amount=rage.pay(game, seat, 1))


def _own_items(game: Ferox) -> list[Card]:
    return list(game.state.gear.values()) if game.state.turn.seat == CREW else game.state.items


def _effect(game: Ferox, card: Card) -> str:
    return game.content.cards[card.face].effect


def _holder(game: Ferox, card: Card) -> str:
    return next((member for member, held in game.state.gear.items() if held == card), "")


def _cannot_use(game: Ferox, card: Card) -> Refusal | None:
    item = game.content.cards[card.face]
    if card.handle in game.state.turn.used:
        return Refusal("{} works only once a turn.", (item.name,), "Items")
    return ACTIVATIONS[item.effect].why_not(game, _holder(game, card)) or rage.cannot_afford(
        game, item.seat, f"Using {item.name}", item.fee
    )


def _use(game: Ferox, card: Card) -> None:
    item = game.content.cards[card.face]
    game.state.turn.used += (card.handle,)
    game.emit("used", item.seat, card=card.face, cost=rage.pay(game, item.seat, item.fee))
    ACTIVATIONS[item.effect].use(game, item, _holder(game, card))
