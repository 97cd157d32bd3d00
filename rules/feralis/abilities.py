"""An ability, as data: when it works, what it costs, and what it does to what."""

import functools
from collections.abc import Iterator
from typing import Final, Literal

import attrs
from attrs.validators import ge, le, max_len, optional

# The seven activation icons, an Aesyr's One-Shot, and a Divine Skill being played.
When = Literal[
    "revealed", "passive", "perish", "rage", "killer", "direct_assault", "healer", "one_shot", "played"
]
Verb = Literal[
    "damage", "heal", "attack", "speed", "constitution", "destroy", "sacrifice", "expel", "change_breed",
    "evolve", "fierce", "jumper", "crawling", "double_clash", "scavenger",
    "gain_life", "lose_life", "draw", "discard", "search",
    "injection", "shard", "reconstruct", "silence", "enchain",
    "enhance", "reverse", "recover", "resurrect", "counter",
]  # fmt: skip
Target = Literal[
    "self", "same", "creature", "ally", "other_ally", "enemy",
    "all_allies", "other_allies", "all_enemies", "all_creatures",
    "you", "opponent", "both", "incubating", "enemy_incubating", "graveyard", "abyss",
    "skill", "ability", "attack", "action", "anything",
]  # fmt: skip
Count = Literal[
    "allies", "other_allies", "enemies", "graveyard", "abyss", "hand", "incubator", "catalysts",
    "life", "enemy_life", "fought",
]  # fmt: skip

ONE_CREATURE: Final = ("creature", "ally", "other_ally", "enemy")
GROUPS: Final = ("all_allies", "other_allies", "all_enemies", "all_creatures")
CREATURES: Final = ("self", "same", *ONE_CREATURE, *GROUPS)
PLAYERS: Final = ("you", "opponent", "both")
INCUBATING: Final = ("incubating", "enemy_incubating")
PILES: Final = ("graveyard", "abyss")
STACK: Final = ("skill", "ability", "attack", "action", "anything")
# The targets that a player picks, as the ability goes on the stack.
CHOSEN: Final = frozenset((*ONE_CREATURE, *INCUBATING, *PILES, *STACK))

STATS: Final = ("attack", "speed", "constitution")
# Keywords that a creature has, as opposed to those that do something once.
TRAITS: Final = ("jumper", "crawling", "double_clash", "scavenger")
LOCKS: Final = ("silence", "enchain")
ON_LIFE: Final = ("gain_life", "lose_life")
WITH_AMOUNT: Final = (
    *STATS,
    *("damage", "heal", "gain_life", "lose_life", "draw", "discard", "search"),
    *("injection", "shard", "reconstruct", "enhance", "reverse"),
)
# A hand and an Incubator are counted whole, since their breeds are secret.
_COUNTED_BY_BREED: Final = ("allies", "other_allies", "enemies", "graveyard", "abyss")

# For each verb: its target when none is given, and the targets that it may have.
TARGETS: Final[dict[str, tuple[Target, tuple[str, ...]]]] = {
    **dict.fromkeys(("damage", "destroy", "expel"), ("enemy", CREATURES)),
    "fierce": ("creature", CREATURES),
    **dict.fromkeys(("heal", "change_breed", "evolve", *STATS, *TRAITS), ("self", CREATURES)),
    "sacrifice": ("ally", ("self", "same", "ally", "other_ally", "all_allies", "other_allies")),
    **dict.fromkeys(("gain_life", "draw", "search", "injection", "shard", "reconstruct"), ("you", PLAYERS)),
    **dict.fromkeys(("lose_life", "discard", *LOCKS), ("opponent", PLAYERS)),
    "enhance": ("incubating", ("incubating",)),
    "reverse": ("enemy_incubating", ("enemy_incubating",)),
    **dict.fromkeys(("recover", "resurrect"), ("graveyard", PILES)),
    "counter": ("skill", STACK),
}


# Without slots, here and in the content, a cached property costs no more than a field.
@attrs.frozen(kw_only=True, slots=False)
class Effect:
    do: Verb
    amount: int = attrs.field(default=1, validator=[ge(-20), le(20)])
    target: Target | None = None
    # Multiplies the amount.
    per: Count | None = None
    # Only this breed is counted by `per`, or else only this breed is targeted or searched for.
    breed: str | None = None
    # The breed that `change_breed` gives.
    into: str | None = None
    until_end_of_turn: bool = False

    @functools.cached_property
    def aim(self) -> Target:
        return self.target or TARGETS[self.do][0]

    @functools.cached_property
    def only_breed(self) -> str | None:
        return None if self.per else self.breed


@attrs.frozen(kw_only=True)
class Cost:
    """Paid by the ability's owner as it goes on the stack."""

    do: Literal["sacrifice", "sacrifice_self", "discard", "lose_life"]
    amount: int = attrs.field(default=1, validator=[ge(1), le(20)])


