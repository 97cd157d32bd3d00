"""Moving cards between decks, hands and discard piles."""

from collections.abc import Callable

from tabletop.api import Card, Question, Refusal, take_copy

from . import questions as q
from .content import SIDES, Design
from .state import Ferox, Side


def new_card(game: Ferox, face: str) -> Card:
    game.state.handles += 1
    return Card.hidden(game.state.handles, face)


def show(side: Side, card: Card) -> Card:
    if not card.public and card.face in side.known:
        side.known.remove(card.face)
    return card.shown()


def take_from_hand(game: Ferox, seat: int, face: str) -> Card:
    side = game.state.sides[seat]
    return show(side, take_copy(side.hand, face))


def shuffle_discards_under_deck(game: Ferox, seat: int) -> None:
    side = game.state.sides[seat]
    if not side.discard:
        return
    cards = sorted([card.face for card in side.discard])
    side.known = sorted(side.known + cards)
    if side.deck:
        side.buried = (tuple(cards), *side.buried)
    game.shuffle(f"{SIDES[seat]} deck", cards)
    side.discard.clear()
    side.deck[:0] = cards
    game.emit("shuffled", seat, count=len(cards))


def _take_top(game: Ferox, seat: int) -> str | None:
    side = game.state.sides[seat]
    if not side.deck:
        shuffle_discards_under_deck(game, seat)
    if not side.deck:
        return None
    if side.foreseen:
        side.foreseen -= 1
    if side.buried and len(side.deck) == sum(map(len, side.buried)):
        side.buried = side.buried[:-1]
    game.reveal()
    return side.deck.pop()


def draw(game: Ferox, seat: int, count: int) -> None:
    drawn: tuple[str, ...] = ()
    while len(drawn) < count and (face := _take_top(game, seat)):
        game.state.sides[seat].hand.append(new_card(game, face))
        drawn += (face,)
    game.emit("drew", seat, count=len(drawn), secret=drawn)


def peek(game: Ferox, seat: int, count: int) -> None:
    side = game.state.sides[seat]
    while len(side.peek) < count and (face := _take_top(game, seat)):
        side.peek.append(face)


def discard_peeked(game: Ferox, seat: int, face: str) -> None:
    side = game.state.sides[seat]
    side.peek.remove(face)
    side.discard.append(show(side, new_card(game, face)))
    game.emit("discarded", seat, cards=(face,))


def discard(game: Ferox, seat: int, face: str) -> None:
    game.state.sides[seat].discard.append(take_from_hand(game, seat, face))
    game.emit("discarded", seat, cards=(face,))


def discard_played(game: Ferox, card: Card) -> None:
    """Discard a card that is being played, unless a response has done so already."""
    if card in game.state.resolving:
        game.state.resolving.remove(card)
        game.state.sides[game.content.cards[card.face].seat].discard.append(card)


def discard_hand(game: Ferox, seat: int) -> None:
    side = game.state.sides[seat]
    cards = [show(side, card) for card in side.hand]
    if cards:
        if seat != game.state.turn.seat:
            game.reveal()
        side.hand.clear()
        side.discard += cards
        game.emit("discarded", seat, cards=tuple([card.face for card in cards]))


def discard_deck(game: Ferox, seat: int) -> None:
    side = game.state.sides[seat]
    # Sorted, since its order is of no more use and its owner never knew it.
    cards = [show(side, new_card(game, face)) for face in sorted(side.deck)]
    side.deck.clear()
    side.foreseen, side.buried = 0, ()
    side.discard += cards
    if cards:
        game.emit("deck discarded", seat, count=len(cards))


def choose_discarded(
    game: Ferox,
    seat: int,
    question: Question,
    why_not: Callable[[Design], Refusal | None],
    optional: bool = False,
) -> Card | None:
    """Have a seat take a card out of its discard pile."""
    answers = {card.face: why_not(game.content.cards[card.face]) for card in game.state.sides[seat].discard}
    if optional:
        answers[q.DONE] = None
    face = game.ask(seat, question, answers)
    return None if face == q.DONE else take_copy(game.state.sides[seat].discard, face)
