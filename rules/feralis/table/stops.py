"""Which response windows stop a person: those in which something could be done that cannot as well wait.

With another person at the table, the view is the public's, so a stop betrays nothing.
"""

from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import Decision

from .. import questions as q
from ..abilities import GROUPS, Ability
from ..combat import AESYR
from ..content import Content
from ..state import Egg, StackEntry
from ..targets import STACK_KINDS
from ..teams import allied, next_seat
from ..triggers import ability_of
from ..view import SideView, View
from . import reach

# A One-Shot never recharges, so one that does only these loses nothing by waiting for its owner's turn.
_UNHURRIED: Final = ("shard", "injection", "enhance", "reconstruct", "resurrect", "recover", "gain_life")
_ARMING: Final = ("attack", "speed", "jumper", "double_clash")
_HEADCOUNTS: Final = ("allies", "other_allies", "enemies", "incubator", "catalysts")
_ABILITIES: Final = ("skill", "ability", "aesyr")


def worth_stopping(content: Content, view: View, decision: Decision) -> bool:
    return _Window(content, view, decision).matters()


def is_repeat(passed: View, view: View, seat: int) -> bool:
    """Whether others have only spent Catalysts, which opens every window anew, since the seat passed."""
    return (
        bool(view.stack)
        and (passed.stack, passed.sides[seat]) == (view.stack, view.sides[seat])
        and list(map(_but_for_catalysts, passed.sides)) == list(map(_but_for_catalysts, view.sides))
    )


def _but_for_catalysts(side: SideView) -> SideView:
    eggs = tuple(egg._replace(counter=0) for egg in side.incubator)
    skills = tuple(charge._replace(counter=0) for charge in side.skills)
    return attrs.evolve(side, incubator=eggs, skills=skills, catalysts=(), spent_catalysts=0)


def _counters_only(ability: Ability) -> bool:
    return bool(ability.effects) and all(effect.do == "counter" for effect in ability.effects)


