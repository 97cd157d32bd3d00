"""Variants: the other side of each disagreement between the sources, mistakes, and extremes."""

from random import Random

import attrs
import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS, Numbers

from tabletop.api import Source
from tabletop.content.problems import ContentError
from tests.marks import long_but

from .harness import SETUP, SHIPPED, fight, hunt, new_game, position, rules_for
from .random_play import restless, segments

OTHER_READINGS = """
numbers: {die: [0, 1, 1, 1, 1, 3], unblocking_is_noisy: true, keys_at_hidden_exit: 0}
killers:
  spectre: {strength: 3}
  murderer: {deck: {stalk: 2, sense: 2}}
skills:
  life_drain: {whole_hand: false, cost: 2}
survivors:
  johnson: {slots: 99}
  william: {shortest_sprint: 3}
items:
  silver_dagger: {reusable: true}
  med_kit: {reusable: true}
  camera: {reusable: true, once_a_round: true}
  longsword: {defence: 2}
  adrenaline: {amount: 4}
  firecracker: {action: main}
maps:
  mansion:
    rooms: {R4: {features: []}, R5: {features: [book]}}
    doors: [B1-B2, B2-B3, B3-B4, B1-R1, B2-R1, B2-B5, R1-R2, R1-R3, R2-R3, R2-R5, R2-G1, R3-B5, R4-B5, R4-R5,
      R5-G4, G4-G5, B4-G5]
"""


def load(folder, text):
    (folder / "variant.yaml").write_text(f"game: terrorscape\n{text}\n", encoding="utf-8")
    return SETUP.folder.load(folder)


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    loaded = load(tmp_path_factory.mktemp("variant"), OTHER_READINGS)
    assert loaded.sources.of("killers", "spectre", "strength") == Source.USER
    return loaded.value


def test_the_other_die(other):
    play = fight(content=other, anna="R3").answer("anna", "pass")
    sides = [
        entry.value for segment in play.match.segments for entry in segment.tape if entry.name == "defence"
    ]
    assert play.state.encounter.attack.dice == tuple((0, 1, 1, 1, 1, 3)[side] for side in sides)
    assert fight(content=other, anna="R3").defend("anna", 1).state.encounter.attack.dice == (1, 0, 0, 0)


def test_the_other_killers(other):
    assert hunt("spectre", content=other).view().strength == 3
    deck = hunt("murderer", content=other).killer.deck
    assert (deck.count("stalk"), deck.count("sense"), len(deck)) == (2, 2, 12)
    play = hunt("spectre", content=other, level=4, hand="life_drain sense sense pursue").card("life_drain")
    assert play.killer.hand == ["pursue"]


def test_johnson_without_a_limit(other):
    play = position(content=other, johnson="R3" + " ammo herbs whiskey hatchet" * 3).do(q.SEARCH, "johnson")
    assert (play.question, len(play["johnson"].items)) == (q.TEAM_TURN, 13)


def test_the_other_items(other):
    play = fight("werewolf", content=other, anna="R3 silver_dagger", marco="R3 longsword")
    play.defend("anna", item="silver_dagger").defend("marco", item="longsword")
    assert (play["anna"].items, play.events("rolled")[1]["total"]) == (("silver_dagger",), 2)
    play = position(content=other, marco="R1 wounds:1", sophia="R1", anna="R1 adrenaline firecracker")
    assert {"B2", "B5"} <= play.targets(q.USE, "anna", "adrenaline")
    assert not play.use("anna", "firecracker").targets(q.MOVE, "anna")
    assert play.use("marco", "med_kit").use("sophia", "camera").each("items")[:2] == [
        ("med_kit",),
        ("camera",),
    ]


def test_a_camera_that_works_once_a_round(other):
    play = position(content=other, sophia="R1").use("sophia", "camera").do(q.MOVE, "sophia", "R2")
    assert "already" in play.refusal(q.USE, "sophia", "camera")
    hidden = play.state.copy()
    play.rules.conceal(hidden, KILLER)
    assert not hidden.used_this_round
    assert play.end_round().use("sophia", "camera").state.unreported == ("R2",)


def test_a_sprint_of_exactly_three(other):
    play = position(content=other, william="B2")
    assert play.targets(q.SPRINT, "william") == {"R2", "R3", "B5"}
    assert "at least 3" in play.refusal(q.SPRINT, "william", "B1")
    assert "B1" in play.targets(q.MOVE, "william")


def test_the_other_mansion(other):
    assert "R5" in new_game("werewolf", "mansion", content=other).state.boxes
    assert other.board("mansion").adjoining["G4"] == ("R5", "G5")


def test_the_other_rules(other):
    assert position(content=other, anna="R4", blocks="R3-R4").do(
        q.UNBLOCK, "anna", "R3-R4"
    ).state.unreported == ("R4",)
    play = position(content=other, anna="B5 secret_map", marco="B5", william="B5")
    assert play.end_round().state.ending == "hidden_exit"


def test_hyper_hearing_stops_on_the_way_to_a_noise_beyond_its_reach(tmp_path):
    content = load(tmp_path, "skills: {hyper_hearing: {cost: 0, fast: {steps: 2}}}").value
    play = hunt("werewolf", "B2", content=content, level=2, hand="hyper_hearing", noise="R4")
    assert play.card("hyper_hearing").events("searched") == [{"room": "B4", "found": ()}]


