"""Events: when they come, what their ways cost and do, and that their words are true."""

from collections import Counter
from random import Random

import attrs
import pytest
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.events import wording
from tabletop.games.raiders.state import Omen

from tabletop.bots.autoplay import seat_bots
from tabletop.engine.playout import play_out

from .harness import EAST, HAVEN, HERE, SHIPPED, only, position, rules_for

WAYS = [(name, key) for name, event in SHIPPED.events.items() for key in event.ways]
ABOUT = {"status": "active", "token": "I10"}


def at_event(name, **arrangement):
    deck = [each for each in SHIPPED.events if each != name]
    return position(
        **{"event": name, "events_met": (name,), "event_deck": deck, "phase": "action"} | arrangement
    )


def due(*from_the_top, **arrangement):
    return position(**{"event_deck": list(reversed(from_the_top)), "next_event": 1} | arrangement)


def changed(name, key, **changes):
    event = SHIPPED.events[name]
    ways = event.ways | {key: attrs.evolve(event.ways[key], **changes)}
    return attrs.evolve(SHIPPED, events=SHIPPED.events | {name: attrs.evolve(event, ways=ways)})


def test_an_event_comes_after_the_days_travel_and_the_day_then_goes_on():
    play = due("pilgrims").answer(EAST)
    assert (play.question, play.view.event) == (q.EVENT, "pilgrims")
    play.answer((q.WAY, "bless"))
    assert (play.question, play.state.day, play.state.dice["resolve"]) == (q.ACTION, 1, 10)
    assert play.state.next_event > 1 and not play.state.event_deck


def test_none_comes_early_or_to_one_who_stays_or_who_has_met_the_raiders():
    assert due("pilgrims", next_event=2).answer(EAST).question is q.ACTION
    assert due("pilgrims").answer(q.STAY).question is q.ACTION
    assert due("pilgrims", status="active", token=EAST).answer(EAST).question is q.ENCOUNTER


def test_a_night_event_waits_for_the_days_action():
    play = due("night_lights", "pilgrims").answer(EAST)
    assert play.question is q.ACTION
    assert play.answer(q.RECOVER).view.event == "night_lights"
    assert play.answer((q.WAY, "wish")).state.day == 2


@pytest.mark.parametrize(
    ("name", "suiting"),
    [
        ("buried_bus", {"terrain": {EAST: "wreck"}}),
        ("cold_camp", ABOUT),
        ("ash_fall", {"day": 15, "last_day": 21}),
    ],
)
def test_an_event_is_passed_over_until_it_suits(name, suiting):
    play = due(name, "pilgrims").answer(EAST)
    assert (play.view.event, play.state.event_deck) == ("pilgrims", [name])
    assert due(name, "pilgrims", **suiting).answer(EAST).view.event == name


def test_a_regions_event_comes_only_there():
    assert due("salt_ship", "pilgrims").answer(EAST).view.event == "pilgrims"
    assert due("salt_ship", "pilgrims", at="E8").answer("E9").view.event == "salt_ship"


def test_the_storms_events_go_first_but_not_twice_running():
    assert due("pilgrims", "ash_fall", day=20).answer(EAST).view.event == "ash_fall"
    assert (
        due("pilgrims", "ash_fall", day=20, events_met=("dust_devil",)).answer(EAST).view.event == "pilgrims"
    )


@pytest.mark.parametrize(
    ("last", "drawn"), [("snake", "minefield"), ("cold_camp", "pilgrims"), ("dust_devil", "pilgrims")]
)
def test_so_do_the_raiders_events_once_they_are_on_the_map(last, drawn):
    play = due("pilgrims", "minefield", status="inactive", token="I9", events_met=(last,))
    assert play.answer(EAST).view.event == drawn


def test_a_sequel_is_never_drawn_but_is_seen_coming_and_comes_on_its_day():
    assert due("sweats").answer(EAST).question is q.ACTION
    play = at_event("bitter_pool").answer((q.WAY, "drink"), q.RECOVER)
    assert play.view.omens == (Omen("sweats", 4),)
    play.pass_the_day().pass_the_day().answer(q.STAY)
    assert (play.state.day, play.view.event, play.view.omens) == (4, "sweats", ())


