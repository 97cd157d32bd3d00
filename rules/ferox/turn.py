"""A turn: play or draw one card, use items, expose crew, then end it."""

from tabletop.api import Key, Refusal, designs_of

from . import abilities, activating, dice, equipment, piles, playing, rage
from . import questions as q
from .content import CREW
from .state import KILL, Ferox, Turn, opponent

ACT_FIRST = Refusal("You must play a card or draw one before you end your turn.", (), "#turn")
ACTED_ALREADY = Refusal("You have already played or drawn this turn.", (), "#turn")
MUST_DRAW = Refusal("You attacked with an item, so you must draw this turn, not play.", (), "#items")


def begin(game: Ferox, seat: int) -> None:
    state = game.state
    state.turn = Turn(state.turn.number + 1, seat)
    state.quiet_turns += 1
    game.emit("turn", seat, number=state.turn.number)
    if seat == CREW and state.items:
        for snare in equipment.in_play(game, "snare"):
            game.emit("snared", CREW, card=snare.face)
            dice.roll(game, CREW, [""])
            if dice.showing(game, KILL):
                equipment.discard_item(game, snare)


def act(game: Ferox) -> bool:
    """Have the active seat do one thing, and say whether that was to end its turn."""
    turn = game.state.turn
    acted = turn.acted
    choice = game.ask(turn.seat, q.REST_OF_TURN if acted else q.TURN, _moves(game, acted))
    discount, turn.discount = turn.discount, 0
    match choice:
        case q.END:
            return True
        case q.DRAW:
            turn.drew = True
            piles.draw(game, turn.seat, 1)
        case (q.PLAY, str() as face):
            turn.played = True
            playing.play_from_hand(game, turn.seat, face, discount)
        case (q.EXPOSE, str() as member):
            abilities.expose_with_ability(game, member)
        case (q.USE, int() as handle):
            activating.use(game, handle)
    return False


def _moves(game: Ferox, acted: bool) -> dict[Key, Refusal | None]:
    """All that the active seat might try, each with the reason why it may not, if there is one."""
    state, turn, cards = game.state, game.state.turn, game.content.cards
    moves: dict[Key, Refusal | None]
    if acted:
        moves = {q.DRAW: ACTED_ALREADY, q.END: None}
    else:
        moves = {q.DRAW: None, q.END: ACT_FIRST}
        for card in state.sides[turn.seat].hand:
            refusal = MUST_DRAW if turn.must_draw else playing.why_not(game, cards[card.face], turn.discount)
            moves[q.PLAY, card.face] = refusal
    if turn.seat == CREW:
        for member, hp in state.hp.items():
            if hp and member not in state.exposed:
                moves[q.EXPOSE, member] = None
    for card in activating.items(game):
        moves[q.USE, card.handle] = activating.why_not(game, card)
    return moves


def end(game: Ferox) -> None:
    seat = game.state.turn.seat
    give_up_monopoly(game)
    if len(game.state.sides[seat].hand) > game.content.numbers.hand_limit:
        _discard_to_limit(game, seat)


def _discard_to_limit(game: Ferox, seat: int) -> None:
    state = game.state
    # Who leads is settled once, however the payments then shift it.
    fee = int(state.rage[seat] > state.rage[opponent(seat)])
    paid = 0
    while (excess := len(state.sides[seat].hand) - game.content.numbers.hand_limit) > 0:
        face = game.ask(seat, q.HAND_LIMIT, designs_of(state.sides[seat].hand), about=(excess, fee))
        paid += rage.pay(game, seat, fee)
        piles.discard(game, seat, face)
    if paid:
        game.emit("paid for discards", seat, amount=paid)


def give_up_monopoly(game: Ferox) -> None:
    """Nobody may end their turn holding all of the rage."""
    state, seat = game.state, game.state.turn.seat
    if not state.rage[opponent(seat)]:
        game.emit("gave rage", seat, amount=rage.pay(game, seat, 1))
