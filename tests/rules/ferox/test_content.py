"""What the rulebook reveals is exact and credited to it. Everything else is marked as a stand-in."""

from collections import Counter

import pytest
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import Source, worded

from .fixture import SHIPPED, SOURCES

NUMBERS = {
    "film_crew_rage": 5,
    "natives_rage": 6,
    "deck_size": 60,
    "starting_deck": 10,
    "opening_hand": 2,
    "encounter_draft": 2,
    "opening_crew": 2,
    "hand_limit": 5,
    "item_slots": 3,
    "crew_dice": 3,
    "middle_encounters": 4,
}
COSTS = {
    "jimmy_rig": 3,
    "fight": 3,
    "camera_flash": 3,
    "hatchet": 2,
    "blowguns": 6,
    "onslaught": 5,
    "equality": 4,
}
TRIBAL_COSTS = {"equality": 2, "earn_their_trust": 2}
TRIBAL_CARDS = {
    "red": {"play_with_your_food", "make_them_die_slowly", "moxweti_warlord"},
    "yellow": {"reverse_engineering", "barrier", "jumtxe_machinist"},
    "blue": {"ritual", "sacrifice", "kaypalo_shaman"},
    "green": {"earn_their_trust", "equality", "tukhua_elder"},
}
FEES = {
    "first_aid_kit": 2,
    "kiddie_cocaine": 2,
    "jumtxe_machinist": 1,
    "kaypalo_shaman": 4,
    "beat_em_to_death": 1,
}
# The rulebook names these attacks but never says how many take part.
UNDESCRIBED = {"brawl", "charge", "engage", "assault", "total_war"}


def from_the_rulebook(section, field):
    """The entries whose value for a field is credited to the rulebook. All others must be stand-ins."""
    entries = getattr(SHIPPED, section)
    sources = {name: SOURCES.of(section, name, field) for name in entries}
    assert set(sources.values()) <= {Source.RULEBOOK, Source.STAND_IN}
    return {name: getattr(entries[name], field) for name in entries if sources[name] == Source.RULEBOOK}


@pytest.mark.parametrize(
    ("section", "field", "revealed"),
    [
        ("cards", "cost", COSTS),
        ("cards", "tribal_cost", TRIBAL_COSTS),
        ("crew", "dice", {"guide": 3, "drug_runner": 3, "pilot": 2}),
        ("tribes", "dice", {"green": 3}),
        ("tribes", "name", {"red": "Moxweti", "yellow": "Jumtxe", "blue": "Kaypálo", "green": "Tukhua"}),
        ("encounters", "name", {"crash_site": "Crash Site", "rescue_point": "Rescue Point"}),
        ("encounters", "place", {"crash_site": "first", "rescue_point": "last"}),
    ],
)
def test_revealed_values_are_exact_and_the_rest_are_stand_ins(section, field, revealed):
    assert from_the_rulebook(section, field) == revealed


@pytest.mark.parametrize(
    ("section", "fields"),
    [
        ("cards", "copies starter mild_name glyph"),
        ("crew", "hp glyph color"),
        ("tribes", "warriors die glyph color"),
        ("encounters", "skulls text glyph color"),
    ],
)
def test_what_the_rulebook_never_prints_is_all_stand_in(section, fields):
    assert [field for field in fields.split() if from_the_rulebook(section, field)] == []


def test_the_games_numbers():
    sources = SOURCES.within("numbers")
    assert {name: getattr(SHIPPED.numbers, name) for name in NUMBERS} == NUMBERS
    assert sources == dict.fromkeys(sources, Source.STAND_IN) | dict.fromkeys(NUMBERS, Source.RULEBOOK)


def test_every_name_and_all_but_five_effects_are_the_rulebooks():
    assert from_the_rulebook("cards", "name").keys() == SHIPPED.cards.keys()
    for field in ("effect", "amount", "text"):
        assert SHIPPED.cards.keys() - from_the_rulebook("cards", field).keys() == UNDESCRIBED
    assert len(from_the_rulebook("crew", "ability")) == 6


def test_fees_and_tribal_cards():
    assert {face: fee for face, fee in from_the_rulebook("cards", "fee").items() if fee} == FEES
    tribal = {face: tribe for face, tribe in from_the_rulebook("cards", "tribe").items() if tribe}
    assert tribal == {face: tribe for tribe, faces in TRIBAL_CARDS.items() for face in faces}
    assert [face for face in tribal if SHIPPED.cards[face].tribal_cost >= SHIPPED.cards[face].cost] == []


def test_101_designs_make_two_decks_of_sixty():
    for seat, attacks in ((CREW, 10), (NATIVES, 7)):
        kinds = Counter(SHIPPED.cards[face].kind for face in set(SHIPPED.decks[seat]))
        assert kinds == {"action": 22, "attack": attacks, "item": 10, "response": 10}
        assert (len(SHIPPED.decks[seat]), len(SHIPPED.starter_deck(seat))) == (60, 10)


def test_stand_ins_respect_the_list_of_components():
    tribes = SHIPPED.tribes.values()
    assert (sum(tribe.warriors for tribe in tribes), sum(tribe.dice for tribe in tribes)) == (48, 8)
    assert all({"hit", "flee"} <= set(tribe.die) for tribe in tribes)
    assert set(SHIPPED.numbers.crew_die) == {"kill", "injury", "miss"}
    assert {name for name, member in SHIPPED.crew.items() if member.dice >= 3} == {"guide", "drug_runner"}
    places = Counter(encounter.place for encounter in SHIPPED.encounters.values())
    assert places == {"first": 1, "middle": 4, "last": 1, "scenario": 8}


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        pytest.param("crew", "injury kill", id="the Guide's Fight and the Drug Runner's Hatchet"),
        pytest.param("crew", "miss injury", id="the Pilot's Pistol"),
        pytest.param("yellow", "miss flee", id="Blowguns in the example turns"),
    ],
)
def test_every_roll_in_the_rulebooks_examples_can_happen(die, faces):
    assert set(faces.split()) <= set(SHIPPED.numbers.crew_die if die == "crew" else SHIPPED.tribes[die].die)


def test_the_tribes_can_field_the_warriors_and_dice_of_the_example_turns():
    for name, (warriors, dice) in {"red": (1, 0), "yellow": (2, 1), "blue": (1, 1), "green": (4, 3)}.items():
        assert SHIPPED.tribes[name].warriors >= warriors and SHIPPED.tribes[name].dice >= dice


def test_every_number_that_a_text_names_is_filled_in():
    designs = [*SHIPPED.cards.values(), *SHIPPED.crew.values()]
    assert [design.name for design in designs if "{" in worded(design, design.short + design.text)] == []