def test_a_sequel_about_the_raiders_lapses_once_they_are_dead():
    play = position(status="defeated", omens=(Omen("burnt_tracks", 1),)).answer(EAST)
    assert (play.question, play.view.omens) == (q.ACTION, ())
    assert play.events("lapsed", "event") == ["burnt_tracks"]


def test_a_sequel_that_will_lapse_counts_for_nothing_in_the_search():
    def chances(*omens):
        play = position(status="defeated", raiders=only(), omens=omens)
        return play.rules.chances(play.state)

    assert chances(Omen("burnt_tracks", 3)) == chances() != chances(Omen("sweats", 3))


@pytest.mark.parametrize(
    ("name", "key", "lacking", "reason"),
    [
        ("wild_hive", "grab", {"hp": 2}, "would kill you"),
        ("sandsail", "patch", {"gear": 4}, "too little Gear"),
        ("pedlars_debt", "goods", {"items": "rope"}, "need 2 Items"),
        ("ash_fall", "cellar", {"day": 21, "last_day": 21}, "too near"),
    ],
)
def test_a_way_that_cannot_be_afforded_is_refused(name, key, lacking, reason):
    assert reason in at_event(name, **lacking).refusal(q.WAY, key)


def test_the_traveller_chooses_which_items_to_give_up():
    play = at_event("pedlars_debt", items="rope flare boots").answer((q.WAY, "goods"), "boots", "rope")
    assert (play.state.items, play.state.discards) == (("flare",), ("boots", "rope"))


def test_a_named_item_that_is_not_to_be_had_is_a_draw_and_says_so():
    play = at_event("rope_bridge", items="rope", deck="flare")
    assert str(play.view.terms(SHIPPED.events["rope_bridge"].ways["cut"])) == "Draw 1 Item."
    assert play.answer((q.WAY, "cut")).state.items == ("rope", "flare")


def test_free_steps_ignore_terrain_and_may_be_cut_short():
    play = at_event("sandsail", terrain={EAST: "ridge"}).answer((q.WAY, "patch"), EAST)
    assert (play.state.at, play.question) == (EAST, q.STRIDE)
    assert play.answer(q.STAY).question is q.ACTION


def test_free_steps_end_at_the_raiders_or_the_haven():
    play = at_event("sandsail", status="active", token=EAST).answer((q.WAY, "patch"), EAST)
    assert (play.question, play.state.strides) == (q.ENCOUNTER, 0)
    assert at_event("sandsail", at="A9").answer((q.WAY, "patch"), HAVEN).state.ending == "haven"


def test_an_event_can_kill_the_traveller_but_not_a_raider():
    assert at_event("ash_fall", hp=2).answer((q.WAY, "push")).state.ending == "died"
    play = at_event("cold_camp", raiders={"pale": 2}, **ABOUT).answer((q.WAY, "trap"))
    assert play.band.hp["pale"] == 1


def test_an_event_can_bring_even_inactive_raiders():
    play = at_event("burnt_tracks", status="inactive", token="I10").answer((q.WAY, "stand"))
    assert (play.question, play.band.at, play.band.status) == (q.ENCOUNTER, HERE, "active")


def test_a_way_is_worded_from_its_data():
    assert str(wording.terms(SHIPPED, SHIPPED.events["snake"].ways["kill"])) == (
        "Roll Attack for 6 stars. Pass: Food grows. Fail: lose 3 HP, start Bleeding."
    )
    content = changed("snake", "kill", stars=1, commit="move")
    assert str(wording.terms(content, content.events["snake"].ways["kill"])).startswith(
        "Roll Move for 1 star."
    )


