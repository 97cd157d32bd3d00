"""Attacks, trades and Defenders."""

from ..combat import AESYR, damage
from ..teams import allied
from . import cards
from . import weights as w
from .position import Position, Unit


def blows(at: Position, attacker: Unit, target: Unit) -> tuple[int, int]:
    """The damage dealt and taken. The view can only tell it for creatures as they stand."""
    if attacker.fighter and target.fighter:
        return at.view.exchange(attacker.fighter, target.fighter)[:2]
    dealt = damage(attacker.attack, attacker.face, target.face)
    taken = damage(target.attack, target.face, attacker.face)
    if attacker.speed > target.speed and dealt >= target.constitution:
        return dealt, 0
    if attacker.speed < target.speed and taken >= attacker.constitution:
        return 0, taken
    return dealt, taken


def _triggered(unit: Unit, icon: str) -> float:
    return sum(cards.usual_effect(e) for a in unit.face.abilities if a.when == icon for e in a.effects)


def _struck(at: Position, striker: Unit, victim: Unit, amount: int) -> float:
    gain = at.wound(victim, amount)
    if amount >= victim.constitution:
        gain += _triggered(striker, "killer")
    return gain


def _trade(at: Position, attacker: Unit, target: Unit, dealt: int, taken: int) -> float:
    gain = _struck(at, attacker, target, dealt) - _struck(at, target, attacker, taken)
    return gain - _triggered(target, "rage") if dealt < target.constitution else gain


def outcome(at: Position, attacker: Unit, target: Unit | None) -> float:
    """What one attack gains for the attacker's owner. No target means the Aesyr."""
    if target:
        return _trade(at, attacker, target, *blows(at, attacker, target))
    if not attacker.attack:
        return 0
    victim = at.enemy if allied(attacker.seat, at.seat) else at.seat
    return at.lives(victim, attacker.attack) + _triggered(attacker, "direct_assault")


def attack_gain(at: Position, attacker: Unit, handle: int) -> float:
    """One of the bot's attacks, counting what its other attackers could then do."""
    others = [unit for unit in at.attackers if unit.handle != attacker.handle]
    if handle == AESYR:
        reach = at.direct_damage(attacker) + sum(at.direct_damage(unit) for unit in others)
        return w.WIN if attacker.attack and reach >= at.theirs.life else outcome(at, attacker, None)
    target = at.units[handle]
    dealt, taken = blows(at, attacker, target)
    gain = _trade(at, attacker, target, dealt, taken)
    share = min(1, dealt / max(1, target.constitution))
    if share < 1:
        if dealt + sum(damage(unit.attack, unit.face, target.face) for unit in others) < target.constitution:
            return gain
        gain += share * w.SOFTENING * at.wound(target, target.constitution) - at.wound(target, dealt)
    if target.defender:
        behind = sum(unit.attack * unit.swings_left for unit in others if at.is_blocked(unit))
        if share == 1 and len(at.guards) == 1 and at.reach + behind >= at.theirs.life:
            # The cheapest attacker that opens the way leaves the most for the Aesyr.
            return w.WIN / 2 + gain
        gain += share * w.BREAKTHROUGH * behind / len(at.guards)
    return gain


def targets(at: Position, attacker: Unit) -> list[int]:
    if at.is_blocked(attacker):
        return [unit.handle for unit in at.guards]
    return [AESYR, *(unit.handle for unit in at.enemies)]


def best_attack(at: Position, attacker: Unit) -> float:
    """Nobody has to attack, so this is never negative."""
    return max(0, *(attack_gain(at, attacker, handle) for handle in targets(at, attacker)))


def next_attacker(at: Position, handles: list[int]) -> int | None:
    """The one that gains most over a direct assault, so trades come first and use the cheapest creature."""
    gains = {handle: best_attack(at, at.units[handle]) for handle in handles}
    return max(
        (handle for handle in handles if gains[handle] > w.LEAST_GAIN),
        key=lambda handle: gains[handle] - w.LIFE * at.units[handle].attack,
        default=None,
    )


def pending_gain(at: Position, changed: Unit | None = None) -> float:
    """What the attack on the stack will gain for the bot, perhaps with one creature changed."""
    if at.attack is None:
        return 0
    units = at.units | {changed.handle: changed} if changed else at.units
    return at.sign(at.attack.seat) * outcome(at, units[at.attack.origin], units.get(at.attack.targets[0]))


def ambush_gain(at: Position, unit: Unit) -> float:
    """From turning the enemy's waiting attack on to a new Defender."""
    if at.attack is None or at.team_turn or any(ally.defender for ally in at.allies):
        return 0
    attacker = at.units[at.attack.origin]
    if "jumper" in attacker.keywords:
        return 0
    return -outcome(at, attacker, unit._replace(defender=True)) - pending_gain(at)


def defending_gain(at: Position, unit: Unit) -> float:
    """From giving a Defender token to a creature that is entering."""
    if at.may_attack:
        reach = at.reach + (0 if unit.handle in at.units else at.direct_damage(unit))
        if reach >= at.theirs.life:
            return -w.WIN
    blockable = sum(enemy.attack * enemy.swings for enemy in at.enemies if "jumper" not in enemy.keywords)
    shelter = min(blockable, unit.constitution + 1, at.mine.life - 1)
    saved = at.lives(at.seat, shelter) * (1 if at.in_danger else w.SHELTER)
    if at.in_danger and at.threat - shelter < at.mine.life:
        saved += w.REPRIEVE
    forgone = w.DEFENDING_TURNS * w.LIFE * unit.attack * unit.swings
    return (ambush_gain(at, unit) or saved) + (saved if at.in_danger else 0) - forgone - w.TOKEN * at.thrift


def freeing_gain(at: Position, freed: Unit) -> float:
    """From taking the token off one of its team's Defenders, which would then be `freed`."""
    if at.attacks_with(freed) and at.reach + at.direct_damage(freed) >= at.theirs.life:
        return w.WIN
    if at.threat + freed.constitution >= at.mine.life:
        return -w.REPRIEVE
    return -defending_gain(at, freed)