def test_a_long_flight_can_go_on_from_a_trap(tmp_path):
    content = load(tmp_path, "numbers: {flee_steps: 2}").value
    play = fight("huntress", "R4", content=content, anna="R4", traps={"R3": "skull"}).defend("anna", 3)
    state = play.answer("B4", "B4").match.moments()[-3].state
    assert (state.phase, state.survivor("anna").room) == ("draw", "B4")
    assert "B4" in play.rules.view(state, KILLER).whereabouts["anna"]


def test_a_card_with_two_uses_made_fast_still_hides_the_killer_as_far_as_it_says(tmp_path):
    text = "killers: {werewolf: {levels: [{power: quicken, card: territorial_awareness, short: Quick}]}}"
    play = hunt("werewolf", "B2", content=load(tmp_path, text).value, hand="territorial_awareness")
    assert "R2" in play.card("territorial_awareness", "R2").view(SURVIVORS).killer_could_be


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("remove: [items.revolver]", "no 'revolver' among the items"),
        ("remove: [items.adrenaline]", "no 'adrenaline' among the items"),
        ("remove: [survivors.marco]", "no 'marco' among the survivors"),
        ("remove: [survivors.anna, survivors.william, survivors.johnson]", "at least 3"),
        ("remove: [skills.brutal_rage]", "no 'brutal_rage' among the skills"),
        ("remove: [skills.pursue.fast]", "at least one of"),
        (f"remove: [{', '.join(f'killers.{name}' for name in SHIPPED.killers)}]", "cannot be empty"),
        ("remove: [maps.cabin.rooms.R4]", "'R3-R4' does not join"),
        ("maps: {cabin: {rooms: {B3: {features: []}}}}", "'radio', not 0"),
        ("maps: {cabin: {paths: []}}", "no door or path leads"),
        ("maps: {cabin: {passages: [R2-R1]}}", "joined twice"),
        ("items: {key: {search: 0}}", "Lower 'at_bottom'"),
        ("items: {adrenaline: {amount: 9}}", "at most 5 steps"),
        ("survivors: {william: {shortest_sprint: 4}}", "more than 'sprint'"),
        ("numbers: {die: []}", "cannot be empty"),
        ("numbers: {dice: 1000000}", "at most 5"),
        ("numbers: {hand_limit: 1}", "above the hand limit"),
        ("killers: {butcher: {deck: {pursue: -1}}}", "from 0 to 30"),
        ("killers: {butcher: {levels: [{power: pounce, short: x}]}}", "needs a 'card'"),
        ("skills: {pursue: {fast: {effect: strike}}}", "every attack"),
        ("skills: {pursue: {fast: {least: 2}}}", "more than 'steps'"),
    ],
)
def test_a_broken_variant_is_told_what_is_wrong(tmp_path, text, message):
    with pytest.raises(ContentError) as error:
        load(tmp_path, text)
    assert message in str(error.value)
    assert "variant.yaml" in str(error.value)


def at_limits(side):
    """Every one of the game's numbers at the least, or the most, that is allowed."""
    fields = [field for field in attrs.fields(Numbers) if field.type is int]
    limits = (f"{field.name}: {field.validator._validators[side].bound}" for field in fields)
    return f"numbers: {{{', '.join(limits)}}}"


def for_each(section, change):
    return f"{section}: {{{', '.join(f'{name}: {change}' for name in getattr(SHIPPED, section))}}}"


EXTREMES = {
    "other readings": OTHER_READINGS,
    "least": at_limits(0),
    "most": at_limits(1),
    "no items": for_each("items", "{search: 0, discover: 0, treasure: 0, at_bottom: 0}"),
    "items everywhere": for_each("items", "{search: 1, discover: 1, treasure: 1, reusable: true, amount: 2}"),
    "things removed": "remove: [items.key, items.lime, traps.net, traps.bear, traps.skull, maps.mansion]",
    "no cards": f"remove: [{', '.join(f'killers.{name}.deck' for name in SHIPPED.killers)}]\n"
    + for_each("killers", "{deck: {}}"),
    "every card": for_each(
        "killers", f"{{traps: true, treasure: true, deck: {dict.fromkeys(SHIPPED.skills, 1)}}}"
    )
    + "\n"
    + for_each("traps", "{copies: 4}"),
    "one slot": for_each(
        "survivors", "{slots: 1, starts_with: [flashlight], sprint: 5, salvages: [key, amulet]}"
    ),
    "four rooms": """
remove: [maps.cabin, maps.mansion]
maps:
  hut:
    name: Hut
    rooms:
      A1: {name: a, at: [100, 100], features: [main_exit, hidden_exit, radio, suitcase]}
      A2: {name: b, at: [300, 100]}
      A3: {name: c, at: [500, 100]}
      A4: {name: d, at: [700, 100]}
    paths: [A1-A2, A2-A3, A3-A4]
""",
}


@pytest.mark.parametrize("name", long_but([*EXTREMES][:2], EXTREMES))
def test_an_extreme_variant_plays_to_an_end_and_can_be_imagined(tmp_path, name):
    content = load(tmp_path, EXTREMES[name]).value
    for seed, killer in enumerate(content.killers):
        rules = rules_for(content, killer=killer, map=list(content.maps)[seed % len(content.maps)])
        census = rules.census(rules.new_state())
        for number, segment in enumerate(segments(rules, seed, restless)):
            state = segment.end.state.copy()
            if number % 10 == 0:
                rules.imagine(state, (KILLER, SURVIVORS)[number % 20 // 10], Random(number))
                assert rules.census(state) == census
        assert rules.census(state) == census
        assert state.ending
