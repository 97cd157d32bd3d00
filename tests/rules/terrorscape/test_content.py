"""The shipped counts and maps, written out a second time, and the source that each value claims."""

from collections import Counter

import pytest
from tabletop.games.terrorscape.board import ends, link
from tabletop.games.terrorscape.words import item_terms

from tabletop.api import Source

from .harness import SHIPPED, SOURCES, rules_for

DECKS = {
    "butcher": (5, "pursue:3 sense:2 barricade:3 chainsaw:2 madness:1 stay:1", "brutal_rage"),
    "spectre": (2, "pursue:2 sense:3 scream:2 whizz:2 vanish:2 trail:1", "life_drain"),
    "murderer": (4, "pursue:4 sense:1 stalk:3 deduction:2 notice:1 lurk:1", "death_blossom"),
    "werewolf": (
        6,
        "pursue:4 sense:2 howl:2 savage_bite:2 blood_hunt:1 territorial_awareness:1",
        "hyper_hearing",
    ),
    "huntress": (
        3,
        "pursue:3 sense:2 tracking:3 hunting_instinct:2 axe_throw:1 bated_breath:1",
        "traps_reset",
    ),
}
COSTS = (
    "chainsaw:2 madness:2 stay:4 brutal_rage:1 vanish:1 trail:1 deduction:1 notice:1 lurk:1 death_blossom:2 "
    "howl:2 hyper_hearing:3 tracking:1 hunting_instinct:1 axe_throw:1 bated_breath:2 traps_reset:3"
)
LINKS = {
    "mansion": {
        "doors": "B1-B2 B2-B3 B3-B4 B1-R1 B2-R1 B2-B5 R1-R2 R1-R3 R2-R3 R2-R5 R2-G1 R3-B5 R4-B5 R4-R5 R5-G4 "
        "G3-G4 B4-G5",
        "paths": "G1-G2 G2-G3 G3-G5",
        "passages": "B1-G2 B5-G5",
        "killer_passages": "",
    },
    "cabin": {
        "doors": "G3-G4 G2-G4 G4-G5 G5-B5 R3-R5 R3-R4 R3-B4 R2-R3 R2-G1 R1-G1 R1-R2 R2-B1 B2-B3",
        "paths": "G3-G5 G2-G3 G1-G2 B4-B5 B3-B4 B1-B4 B1-B3",
        "passages": "R5-B2 G3-B1",
        "killer_passages": "R5-G2",
    },
}
FEATURES = {
    "mansion": "R1:main_exit R2:search R4:book B1:radio B4:search G2:spiral G3:hammer G4:search "
    "G5:hidden_exit",
    "cabin": "R1:main_exit R3:search R4:suitcase R5:book B2:search B3:radio B4:spiral B5:hidden_exit "
    "G3:hammer G4:search",
}
# Every value that the expansion sheet vouches for lies under one of these.
ON_THE_SHEET = """
    numbers.steps traps.skull traps.bear traps.net survivors.william.name
    items.silver_dagger.name items.silver_dagger.treasure items.silver_bullets items.revolver.name
    items.firecracker.name skills.scream.name skills.hyper_hearing.name skills.hyper_hearing.fast
    skills.tracking.name skills.tracking.fast skills.traps_reset.name skills.traps_reset.special
    killers.werewolf.name killers.werewolf.treasure killers.huntress.name killers.huntress.traps
    killers.spectre.name maps.cabin.name maps.cabin.killer_passages maps.cabin.rooms.R4.name
    maps.cabin.rooms.R5.name maps.cabin.rooms.G2.name maps.cabin.rooms.R4.features
    maps.cabin.rooms.R5.features maps.cabin.rooms.B4.features maps.cabin.rooms.B5.features
    maps.cabin.rooms.G3.features
"""
OUR_DRAWING = {"glyph", "color", "at", "indoors", "walls", "water"}


def counts(text):
    return {name: int(count) for name, count in (word.split(":") for word in text.split())}


