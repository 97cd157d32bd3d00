"""Sources, variants and the rules page."""

import pytest
from tabletop.games.raiders.references import REMOVABLE

from tabletop.api import Source
from tabletop.bots.autoplay import seat_bots
from tabletop.content.problems import ContentError
from tabletop.engine.playout import play_out

from .harness import SETUP, SHIPPED, SOURCES, rules_for


@pytest.fixture
def variant(tmp_path):
    def load(text):
        (tmp_path / "variant.yaml").write_text("game: raiders", encoding="utf-8")
        (tmp_path / "changes.yaml").write_text(text, encoding="utf-8")
        return SETUP.folder.load(tmp_path)

    return load


def test_only_the_page_is_marked_as_the_rulebooks():
    marks = {section: set(SOURCES.within(section).values()) for section in SOURCES.parts}
    assert {section for section, found in marks.items() if Source.RULEBOOK in found} == {
        "encounter",
        "raiders",
    }
    assert SOURCES.of("raiders", "fever", "glyph") == Source.STAND_IN


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("dice: {ladder: [6, 4]}", "each larger than the last"),
        ("difficulties: {easy: {dice: {food: 7}}}", "not on the ladder"),
        ("difficulties: {easy: {dice: {fod: 8}}}", "food"),
        ("encounter: {payment_tests: [-1]}", "from 0 to 20"),
        ("raiders: {fever: {ability: guard, guards: tarmac}}", "circle"),
        ("raiders: {tarmac: {guards: nobody}}", "name one of the raiders"),
        ("terrains: {open: {impassable: true}}", "plain ground"),
        ("regions: {scrubland: {mix: {lava: 2}}}", "no such thing"),
        ("items: {rope: {effect: boost}}", "needs a 'commit'"),
        ("items: {pale: {name: A, effect: climb, text: B}}", "a raider has this id"),
        ("events: {snake: {regions: [red_messa]}}", "red_mesa"),
        ("events: {snake: {ways: {wait: {result: {item: spoon}}}}}", "not one of the items"),
        ("events: {snake: {ways: {wait: {result: {dice: {fod: 1}}}}}}", "food"),
        ("events: {snake: {ways: {wait: {commit: move}}}}", "how many 'stars'"),
        ("events: {snake: {ways: {wait: {failure: {hp: -1}}}}}", "cannot fail"),
        ("events: {snake: {ways: {wait: {result: {wounds: 1}}}}}", "must be on the map"),
        ("events: {snake: {ways: {wait: {result: {then: pedlar}}}}}", "not a sequel"),
        ("events: {snake: {ways: {wait: {result: {then: sweats}}}}}", "only one event"),
        ("events: {pilgrims: {ways: {bless: {cost: {hp: 1}}}}}", "must have no cost"),
        ("events: {pilgrims: {after: 2}}", "needs an 'omen'"),
        ("journey: {event_gaps: [0]}", "from 1 to 99"),
        ("travellers: {scout: {kit: [bots]}}", "boots"),
        ("travellers: {traveller: {knack: fleet}}", "needs an 'amount'"),
        ("plights: {cornered: {wounds: {fevr: 1}}}", "fever"),
    ],
)
def test_a_mistake_is_named_with_its_place(variant, change, complaint):
    with pytest.raises(ContentError, match=rf"changes\.yaml:1: .*{complaint}"):
        variant(change)


@pytest.mark.parametrize("bot", ["random", "normal"])
@pytest.mark.parametrize(
    "change",
    [
        "{dice: {shrinks_on: 0, grit: 1, stars: [0]}, journey: {carry: 0, want: 0, nightly: []}}",
        "{dice: {shrinks_on: 20, stars: [20]}, encounter: {payment_tests: [0], escape_stars: 0, reward: {}}}",
        "{map: {columns: 7, rows: 7, territory_at_masts: 19}, ambush: {distance: 12, extra_items: 8}}",
        "{raiders: {fever: {damage: 0}, pale: {amount: 0}}, items: {flare: {commit: defense}}}",
        "{remove: [items.boots, items.machete, items.crossbow, raiders.pale, events.sweats]}",
        "{journey: {event_gaps: [1]}, dice: {ladder: [6, 8, 10, 12]}, ambush: {days: 1, distance: 1}}",
    ],
)
def test_extreme_variants_still_play_to_an_end(variant, change, bot):
    content = variant(change).value
    for seed, start in enumerate(("journey", "encounter") * 2):
        rules = rules_for(content, start=start)
        assert play_out(rules, seed, seat_bots([bot], rules, seed)).outcome


def test_a_variant_can_add_an_event_which_is_then_a_card(variant):
    ways = "{nap: {label: Nap, result: {hp: 2}}, go: {label: Go on}}"
    rules = rules_for(variant(f"events: {{shade: {{name: Shade, text: A tree., ways: {ways}}}}}").value)
    assert "shade" in rules.new_state().event_deck
    [card] = [each for each in rules.card_designs() if each.name == "Shade"]
    assert card.text == "A tree. Nap: Heal 2 HP. Go on: Nothing happens."


def test_a_variant_may_remove_anything_that_the_standard_events_name():
    for section in "raiders", "regions", "terrains", "items":
        assert {*REMOVABLE[section].split()} == {*getattr(SHIPPED, section)}
    assert {*REMOVABLE["events"].split()} == {name for name, each in SHIPPED.events.items() if each.after}


def test_the_rules_page_keeps_the_rulebook_and_the_stand_ins_apart(variant):
    rulebook, ours = SETUP.look.rules_page().split("## Part 1")[1].split("## Part 2")
    assert "\\*" not in rulebook
    assert all(f"{item.name}\\*" in ours for item in SHIPPED.items.values())
    changed = variant("raiders: {fever: {hp: 14}}")
    assert "| 14‡ |" in type(SETUP.look)(changed.value, changed.sources).rules_page()
