"""The storm closing in, the raiders' arrival, and what an onlooker is told."""

import re

import pytest
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.table import names, storm
from tabletop.games.raiders.table.sheet import regions_by_corner
from tabletop.games.raiders.table.voice import Voice

from tabletop.api import PUBLIC, Path
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.conformance.wording import without_names, words_of
from tabletop.pieces.phrases import SECOND_PERSON
from tabletop.storage import new_game
from tests.marks import long
from tests.rules.legibility import flaws

from .harness import EAST, GRID, HERE, SETUP, SHIPPED, encounter, only, position
from .test_drama import LOOK, cues, drawings, drawn, epilogue, table, within, words

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_storm_advances_every_day_and_reaches_the_havens_side_on_the_last():
    def reach(day):
        shapes = storm.wall(832, 506, storm.nearness(position(day=day, last_day=21).view)).shapes
        return max(x for shape in within(shapes) if isinstance(shape, Path) for x, _ in shape.points)

    reaches = [reach(day) for day in range(1, 22)]
    assert reaches == sorted(set(reaches)) and reaches[0] < 80 and reaches[-1] > 800


def test_the_storm_lies_under_every_sign_and_says_that_it_does_no_harm_yet():
    first, last = (table(position(day=day, last_day=21, masts=EAST)) for day in (1, 21))
    assert first.named("table")[0].picture != last.named("table")[0].picture
    assert [piece.picture for piece in first.pieces if piece.id.startswith("hex:")] == [
        piece.picture for piece in last.pieces if piece.id.startswith("hex:")
    ]
    [early], [late] = first.named("storm"), last.named("storm")
    assert (words(early.picture), words(late.picture)) == (["STORM", "in 20", "days"], ["STORM", "tonight"])
    assert "no harm until day 21 is over" in early.detail.notes[1].text


def test_three_dawns_take_the_stage_and_the_wind_rises():
    plays = [position(day=day, last_day=21).pass_the_day() for day in range(1, 21)]
    staged = {play.state.day: cues(play, "dawn")[0] for play in plays}
    assert {day: drawn(big.left.drawing) for day, big in staged.items() if not big.is_banner} == {
        11: "storm-far",
        18: "storm-near",
        21: "storm-here",
    }
    heard = [cues(play, "dawn", LOOK.sound)[0].name for play in plays]
    assert list(dict.fromkeys(heard)) == ["wind", "far thunder", "gale", "thunder"]


@pytest.mark.parametrize(
    ("how", "title", "drawing"),
    [
        ({"encounters": 1}, "Raiders on the road", "arrival-first"),
        ({"encounters": 2, "status": "hunting"}, "Run to ground", "arrival-hunt"),
        (
            {"encounters": 2, "status": "hunting", "raiders": only("fever", "pale")},
            "Run to ground",
            "arrival-hunt",
        ),
        ({"encounters": 2}, "The toll again", "arrival-toll"),
        ({"encounters": 2, "status": "inactive"}, "An uninvited guest", "arrival-toll"),
        ({"encounters": 3, "raiders": {"pale": 0}}, "Black pennants", "arrival-grudge"),
        ({"encounters": 3, "raiders": only("marrow")}, "The last of them", "arrival-grudge"),
    ],
)
def test_the_arrival_depends_on_how_they_come_and_shows_only_the_living(how, title, drawing):
    play = encounter(items="rope smoke_can", **how)
    shown = table(play)
    [scene] = shown.named("scene")
    assert (words(scene.picture)[0], drawings(scene.picture)) == (title, [drawing])
    riders = {
        name for piece in shown.pieces if piece.id.startswith("rider:") for name in drawings(piece.picture)
    }
    assert riders == set(play.band.hp)
    assert [flaw for piece in shown.pieces for flaw in flaws(piece.picture.shapes)] == []


def test_the_arrival_starts_with_the_meeting_and_ends_with_the_answer():
    play = position(status="active", token=EAST).answer(EAST)
    [met] = cues(play, "met", lambda event, view: LOOK.layout(view, 0, None))
    assert met.named("scene") and table(play).named("scene")
    play.answer(q.RUN).commit(0).take_the_hits()
    assert play.question is q.ENCOUNTER and not table(play).named("scene")


def test_the_arrival_gives_the_odds_of_running_and_the_price_of_paying():
    shown = table(encounter(items="rope"))
    assert "25% to 98%" in words(shown.named("tile:run")[0].picture)
    assert "An Item cuts that to 5." in " ".join(words(shown.named("tile:pay")[0].picture))


@pytest.mark.parametrize(
    ("bot", "start", "seed"),
    [
        ("random", "encounter", 0),
        *(long(bot, "journey", seed) for bot in ("normal", "random") for seed in range(3)),
    ],
)
def test_an_onlooker_is_never_called_you(bot, start, seed):
    setup = prepare(find_game("raiders"), options={"start": start})
    match, look, said = new_game(setup, [bot], seed).match, setup.look, set()
    advance(match, seat_bots([bot], setup.rules, seed), 10_000)
    for moment in match.moments():
        view = setup.rules.view(moment.state, PUBLIC)
        said |= {*words_of(look.narrate(moment.event, view), look.big_moment(moment.event, view))}
        # A card speaks to whoever holds it.
        pieces = (each for each in look.layout(view, 0, None).pieces if not re.match("held|raider:", each.id))
        said |= {text for piece in pieces for text in words(piece.picture)}
    assert [text for text in said if SECOND_PERSON.search(without_names(text, ()))] == []


