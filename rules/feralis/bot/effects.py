"""What an ability would gain in this position, and what to aim it at."""

from collections.abc import Sequence

from ..abilities import (
    CHOSEN,
    GROUPS,
    INCUBATING,
    ONE_CREATURE,
    PILES,
    PLAYERS,
    STATS,
    TRAITS,
    Ability,
    Cost,
    Effect,
)
from ..content import LONGEST_TIME
from ..passives import covers, players
from ..state import Egg, StackEntry
from ..targets import incubators_of
from ..teams import allied
from ..triggers import ability_of
from . import cards, fights
from . import weights as w
from .position import Position, Unit

_COUNTERS = {
    "skill": ("skill",),
    "ability": ("ability", "aesyr"),
    "attack": ("attack",),
    "action": ("incubate", "enter", "defend"),
}


def chain(effects: Sequence[Effect], place: int) -> Sequence[Effect]:
    """An effect, with those after it that share its target."""
    end = place + 1
    while end < len(effects) and effects[end].aim == "same":
        end += 1
    return effects[place:end]


def ability_gain(at: Position, ability: Ability, by_skill: bool = False) -> float:
    """With the best targets, and after its cost. The bot applies nothing by hand, so a manual one is 0."""
    gain = -cost_price(at, ability.cost) if ability.cost else 0.0
    picked: list[int] = []
    for place, effect in enumerate(ability.effects):
        linked = chain(ability.effects, place)
        if effect.aim in CHOSEN:
            gains = {
                h: target_gain(at, linked, h) for h in _candidates(at, effect, by_skill) if h not in picked
            }
            if gains:
                picked.append(max(gains, key=gains.__getitem__))
                gain += gains[picked[-1]]
        elif effect.aim in GROUPS:
            gain += sum(_on_creature(at, linked, unit) for unit in _covered(at, effect))
        elif effect.aim in PLAYERS:
            gain += sum(_on_player(at, effect, seat) for seat in players(effect, at.seat, at.view.seats))
        elif effect.aim == "self":
            gain += sum(cards.usual_effect(link) for link in linked)
    return gain


def cost_price(at: Position, cost: Cost) -> float:
    if cost.do == "lose_life":
        return at.lives(at.seat, cost.amount)
    if cost.do == "sacrifice":
        return sum(sorted(at.worth(unit) for unit in at.allies if unit.seat == at.seat)[: cost.amount])
    return w.USUAL_COST[cost.do] * cost.amount


def _covered(at: Position, effect: Effect) -> list[Unit]:
    return [
        unit
        for unit in at.units.values()
        if unit.fighter and covers(effect, at.seat, 0, unit.seat, unit.fighter.creature)
    ]


def _eggs(at: Position, effect: Effect) -> list[Egg]:
    owners = incubators_of(at.seat, effect, at.view.seats)
    return [egg for owner in owners for egg in at.view.sides[owner].incubator]


def _candidates(at: Position, effect: Effect, by_skill: bool) -> list[int]:
    if effect.aim in ONE_CREATURE:
        return [
            unit.handle
            for unit in _covered(at, effect)
            if not (by_skill and "crawling" in unit.keywords)
            and (effect.do != "evolve" or unit.awakening)
            and (effect.do != "fierce" or unit.defender)
        ]
    if effect.aim in INCUBATING:
        return [egg.card.handle for egg in _eggs(at, effect)]
    if effect.aim in PILES:
        pile = at.mine.graveyard if effect.aim == "graveyard" else at.mine.abyss
        return [c.handle for c in pile if effect.only_breed in (None, at.content.creatures[c.face].breed)]
    # An entry that the team has answered already needs no second counter.
    answered = [handle for entry in at.view.stack if allied(entry.seat, at.seat) for handle in entry.targets]
    return [
        entry.handle
        for entry in at.view.stack
        if allied(entry.seat, at.enemy)
        and entry.handle not in answered
        and entry.kind in _COUNTERS.get(effect.aim, (entry.kind,))
    ]


def target_gain(at: Position, linked: Sequence[Effect], handle: int) -> float:
    effect = linked[0]
    if effect.aim in ONE_CREATURE:
        return _on_creature(at, linked, at.units[handle])
    if effect.aim in INCUBATING:
        egg = next(egg for egg in _eggs(at, effect) if egg.card.handle == handle)
        room = egg.counter if effect.do == "enhance" else LONGEST_TIME - egg.counter
        # A turn gained or lost now matters more than one that is far off.
        return min(_amount(at, effect), room) * at.turn_saved(egg) * (1 + 1 / (1 + egg.counter))
    if effect.aim in PILES:
        face = next(card.face for card in at.mine.graveyard + at.mine.abyss if card.handle == handle)
        design = at.content.creatures[face]
        if effect.do == "resurrect":
            return cards.fresh(design.call)
        return w.RECOVERED * cards.in_hand(design)
    return _countering(at, next(entry for entry in at.view.stack if entry.handle == handle))


def _countering(at: Position, entry: StackEntry) -> float:
    if entry.kind == "attack":
        return -fights.pending_gain(at)
    if entry.kind in _COUNTERS["action"]:
        return w.USUAL["enchain" if entry.kind == "incubate" else "reverse"]
    effects = ability_of(at.content, entry).effects
    drained = sum(e.amount for e in effects if e.do == "lose_life" and e.aim != "you")
    return w.WIN if drained >= at.mine.life else sum(cards.usual_effect(effect) for effect in effects)


