"""How events look, read and sound, and what they leave on the table."""

from itertools import combinations

import attrs
import pytest
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.event_content import Cost, Result, RoadEvent, Way
from tabletop.games.raiders.table import RaidersLook

from tabletop.api import PUBLIC
from tabletop.controller.ending import history_of
from tabletop.controller.hints import move_names
from tabletop.ui.scene import furniture
from tabletop.ui.scene.layer import bounds
from tests.rules.legibility import flaws

from .harness import EAST, SHIPPED, SOURCES, position
from .test_drama import cues, drawings, table, words

pytestmark = pytest.mark.usefixtures("qapp")

FORD = RoadEvent(
    name="The Ford",
    text="You come to a river.",
    ways={
        "ferry": Way(
            label="Pay the ferry",
            cost=Cost(items=1, dice={"food": 1}),
            result=Result(text="You cross dry.", then="ferryman"),
        ),
        "swim": Way(
            label="Swim",
            commit="move",
            stars=3,
            result=Result(text="You come out far downstream.", hexes=2),
            failure=Result(text="The river has you.", hp=-4),
        ),
        "wade": Way(label="Wade", result=Result(hp=-2, tests=("gear",))),
    },
)
FERRYMAN = attrs.evolve(FORD, name="The Ferryman", after=2, omen="He will remember you.")
CONTENT = attrs.evolve(SHIPPED, events={"ford": FORD, "ferryman": FERRYMAN})
LOOK = RaidersLook(CONTENT, SOURCES)


def at_the_ford(content=CONTENT, **arrangement):
    return position(**{"content": content, "phase": "action", "event": "ford", "items": "rope"} | arrangement)


def read(play, name):
    [piece] = table(play, LOOK).named(name)
    return " ".join(words(piece.picture))


def flawless(shown):
    pictures = [piece.picture for piece in shown.pieces]
    pictures += [
        furniture.detail(piece.detail) for piece in shown.pieces if piece.id.startswith(("way:", "omen:"))
    ]
    assert [flaw for picture in pictures for flaw in flaws(picture.shapes)] == []
    column = [piece for piece in shown.pieces if piece.id.startswith(("way:", "prose"))]
    assert not any(bounds(one).intersects(bounds(other)) for one, other in combinations(column, 2))


def test_each_way_says_what_it_costs_risks_and_gives():
    play = at_the_ford()
    assert "Give up 1 Item, Food shrinks to a d6." in read(play, "way:ferry")
    assert "The Ferryman follows in 2 days." in read(play, "way:ferry")
    assert all(
        each in read(play, "way:swim")
        for each in ("25% to 98%", "Pass Take 2 free steps.", "Fail Lose 4 HP.")
    )
    assert "Chance to shrink: Gear 25%." in read(play, "way:wade")
    assert "Food is used up." in read(at_the_ford(food=4), "way:ferry")


def test_a_gain_that_would_be_wasted_says_so():
    rest = Way(label="Rest", result=Result(hp=2, dice={"luck": 1}))
    content = attrs.evolve(CONTENT, events={"ford": attrs.evolve(FORD, ways={"rest": rest, "nap": rest})})
    [way] = table(at_the_ford(content, luck=12), RaidersLook(content, SOURCES)).named("way:rest")
    assert "HP stays full, Luck stays a d12." in words(way.picture)


def test_a_barred_way_says_why():
    assert "You need 1 Item to give." in read(at_the_ford(items=""), "way:ferry")


@pytest.mark.parametrize(
    ("hp", "gear", "fatal"), [(5, 8, set()), (4, 8, {"swim"}), (5, 0, {"wade"}), (2, 8, {"swim", "wade"})]
)
def test_a_way_that_could_kill_says_so_and_one_that_must_is_warned_of(hp, gear, fatal):
    play = at_the_ford(hp=hp, gear=gear)
    assert {way for way in FORD.ways if "fatal" in read(play, f"way:{way}")} == fatal
    warned = {move.key[1] for move in LOOK.prompt(play.view, play.match.decision).moves if move.forfeits}
    assert warned == fatal - {"swim"}


def test_a_hint_names_a_way_by_its_label():
    play = at_the_ford()
    assert move_names(LOOK.prompt(play.view, play.match.decision), table(play, LOOK))[q.WAY, "swim"] == "Swim"


