"""Choosing crew members and warriors. Each function scores one option of a question."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from tabletop.api import Key, Question

from .. import questions as q
from ..content import CREW, NATIVES, Design
from ..state import HIT
from . import attacks, crew_actions, items, native_actions, responses
from . import weights as w
from .position import Position

# Takes the option, and what the question is about. Stopping, where that is allowed, scores 0.
Scorer: TypeAlias = Callable[[Position, str, Sequence[Key]], float]


def resolving(at: Position) -> Design:
    """The card that is asking."""
    return at.content.cards[at.view.resolving[-1].face]


def _number(about: Sequence[Key]) -> int:
    return about[0] if isinstance(about[0], int) else 1


def _opening(at: Position, member: str, about: Sequence[Key]) -> float:
    """Whoever has the least to lose and makes the poorest target. The rest can join when needed."""
    forfeit = w.OPENING_ABILITY * at.ability_worth(member) + w.OPENING_DIE * at.content.crew[member].dice
    return -forfeit - at.hp_worth(member)


def _step_up(at: Position, member: str, about: Sequence[Key]) -> float:
    if _number(about):
        return crew_actions.ability(at, member) - at.exposure(member, at.kills_needed)
    return _opening(at, member, about)


def _take_cover(at: Position, member: str, about: Sequence[Key]) -> float:
    return responses.running(at, member) if at.view.attack else crew_actions.sheltering(at, member)


def _bleed(at: Position, member: str, about: Sequence[Key]) -> float:
    card = resolving(at)
    if card.effect == "give_blood":
        return member == crew_actions.transfusion(at, card)[1]
    return -at.harm(member, _number(about))


def _heal(at: Position, member: str, about: Sequence[Key]) -> float:
    roll, amount = at.view.attack, _number(about)
    saved = roll and roll.roller == member and at.hp[member] <= roll.injuries < at.hp[member] + amount
    return at.healing(member, amount) + (at.importance(member) if saved else 0)


def _assign_hit(at: Position, member: str, about: Sequence[Key]) -> float:
    hits = [die.target for die in at.view.dice if die.face == HIT]
    taken, to_go = hits.count(member), hits.count("")
    item = at.gear.get(member)
    effect = item.effect if item else ""
    left = at.hp[member] - taken + (item.amount if item and effect == "stolen_shield" else 0)
    if at.seat == CREW:
        # Hits piled on somebody who is dying anyway cost nothing.
        return at.harm(member, taken) - at.harm(member, taken + 1)
    if left <= 0:
        return -w.CERTAIN_WIN
    worth = at.hp_worth(member, left - at.hp[member])
    if left <= to_go:
        return worth + w.FINISHING_OFF * at.importance(member) / left
    if effect == "hunting_knife" and not taken:
        worth -= attacks.roll_worth(at, member, None) / to_go
    if effect == "cursed_flesh":
        worth -= at.staying(str(about[0]))
    return worth


def _victim(at: Position, tribe: str, about: Sequence[Key]) -> float:
    worth = at.warrior_worth(tribe, -at.view.marked.count(tribe))
    return worth if at.seat == CREW else -worth


def _kill_from(at: Position, tribe: str, about: Sequence[Key]) -> float:
    return at.killing(min(_number(about), at.warriors[tribe])) + at.warrior_worth(tribe) / 2


def _rout(at: Position, tribe: str, about: Sequence[Key]) -> float:
    card = resolving(at)
    return at.routing(tribe, at.hand_size(CREW) if card.effect == "bribe" else card.amount)


def _call_back(at: Position, tribe: str, about: Sequence[Key]) -> float:
    worth = at.staying(tribe, -at.view.marked.count(tribe))
    if at.seat == CREW:
        return worth
    return max(at.staying(other, 1) for other, count in at.reserves.items() if count) - worth


def _call_up(at: Position, tribe: str, about: Sequence[Key]) -> float:
    worth = at.staying(tribe, 1 - at.view.marked.count(tribe))
    return worth if at.seat == NATIVES else -worth


def _feud_target(at: Position, tribe: str, about: Sequence[Key]) -> float:
    hits = attacks.tribe_roll(at, str(about[0])).hits
    kills = sum(chance * min(count, at.warriors[tribe]) for count, chance in enumerate(hits))
    return kills * (w.SKULL[CREW] + at.warrior_worth(tribe) / 2)


SCORERS: Final[dict[Question, Scorer]] = {
    q.OPENING_CREW: _opening,
    q.STEP_UP: _step_up,
    q.TAKE_COVER: _take_cover,
    q.SMOKE_OUT: lambda at, member, about: native_actions.smoking_out(at, member),
    # The least precious roll first, since the others may then not have to.
    q.ROLL_NEXT: lambda at, member, about: 1 / at.hp_worth(member),
    q.HOLDER: lambda at, member, about: items.equipping(at, resolving(at), member),
    q.ABILITY_OF: lambda at, member, about: crew_actions.ability(at, member),
    q.HEAL: _heal,
    q.BLEED: _bleed,
    q.WOUND: lambda at, member, about: native_actions.wounding(at, member, _number(about)),
    q.ASSIGN_HIT: _assign_hit,
    q.BREAK_ITEM: lambda at, member, about: items.crew_item(at, at.gear[member], member),
    q.VICTIM: _victim,
    q.KILL_FROM: _kill_from,
    q.TORCH: lambda at, tribe, about: at.life(tribe),
    q.ROUT: _rout,
    q.CALL_BACK: _call_back,
    q.CALL_UP: _call_up,
    q.FEUD_ATTACKER: lambda at, tribe, about: crew_actions.feud(at, tribe),
    q.FEUD_TARGET: _feud_target,
    q.SPARE: lambda at, tribe, about: at.warrior_worth(tribe),
    q.RAISE_FALLEN: lambda at, tribe, about: at.life(tribe, 1),
    q.REVIVE: lambda at, tribe, about: at.life(tribe, 1) + at.returning(tribe),
    q.HIDE_BODY: lambda at, tribe, about: at.life(tribe, 1),
    q.SILENCE: lambda at, tribe, about: responses.silencing(at, tribe),
    q.WEAKEN: lambda at, tribe, about: at.firepower(tribe, 1),
}