def _amount(at: Position, effect: Effect) -> int:
    mine = at.mine
    counts = (
        {
            "allies": len(at.allies),
            "other_allies": len(at.allies),
            "enemies": len(at.enemies),
            "graveyard": len(mine.graveyard),
            "abyss": sum(len(side.abyss) for side in at.view.sides),
            "hand": len(mine.hand),
            "incubator": len(mine.incubator),
            "catalysts": len(mine.catalysts),
            "life": mine.life,
            "enemy_life": at.theirs.life,
        }
        if effect.per
        else {}
    )
    return effect.amount * counts.get(effect.per or "", 1)


def _on_creature(at: Position, linked: Sequence[Effect], unit: Unit) -> float:
    """The lasting change in its worth, and the change in what it does in this turn."""
    now = lasting = unit
    for effect in linked:
        if effect.do in ("destroy", "sacrifice", "expel"):
            return -at.sign(unit.seat) * at.worth(unit) + _removal_gain(at, unit)
        now = _after(at, effect, now)
        if not effect.until_end_of_turn:
            lasting = _after(at, effect, lasting)
    if now.constitution <= 0:
        return -at.sign(unit.seat) * at.wound(unit, unit.constitution) + _removal_gain(at, unit)
    gain = at.sign(unit.seat) * (at.worth(lasting) - at.worth(unit))
    if unit.defender and not now.defender:
        if allied(unit.seat, at.seat):
            return fights.freeing_gain(at, now)
        gain = _removal_gain(at, unit) - w.TOKEN
    elif linked[0].do == "change_breed":
        gain += at.sign(unit.seat) * w.USUAL["change_breed"]
    return gain + _tactical_gain(at, unit, now)


def _after(at: Position, effect: Effect, unit: Unit) -> Unit:
    amount = _amount(at, effect)
    if effect.do in (*STATS, *TRAITS):
        return unit.changed(effect.do, amount)
    if effect.do == "damage":
        return unit.changed("constitution", -amount)
    if effect.do == "heal" and (fighter := at.units[unit.handle].fighter):
        return unit.changed("constitution", min(amount, fighter.creature.damage))
    if effect.do == "fierce":
        return unit._replace(defender=False)
    if effect.do == "evolve" and unit.awakening:
        old, new = unit.face, unit.awakening
        for stat in STATS:
            unit = unit.changed(stat, getattr(new, stat) - getattr(old, stat))
        return unit._replace(face=new, awakening=None)
    return unit


def _removal_gain(at: Position, unit: Unit) -> float:
    """Beyond its worth: its attack is stopped, or the way past it is opened."""
    if at.attack and at.attack.origin == unit.handle:
        return -fights.pending_gain(at)
    if [guard.handle for guard in at.guards] == [unit.handle]:
        behind = sum(ally.attack * ally.swings_left for ally in at.attackers)
        return w.WIN if behind >= at.theirs.life else w.LIFE * (behind - at.reach)
    return 0


def _tactical_gain(at: Position, before: Unit, after: Unit) -> float:
    if at.attack and before.handle in (at.attack.origin, *at.attack.targets):
        return fights.pending_gain(at, after) - fights.pending_gain(at)
    if allied(before.seat, at.seat):
        if not (at.attacks_with(after) and after.swings_left):
            return 0
        old = before.swings_left * fights.best_attack(at, before)
        return max(0, after.swings_left * fights.best_attack(at, after) - old)
    # Weakening an enemy may turn a poor attack on it into a good one.
    opened = 0.0
    for ally in at.attackers:
        if before.defender or not at.is_blocked(ally):
            usual = 0 if at.is_blocked(ally) else fights.outcome(at, ally, None)
            old = max(usual, fights.outcome(at, ally, before))
            opened = max(opened, fights.outcome(at, ally, after) - old)
    return opened


def _on_player(at: Position, effect: Effect, seat: int) -> float:
    side, amount, sign = at.view.sides[seat], _amount(at, effect), at.sign(seat)
    match effect.do:
        case "lose_life":
            finishes = allied(seat, at.enemy) and amount + at.reach >= side.life
            return w.WIN if finishes else -sign * at.lives(seat, amount)
        case "gain_life":
            gained = min(amount, at.content.full_life(at.view.seats) - side.life)
            return sign * at.lives(seat, min(gained, side.life - 0.5))
        case "draw" | "search" if len(side.deck) <= w.THIN_DECK:
            return -sign * at.lives(seat, amount) if effect.do == "draw" else 0
        case "discard":
            return -sign * w.USUAL["discard"] * min(amount, len(side.hand))
        case "injection":
            return sign * w.CATALYST_POINT * amount * len(side.catalysts)
        case "shard":
            return sign * (w.CATALYST + w.CATALYST_POINT * amount) if side.spent_catalysts else 0
        case "reconstruct":
            return sign * w.TOKEN * min(amount, side.lost_tokens)
        case "silence":
            return -sign * w.USUAL["silence"] * len(side.catalysts) * (not side.silenced)
        case "enchain":
            return -sign * w.USUAL["enchain"] * bool(side.hand) * (not side.enchained)
    return sign * w.USUAL[effect.do] * amount
