"""Whether to interrupt the opponent, and with what."""

from collections import Counter
from collections.abc import Iterable

from tabletop.api import PASS, Decision, Key

from ..content import CREW, NATIVES, Design
from ..state import FLEE, HIT, Attack, Die
from . import attacks, cards, crew_actions, native_actions, odds, plays
from . import weights as w
from .position import Position


def respond(at: Position, decision: Decision) -> Key:
    subject = str(decision.about[-1])

    def profit(face: Key) -> float:
        if face == PASS:
            return 0
        card = at.content.cards[str(face)]
        cost = at.view.cost(card)
        paid = at.supposing(rage=at.rage_after(at.seat, cost))
        return _gain(paid, card, subject) - at.price(at.seat, cost) - _keeping(at, card)

    return max(decision.options, key=profit)


def _keeping(at: Position, card: Design) -> float:
    """Waiting for a better moment, which is worth no more than the card usually brings."""
    # Hands are discarded when the encounter ends, so near the end there is nothing to wait for.
    return min(w.RESPONSE_MARGIN[at.seat], cards.known_gain(card)) * min(1, at.kills_needed / 2)


def _gain(at: Position, card: Design, subject: str) -> float:
    if card.effect in ("cancel_action", "cancel_item"):
        threat = at.content.cards[subject]
        # The card that an enabler plays can be cancelled instead, once it has been paid for.
        return 0 if threat.effect in plays.ENABLERS else w.CANCELLING[at.seat] * plays.gain(at, threat)
    if card.effect == "intimidate":
        design = at.content.crew[subject]
        return max(crew_actions.ability(at, subject), w.RAGE[NATIVES] * (design.ability == "discount"))
    attack = at.view.attack or Attack(1 - at.seat)
    return _crew_gain(at, card, attack) if at.seat == CREW else _native_gain(at, card, attack)


def standing_hits(at: Position) -> list[Die]:
    return [die for die in at.view.dice if die.face == HIT and die.target and not die.ignored]


def ignoring(at: Position, targets: Iterable[str]) -> float:
    """The harm saved by ignoring one assigned hit on each of these members."""
    assigned = Counter(die.target for die in standing_hits(at))
    spared = Counter(targets)
    saved = sum(
        at.harm(each, assigned[each]) - at.harm(each, assigned[each] - spared[each]) for each in spared
    )
    wiped_out = all(assigned[member] >= hp for member, hp in at.hp.items())
    survivor = any(assigned[member] - count < at.hp[member] for member, count in spared.items())
    return saved + w.CERTAIN_WIN * (wiped_out and survivor)


def silencing(at: Position, tribe: str) -> float:
    flees = sum(die.roller == tribe and die.face == FLEE and not die.ignored for die in at.view.dice)
    targets = [die.target for die in standing_hits(at) if die.roller == tribe]
    return ignoring(at, targets) - at.routing(tribe, 0 if at.in_play("war_paint") else flees)


def _crew_gain(at: Position, card: Design, attack: Attack) -> float:
    hits = standing_hits(at)
    match card.effect:
        case "dodge":
            return max((ignoring(at, [die.target]) for die in hits), default=0)
        case "ricochet":
            return max((ignoring(at, [die.target]) for die in hits), default=0) + at.killing(card.amount)
        case "cry_and_beg":
            return max(silencing(at, tribe) for tribe in attack.attackers)
        case "eye_for_an_eye":
            return at.killing(card.amount * len({die.target for die in hits}))
        case "vendetta":
            return at.seizing(CREW, card.amount * len(hits))
        case "taunt":
            best_die = max(at.firepower(tribe, card.amount) for tribe in attack.attackers)
            return best_die * at.best_hp_worth(at.exposed)
        case "be_a_hero":
            expected = sum(attacks.tribe_roll(at, tribe).mean_hits for tribe in attack.attackers)
            return expected * (at.best_hp_worth(at.exposed) - min(map(at.hp_worth, at.exposed)))
        case "run":
            return max(running(at, member) for member in at.exposed)
    return cards.usual_gain(at, card)


def running(at: Position, member: str) -> float:
    """Taking cover from the attack just declared."""
    attack = at.view.attack
    hits = odds.NOTHING
    for tribe in attack.attackers if attack else ():
        hits = odds.added(hits, attacks.tribe_roll(at, tribe).hits)
    without = at.supposing(exposed=tuple(other for other in at.exposed if other != member))
    dodged = attacks.hits_worth(at, hits) - attacks.hits_worth(without, hits)
    return dodged + crew_actions.sheltering(at, member)


def _native_gain(at: Position, card: Design, attack: Attack) -> float:
    match card.effect:
        case "bargaining":
            played = [each for each in at.designs(c.face for c in at.view.resolving) if each.kind == "attack"]
            threat = attacks.plan(at, played[-1]) if played else attacks.solo(at, attack.attackers[0])
            return w.CANCELLING[NATIVES] * threat.gain - at.cards_worth(CREW, card.amount, at.hand_size(CREW))
        case "disarm":
            injury = at.harm(attack.roller, attack.injuries)
            return -injury if injury >= w.CERTAIN_WIN else at.killing(attack.kills) - injury
        case "retribution":
            hurt = at.harm(attack.roller, attack.injuries)
            if attack.injuries:
                return at.harm(attack.roller, attack.injuries + card.damage) - hurt
            return native_actions.wounding(at, attack.roller, card.damage)
        case "burn_your_dead":
            worths = [at.warrior_worth(tribe) for tribe in at.exposed_tribes()]
            return attack.kills * (max(worths) - min(worths))
        case "reinforcements":
            return sum(at.routing(tribe, count) for tribe, count in Counter(at.view.marked).items())
        case "rallying_cry":
            return at.seizing(NATIVES, card.amount)
        case "refuse_to_die":
            overkill = len(at.view.dead[at.view.stage]) - at.encounter.skulls
            saved = max(map(at.life, at.view.fallen))
            if overkill > 0 or not at.exposed_tribes():
                return saved
            return saved + w.SKULL[NATIVES] + at.ending(overkill == 0)
    return cards.usual_gain(at, card)
