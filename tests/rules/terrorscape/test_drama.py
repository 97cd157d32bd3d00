"""The encounter's stage, the big moments, and the story of a finished game."""

import contextlib
from itertools import product
from random import Random
from statistics import mean

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.table import routes
from tabletop.games.terrorscape.table.details import Details

from tabletop.api import PASS, PUBLIC, YES, Glyph
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.conformance.perceiving import pages
from tabletop.controller.ending import history_of
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.interventions import INTERVENED
from tabletop.storage import new_game
from tests.controller.test_playtest import intervene_at_random, playtest
from tests.rules.legibility import flaws

from .harness import PAIRINGS, SETUP, SHIPPED, SOURCES, fight, hunt, position
from .test_table import within

pytestmark = pytest.mark.usefixtures("qapp")
KILLER, SURVIVORS = 0, 1
LOOK = SETUP.look


def words(piece):
    return [shape.text for shape in within(piece.picture.shapes) if hasattr(shape, "text")]


def moments(play, viewer, kind):
    found = [moment for moment in play.match.moments() if moment.event.kind == kind]
    assert found
    return [
        LOOK.big_moment(each.event.seen_by(viewer), play.rules.view(each.state, viewer)) for each in found
    ]


def story(rules, match, start=0):
    return history_of(rules, match, list(match.moments())[start:])


def test_each_item_shows_the_share_of_all_throws_that_would_win_with_it():
    play = fight("werewolf", anna="R3 revolver silver_bullets lime fear:1", snares=(("R3", "trap_parts"),))
    play.answer(PASS)
    while play.question is not q.DEFENCE_ITEM:
        play.answer(play.options[0])
    table = LOOK.layout(play.view(SURVIVORS), SURVIVORS, play.match.decision)
    for face, aid, die in (
        ("", 2, (0, 0, 1, 1, 1, 3)),
        ("lime", 4, (0, 0, 1, 1, 1, 3)),
        ("silver_bullets", 2, (0, 0, 5, 5, 5, 5)),
    ):
        wins = sum(sum(throw) + aid >= 6 for throw in product(die, repeat=3))
        assert words(table.named(f"odds:{face}")[0]) == [f"{wins / 216:.0%}"]


@pytest.mark.parametrize("who", ["anna", "william"])
@pytest.mark.parametrize("fear", [0, 1, 2])
@pytest.mark.parametrize(
    ("item", "bonus"), [("", 0), ("hatchet", 1), ("longsword", 3), ("ammo", 4), ("silver_bullets", 0)]
)
def test_the_odds_and_the_target_are_those_of_every_possible_throw(who, fear, item, bonus):
    play = fight("werewolf", hand="savage_bite", **{who: f"R3 revolver {item} fear:{fear}"})
    play.answer("savage_bite", who)
    table = LOOK.page_layout(play.view(SURVIVORS), SURVIVORS, play.match.decision, f"stage:{item}")
    needs = 8 - bonus - (who == "william" and not item)
    die = (0, 0, 5, 5, 5, 5) if item == "silver_bullets" else (0, 0, 1, 1, 1, 3)
    chance = mean(sum(throw) >= needs for throw in product(die, repeat=4 - fear))
    odds = ("Under 1%", "Over 99%") if 0 < chance < 0.01 else (f"{chance:.0%}", f"{1 - chance:.0%}")
    assert words(table.named("success")[0])[:2] == [f"{needs} or more", odds[0]]
    assert words(table.named("failure")[0])[:2] == [f"{needs - 1} or less", odds[1]]


def test_the_stage_says_what_makes_up_the_attack_and_the_defence():
    play = fight("werewolf", hand="savage_bite", william="R3", snares=(("R3", "trap_parts"),))
    table = LOOK.layout(play.answer("savage_bite", "william").view(SURVIVORS), SURVIVORS, play.match.decision)
    said = {word for piece in table.pieces for word in words(piece)}
    assert {"Strength 6", "Savage Bite +2", "8", "Bare hands +1", "Trap Parts +2", "3 + ?"} <= said
    [throw] = moments(play.answer(PASS), KILLER, "rolled")
    assert throw.right.caption == "Bare hands +1, Trap Parts +2"
    assert words(LOOK.layout(play.view(), SURVIVORS, None).named("killer:Strength")[0]) == ["6", "Strength"]