def _seen(before, play):
    """What has changed, in the words that a way would use for it."""
    state, rung = play.state, SHIPPED.dice.rung
    if hp := state.hp - before.hp:
        yield f"{'heal' if hp > 0 else 'lose'} {abs(hp)} HP"
    for die, sides in state.dice.items():
        if sizes := rung(sides) - rung(before.dice[die]):
            yield f"{die.title()} {'grows' if sizes > 0 else 'shrinks'}" + f" {abs(sizes)} sizes" * (
                abs(sizes) > 1
            )
    if state.bleeding != before.bleeding:
        yield "start Bleeding" if state.bleeding else "stop Bleeding"
    if tested := play.events("tested", "die"):
        yield f"test {' and '.join(map(str.title, tested))}"
    if state.last_day != before.last_day:
        yield f"lose {before.last_day - state.last_day} day"
    if given := len(state.discards):
        yield f"give up {given} Item{'s' * (given > 1)}"
    gained = list(Counter(state.items) - Counter(before.items))
    if drawn := len({*gained} & {"flare", "decoy"}):
        yield f"draw {drawn} Item{'s' * (drawn > 1)}"
    yield from (f"take the {SHIPPED.items[face].name}" for face in gained if face not in ("flare", "decoy"))
    if wounds := before.band.hp["fever"] - state.band.hp["fever"]:
        yield f"wound each raider by {wounds} HP"
    if state.encounter:
        yield "the raiders arrive"
    elif state.band.status != before.band.status:
        yield {"hunting": "the raiders start Hunting", "inactive": "the raiders become Inactive"}[
            state.band.status
        ]
    if state.strides:
        yield f"take {state.strides} free step{'s' * (state.strides > 1)}"
    yield from (f"{SHIPPED.events[name].name} follows in {day - 1} days" for name, day in state.omens)


@pytest.mark.parametrize(("name", "key"), WAYS)
def test_every_way_does_just_what_its_words_say(name, key):
    way = SHIPPED.events[name].ways[key]
    for passes in (True, False) if way.commit else (True,):
        bleeding, dice = way.result.bleeding == "stops", {"battery": 6}
        play = at_event(
            name, hp=20, bleeding=bleeding, items="gold_teeth salt_box", deck="flare decoy", **dice, **ABOUT
        )
        before, terms = play.state.copy(), play.view.terms(way)
        play.answer((q.WAY, key))
        while play.question is q.PART_WITH:
            play.answer(play.options[0])
        if way.commit:
            play.commit(way.stars if passes else way.stars - 1)
        said = (*terms.cost, *(terms.result if passes else terms.failure))
        assert sorted(_seen(before, play)) == sorted(clause.text for clause in said)


def test_the_bot_goes_by_an_events_data_and_its_own_needs():
    def way(name, **arrangement):
        play = at_event(name, **arrangement)
        return play.rules.heuristic(play.view, play.match.decision, Random(0))[1]

    assert way("greenhouse", food=0, water=12) == "eat"
    assert way("greenhouse", food=12, water=0) == "drain"
    deadly = attrs.evolve(SHIPPED.events["greenhouse"].ways["eat"].result, hp=-20)
    assert (
        way("greenhouse", food=0, water=12, hp=20, content=changed("greenhouse", "eat", result=deadly))
        != "eat"
    )


@pytest.mark.long
def test_journeys_meet_several_events_and_none_twice_unless_they_are_turned_off():
    def met(seed, **options):
        rules = rules_for(**options)
        return play_out(rules, seed, seat_bots(["normal"], rules, seed)).state.events_met

    journeys = [met(seed) for seed in range(12)]
    assert all(len(each) == len(set(each)) for each in journeys)
    assert 5 <= sum(map(len, journeys)) / len(journeys) <= 10
    assert met(0, events="none") == ()


def test_no_event_names_a_raider_who_may_be_dead_or_quotes_with_straight_marks():
    unwanted = ['"', *(raider.name for raider in SHIPPED.raiders.values())]
    for event in SHIPPED.events.values():
        prose = " ".join([event.text, *(result.text for result in event.results)])
        assert [each for each in unwanted if each in prose] == [], event.name
