"""The bot's own turn: whom to expose, which items to use, and whether to play or draw."""

from collections.abc import Sequence

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import CREW, NATIVES, Design
from . import attacks, crew_actions, items, plays
from . import weights as w
from .position import Position


def take_turn(at: Position, decision: Decision) -> Key:
    turn = at.view.turn
    scores: dict[Key, float] = {q.END: 0} if turn.acted else {q.DRAW: _drawing(at)}
    in_cover: list[str] = []
    for option in decision.options:
        match option:
            case (q.PLAY, str(face)):
                if not at.view.why_wasted(face, turn.discount):
                    scores[option] = plays.profit(at, at.content.cards[face], turn.discount)
            case (q.EXPOSE, str(member)):
                in_cover.append(member)
            case (q.USE, int(handle)):
                item, holder = _item(at, handle)
                worth = items.using(at, item, holder)
                if item.effect == "stimulant":
                    # It takes the place of a card, but not of the draw.
                    scores[option] = worth + at.restlessness + scores.get(q.DRAW, 0)
                elif worth > 0 and (turn.acted or item.effect == "jumtxe_machinist"):
                    # A fee could spoil the turn's play, so only a draw, which may improve it, comes first.
                    return option
    best = max(scores, key=scores.__getitem__)
    if in_cover and not _comes_first(at, best, scores[best], turn.discount):
        may_play = not turn.acted and not turn.must_draw
        if chosen := _member_to_expose(at, in_cover, scores[best], may_play):
            return (q.EXPOSE, chosen)
    return best


def _comes_first(at: Position, option: Key, score: float, discount: int) -> bool:
    """Whether to play a card before exposing anybody: it wins, is discounted, or needs members in cover."""
    match option:
        case (q.PLAY, str(face)):
            needs_cover = at.content.cards[face].effect in ("ambush", "give_the_signal")
            return needs_cover or discount > 0 or score > w.CERTAIN_WIN / 2
    return False


def _item(at: Position, handle: int) -> tuple[Design, str]:
    held = [*at.view.gear.items(), *(("", card) for card in at.view.items)]
    return next((at.content.cards[card.face], holder) for holder, card in held if card.handle == handle)


def _drawing(at: Position) -> float:
    seat, side = at.seat, at.side(at.seat)
    if not side.deck and not side.discard:
        return 0
    lateness = max(0, 1 - at.kills_needed / w.LAST_KILLS)
    worth = at.cards_worth(seat, 1, len(side.hand)) * (1 - w.LATE_DRAW * lateness)
    if len(side.hand) >= at.content.numbers.hand_limit and at.rage[seat] > at.rage[1 - seat]:
        worth -= at.price(seat, 1)
    # When nothing happens, look for an attack rather than pass the time with other cards.
    return worth + at.restlessness / 2


def _member_to_expose(at: Position, in_cover: Sequence[str], best_now: float, may_play: bool) -> str | None:
    """The member whose ability and dice most outweigh the danger, if anybody's do."""
    hand = at.hand(CREW) if may_play else []
    held = [card for place, card in enumerate(hand) if card.kind == "attack" and card not in hand[:place]]
    chosen, best = None, 0.0
    for member in in_cover:
        design = at.content.crew[member]
        taken = min(design.amount, at.rage[NATIVES]) if design.ability == "take_rage" else 0
        discount = design.amount if design.ability == "discount" else 0
        then = at.supposing(exposed=(*at.exposed, member), rage=at.rage_after(CREW, -taken))
        play, kills = _best_attack(then, held, discount)
        if play < best_now - w.POOR_CARD:
            kills = 0
        urgency = w.SOONER if design.ability in ("heal", "take_rage") else 1
        worth = max(0, play - best_now) + w.ABILITY_USE * urgency * crew_actions.ability(at, member)
        worth -= at.exposure(member, at.kills_needed - kills) + w.EXPOSURE_MARGIN
        if worth > 0 and discount:
            # The discount is lost unless this member is the last exposed.
            worth = min(worth, w.EXPOSURE_MARGIN / 100)
        if worth > best:
            chosen, best = member, worth
    return chosen


def _best_attack(at: Position, held: Sequence[Design], discount: int) -> tuple[float, float]:
    """The profit of the best attack in hand, and the kills to expect of it."""
    best = (-w.CERTAIN_WIN, 0.0)
    for card in held:
        if plays.playable(at, card, discount):
            cost = at.view.cost(card, discount)
            plan = attacks.plan(at.supposing(rage=at.rage_after(CREW, cost)), card)
            best = max(best, (plan.gain - at.price(CREW, cost), plan.kills))
    return best[0] + w.AGGRESSION[CREW] + at.restlessness, best[1]