def test_the_table_under_a_throw_does_not_give_it_away():
    tables = []
    for dice in ((0,), (3, 3)):
        play = fight(anna="R3").defend("anna", *dice)
        [thrown] = (each for each in play.match.moments() if each.event.kind == "rolled")
        tables.append(LOOK.layout(play.rules.view(thrown.state, SURVIVORS), SURVIVORS, None))
    assert tables[0] == tables[1]


def test_a_wound_before_the_dice_is_explained():
    play = fight("spectre", level=5, anna="R3")
    [found], [hurt] = moments(play, SURVIVORS, "searched"), moments(play, SURVIVORS, "hurt")
    assert found.outcome == "Anybody found gains 1 fear and takes 1 damage at once."
    assert (hurt.title, hurt.text) == ("Anna is injured", "1 more wound will kill, and end the game.")


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        (lambda: fight(level=5, anna="R3 wounds:1"), " on being found, before any dice were thrown"),
        (
            lambda: position("huntress", anna="R2 wounds:1", traps={"R3": "bear"}).do(q.MOVE, "anna", "R3"),
            " by a Bear Trap",
        ),
        (
            lambda: hunt("butcher", "R2", anna="R3 wounds:1", hand="chainsaw sense sense").card(
                "chainsaw", "R3"
            ),
            " by Revving Chainsaw",
        ),
        (
            lambda: (
                hunt("spectre", "R3", level=3, anna="R3 wounds:1 fear:2", hand="scream sense sense sense")
                .card("scream", YES)
                .pay()
            ),
            ", in a panic that the killer turned into a wound",
        ),
    ],
)
def test_the_ending_says_what_killed_a_survivor_who_had_no_throw(play, cause):
    play = play()
    told = LOOK.epilogue(story(play.rules, play.match))
    assert told.turning_points[-1].text == f"Anna was killed in R3 Game Room{cause}."


def test_the_ending_names_everybody_who_died():
    play = hunt(
        "murderer", "R3", level=3, anna="R4", marco="R5", johnson="G3", hand="death_blossom stalk stalk"
    )
    play.card("death_blossom", "R3").end_team_turn()
    told = LOOK.epilogue(story(play.rules, play.match))
    assert told.story.startswith("The Murderer killed Anna and Marco in round 2")


@pytest.mark.parametrize("viewer", [KILLER, PUBLIC])
def test_the_stage_tells_the_killer_nothing_of_items_or_a_rigged_room(viewer):
    plays = fight(anna="R3"), fight(anna="R3 lime longsword", snares=(("R3", "trap_parts"),))
    bare, armed = (LOOK.layout(play.answer("anna").view(viewer), KILLER, None) for play in plays)
    assert bare.named("dice")
    assert bare == armed


def test_every_page_of_a_full_pack_holds_its_words():
    play = fight("werewolf", johnson="R3 revolver ammo silver_bullets silver_dagger longsword lime wounds:1")
    for key in (PASS, "johnson", PASS):
        for table, _ in pages(LOOK, play.view(play.seat), play.seat, play.match.decision):
            assert [flaw for piece in table.pieces for flaw in flaws(piece.picture.shapes)] == []
        play.answer(key)


def test_a_death_clears_the_stage():
    play = fight(anna="R3 wounds:1").defend("anna")
    assert not LOOK.layout(play.view(), SURVIVORS, None).named("dice tray")
    [death] = moments(play, KILLER, "died")
    assert (death.title, death.right.falls) == ("Anna dies", True)


def test_a_throw_gives_nothing_away_until_its_outcome():
    [lost], [won] = (
        moments(fight(anna="R3 lime").defend("anna", *dice, item="lime"), KILLER, "rolled")
        for dice in ((1, 1), (3,))
    )
    assert (lost.title, lost.text, lost.color) == (won.title, won.text, won.color)
    assert [words(die) for die in lost.pieces if die.rolled] == [["1"], ["1"], ["0"], ["0"]]
    assert (lost.outcome, won.outcome) == (
        "Defence 4 against attack 5.\nAnna is hit.",
        "Defence 5 against attack 5.\nAnna drives the killer off!",
    )


def test_only_the_survivors_know_that_the_killer_has_walked_in_on_them():
    met, missed = (hunt("butcher", "R2", anna=room).do(q.MOVE, "R3") for room in ("R3", "G4"))
    [moment] = moments(met, SURVIVORS, "prowled")
    assert moment.right.name == "Anna"
    assert (
        moments(missed, SURVIVORS, "prowled")
        == moments(met, KILLER, "prowled")
        == moments(met, PUBLIC, "prowled")
        == [None]
    )


