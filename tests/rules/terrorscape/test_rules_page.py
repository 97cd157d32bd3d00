"""The rules page, and the reference for variant authors."""

import re
from pathlib import Path
from typing import get_args

import attrs
import pytest
from tabletop.games.terrorscape import board
from tabletop.games.terrorscape import content as shapes
from tabletop.games.terrorscape.rules_page import rules_page

from tabletop.api import markdown_text
from tabletop.catalog import find_game

FOLDER = find_game("terrorscape")
SHIPPED = FOLDER.load(None)
CONTENT = SHIPPED.value
PAGE = rules_page(CONTENT, SHIPPED.sources)
REFERENCE = (Path(__file__).parents[3] / "docs/designers/terrorscape-content.md").read_text(encoding="utf-8")


@pytest.fixture
def page_for(tmp_path):
    def page(variant):
        (tmp_path / "variant.yaml").write_text(f"game: terrorscape\n{variant}", encoding="utf-8")
        loaded = FOLDER.load(tmp_path)
        return rules_page(loaded.value, loaded.sources)

    return page


def rows(page, start):
    lines = [line for line in page.splitlines() if line.startswith(f"| {start}")]
    return [line[2:-2].split(" | ") for line in lines]


def section(page, heading):
    return re.sub(r" \{#[\w-]+\}", "", page).partition(f"# {heading}\n")[2].partition("\n#")[0]


def test_it_owns_up_to_what_is_second_hand():
    prose = " ".join(PAGE.split())
    for words in ("unofficial", "no official base rulebook", "digest", "Jeffrey CCH", "ICE Makes"):
        assert words in prose
    assert "warning triangle is the noise token" in prose


def test_every_card_has_a_row():
    for cards in (CONTENT.items, CONTENT.skills, CONTENT.traps):
        assert all(rows(PAGE, markdown_text(card.name)) for card in cards.values())
    assert all(rows(PAGE, character.full_name) for character in CONTENT.survivors.values())


def test_every_killer_has_its_levels_and_its_whole_deck():
    for monster in CONTENT.killers.values():
        own = section(PAGE, monster.name)
        assert all(rows(own, f"{level} |") for level in range(1, len(monster.levels) + 1))
        assert all(rows(own, markdown_text(CONTENT.skills[face].name)) for face in monster.cards(5))


def test_every_room_has_a_row_with_its_links():
    for plan in CONTENT.maps.values():
        assert all(rows(section(PAGE, f"Map: {plan.name}"), f"{code} ") for code in plan.rooms)
    cabin = section(PAGE, "Map: The Cabin")
    assert rows(cabin, "B4 Bonfire Area")[0][1:] == ["spiral", "R3§", "B1, B3, B5§"]
    assert "The Killer's Passage: R5\\-G2." in cabin


def test_no_blank_is_left_unfilled():
    assert not re.search(r"\$|\{(?!#)", PAGE)


def test_second_hand_values_are_marked_and_the_sheets_are_not():
    assert rows(PAGE, "Skull Trap") == [["Skull Trap", "1", "Its victim gains 2 fear."]]
    [[name, copies, cost, effect]] = rows(PAGE, "Hyper\\-hearing")
    assert (name, copies, cost, effect[-1]) == ("Hyper\\-hearing", "1, from level 2§", "3§", ".")
    assert "Go up to 2 steps |" in PAGE
    assert "Your hand holds 5 cards§" in PAGE


def test_each_path_in_the_table_of_disagreements_leads_to_a_value():
    paths = re.findall(r"`(.*?)`", section(PAGE, "Where the sources disagree"))
    assert paths
    for path in paths:
        found = CONTENT
        for key in path.split("."):
            found = found[key] if isinstance(found, dict) else getattr(found, key)


def test_a_variants_numbers_have_their_own_mark(page_for):
    page = page_for(
        "numbers: {steps: 1, dice: 1, die: [0, 9], unblocking_is_noisy: true}\n"
        "items: {longsword: {defence: 2}}\n"
        "killers: {spectre: {strength: 3, deck: {whizz: 4}}}\n"
    )
    for words in ("up to 1 step‡", "rolls 1 die‡", "are 0, 9‡", "That makes noise‡", "strength 3‡"):
        assert words in page
    assert rows(page, "Longsword§")[0][2].startswith("Add 2 to a defence. The killer then draws 1 card.‡")
    assert rows(page, "Whizz")[0][1] == "4‡"


@pytest.mark.parametrize(
    "change",
    [
        "items: {lime: {name: X}}",
        "items: {lime: {text: X}}",
        "traps: {net: {name: X}}",
        "traps: {net: {text: X}}",
        "survivors: {anna: {full_name: X}}",
        "survivors: {anna: {role: X}}",
        "survivors: {anna: {text: X}}",
        "skills: {howl: {name: X}}",
        "skills: {howl: {fast: {text: X}}}",
        "killers: {butcher: {levels: [{short: X}]}}",
        "maps: {cabin: {rooms: {R1: {name: X}}}}",
    ],
)
def test_a_variants_text_is_marked_and_cannot_add_markup(page_for, change):
    page = page_for(change.replace("X", '"<b>A|B</b>\\n# [x](y) $steps"'))
    assert markdown_text("<b>A|B</b> # [x](y) $steps") + "‡" in page
    assert "<b>" not in page


def test_names_in_headings_and_other_cards_rows_cannot_add_markup(page_for):
    page = page_for(
        "killers: {butcher: {name: <b>}}\nmaps: {cabin: {name: <b>}}\nsurvivors: {marco: {name: <b>}}"
    )
    assert page.count(markdown_text("<b>")) == 3
    assert "<b>" not in page


@pytest.mark.parametrize(
    ("removed", "gone"),
    [
        ("traps.skull, traps.bear, traps.net", "| Net Trap"),
        ("maps.cabin", "Map: The Cabin"),
        ("killers.werewolf, items.silver_dagger, items.silver_bullets", "Treasure boxes, when"),
        ("survivors.marco, items.med_kit", "Marco Carven"),
        ("items.key, items.amulet, items.secret_map", "| Key"),
        ("skills.howl, killers.werewolf.deck.howl", "| Howl"),
    ],
)
def test_it_renders_without_what_a_variant_removes(page_for, removed, gone):
    assert gone in PAGE
    assert gone not in page_for(f"remove: [{removed}]")


def test_cards_that_are_in_no_deck_are_still_listed(page_for):
    page = page_for("remove: [killers.butcher]\nitems: {lime: {search: 0, discover: 0}}")
    assert rows(section(page, "Skills in no deck"), "Barricade")
    assert rows(page, "Lime Powder")[0][1].startswith("none‡")
    assert "Skills in no deck" not in PAGE


def test_the_references_example_loads(page_for):
    [example] = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL)
    page = page_for(example.replace("game: terrorscape\n", ""))
    assert rows(page, "Crowbar‡")
    assert rows(section(page, "The Werewolf"), "Growl‡")


def test_the_reference_names_every_field_and_effect():
    entries = (shapes.Numbers, shapes.Item, shapes.Skill, shapes.Use, shapes.Monster, shapes.Level)
    entries += (shapes.Character, shapes.Trap, board.Map, board.Room)
    names = {field.name for entry in entries for field in attrs.fields(entry) if field.init}
    for choices in (shapes.ItemEffect, shapes.SkillEffect, shapes.Power, board.Feature):
        names.update(get_args(choices))
    assert names - set(re.findall(r"`(\w+)[`:]", REFERENCE)) == set()
