"""The shape of Feralis's YAML."""

import functools
from collections.abc import Iterator
from typing import Final, Literal

import attrs
from attrs.validators import deep_iterable, ge, max_len, min_len

from tabletop.api import fields

from .abilities import LOCKS, STATS, TRAITS, Ability

ICONS: Final = ("revealed", "passive", "perish", "rage", "killer", "direct_assault", "healer")
# Counters are six-sided dice.
LONGEST_TIME: Final = 6
RANDOM_DECK: Final = "random"
# Besides the verbs, the kinds of passive in `Content.bearers`: all, and those that lower Constitution.
ANY: Final = "any"
WITHERING: Final = "withering"

Rarity = Literal["common", "uncommon", "rare", "legendary"]


@attrs.frozen(kw_only=True)
class Numbers:
    life: int = fields.number(1, 99)
    opening_hand: int = fields.number(1, 10)
    mulligan: int = fields.number(0, 10)
    hand_limit: int = fields.number(1, 10)
    # The table has room for no more of these.
    incubator_slots: int = fields.number(1, 4)
    battlefield: int = fields.number(1, 7)
    defender_tokens: int = fields.number(0, 4)
    deck_size: int = fields.number(1, 60)
    sideboard: int = fields.number(0, 15)
    copies: int = fields.number(1, 60)
    breeds: int = fields.number(1, 10)
    uncommon: int = fields.number(0, 60)
    rare: int = fields.number(0, 60)
    legendary: int = fields.number(0, 60)


@attrs.frozen(kw_only=True)
class HouseRules:
    team_life: int = fields.number(1, 99)
    head_start: tuple[int, ...] = attrs.field(validator=deep_iterable(ge(1), max_len(3)))
    team_head_start: tuple[int, ...] = attrs.field(validator=deep_iterable(ge(1), max_len(3)))


@attrs.frozen(kw_only=True, slots=False)
class Face:
    """One side of a creature card."""

    time: int = fields.number(0, LONGEST_TIME)
    attack: int = fields.number(0, 30)
    speed: int = fields.number(0, 30)
    constitution: int = fields.number(1, 30)
    attack_type: Literal["physical", "corrupted", "shadow", "both"] = "physical"
    body: Literal["physical", "corrupted", "shadow"] = "physical"
    abilities: tuple[Ability, ...] = attrs.field(default=(), validator=max_len(4))

    @functools.cached_property
    def passives(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.when == "passive")


@attrs.frozen(kw_only=True)
class Design:
    name: str
    breed: str
    rarity: Rarity = "common"
    # In the box. A deck is held only to the limit in `numbers`.
    copies: int = fields.number(0, 60, 1)
    glyph: str = "paw"
    call: Face
    awakening: Face

    def face(self, awakened: bool) -> Face:
        return self.awakening if awakened else self.call


@attrs.frozen(kw_only=True)
class Family:
    """A breed, or a type of Divine Skill."""

    name: str
    glyph: str = "paw"
    color: str = fields.color("#7a6aa8")
    style: str = ""


@attrs.frozen(kw_only=True)
class Aesyr:
    name: str
    glyph: str = "flare"
    color: str = fields.color("#7a6aa8")
    catalysts: tuple[int, ...] = attrs.field(validator=deep_iterable(ge(1), max_len(8)))
    # The type of each Divine Skill that it may take, and the most that their times may add up to.
    symbols: tuple[str, ...] = attrs.field(validator=max_len(5))
    budget: int = fields.number(0, 30)
    ability: Ability


@attrs.frozen(kw_only=True)
class Skill:
    name: str
    type: str
    time: int = fields.number(1, LONGEST_TIME)
    copies: int = fields.number(1, 10, 1)
    glyph: str = "creation"
    ability: Ability


@attrs.frozen(kw_only=True)
class Starter:
    name: str
    aesyr: str
    skills: tuple[str, ...] = ()
    main: dict[str, int]
    side: dict[str, int] = attrs.Factory(dict)


@attrs.frozen(kw_only=True, slots=False)
class Content:
    numbers: Numbers
    house_rules: HouseRules
    breeds: dict[str, Family]
    skill_types: dict[str, Family]
    creatures: dict[str, Design] = attrs.field(validator=min_len(1))
    aesyr: dict[str, Aesyr] = attrs.field(validator=min_len(1))
    skills: dict[str, Skill]
    decks: dict[str, Starter] = attrs.field(validator=min_len(1))

    def full_life(self, seats: int) -> int:
        """What a player or a team starts on, and never rises above."""
        return self.numbers.life if seats == 2 else self.house_rules.team_life

    def abilities(self) -> Iterator[tuple[tuple[str, ...], Ability]]:
        """Every ability, with its place in the content."""
        for name, design in self.creatures.items():
            for side, face in (("call", design.call), ("awakening", design.awakening)):
                for place, ability in enumerate(face.abilities):
                    yield ("creatures", name, side, "abilities", str(place)), ability
        for name, aesyr in self.aesyr.items():
            yield ("aesyr", name, "ability"), aesyr.ability
        for name, skill in self.skills.items():
            yield ("skills", name, "ability"), skill.ability

    @functools.cached_property
    def bearers(self) -> dict[str, frozenset[str]]:
        """For each verb, the creatures and Aesyr that have it as a passive, so play can skip the rest."""
        found: dict[str, set[str]] = {kind: set() for kind in (*STATS, *TRAITS, *LOCKS, ANY, WITHERING)}
        for path, ability in self.abilities():
            for effect in ability.effects if ability.when == "passive" else ():
                found[effect.do].add(path[1])
                found[ANY].add(path[1])
                if effect.do == "constitution" and effect.amount < 0:
                    found[WITHERING].add(path[1])
        return {kind: frozenset(names) for kind, names in found.items()}