class _Window:
    def __init__(self, content: Content, view: View, decision: Decision) -> None:
        self._content, self._view, self._seat = content, view, decision.seat
        self._own = own = view.sides[decision.seat]
        self._skills = [
            content.skills[charge.skill].ability
            for charge in own.skills
            if (q.SKILL, charge.handle) in decision.options
        ]
        self._one_shot = [content.aesyr[own.aesyr].ability] * (q.ONE_SHOT in decision.options)
        self._ready = [*self._skills, *self._one_shot]

    def matters(self) -> bool:
        view = self._view
        if not view.stack:
            plays_next = view.phase == "attack" and next_seat(view.active, view.seats) == self._seat
            return plays_next and (self._last_chance() or self._takes_two_catalysts())
        top = view.stack[-1]
        if top.kind == "attack" and self._has_fizzled(top):
            return False
        if self._is_friendly(top):
            return top.kind == "attack" and (self._can_help() or self._can_finish())
        if any(entry.kind in ("attack", "skill") for entry in view.stack) or self._is_one_shot(top):
            return self._can_answer([*self._ready, *self._hurried_skills()]) or self._can_ambush()
        if top.kind in ("ability", "aesyr"):
            at_hand = [*self._ready, *self._hurried_skills()]
            pressing = self._ready or self._is_threatened() or any(map(self._counters, at_hand))
            return bool(pressing) and self._can_answer(at_hand)
        # An incubation, an entry or a Defender can be dealt with later, unless it is to be prevented.
        if top.kind != "enter":
            return any(map(self._counters, self._ready))
        return any(
            self._counters(ability) or any(effect.do == "reverse" for effect in ability.effects)
            for ability in (*self._ready, *self._hurried_skills())
        )

    def _is_one_shot(self, entry: StackEntry) -> bool:
        return entry.kind == "aesyr" and ability_of(self._content, entry).when == "one_shot"

    def _has_fizzled(self, attack: StackEntry) -> bool:
        parties = {attack.origin, *attack.targets} - {AESYR}
        return not all(map(self._view.fighter, parties))

    def _is_friendly(self, entry: StackEntry) -> bool:
        return allied(entry.seat, self._seat)

    def _can_help(self) -> bool:
        """With a partner's attack, by something that is ready and changes a creature that is at stake."""
        stake = self._reach_of(self._view.stack[-1]) & reach.FIELD
        return any(
            reach.changed_by(each, self._seat) & stake for each in self._ready if not _counters_only(each)
        )

    def _can_finish(self) -> bool:
        """Whether a skill that is one Catalyst away would make a partner's direct attack win the game."""
        view, attack = self._view, self._view.stack[-1]
        attacker = view.fighter(attack.origin)
        if not attacker or attack.targets != (AESYR,):
            return False
        effects = (effect for ability in self._hurried_skills() for effect in ability.effects)
        boost = sum(effect.amount for effect in effects if effect.do == "attack" and effect.amount > 0)
        return 0 < view.sides[next_seat(self._seat, view.seats)].life - attacker.attack <= boost

    # What Catalysts could do

    def _added(self, verb: str) -> list[int]:
        return [each.amount for ability in self._ready for each in ability.effects if each.do == verb]

    def _catalysts(self) -> list[int]:
        """The largest first, with all that a ready ability could add."""
        values = [] if self._own.silenced else [*self._own.catalysts, *self._added("shard")]
        return sorted((value + sum(self._added("injection")) for value in values), reverse=True)

    def _within_reach(self, handle: int, counter: int, help: int = 0) -> bool:
        values = self._catalysts()
        return bool(values) and handle not in self._view.catalysed and 0 < counter <= values[0] + help

    def _can_catalyse(self) -> bool:
        return bool(self._catalysts()) and any(self._waits())

    def _waits(self) -> list[int]:
        """What each counter shows that could take a Catalyst."""
        counters = [(egg.card.handle, egg.counter) for egg in self._own.incubator]
        counters += [(charge.handle, charge.counter) for charge in self._own.skills]
        return [counter for handle, counter in counters if handle not in self._view.catalysed]

    def _hurried_skills(self) -> Iterator[Ability]:
        for handle, skill, counter, used in self._own.skills:
            if not used and self._within_reach(handle, counter):
                yield self._content.skills[skill].ability

    def _hurried_eggs(self) -> list[Egg]:
        if len(self._own.field) >= self._content.numbers.battlefield:
            return []
        enhancing = [*self._ready, *self._hurried_skills()]
        help = sum(each.amount for ability in enhancing for each in ability.effects if each.do == "enhance")
        return [egg for egg in self._own.incubator if self._within_reach(egg.card.handle, egg.counter, help)]

    def _takes_two_catalysts(self) -> bool:
        """A card takes one in each player's turn, so one now and one soon may end what one alone cannot."""
        values = self._catalysts()
        if len(values) < 2:
            return False
        return any(values[0] < counter - 1 <= values[0] + values[1] for counter in self._waits())

    def _can_ambush(self) -> bool:
        """Whether a creature that is brought in could take an attack, or bear on what is waiting."""
        eggs = self._hurried_eggs()
        if not eggs:
            return False
        if any(not egg.card.face for egg in eggs) or self._could_take_the_attack():
            return True
        faces = [self._content.creatures[egg.card.face].face(egg.awakened) for egg in eggs]
        aesyr = self._content.aesyr[self._own.aesyr].ability
        brought = [
            ability
            for ability in (*(each for face in faces for each in face.abilities), aesyr)
            if (ability.when == "revealed" or (ability.when == "passive" and ability is not aesyr))
            and (ability.manual or ability.cost or any(effect.aim != "self" for effect in ability.effects))
        ]
        return self._can_answer(brought) or self._numbers_count()

    def _could_take_the_attack(self) -> bool:
        """A lower attack will have a window of its own."""
        top = self._view.stack[-1]
        if top.kind != "attack" or not reach.open_to_ambush(self._view, top):
            return False
        return bool(self._own.tokens or self._added("reconstruct"))

    def _numbers_count(self) -> bool:
        """Whether one more creature, or one fewer Catalyst, would change how what is waiting turns out."""
        content, view, stake = self._content, self._view, self._stake()
        waiting = [ability_of(content, entry) for entry in self._at_stake() if entry.kind in _ABILITIES]
        passives = [
            ability
            for seat in range(len(view.sides))
            for ability in reach.in_play(content, view, seat)
            if ability.when == "passive" and reach.changed_by(ability, seat) & stake
        ]
        counts = {count for ability in (*waiting, *passives) for count in reach.counts_of(ability)}
        aims = {effect.aim for ability in waiting for effect in ability.effects}
        return not (counts.isdisjoint(_HEADCOUNTS) and aims.isdisjoint(GROUPS))

    # With something on the stack

    def _at_stake(self) -> list[StackEntry]:
        """The others' lower entries will each have a window. The seat's own will not."""
        *below, top = self._view.stack
        return [top, *(entry for entry in below if entry.seat == self._seat)]

    def _reach_of(self, entry: StackEntry) -> frozenset[str]:
        if entry.kind == "attack":
            direct = entry.targets == (AESYR,) and entry.seat != self._seat
            if direct and reach.is_blocked(self._view, entry):
                return reach.FIELD | {reach.LIFE}
            return frozenset((reach.creatures(entry.seat), reach.LIFE)) if direct else reach.FIELD
        if entry.kind == "enter":
            # It may turn out to have Silence.
            return reach.FIELD | {reach.counters(0), reach.counters(1)}
        if entry.kind in ("incubate", "defend"):
            return reach.FIELD | {reach.counters(entry.seat)}
        ability = ability_of(self._content, entry)
        # The enemy's creature can be dealt with just as well when it attacks.
        arms = all(each.do in _ARMING and each.amount > 0 and not each.per for each in ability.effects)
        if arms and not ability.manual and not self._is_friendly(entry):
            return frozenset()
        return reach.of_effects(ability, entry.seat)

    def _stake(self) -> frozenset[str]:
        touched = frozenset().union(*map(self._reach_of, self._at_stake()))
        return reach.with_knock_ons(self._content, self._view, touched)

    def _is_threatened(self) -> bool:
        """Whether what is waiting could harm the seat, so that it may be worth a Catalyst to answer."""
        stake = self._stake()
        exposed = {reach.creatures(self._seat), reach.counters(self._seat)}
        return bool(stake & exposed) or (reach.LIFE in stake and self._life_in_doubt())

    def _can_answer(self, abilities: list[Ability]) -> bool:
        stake = self._stake()
        # Silence or Reverse would take away what a Catalyst can do now.
        if reach.counters(self._seat) in stake and self._can_catalyse():
            return True
        return any(self._counters(ability) or self._touched_by(ability) & stake for ability in abilities)

    def _counters(self, ability: Ability) -> bool:
        kind = self._view.stack[-1].kind
        aims = (effect.aim for effect in ability.effects if effect.do == "counter")
        return ability.manual or any(kind in STACK_KINDS.get(aim, (kind,)) for aim in aims)

    def _touched_by(self, ability: Ability) -> frozenset[str]:
        touched = reach.with_knock_ons(self._content, self._view, reach.of_ability(ability, self._seat))
        verbs = {(effect.do, effect.aim) for effect in ability.effects}
        if verbs == {("gain_life", "you")} and touched == {reach.LIFE} and not self._life_in_doubt():
            return frozenset()
        return frozenset() if all(verb == "counter" for verb, _ in verbs) else touched

    def _life_in_doubt(self) -> bool:
        """Life can as well be gained afterwards, by a player who is sure to have some left."""
        loss = int(not self._own.deck)
        for entry in self._at_stake():
            if entry.kind == "attack":
                attacker = self._view.fighter(entry.origin)
                loss += attacker.attack if attacker and entry.targets == (AESYR,) else 0
            elif reach.LIFE in (touched := self._reach_of(entry)):
                if touched == reach.EVERYTHING:
                    return True
                loss += sum(abs(effect.amount) for effect in ability_of(self._content, entry).effects)
        return loss >= self._own.life

    # As the turn before the seat's own ends

    def _last_chance(self) -> bool:
        """A skill that is used now starts to recharge a turn sooner."""
        urgent = [*self._skills, *(ability for ability in self._one_shot if not self._can_wait(ability))]
        return any(map(self._lasts, urgent))

    def _lasts(self, ability: Ability) -> bool:
        fleeting = all(effect.until_end_of_turn and effect.amount > 0 for effect in ability.effects)
        if fleeting and not (ability.manual or ability.cost):
            return False
        return not reach.does_nothing(self._content, self._view, self._seat, ability)

    def _can_wait(self, ability: Ability) -> bool:
        hatching = sum(egg.counter <= 1 for egg in self._own.incubator)
        return (
            len(self._own.field) + hatching < self._content.numbers.battlefield
            and not (ability.manual or ability.cost or ability.condition)
            and all(effect.do in _UNHURRIED for effect in ability.effects)
        )
