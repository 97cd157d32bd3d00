"""The smaller questions: cards to pick, attackers to name, and yes or no."""

from collections.abc import Callable
from typing import Final, TypeAlias

from tabletop.api import NO, PASS, YES, Decision, Key, Question

from .. import questions as q
from ..content import CREW, NATIVES, Design
from ..crew_attack import ORDINARY
from ..state import INJURY, KILL
from . import attacks, cards, items, plays, responses
from . import weights as w
from .position import Position
from .targets import resolving

Answerer: TypeAlias = Callable[[Position, Decision], Key]


def expose_now(decision: Decision) -> Key:
    """In mid-card, only for help that would otherwise come too late."""
    _, *pressing = decision.about
    return pressing[0] if pressing else PASS


def _pick(at: Position, decision: Decision, score: Callable[[Design], float], stop: float = 0) -> Key:
    """The card that scores best, or no card if stopping is allowed and scores better."""
    return max(
        decision.options, key=lambda face: stop if face == q.DONE else score(at.content.cards[str(face)])
    )


def _best_card(at: Position, decision: Decision) -> Key:
    hand = at.hand(at.seat)
    return _pick(at, decision, lambda card: cards.fetching(at, card, hand), -w.CERTAIN_WIN)


def _worst_card(at: Position, decision: Decision) -> Key:
    hand = at.hand(at.seat)
    return _pick(at, decision, lambda card: -cards.holding(at, card, hand))


def _seize(at: Position, decision: Decision) -> Key:
    hand = at.hand(CREW)
    return _pick(at, decision, lambda card: cards.holding(at, card, hand))


def _discard(at: Position, decision: Decision) -> Key:
    hand, limit = at.hand(at.seat), w.POOR_CARD
    if resolving(at).effect == "bribe":
        # The view does not say which tribe was named, but it was the best one.
        gone = int(str(decision.about[0]))
        most = gone + len(hand)
        tribe = max(at.exposed_tribes(), key=lambda tribe: at.routing(tribe, most))
        more = [
            (at.routing(tribe, n) - at.routing(tribe, gone)) / (n - gone) for n in range(gone + 1, most + 1)
        ]
        limit = max(more) or -w.CERTAIN_WIN
    return _pick(at, decision, lambda card: limit - cards.holding(at, card, hand))


def _extra_card(at: Position, decision: Decision) -> Key:
    discount = int(str(decision.about[0]))
    useful = [
        face for face in decision.options if face == q.DONE or not at.view.why_wasted(str(face), discount)
    ]
    return _pick(at, decision._replace(options=useful), lambda card: plays.profit(at, card, discount))


def _attacker(at: Position, decision: Decision) -> Key:
    planned = attacks.plan(at, resolving(at)).attackers
    fallback = q.DONE if q.DONE in decision.options else decision.options[0]
    return next((attacker for attacker in planned if attacker in decision.options), fallback)


def _ignore_hit(at: Position, decision: Decision) -> Key:
    def saving(hit: Key) -> tuple[float, float]:
        assert isinstance(hit, tuple)
        return responses.ignoring(at, [str(hit[1])]), at.warrior_worth(str(hit[0]))

    return max(decision.options, key=saving)


def _pay_for_kills(at: Position, decision: Decision) -> Key:
    fee = int(str(decision.about[0]))
    eagerness = at.restlessness

    def profit(option: Key) -> float:
        count = int(str(option))
        return at.killing(count) + eagerness * bool(count) - at.price(CREW, fee * count)

    return max(decision.options, key=profit)


def _reroll(at: Position, decision: Decision) -> bool:
    attack = at.view.attack
    if at.seat == NATIVES or attack is None:
        return True
    played = at.designs(card.face for card in at.view.resolving)
    # A counter-attack comes in the Natives' turn, under none of the crew's cards.
    terms = attacks.terms_of(played[-1]) if played and played[-1].seat == CREW else ORDINARY
    if decision.about[1] == INJURY:
        return not terms.injuries_kill
    faces = [die.face for die in at.view.dice]
    if faces.count(KILL) >= at.kills_needed:
        return False
    if terms.painless or terms.injuries_kill:
        return True
    member, hurt, die = attack.roller, faces.count(INJURY), at.content.numbers.crew_die
    injury = min(w.LIKELY_WIN, at.harm(member, hurt + 1) - at.harm(member, hurt))
    return die.count(KILL) * w.SKULL[CREW] > die.count(INJURY) * injury


def _attack_again(at: Position, decision: Decision) -> bool:
    attacker = str(decision.about[0])
    if at.seat == NATIVES:
        return attacks.volley(at, [attacker]).gain > 0
    return at.kills_needed > 0 and attacks.solo(at, attacker).gain > 0


def _finish_attack(at: Position, decision: Decision) -> bool:
    """With the skulls filled, roll on only if thinning the tribes is worth the injuries."""
    member = str(decision.about[0])
    roll = attacks.member_roll(at, member, at.gear.get(member), attacks.terms_of(resolving(at)))
    thinning = roll.mean_kills * max(map(at.life, at.exposed_tribes()))
    return thinning > attacks.injury_risk(at, member, roll)


def _yes_if(wanted: Callable[[Position, Decision], bool]) -> Answerer:
    return lambda at, decision: YES if wanted(at, decision) else NO


ANSWERERS: Final[dict[Question, Answerer]] = {
    q.DRAFT: lambda at, decision: _pick(at, decision, lambda card: cards.drafting(at, card)),
    q.EXTRA_CARD: _extra_card,
    q.DISCARD: _discard,
    q.GIVE_UP: _worst_card,
    q.HAND_LIMIT: _worst_card,
    q.KEEP: _best_card,
    q.BURY: lambda at, decision: _pick(at, decision, lambda card: w.POOR_CARD - cards.worth(at, card)),
    q.PUT_ON_TOP: _best_card,
    q.SEIZE: _seize,
    q.RECOVER: _best_card,
    q.REPLAY: lambda at, decision: _pick(at, decision, lambda card: plays.gain(at, card)),
    q.MAKE_ROOM: lambda at, decision: _pick(at, decision, lambda card: -items.keeping(at, card)),
    q.ATTACKER: _attacker,
    q.ATTACKING_TRIBE: _attacker,
    q.IGNORE_HIT: _ignore_hit,
    q.HOW_MANY_FLEE: lambda at, decision: max(decision.options, key=lambda count: int(str(count))),
    q.PAY_FOR_KILLS: _pay_for_kills,
    q.USE_ABILITY: lambda at, decision: YES,
    q.USE_ITEM: lambda at, decision: YES,
    q.REROLL: _yes_if(_reroll),
    q.ATTACK_AGAIN: _yes_if(_attack_again),
    q.FINISH_ATTACK: _yes_if(_finish_attack),
    q.SHIELD: lambda at, decision: YES,
    q.STRIKE_BACK: _yes_if(_attack_again),
}