def test_only_a_search_that_finds_somebody_is_a_big_moment():
    assert moments(fight(anna="G4"), KILLER, "searched") == [None]
    [moment] = moments(fight(anna="R3", marco="R3"), KILLER, "searched")
    assert moment.text == "The Butcher finds Anna and Marco in R3 Game Room."


def test_nothing_floats_up_from_the_map_through_the_stage():
    play = fight("spectre", anna="R3 fear:2")
    told = [LOOK.narrate(each.event, play.rules.view(each.state, SURVIVORS)) for each in play.match.moments()]
    assert "Anna panics" in [each.title for each in told]
    assert [floater for each in told for floater in each.floaters if floater.piece.startswith("room:")] == []


def test_a_trap_shows_its_victim_only_to_the_survivors():
    play = position("huntress", anna="R2", traps={"R3": "net"}).do(q.MOVE, "anna", "R3")
    [own], [other] = moments(play, SURVIVORS, "trap"), moments(play, KILLER, "trap")
    assert own.right.name == "Anna"
    assert "anna" not in repr(other).lower()


def test_the_ending_tells_of_a_near_miss_and_the_last_throw():
    play = hunt("butcher", "R2", anna="R3 wounds:1", keys=4, johnson="G4", william="G4")
    play.answer(q.SEARCH).do(q.MOVE, "R3").end_round().end_team_turn().answer(q.SEARCH).defend("anna", 3, 1)
    told = LOOK.epilogue(story(play.rules, play.match))
    assert told.headline == "The Butcher wins"
    assert (
        told.story
        == "The Butcher killed Anna in R3 Game Room in round 2, with the survivors 1 key short of escape."
    )
    assert [point.title for point in told.turning_points] == [
        "One door away",
        "In the same room",
        "One short",
    ]


def test_an_escape_is_a_big_moment_and_says_how_near_the_killer_was():
    play = position("butcher", "R3", keys=5).end_round()
    assert [moment.title for moment in moments(play, KILLER, "escaped")] == ["Escaped!"]
    told = LOOK.epilogue(story(play.rules, play.match))
    assert told.story.endswith("escaped by the main exit in round 2, with the killer 2 steps away.")


def test_a_rescue_is_a_big_moment_and_the_last_turning_point():
    play = position(rescue=2).end_round().end_round()
    waiting, rescued = moments(play, KILLER, "rescue")
    assert (waiting, rescued.title) == (None, "Rescued!")
    assert LOOK.epilogue(story(play.rules, play.match)).turning_points[-1].title == "Help arrives"


def test_the_log_says_what_frightened_the_survivors():
    play = (
        hunt("werewolf", "R3", level=4, hand="howl sense sense", anna="R4").card("howl", "R5").answer(q.END)
    )
    told = [LOOK.narrate(each.event, play.rules.view(each.state, SURVIVORS)) for each in play.match.moments()]
    causes = [each.title.partition(" reaches ")[0] for each in told if " reaches Anna" in each.title]
    assert causes == ["Howl", "The Werewolf's prowling"]