@pytest.mark.parametrize(
    ("stars", "told", "sound"),
    [(3, "You come out far downstream.", "relief"), (0, "The river has you.", "setback")],
)
def test_an_outcome_is_told_on_the_scene_and_in_the_log_and_stays_by_the_map(stars, told, sound):
    play = at_the_ford().answer((q.WAY, "swim"))
    assert "25%" in read(play, "forecast") and table(play, LOOK).named("scene")
    play.commit(stars)
    [scene] = cues(play, "resolved", lambda event, view: LOOK.layout(view, 0, None))
    assert told in words(scene.named("prose")[0].picture)
    assert (cues(play, "resolved", LOOK.narrate)[0].text, cues(play, "resolved", LOOK.sound)[0].name) == (
        told,
        sound,
    )
    assert read(play, "latest event") == told


def test_an_omen_counts_down_on_the_map_and_the_outcome_goes_with_the_day():
    play = at_the_ford().answer((q.WAY, "ferry"), "rope")
    assert read(play, "omen:ferryman") == "Day 3"
    play.answer(q.RECOVER)
    assert not table(play, LOOK).named("latest event")
    play.pass_the_day()
    assert read(play, "omen:ferryman") == "Today"


def test_a_free_step_is_not_forecast_as_costly():
    play = at_the_ford(terrain={EAST: "dunes"}, water=0, hp=2).answer((q.WAY, "swim")).commit(3)
    moves = [move for move in LOOK.prompt(play.view, play.match.decision).moves if move.key == EAST]
    assert moves and not any(move.hint or move.forfeits for move in moves)


def test_an_onlooker_reads_the_prose_as_a_quotation():
    [prose] = LOOK.layout(at_the_ford().rules.view(at_the_ford().state, PUBLIC), 0, None).named("prose")
    assert "“You come to a river.”" in words(prose.picture)


def test_the_ending_names_an_event_that_killed_and_keeps_a_page_of_events():
    play = at_the_ford(hp=2).answer((q.WAY, "wade"))
    told = LOOK.epilogue(history_of(play.rules, play.match, list(play.match.moments())))
    assert told.story.startswith("The Traveller did not survive The Ford on day 1")
    assert [each.label for each in told.exhibits] == ["Events", "The route"]
    assert {"The Ford", "Wade"} <= set(words(told.exhibits[0].picture))


@pytest.mark.parametrize("name", SHIPPED.events)
def test_every_event_has_its_picture_and_holds_its_words(name):
    for arrangement in (
        {"items": "rope smoke_can firebomb flare"},
        {"hp": 1, "food": 0, "water": 0, "gear": 0},
    ):
        shown = table(position(phase="action", event=name, **arrangement))
        assert drawings(shown.named("scene")[0].picture) == [f"event-{name}"]
        flawless(shown)


def test_a_variants_event_with_no_picture_and_the_longest_words_still_fits():
    prose = "Wandering merchants whisper about somewhere warmer. " * 8
    much = Result(
        text=prose[:200], hp=-3, bleeding="starts", dice={"gear": -1, "luck": 2}, draws=2, then="ferryman"
    )
    way = Way(
        label=prose[:40],
        cost=Cost(hp=1, dice={"food": 1}),
        commit="attack",
        stars=4,
        result=much,
        failure=much,
    )
    longest = RoadEvent(name=prose[:40], text=prose[:400], ways=dict.fromkeys("abc", way))
    content = attrs.evolve(CONTENT, events={"ford": longest, "ferryman": FERRYMAN})
    look, play = RaidersLook(content, SOURCES), at_the_ford(content)
    assert drawings(table(play, look).named("scene")[0].picture) == []
    flawless(table(play, look))
    flawless(table(play.answer((q.WAY, "a")), look))
    flawless(table(play.commit(4), look))
    flawless(cues(play, "resolved", lambda event, view: look.layout(view, 0, None))[0])


@pytest.mark.parametrize("traveller", SHIPPED.travellers)
def test_a_traveller_is_shown_on_the_sheet_the_map_and_the_ending(traveller):
    who, play = SHIPPED.travellers[traveller], position(traveller=traveller, hp=1, water=0)
    [sheet], [figure] = (table(play).named(name) for name in ("traveller", "figure"))
    [portrait] = drawings(sheet.picture)
    assert portrait.endswith(traveller) and drawings(figure.picture) == [portrait]
    assert {who.name.upper(), who.knack_name} - {""} <= set(words(sheet.picture))
    play.pass_the_day()
    told = RaidersLook(SHIPPED, SOURCES).epilogue(
        history_of(play.rules, play.match, list(play.match.moments()))
    )
    route = told.exhibits[-1].picture
    assert who.name in told.story and portrait in drawings(route) and not list(flaws(route.shapes))