def leaves(sources=SOURCES, path=()):
    if not sources.parts:
        yield path, sources.own
    for key, part in sources.parts.items():
        yield from leaves(part, (*path, key))


@pytest.mark.parametrize("killer", SHIPPED.killers)
def test_a_killer_has_twelve_cards_and_one_locked_away(killer):
    monster, (strength, deck, locked) = SHIPPED.killers[killer], DECKS[killer]
    assert (monster.strength, monster.deck, len(monster.levels)) == (strength, counts(deck), 5)
    assert monster.cards(5)[12:] == [locked]


def test_the_costs():
    assert {face: skill.cost for face, skill in SHIPPED.skills.items() if skill.cost} == counts(COSTS)


def test_the_item_decks():
    assert Counter(SHIPPED.item_deck("search")) == counts(
        "key:5 toolbox:2 hatchet:1 whiskey:1 herbs:1 lime:1"
    )
    assert Counter(SHIPPED.item_deck("discover")) == counts(
        "key:2 toolbox:2 hatchet:3 whiskey:3 herbs:3 lime:1 ammo:3 revolver:2 adrenaline:3 tranquilizer:3 "
        "shortsword:1 longsword:1 amulet:1 firecracker:1 flashlight:1 secret_map:1 trap_parts:1"
    )
    assert {face for face, item in SHIPPED.items.items() if item.noisy} == {
        "key",
        "toolbox",
        "longsword",
        "amulet",
    }


def test_the_cards_add_up_to_the_two_boxes():
    copies = Counter()
    for design in rules_for().card_designs():
        copies[design.kind] += design.copies
    assert copies == {"skill": 39 + 26, "item": 45 + 4, "survivor": 5, "killer": 5, "trap": 4}


def test_no_card_text_has_a_blank_left_in_it():
    assert not [design.id for design in rules_for().card_designs() if "{" in design.text]


def test_an_items_terms_say_how_it_is_used():
    assert (
        item_terms(SHIPPED.items["toolbox"])
        == "Takes the main action. Discarded after use. Drawing it makes noise."
    )
    assert item_terms(SHIPPED.items["shortsword"]) == "Kept after use."


def test_the_die_and_the_traps():
    assert SHIPPED.numbers.die == (0, 0, 1, 1, 1, 3)
    assert Counter(SHIPPED.all_traps()) == {"skull": 1, "bear": 1, "net": 2}


@pytest.mark.parametrize("name", SHIPPED.maps)
def test_a_maps_rooms_and_links(name):
    plan, board = SHIPPED.maps[name], SHIPPED.board(name)
    assert set(plan.rooms) == {f"{zone}{number}" for zone in "RBG" for number in range(1, 6)}
    assert sum(map(len, board.adjoining.values())) == 2 * 20
    for kind, links in LINKS[name].items():
        assert {link(*ends(each)) for each in getattr(plan, kind)} == {
            link(*ends(each)) for each in links.split()
        }
    features = {f"{room}:{feature}" for room, each in plan.rooms.items() for feature in each.features}
    assert features == set(FEATURES[name].split())


def test_only_what_the_sheet_says_is_credited_to_the_rulebook():
    entries = [tuple(entry.split(".")) for entry in ON_THE_SHEET.split()]
    credited = [path for path, source in leaves() if source == Source.RULEBOOK]
    assert not [path for path in credited if not any(path[: len(entry)] == entry for entry in entries)]
    assert not [entry for entry in entries if not any(path[: len(entry)] == entry for path in credited)]
    assert SOURCES.of("items", "silver_bullets", "reusable") == Source.COMMUNITY


def test_the_drawing_is_ours_and_all_the_rest_is_second_hand():
    for path, source in leaves():
        allowed = {Source.STAND_IN} if OUR_DRAWING & {*path} else {Source.RULEBOOK, Source.COMMUNITY}
        assert source in allowed, path
