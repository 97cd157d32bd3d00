"""The choices at set-up."""

import re

import attrs
import pytest
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import PUBLIC
from tabletop.catalog import prepare_with
from tabletop.errors import InputError

from .fixture import PINNED, SETUP, changed, rules_for
from .harness import crew_turn, new_game

SCENARIOS = set(PINNED.placed("scenario"))
SWEARING = re.compile("fuck|shit|balls|cocaine", re.IGNORECASE)


def middles(scenarios):
    """The middle of the route, in several games."""
    routes = [new_game(seed=seed, scenarios=scenarios).state.route for seed in range(8)]
    assert {(route[0], route[-1], len(set(route))) for route in routes} == {("crash_site", "rescue_point", 6)}
    return [tuple(route[1:-1]) for route in routes]


@pytest.mark.parametrize(
    ("decks", "drafters"),
    [
        ("starter", []),
        ("drafted", [CREW, NATIVES]),
        ("film_crew_drafts", [CREW]),
        ("natives_draft", [NATIVES]),
    ],
)
def test_each_side_drafts_or_takes_its_starter_deck(decks, drafters):
    game = new_game(decks=decks).draft()
    assert [decision.seat for decision in game.asked] == sorted(drafters * 10)
    for seat, side in enumerate(game.state.sides):
        owned = sorted(side.deck + game.hand(seat).split())
        assert (len(owned), len(side.drafting)) == (10, 40 if seat in drafters else 50)
        assert (owned == sorted(PINNED.starter_deck(seat))) == (seat not in drafters)
        assert list(game.view(PUBLIC).side(seat).known) == ([] if seat in drafters else owned)


def test_a_standard_game_shuffles_the_four_middle_encounters():
    routes = middles("none")
    assert {frozenset(route) for route in routes} == {frozenset(PINNED.placed("middle"))}
    assert len(set(routes)) > 1


def test_picked_scenarios_each_replace_one_middle_encounter():
    assert all(SCENARIOS & set(route) == {"monsoon", "thick_fog"} for route in middles("monsoon,thick_fog"))


def test_random_scenarios_vary_and_never_repeat_a_picked_one():
    routes = middles("random,monsoon,random,random")
    assert all("monsoon" in route and set(route) <= SCENARIOS for route in routes)
    assert len({frozenset(route) for route in routes}) > 1


def test_scenarios_lie_face_down_like_any_encounter():
    assert new_game(scenarios="monsoon").view(PUBLIC).route[1:-1] == ("",) * 4


@pytest.mark.parametrize("wish", ["random," * 4 + "random", "monsoon,monsoon", "crash_site"])
def test_impossible_scenario_picks_are_refused(wish):
    with pytest.raises(InputError, match=r"(?i)scenarios"):
        rules_for(scenarios=wish)


def test_a_variant_with_no_scenario_or_no_place_for_one_offers_none():
    standard = {name: place for name, place in PINNED.encounters.items() if name not in SCENARIOS}
    for content in (changed(PINNED, {"middle_encounters": 0}), attrs.evolve(PINNED, encounters=standard)):
        with pytest.raises(InputError, match="cannot be 'random'"):
            rules_for(content, scenarios="random")


def test_mild_names_replace_the_swearing_and_nothing_else():
    printed = SETUP.rules.content
    mild = prepare_with(SETUP.folder, SETUP.content, {"names": "mild"}).rules.content
    assert printed.cards["talk_shit"].name == "Talk Shit"
    assert len({card.name for card in mild.cards.values()}) == len(mild.cards)
    for face, card in mild.cards.items():
        assert not SWEARING.search(card.name + card.short + card.text)
        assert attrs.evolve(card, name=printed.cards[face].name) == printed.cards[face]


def test_refusals_use_the_mild_names():
    refusal = crew_turn("talk_shit", names="mild").cannot_play("talk_shit")
    assert refusal.startswith(PINNED.cards["talk_shit"].mild_name)
