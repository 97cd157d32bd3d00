"""An ability, as data: when it works, what it costs, and what it does to what."""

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

# For each verb: its target when none is given, and the targets that it may have.
TARGETS: Final[dict[str, tuple[Target, tuple[str, ...]]]] = {
    **dict.fromkeys(("damage", "destroy", "expel", "fierce"), ("enemy", CREATURES)),
    **dict.fromkeys(("heal", "change_breed", "evolve", *STATS, *TRAITS), ("self", CREATURES)),
    "sacrifice": ("ally", ("self", "same", "ally", "other_ally", "all_allies", "other_allies")),
    **dict.fromkeys(("gain_life", "draw", "search", "injection", "shard", "reconstruct"), ("you", PLAYERS)),
    **dict.fromkeys(("lose_life", "discard", *LOCKS), ("opponent", PLAYERS)),
    "enhance": ("incubating", ("incubating",)),
    "reverse": ("enemy_incubating", ("enemy_incubating",)),
    **dict.fromkeys(("recover", "resurrect"), ("graveyard", PILES)),
    "counter": ("skill", STACK),
}


@attrs.frozen(kw_only=True)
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

    @property
    def aim(self) -> Target:
        return self.target or TARGETS[self.do][0]

    @property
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


@attrs.frozen(kw_only=True)
class Ability:
    when: When = "played"
    cost: Cost | None = None
    condition: Condition | None = None
    effects: tuple[Effect, ...] = attrs.field(default=(), validator=max_len(6))
    # Replaces the generated wording.
    text: str = ""
    # It does not fit these effects: play stops, and its owner applies it by hand.
    manual: bool = False

    def faults(self, allowed: tuple[str, ...], on_creature: bool) -> Iterator[tuple[tuple[str, ...], str]]:
        """What is wrong with it, each with the path below it."""
        if self.when not in allowed:
            yield ("when",), f"here, 'when' must be one of: {', '.join(allowed)}."
        if self.manual and not self.text:
            yield ("manual",), "a manual ability needs its 'text', to show the player."
        if self.manual == bool(self.effects):
            yield ("effects",), "give either one or more effects, or 'manual: true'."
        if self.cost and (self.when == "passive" or (self.cost.do == "sacrifice_self" and not on_creature)):
            yield ("cost",), "this ability can never pay that cost."
        if self.condition and self.condition.at_least is None and self.condition.at_most is None:
            yield ("condition",), "give 'at_least' or 'at_most'."
        for place, effect in enumerate(self.effects):
            if fault := self._effect_fault(place, effect, on_creature):
                yield ("effects", str(place)), fault

    def _effect_fault(self, place: int, effect: Effect, on_creature: bool) -> str:
        aims = TARGETS[effect.do][1]
        if effect.aim not in aims:
            return f"'{effect.do}' cannot target '{effect.aim}'. Choose from: {', '.join(aims)}."
        if effect.aim == "self" and not on_creature:
            return "only a creature can target 'self'. Give a target."
        if effect.aim == "same" and not (place and self.effects[place - 1].aim in CREATURES):
            return "'same' must follow an effect that targets a creature."
        if effect.amount < 0 and effect.do not in STATS:
            return f"the amount of '{effect.do}' cannot be negative."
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