@attrs.frozen(kw_only=True)
class Condition:
    count: Count
    breed: str | None = None
    at_least: int | None = attrs.field(default=None, validator=optional(ge(0)))
    at_most: int | None = attrs.field(default=None, validator=optional(ge(0)))


@attrs.frozen(kw_only=True, slots=False)
class Ability:
    when: When = "played"
    cost: Cost | None = None
    condition: Condition | None = None
    effects: tuple[Effect, ...] = attrs.field(default=(), validator=max_len(6))
    # Replaces the generated wording.
    text: str = ""
    # It does not fit these effects: play stops, and its owner applies it by hand.
    manual: bool = False

    @functools.cached_property
    def first_pick(self) -> Effect | None:
        """The first effect whose target a player picks."""
        return next((effect for effect in self.effects if effect.aim in CHOSEN), None)

    @functools.cached_property
    def needs_a_pick(self) -> bool:
        """Whether it would do nothing at all without a target."""
        return bool(self.effects) and all(e.aim in CHOSEN or e.aim == "same" for e in self.effects)

    def faults(self, allowed: tuple[str, ...], on_creature: bool) -> Iterator[tuple[tuple[str, ...], str]]:
        """What is wrong with it, each with the path below it."""
        if self.when not in allowed:
            yield ("when",), f"here, 'when' must be one of: {', '.join(allowed)}."
        if self.manual and not self.text:
            yield ("manual",), "a manual ability needs its 'text', to show the player."
        if self.manual == bool(self.effects):
            yield ("effects",), "give either one or more effects, or 'manual: true'."
        present = on_creature and self.when != "perish"
        if self.cost and (self.when == "passive" or (self.cost.do == "sacrifice_self" and not present)):
            yield ("cost",), "this ability can never pay that cost."
        if self.condition and (fault := _condition_fault(self.condition, on_creature)):
            yield ("condition",), fault
        for place, effect in enumerate(self.effects):
            if fault := self._effect_fault(place, effect, on_creature) or _number_fault(effect, on_creature):
                yield ("effects", str(place)), fault

    def _effect_fault(self, place: int, effect: Effect, on_creature: bool) -> str:
        aims = TARGETS[effect.do][1]
        if effect.aim not in aims:
            return f"'{effect.do}' cannot target '{effect.aim}'. Choose from: {', '.join(aims)}."
        if effect.aim == "self" and not on_creature:
            return "only a creature can target 'self'. Give a target."
        if effect.aim == "same" and not (place and self.effects[place - 1].aim in CREATURES):
            return "'same' must follow an effect that targets a creature."
        if effect.aim == "self" and self.when == "perish":
            return "a creature that has perished is no longer there to target. Give another target."
        if effect.only_breed and effect.do != "search" and effect.aim not in (*ONE_CREATURE, *GROUPS, *PILES):
            return f"'breed' cannot narrow the target '{effect.aim}'."
        if (effect.do == "change_breed") != (effect.into is not None):
            return "'change_breed' needs 'into', and no other effect takes it."
        if effect.until_end_of_turn and (effect.do not in (*STATS, *TRAITS) or self.when == "passive"):
            return (
                "only a change of Attack, Speed or Constitution, or a keyword given, can end with the turn."
            )
        if self.when == "passive" and effect.do not in (*STATS, *TRAITS, *LOCKS):
            return f"a passive ability can only be: {', '.join((*STATS, *TRAITS, *LOCKS))}."
        if self.when == "passive" and effect.aim in ("same", *ONE_CREATURE):
            return "a passive ability cannot pick a target. Use 'self' or a group, such as 'all_allies'."
        return ""


def _number_fault(effect: Effect, on_creature: bool) -> str:
    if effect.do not in WITH_AMOUNT and (effect.amount != 1 or effect.per):
        return f"'{effect.do}' takes no 'amount' or 'per'."
    if effect.amount < 0 and effect.do not in STATS:
        return f"the amount of '{effect.do}' cannot be negative."
    if not effect.amount:
        return "an amount of 0 does nothing."
    return _count_fault(effect.per, effect.breed, on_creature) if effect.per else ""


def _condition_fault(condition: Condition, on_creature: bool) -> str:
    if not condition.at_least and condition.at_most is None:
        return "give 'at_least' (1 or more) or 'at_most'."
    if condition.at_most is not None and (condition.at_least or 0) > condition.at_most:
        return "'at_least' is more than 'at_most', so this can never hold."
    return _count_fault(condition.count, condition.breed, on_creature)


def _count_fault(count: Count, breed: str | None, on_creature: bool) -> str:
    if breed and count not in _COUNTED_BY_BREED:
        return f"only these can be counted by breed: {', '.join(_COUNTED_BY_BREED)}."
    return "only a creature can count 'fought'." if count == "fought" and not on_creature else ""
