"""The `easy` bot: it plays whatever does most just now, and does not count the rage that this hands over."""

from collections.abc import Callable
from random import Random
from typing import Final

from tabletop.api import Decision, Key, Question

from .. import bot
from .. import questions as q
from ..content import Content, Design
from ..view import View
from . import crew_actions, plays, turn
from .position import Position

# A card or an ability that does less than this, in HP, is not worth using.
_LEAST_GAIN: Final = 0.5


def _gain(at: Position, card: Design, discount: int) -> float:
    """What a card does, whatever it costs."""
    cost = at.view.cost(card, discount)
    if card.effect == "seize_rage":
        # Nobody may end a turn with all of the rage.
        return at.seizing(at.seat, min(card.amount - cost, at.rage[1 - at.seat] - 1))
    paid = at.supposing(rage=at.rage_after(at.seat, cost))
    if card.effect == "zen" and not _has_follow_up(paid, card):
        return 0
    return plays.gain(paid, card) + at.restlessness * (card.kind == "attack")


def _has_follow_up(at: Position, zen: Design) -> bool:
    """Whether it would go on to play one of the cards that Zen makes cheaper."""
    hand = {held.face: at.content.cards[held.face] for held in at.side(at.seat).hand}
    faces = [
        face
        for face, card in hand.items()
        if card.kind != "item" and card.effect != "zen" and plays.playable(at, card, zen.amount)
    ]
    return _best_card(at, faces, zen.amount, least=0) is not None


def _best_card(at: Position, faces: list[str], discount: int, least: float = _LEAST_GAIN) -> str | None:
    useful = [face for face in faces if not at.view.why_wasted(face, discount)]
    gains = {face: _gain(at, at.content.cards[face], discount) for face in useful}
    return max((face for face in gains if gains[face] > least), key=gains.__getitem__, default=None)


def _named(decision: Decision, verb: str) -> list[str]:
    return [str(key[1]) for key in decision.options if isinstance(key, tuple) and key[0] == verb]


def _take_turn(at: Position, decision: Decision) -> Key:
    """A member steps out as soon as their ability would help, whatever the danger."""
    for member in _named(decision, q.EXPOSE):
        if crew_actions.ability(at, member) >= _LEAST_GAIN:
            return (q.EXPOSE, member)
    faces = _named(decision, q.PLAY)
    if face := _best_card(at, faces, at.view.turn.discount):
        return (q.PLAY, face)
    declined = [(q.PLAY, face) for face in faces]
    return turn.take_turn(
        at, decision._replace(options=[key for key in decision.options if key not in declined])
    )


def _extra_card(at: Position, decision: Decision) -> Key | None:
    """A card that comes on top of the turn's own need only do something."""
    faces = [str(face) for face in decision.options if face != q.DONE]
    best = _best_card(at, faces, int(str(decision.about[0])), least=0)
    return best or (q.DONE if q.DONE in decision.options else None)


def _muster(at: Position, decision: Decision) -> Key:
    """Everybody, with no thought for the encounters to come."""
    return next(tribe for tribe in decision.options if tribe != q.DONE)


# None leaves a question to the `normal` bot.
_ANSWERERS: Final[dict[Question, Callable[[Position, Decision], Key | None]]] = {
    q.TURN: _take_turn,
    q.EXTRA_CARD: _extra_card,
    q.MUSTER: _muster,
}


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    own, _ = q.apart_from_asides(decision)
    answerer = None if own.forced else _ANSWERERS.get(decision.question)
    answer = answerer(Position(content, view, decision.seat), own) if answerer else None
    return bot.choose(content, view, decision, rng) if answer is None else answer
