"""The `easy` bot: it keeps little for later, and takes each fight as it comes."""

from random import Random
from typing import Final

from tabletop.api import NO, PASS, Decision, Key

from .. import questions as q
from ..combat import AESYR
from ..content import Content
from ..view import View
from . import ANSWERERS, fights, turn
from .position import Position, Unit

# What it thinks a thing is worth keeping for later, as a share of what the `normal` bot thinks.
_THRIFT: Final = 0.1


class _SavesLittle(Position):
    @property
    def thrift(self) -> float:
        """A Catalyst, a skill or the One-Shot is spent on the first fair use that comes up."""
        return _THRIFT


def _attack_target(at: Position, decision: Decision) -> Key:
    """A creature that it can defeat and outlive, or else the Aesyr. It does not wear one down for another."""
    attacker = at.units[int(str(decision.about[0]))]
    if AESYR not in decision.options or at.reach >= at.theirs.life:
        return ANSWERERS[decision.question](at, decision)

    def is_prey(enemy: Unit) -> bool:
        dealt, taken = fights.blows(at, attacker, enemy)
        return dealt >= enemy.constitution and taken < attacker.constitution

    prey = max(filter(is_prey, at.enemies), key=lambda enemy: enemy.attack, default=None)
    return prey.handle if prey else AESYR


def _is_boosted(unit: Unit) -> bool:
    modifiers = unit.fighter.creature.modifiers if unit.fighter else ()
    return any(modifier.until_end_of_turn for modifier in modifiers)


def _take_turn(at: Position, decision: Decision) -> Key:
    """A creature that is boosted for this turn attacks first, before another takes its target."""
    usual = turn.take_turn(at, decision)
    if not isinstance(usual, tuple) or usual[0] != q.ATTACK:
        return usual
    ready = (ally for ally in at.allies if (q.ATTACK, ally.handle) in decision.options)
    boosted = [ally.handle for ally in ready if _is_boosted(ally)]
    first = fights.next_attacker(at, boosted)
    return usual if first is None else (q.ATTACK, first)


def _respond(at: Position, decision: Decision) -> Key:
    """It answers a blow that is already coming with what is ready, but never thinks of an Ambush."""
    ready = [key for key in decision.options if not (isinstance(key, tuple) and key[0] == q.CATALYST)]
    aimed_at = at.attack.targets if at.attack else ()
    # To stop the attack now would waste the boost.
    braced = any(_is_boosted(ally) for ally in at.allies if ally.handle in aimed_at)
    return PASS if at.team_turn or braced else turn.respond(at, decision._replace(options=ready))


_ANSWERERS: Final = ANSWERERS | {
    q.MAIN: _take_turn,
    q.BATTLE: _take_turn,
    q.ATTACK_TARGET: _attack_target,
    q.RESPOND: _respond,
    q.MULLIGAN: lambda at, decision: q.DONE,
    q.QUIET_MOMENT: lambda at, decision: PASS,
    q.PAY: lambda at, decision: NO,
}


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    if answerer := _ANSWERERS.get(decision.question):
        return answerer(_SavesLittle(content, view, decision.seat), decision)
    return rng.choice(decision.options)