def test_the_map_of_the_day_is_named_on_the_table_and_at_the_end():
    play = position(date="2027-01-02", hp=1, water=0)
    assert "MAP OF 2 JANUARY 2027" in words(table(play).named("forecast")[0].picture)
    assert epilogue(play.pass_the_day()).title == "Map of 2 January 2027"


@pytest.mark.parametrize("plight", SHIPPED.plights)
def test_the_short_games_arrival_tells_its_plight(plight):
    [scene] = table(encounter(plight=plight, encounters=1)).named("scene")
    told = SHIPPED.plights[plight]
    assert words(scene.picture)[:2] == [told.name, told.text] and not list(flaws(scene.picture.shapes))


def test_an_onlooker_reads_words_to_the_traveller_as_a_quotation_but_never_as_two():
    onlooker = Voice("the Scout")
    assert onlooker.quoting("You are cold.") == "“You are cold.”"
    assert onlooker.quoting("“Thank you,” it says.") == "“Thank you,” it says."


@pytest.mark.long
def test_the_map_names_each_region_once_and_in_its_own_corner_if_it_has_one():
    corners, shared = [GRID.index[GRID.at(right, bottom)] for bottom in (0, 1) for right in (0, 1)], 0
    for seed in range(150):
        land = new_game(SETUP, ["human"], seed).match.state.land
        named, held = list(regions_by_corner(GRID, land)), [land.regions[corner] for corner in corners]
        assert sorted(named) == sorted(SHIPPED.regions)
        assert named == held or len(set(held)) < len(held)
        shared += named != held
    assert shared


@pytest.mark.parametrize(
    ("raiders", "warns"), [({}, False), ({"fever": 6}, True), ({"fever": 6, "marrow": 0}, False)]
)
def test_run_warns_when_an_escape_would_undo_the_raiders_wounds(raiders, warns):
    [run] = table(encounter(raiders=raiders)).named(names.tile(q.RUN))
    assert any("heal fully" in text for text in words(run.picture)) == warns
    assert list(flaws(run.picture.shapes)) == []


def test_the_ridge_that_is_being_climbed_is_pointed_out():
    play = position(terrain={EAST: "ridge"})
    assert not table(play).named("climb")
    assert table(play.answer(EAST)).named("climb")
    assert not table(position(phase="action", terrain={HERE: "wreck"}).answer(q.SCAVENGE)).named("climb")


@pytest.mark.parametrize(
    ("gear", "territory", "futile"), [(10, "", False), (12, "", True), (12, HERE, False)]
)
def test_scavenging_for_a_die_at_its_largest_is_neither_promised_nor_urged(gear, territory, futile):
    play = position(phase="action", terrain={HERE: "wreck"}, gear=gear, territory=territory)
    [tile] = table(play).named(names.tile(q.SCAVENGE))
    assert any("Nothing to gain" in text for text in words(tile.picture)) == futile
    assert list(flaws(tile.picture.shapes)) == []
    assert ("could still scavenge" in repr(LOOK.prompt(play.view, play.match.decision))) != futile


@pytest.mark.parametrize(("last", "offered"), [("boots", False), ("tinned_meat", True)])
def test_a_full_pack_suggests_a_supply_only_if_one_can_be_used(last, offered):
    play = position(items=f"machete rope crowbar antenna {last}").pass_the_day()
    assert ("Supply" in LOOK.prompt(play.view, play.match.decision).text) == offered


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({}, "Flee one hex. They heal fully. Their hunt tests Resolve each night."),
        ({"resolve": 0}, "Flee one hex. They heal fully. Their hunt costs 5 HP each night."),
        ({"resolve": 0, "traveller": "scout"}, "Flee up to 2 hexes. They heal fully. They start Hunting."),
    ],
)
def test_run_says_what_being_hunted_would_cost(changes, told):
    [run] = table(encounter(raiders={"fever": 6}, items="smoke_can", **changes)).named(names.tile(q.RUN))
    assert told in words(run.picture)
    assert list(flaws(run.picture.shapes)) == []


def test_a_small_pack_that_fits_the_shelf_does_not_leave_the_tray_bare():
    play = position(items="machete rope crowbar antenna", traveller="scout").pass_the_day()
    assert "Choose from the lit Items below." in words(table(play).named(names.TRAY)[0].picture)


@pytest.mark.parametrize(("day", "shown"), [(5, True), (6, False)])
def test_the_table_says_how_long_a_sabotage_lasts(day, shown):
    play = position(status="inactive", token="E9", stalled_until=5, day=day)
    said = [text for piece in table(play).pieces for text in words(piece.picture)]
    assert any("until day 5 is over" in text for text in said) == shown


@pytest.mark.parametrize(
    ("hp", "ground", "rests", "warned"),
    [(4, "open", True, True), (3, "spring", False, True), (3, "open", False, False)],
)
def test_a_fatal_step_is_queried_while_the_night_can_still_be_survived(hp, ground, rests, warned):
    play = position(phase="action", hp=hp, water=0, terrain={HERE: ground})
    said = [text for piece in table(play).pieces for text in words(piece.picture)]
    assert any("unless you recover" in text for text in said) == rests
    assert ("fatal step" in repr(LOOK.prompt(play.view, play.match.decision))) == warned
