"""The shipped cards: the rulebook's few facts, and the shape of the stand-in set."""

import attrs
import pytest
from tabletop.games.feralis import text
from tabletop.games.feralis.content import ICONS

from tabletop.api import Source

from .fixture import SHIPPED, SOURCES
from .harness import US, position

CREATURES = SHIPPED.creatures
NAMED = (
    "wispering_gilmora",
    "elusive_gilmora",
    "young_marall",
    "deserter_marall",
    "marall_assassin",
    "veteran_valkun",
)


def test_the_rulebooks_fight_comes_out_as_printed():
    cards = {"elusive": CREATURES["elusive_gilmora"], "young": CREATURES["young_marall"]}
    play = position(cards, field="elusive", them={"field": "young"}).attack("elusive", "young")
    [fight] = play.events("fought")
    assert (fight["first"], fight["dealt"], fight["taken"], play["young"].constitution) == (1, 1, 3, 1)
    assert play.eggs(US).startswith("elusive+")


def test_the_rulebooks_other_facts_hold():
    elusive, assassin = CREATURES["elusive_gilmora"].call, CREATURES["marall_assassin"]
    assert (elusive.attack, elusive.attack_type) == (3, "physical")
    assert CREATURES["deserter_marall"].awakening.time == 3
    assert max(assassin.call.time, assassin.awakening.time) >= 3
    less, more = SHIPPED.skills["vital_transfusion"].ability.effects
    assert (less.do, less.aim) == (more.do, more.aim) == ("constitution", "creature")
    assert less.amount < 0 < more.amount


@pytest.mark.parametrize("breed", ["skreel", "marall", "valkun", "gilmora"])
def test_each_breed_has_20_cards_in_12_designs_or_more(breed):
    copies = [design.copies for design in CREATURES.values() if design.breed == breed]
    assert sum(copies) == 20
    assert len(copies) >= 12


def test_the_rest_of_the_box():
    assert len(SHIPPED.breeds) == len(SHIPPED.aesyr) == len(SHIPPED.decks) == 4
    assert {aesyr.ability.when for aesyr in SHIPPED.aesyr.values()} >= {"one_shot", "passive"}
    assert sum(skill.copies for skill in SHIPPED.skills.values()) == 30
    assert len(SHIPPED.skills) >= 15


def test_every_keyword_and_icon_is_used():
    abilities = [ability for _, ability in SHIPPED.abilities()]
    assert (len(ICONS), len(text.KEYWORDS)) == (7, 13)
    assert {ability.when for path, ability in SHIPPED.abilities() if path[0] == "creatures"} == set(ICONS)
    assert {effect.do for a in abilities for effect in a.effects} >= {*text.KEYWORDS, "expel", "change_breed"}


def not_ours(sources, path=()):
    if not sources.parts and sources.own != Source.STAND_IN:
        yield ".".join(path)
    for key, part in sources.parts.items():
        yield from not_ours(part, (*path, key))


def test_only_the_rulebooks_names_and_numbers_are_marked_as_its_own():
    assert set(not_ours(SOURCES)) == {
        *(f"numbers.{name}" for name in attrs.asdict(SHIPPED.numbers)),
        *(f"breeds.{name}.name" for name in SHIPPED.breeds),
        *(f"creatures.{name}.{field}" for name in NAMED for field in ("name", "breed")),
        "creatures.elusive_gilmora.call.attack",
        "creatures.elusive_gilmora.call.attack_type",
        "creatures.deserter_marall.awakening.time",
        "skills.vital_transfusion.name",
    }
