"""Who should make an attack, and what it is likely to bring."""

from collections.abc import Sequence
from typing import NamedTuple

from ..content import CREW, Design
from ..crew_attack import ORDINARY, Terms
from . import odds
from . import weights as w
from .position import Position


class AttackPlan(NamedTuple):
    gain: float
    # Crew members or tribes, the best first.
    attackers: Sequence[str] = ()
    kills: float = 0


def plan(at: Position, card: Design) -> AttackPlan:
    return _crew_plan(at, card) if card.seat == CREW else _native_plan(at, card)


# The Film Crew


def terms_of(card: Design) -> Terms:
    match card.effect:
        case "all_out_attack" | "ambush":
            return Terms(dice=card.dice)
        case "beat_em_to_death":
            return Terms(dice=card.dice, fee_per_kill=card.fee)
        case "painless_attack":
            return Terms(painless=True)
        case "mania":
            return Terms(injuries_kill=True)
    return ORDINARY


def member_roll(at: Position, member: str, item: Design | None, terms: Terms = ORDINARY) -> odds.CrewRoll:
    count = at.view.member_dice(member, item, terms.dice)
    effect, amount = (item.effect, item.amount) if item else ("", 0)
    die = at.content.numbers.crew_die
    return odds.crew_roll(die, count, effect, amount, terms.painless, terms.injuries_kill)


def injury_risk(at: Position, member: str, roll: odds.CrewRoll) -> float:
    hp = at.hp[member]
    if hp >= len(roll.injuries):
        return roll.mean_injuries * at.hp_worth(member)
    # The last survivor has to attack some time, so a fatal roll is no more than a likely loss.
    death = min(at.harm(member, hp), w.LIKELY_WIN)
    wounds = odds.mean(roll.injuries[:hp]) * at.hp_worth(member)
    return wounds + odds.at_least(roll.injuries, hp) * death


def roll_worth(at: Position, member: str, item: Design | None) -> float:
    """An ordinary attack by one member, whatever the skulls left."""
    roll = member_roll(at, member, item)
    return w.SKULL[at.seat] * roll.mean_kills - injury_risk(at, member, roll)


def _kills_worth(at: Position, kills: odds.Spread) -> float:
    needed = at.kills_needed
    worth = w.SKULL[at.seat] * odds.mean_up_to(kills, needed)
    return worth + at.ending(odds.at_least(kills, needed)) if len(kills) > needed else worth


def solo(at: Position, member: str, terms: Terms = ORDINARY, *, twice: bool = False) -> AttackPlan:
    roll = member_roll(at, member, at.gear.get(member), terms)
    kills, risk = roll.kills, injury_risk(at, member, roll)
    if twice:
        risk *= 1 + sum(kills[1 : at.kills_needed])
        kills = odds.repeated_on_success(kills)
    if terms.fee_per_kill:
        most = min(at.rage[CREW] // terms.fee_per_kill, at.kills_needed)
        kills = (*kills[:most], odds.at_least(kills, most))
        risk += odds.mean(kills) * at.price(CREW, terms.fee_per_kill)
    return AttackPlan(_kills_worth(at, kills) - risk, (member,), odds.mean_up_to(kills, at.kills_needed))


def _together(at: Position, members: Sequence[str], terms: Terms, most: int | None = None) -> AttackPlan:
    """An attack by all of these members, or by the best of them up to `most`."""
    rolls = []
    for member in members:
        roll = member_roll(at, member, at.gear.get(member), terms)
        risk = injury_risk(at, member, roll)
        rolls.append((risk - w.SKULL[at.seat] * roll.mean_kills, member, roll, risk))
    kills, total_risk = odds.NOTHING, 0.0
    attackers: list[str] = []
    for loss, member, roll, risk in sorted(rolls)[:most]:
        if most and attackers and loss > 0:
            break
        # Nobody need roll once the skulls are filled.
        total_risk += risk * sum(kills[: at.kills_needed])
        kills = odds.added(kills, roll.kills)
        attackers.append(member)
    return AttackPlan(
        _kills_worth(at, kills) - total_risk, attackers, odds.mean_up_to(kills, at.kills_needed)
    )


def _crew_plan(at: Position, card: Design) -> AttackPlan:
    terms = terms_of(card)
    if card.effect == "ambush":
        return _together(at, at.in_cover(), terms)
    if card.effect == "all_out_attack":
        return _together(at, at.exposed, terms)
    if card.effect == "members_attack" and card.amount > 1:
        return _together(at, at.exposed, terms, card.amount)
    twice = card.effect == "thrill_of_the_kill"
    return max((solo(at, member, terms, twice=twice) for member in at.exposed), default=AttackPlan(0))


# The Natives


def tribe_roll(at: Position, tribe: str, fixed: int | None = None) -> odds.TribeRoll:
    design, exposed = at.content.tribes[tribe], at.warriors[tribe]
    count = design.dice if exposed and at.in_play("rain_of_arrows") else fixed or exposed
    count = min(count, design.dice, at.encounter.most_dice or count)
    return odds.tribe_roll(design.die, count, at.in_play("blowguns"))


def flee_risk(at: Position, tribe: str, roll: odds.TribeRoll) -> float:
    if not roll.mean_flees or not at.warriors[tribe] or at.encounter.no_flees or at.in_play("war_paint"):
        return 0
    return roll.mean_flees * max(0, at.staying(tribe))


def hits_worth(at: Position, hits: odds.Spread) -> float:
    """Hits that fall on the best target, and on the next when that one is dead."""
    worth, dealt, so_far = 0.0, 0, 0.0
    for hp_worth, hp in sorted(((at.hp_worth(each), at.hp[each]) for each in at.exposed), reverse=True):
        dealt += hp
        landed = odds.mean_up_to(hits, dealt)
        worth += hp_worth * (landed - so_far)
        so_far = landed
    if dealt < len(hits) and dealt == sum(at.hp.values()):
        worth += at.winning(odds.at_least(hits, dealt))
    return worth


def volley(
    at: Position,
    tribes: Sequence[str],
    most: int | None = None,
    *,
    fixed: int | None = None,
    fearless: bool = False,
    twice: bool = False,
) -> AttackPlan:
    """An attack by all of these tribes, or by the best of them up to `most`."""
    rolls = []
    for tribe in tribes:
        roll = tribe_roll(at, tribe, fixed)
        risk = 0 if fearless else flee_risk(at, tribe, roll)
        rolls.append((risk - w.HIT * roll.mean_hits, tribe, roll, risk))
    hits, total_risk = odds.NOTHING, 0.0
    attackers: list[str] = []
    for loss, tribe, roll, risk in sorted(rolls)[:most]:
        if most and attackers and loss > 0:
            break
        hits = odds.added(hits, roll.hits)
        total_risk += risk
        attackers.append(tribe)
    if twice:
        total_risk *= 2 - hits[0]
        hits = odds.repeated_on_success(hits)
    return AttackPlan(hits_worth(at, hits) - total_risk, attackers)


def _native_plan(at: Position, card: Design) -> AttackPlan:
    if card.effect == "make_them_die_slowly":
        living = [tribe for tribe, count in at.warriors.items() if count or at.reserves[tribe]]
        return volley(at, living, fixed=card.dice)
    most = card.amount if card.effect == "tribes_attack" else 1
    fearless, twice = card.effect == "us_or_them", card.effect == "overrun"
    return volley(at, at.exposed_tribes(), most, fearless=fearless, twice=twice)
