"""What to do with priority, in the bot's own turn or in a window."""

from tabletop.api import PASS, Decision, Key

from .. import questions as q
from ..abilities import Ability
from ..teams import allied, next_seat
from . import effects, fights, tempo
from . import weights as w
from .position import Position


def take_turn(at: Position, decision: Decision) -> Key:
    """Incubate first, since a Catalyst may then hurry that card; attack last, with every boost in place."""
    plays: dict[Key, float] = {}
    attackers = []
    for option in decision.options:
        match option:
            case (q.INCUBATE, str(name)):
                design = at.content.creatures[name]
                plays[option] = max(tempo.incubation_gain(at, design, face) for face in (False, True))
            case (q.ATTACK, int(handle)):
                attackers.append(handle)
    if plays:
        return max(plays, key=plays.__getitem__)
    # Nothing is spent on a game that is won already.
    if at.reach < at.theirs.life and (resource := _best_resource(at, decision)):
        return resource
    attacker = fights.next_attacker(at, attackers)
    return q.END if attacker is None else (q.ATTACK, attacker)


def respond(at: Position, decision: Decision) -> Key:
    view = at.view
    if view.stack:
        # A partner's move may settle the matter, and what lies under it can still be answered afterwards.
        if allied(view.stack[-1].seat, at.seat) and view.stack[-1].kind != "attack":
            return PASS
        # Most entries call for nothing but a counter, and the rest can wait for a better moment.
        urgent = any(entry.kind in ("attack", "skill") for entry in view.stack)
        return _best_resource(at, decision, counters_only=not urgent) or PASS
    # The end of the attacks before the bot's turn is the last chance to use a skill before it would recharge.
    last_call = view.phase == "attack" and next_seat(view.active, view.seats) == at.seat
    return (last_call and _best_resource(at, decision)) or PASS


def _best_resource(at: Position, decision: Decision, counters_only: bool = False) -> Key | None:
    """The skill, Catalyst or One-Shot that gains most over its price, if any does."""
    abilities: dict[Key, tuple[Ability, float]] = {}
    catalysts = []
    for option in decision.options:
        match option:
            case (q.CATALYST, int(value)) if not counters_only:
                catalysts.append(value)
            case (q.SKILL, int(handle)):
                skill = at.content.skills[next(c.skill for c in at.mine.skills if c.handle == handle)]
                abilities[option] = skill.ability, w.SKILL_TURN * skill.time
            case q.ONE_SHOT:
                abilities[option] = at.content.aesyr[at.mine.aesyr].ability, w.ONE_SHOT
    gains: list[tuple[Key, float]] = [
        (option, effects.ability_gain(at, ability, by_skill=option != q.ONE_SHOT) - price * at.thrift)
        for option, (ability, price) in abilities.items()
        if not counters_only or any(effect.do == "counter" for effect in ability.effects)
    ]
    if catalysts:
        gains += [
            ((q.CATALYST, value), gain) for (_, value), gain in tempo.catalyst_gains(at, catalysts).items()
        ]
    best, most = max(gains, key=lambda pair: pair[1], default=(None, 0))
    return best if most > w.LEAST_GAIN else None
