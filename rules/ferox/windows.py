"""Response windows."""

from tabletop.api import PASS, Refusal, wording

from . import piles, rage
from . import questions as q
from .content import Design
from .effects import EFFECTS, Timing
from .state import Ferox, encounter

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
NOT_A_RESPONSE = wording("{} is not a response, so it must wait for your turn.", "#responses")
MISTIMED = wording("{} can only be played {}.", "#responses")


def cancelled(game: Ferox, seat: int, timing: Timing, subject: str | None = None) -> bool:
    """Give a seat its chance to respond, and say whether its response stops what was happening.

    Whether the window opens depends on public facts alone, so the pause betrays nothing.
    """
    turn, hand = game.state.turn, game.state.sides[seat].hand
    if turn.seat == seat or turn.responded or not hand or encounter(game).no_responses:
        return False
    answers: dict[str, Refusal | None] = {PASS: None}
    for held in hand:
        card = game.content.cards[held.face]
        if card.kind == "response":
            answers[held.face] = _why_not(game, card, timing)
        else:
            answers[held.face] = NOT_A_RESPONSE(card.name)
    # `_value_` is `value` without the slow descriptor.
    about = (timing._value_, subject) if subject else (timing._value_,)
    face = game.ask(seat, q.RESPOND, answers, about=about)
    return face != PASS and _respond(game, seat, face)


def offer(game: Ferox, seat: int, timing: Timing) -> None:
    """Open a window at a moment when no response can cancel anything."""
    cancelled(game, seat, timing)


def _why_not(game: Ferox, card: Design, timing: Timing) -> Refusal | None:
    effect = EFFECTS[card.effect]
    if timing not in effect.timings:
        return MISTIMED(card.name, WHEN[effect.timings[0]])
    return effect.why_not(game, card) or rage.cannot_afford(
        game, card.seat, card.name, rage.cost_of(game.state, game.content, card)
    )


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