@pytest.mark.long
@pytest.mark.parametrize(("killer", "plan"), PAIRINGS)
def test_a_whole_game_has_its_true_routes_in_exhibits_of_three_rounds(killer, plan, monkeypatch):
    setup = prepare(find_game("terrorscape"), options={"killer": killer, "map": plan})
    players, stretches, draw = ["normal", "normal"], [], routes.RouteMap.picture
    match = new_game(setup, players, 7).match
    advance(match, seat_bots(players, setup.rules, 7), 10_000)
    monkeypatch.setattr(
        routes.RouteMap, "picture", lambda self, each: stretches.append(each) or draw(self, each)
    )
    history = story(setup.rules, match)
    told = setup.look.epilogue(history)
    walked = [
        (event.data.get("who", killer), event.secret if event.kind == "hid" else event.data["room"])
        for event in history.events
        if event.kind in ("moved", "prowled") or (event.kind == "hid" and event.secret != event.data["left"])
    ]
    assert [(leg.who, leg.end) for each in stretches for leg in each.legs] == walked
    assert len(told.exhibits) == -(-history.view.round // 3)
    assert sorted(number for each in stretches for number in each.points) == [
        *range(1, len(told.turning_points) + 1)
    ]
    assert f"in round {history.view.round}," in told.story
    assert told.turning_points[-1].event >= len(history.events) - 2
    assert [flaw for exhibit in told.exhibits for flaw in flaws(exhibit.picture.shapes)] == []
    for start in (len(history.events) // 2, -1):
        assert setup.look.epilogue(story(setup.rules, match, start)).story == told.story


@pytest.mark.long
def test_a_game_that_a_playtester_changed_has_its_story():
    referee, tester, bots = playtest("terrorscape", 2)
    match, rng = referee.match, Random(2)
    while match.decision:
        with contextlib.suppress(IllegalAnswer):
            intervene_at_random(tester, rng)
        advance(match, bots, 6)
    history = story(referee.setup.rules, match)
    told = referee.setup.look.epilogue(history)
    assert INTERVENED in {event.kind for event in history.events}
    assert told.story and told.turning_points and told.exhibits


def test_a_game_conceded_before_it_began_has_only_a_headline():
    match = new_game(SETUP, ["human", "human"], 1).match
    match.concede(KILLER)
    told = LOOK.epilogue(story(SETUP.rules, match))
    assert (told.headline, told.turning_points, told.exhibits) == ("The survivors win", (), ())


def test_an_attack_card_lies_on_the_stage_and_is_not_held_up_as_well():
    play = fight("werewolf", hand="savage_bite", anna="R3", william="R3").answer("savage_bite")
    [played] = [moment for moment in play.match.moments() if moment.event.kind == "played"]
    view = play.rules.view(played.state, SURVIVORS)
    assert LOOK.layout(view, SURVIVORS, None).named("attack card")
    assert LOOK.narrate(played.event, view).spotlight is None


@pytest.mark.parametrize("plan", ["cabin", "mansion"])
def test_the_endings_markers_stay_on_the_map_and_clear_of_its_legend(plan):
    view = position(map=plan).view()
    chart = routes.RouteMap(view, Details(SHIPPED, SOURCES))
    for room in view.board.rooms:
        everybody = dict.fromkeys((*(each.id for each in view.team), view.killer), room)
        crowd = routes.Stretch((), everybody, everybody, [room] * 5, dict.fromkeys(range(1, 5), room))
        marks = list(chart._marks(crowd))
        assert len(marks) == 17
        assert all(12 <= mark.x <= routes.WIDTH - 12 and 17 <= mark.y <= routes.HEIGHT - 44 for mark in marks)


@pytest.mark.parametrize(("killer", "plan"), PAIRINGS)
def test_every_badge_on_a_room_is_in_the_legend_or_named_beside_it(killer, plan):
    def glyphs(piece):
        return {shape.name for shape in within(piece.picture.shapes) if isinstance(shape, Glyph)}

    table = LOOK.layout(position(killer, map=plan).view(), SURVIVORS, None)
    [legend] = table.named("legend")
    for room in (piece for piece in table.pieces if piece.id.startswith("room:")):
        assert glyphs(room) <= glyphs(legend) or {"Main exit", "Hidden exit", "Radio"} & {*words(room)}
    assert list(flaws(legend.picture.shapes)) == []


@pytest.mark.parametrize("kind", SHIPPED.traps)
def test_a_trap_names_its_victim_to_the_survivors_alone(kind):
    play = position("huntress", anna="R2", traps={"R3": kind}).do(q.MOVE, "anna", "R3")
    [ours], [theirs] = moments(play, SURVIVORS, "trap"), moments(play, KILLER, "trap")
    assert ours.outcome.startswith("Anna ")
    assert "Anna" not in theirs.text + theirs.outcome + theirs.right.name
    for viewer in SURVIVORS, KILLER, PUBLIC:
        [panel] = LOOK.layout(play.view(viewer), SURVIVORS, None).named("panel:anna")
        assert any("In a net" in text for text in words(panel)) == (kind == "net" and viewer == SURVIVORS)


def test_driving_the_killer_off_says_what_it_gains_as_a_drawback():
    play = fight(anna="R3")
    while play.question is not q.DEFENCE_ITEM:
        play.answer(play.options[0])
    [success] = LOOK.layout(play.view(SURVIVORS), SURVIVORS, play.match.decision).named("success")
    assert (
        words(success)[-1] == "Anna drives the killer off, but it discards 2 cards and so levels up sooner."
    )
