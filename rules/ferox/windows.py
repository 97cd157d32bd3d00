"""Response windows."""

from tabletop.api import PASS, Key, Refusal

from . import piles, rage
from . import questions as q
from .effects import EFFECTS, Timing
from .state import Ferox, encounter, opponent

WHEN = {
    Timing.ACTION: "when an action or an attack is played",
    Timing.ITEM: "when an item is played",
    Timing.EXPOSED: "when a crew member is exposed",
    Timing.DECLARED: "when an attack is declared, before the roll",
    Timing.ROLLED: "just after an attack is rolled",
    Timing.ASSIGNED: "just after an attack's results are assigned",
    Timing.KILLED_IN_ATTACK: "just after a warrior is killed in an attack",
    Timing.KILLED: "just after a warrior is killed",
}


def cancelled(game: Ferox, seat: int, timing: Timing, *subject: Key) -> bool:
    """Give a seat its chance to respond, and say whether its response stops what was happening.

    Whether the window opens depends on public facts alone, so the pause betrays nothing.
    """
    state, content = game.state, game.content
    hand = state.sides[seat].hand
    if state.turn.seat != opponent(seat) or state.turn.responded or not hand or encounter(game).no_responses:
        return False

    def why_not(face: str) -> Refusal | None:
        if face == PASS:
            return None
        card = content.cards[face]
        effect = EFFECTS[card.effect]
        if card.kind != "response":
            return Refusal("{} is not a response, so it must wait for your turn.", (card.name,), "Responses")
        if timing not in effect.timings:
            return Refusal("{} can only be played {}.", (card.name, WHEN[effect.timings[0]]), "Responses")
        return effect.why_not(game, card) or rage.cannot_afford(
            game, seat, card.name, rage.cost_of(state, content, card)
        )

    face = game.ask(seat, q.RESPOND, [PASS, *piles.faces(hand)], why_not, (timing.value, *subject))
    return face != PASS and _respond(game, seat, face)


def offer(game: Ferox, seat: int, timing: Timing, *subject: Key) -> None:
    """Open a window at a moment when no response can cancel anything."""
    cancelled(game, seat, timing, *subject)


def _respond(game: Ferox, seat: int, face: str) -> bool:
    state, card = game.state, game.content.cards[face]
    state.turn.responded = True
    cost = rage.pay(game, seat, rage.cost_of(state, game.content, card))
    state.resolving.append(piles.take_from_hand(game, seat, face))
    game.emit("played", seat, card=face, cost=cost)
    resolve = EFFECTS[card.effect].resolve
    cancels = bool(resolve and resolve(game, card))
    state.sides[seat].discard.append(state.resolving.pop())
    return cancels
