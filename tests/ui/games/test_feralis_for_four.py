"""Feralis's table for two teams, by mouse."""

from itertools import combinations

import attrs
import pytest
from tabletop.games.feralis.state import Charge, Side, State

from tabletop.api import Card
from tabletop.catalog import find_game, prepare_with
from tabletop.controller.speech import piece_name
from tabletop.engine.chance import KeyedChance
from tabletop.engine.match import Match
from tabletop.engine.segment import Checkpoint, run_segment
from tabletop.pieces.table import PROMPT_TOP, WIDTH
from tabletop.storage import SavedGame
from tabletop.ui.scene.layer import bounds
from tests.ui.driver import everything_readable
from tests.ui.games.test_feralis import brute, content, egg, wall  # noqa: F401
from tests.ui.whole_games import play_to_the_end

FOUR = {"players": "4"}
ALONE = ("human", "normal", "normal", "normal")
EVERYBODY = ("human",) * 4


@pytest.fixture
def table(sit, content):  # noqa: F811
    """Sit down at Player 1's Main Phase, with each of the four sides as given."""
    setup = prepare_with(find_game("feralis"), content.copy(), FOUR)

    def table(*given, players=ALONE, names=(), **manners):
        plain = Side(aesyr="plain", life=30, deck=["wall"] * 9, tokens=3)
        sides = [attrs.evolve(plain.copy(), **side) for side in given]
        start = Checkpoint(State(sides, phase="main", turn=9, handles=100, fierce_on_allies=True))
        match = Match(setup.rules, 4, 0, [run_segment(setup.rules, KeyedChance(0), start)])
        driver = sit(SavedGame(setup, match, players, names=names), **manners)
        if driver.page.curtain.isVisible():
            driver.lift_curtain()
        return driver

    return table


def lives(driver):
    return [side.life for side in driver.state.sides]


def log(driver):
    return [line.title for line in driver.page.log.list.lines]


@pytest.mark.parametrize("target", ["life:1", "aesyr:1", "aesyr:3"])
def test_the_enemy_teams_life_or_either_of_its_aesyr_takes_an_attack(table, target):
    driver = table({"field": [brute(), brute(2)]}, {}, {}, {})
    point = driver.lift("thing:1", target)
    assert driver.view.handling.tips.forecast.notes[0].text == "The enemy team goes from 30 to 25 life."
    driver.release(point)
    assert lives(driver) == [30, 25, 30, 25]
    assert "The enemy team loses 5 life" in log(driver)


@pytest.mark.parametrize("target", ["life:1", "aesyr:1", "aesyr:3", "thing:3"])
def test_one_enemys_defender_guards_the_whole_team(table, target):
    driver = table({"field": [brute()]}, {"field": [wall(3)]}, {}, {"field": [wall(defender=True)]})
    driver.drag("thing:1", target)
    assert "Defender is in the way" in driver.refusal.refusal.text
    driver.drag("thing:1", "thing:2")
    assert driver.state.sides[3].field[0].damage == 2


def test_a_partners_things_are_refused_with_the_reason(table):
    partner = {"field": [brute(2)], "skills": [Charge(3, "bolt", 0)]}
    driver = table({"field": [brute()]}, {"field": [wall(4)]}, partner, {})
    driver.drag("thing:2", "life:1")
    assert "your partner's, and attacks in their turn" in driver.refusal.refusal.text
    driver.click("thing:3")
    assert "Only they can use it" in driver.refusal.refusal.text
    assert lives(driver) == [30] * 4


def test_a_partners_hand_can_be_read_and_an_enemys_cannot(table):
    secret = {"hand": [Card(5, "oddity")], "incubator": [egg(6, "oddity", 2)]}
    hand = [Card(7, "rouser"), Card(9, "brute"), Card(10, "wall"), Card(11, "whelp_valkun")]
    driver = table({"field": [brute()]}, secret, {"hand": hand}, {"hand": [Card(8, "oddity")]})
    driver.click("partner:2:rouser:0")
    spread = [piece for piece in driver.stage.table.pieces() if piece.id.startswith("browse:")]
    assert {piece.detail.title for piece in spread} == {"Rouser", "Brute", "Wall", "Whelp Valkun"}
    assert not any(bounds(first).intersects(bounds(second)) for first, second in combinations(spread, 2))
    assert "Oddity" not in everything_readable(driver)


def test_a_player_on_the_right_incubates_on_their_own_mat(table):
    players = ("normal", "normal", "human", "normal")
    driver = table(
        {}, {}, {"hand": [Card(1, "brute"), Card(2, "wall")], "field": [brute(3)]}, {}, players=players
    )
    [card], [incubator] = driver.named("hand:brute"), driver.named("incubator:2")
    driver.drag("hand:brute", "incubator:0")
    assert "Incubator is your partner's" in driver.refusal.refusal.text
    driver.drag("hand:brute", "incubator:2")
    assert bounds(incubator).contains(bounds(*driver.named(card.id)))
    driver.click("tray:call")
    assert [each.card.face for each in driver.state.sides[2].incubator] == ["brute"]


def test_the_table_says_whose_turn_it_is_who_is_next_and_whose_each_creature_is(table):
    sides = ({"field": [brute(seat + 1)]} for seat in range(4))
    driver = table(*sides, players=EVERYBODY, names=("Ann", "Bo", "Cy", ""), open_hands=True)

    def marked(marker):
        [piece] = driver.named(f"marker:{marker}")
        return [n for n in range(4) if bounds(*driver.named(f"aesyr:{n}")).contains(piece.x, piece.y)]

    assert (marked("turn"), marked("next")) == ([0], [1])
    owners = [piece_name(*driver.named(f"thing:{handle}")).split(", ")[-1] for handle in (2, 3, 4)]
    assert owners == ["Bo", "Cy", "P4"]
    assert "house rule" in driver.screen.table.status
    for _ in range(2):
        driver.push("End turn")
    assert (marked("turn"), marked("next")) == ([1], [2])


def test_whoever_has_passed_is_asked_again_after_a_skill_but_not_after_a_catalyst(table):
    first = {"skills": [Charge(5, "bolt", 0)]}
    second = {"catalysts": (1,), "skills": [Charge(7, "bolt", 1)]}
    players = ("human", "human", "normal", "human")
    driver = table({"field": [brute()]}, first, {}, second, players=players, open_hands=True)
    driver.drag("thing:1", "life:1")
    assert driver.screen.who == "Player 2"
    driver.push("Let it resolve")
    driver.drag("catalyst:3:1", "thing:7")
    assert driver.screen.who == "Player 4"
    driver.drag("thing:7", "thing:1")
    assert (driver.screen.who, len(driver.state.stack)) == ("Player 2", 1)


@pytest.mark.parametrize("guarded", [False, True])
def test_an_ambush_is_not_suggested_behind_a_partners_defender(table, guarded):
    first = {"catalysts": (2,), "incubator": [egg(6, "wall", 2)], "skills": [Charge(5, "bolt", 0)]}
    players = ("human", "human", "normal", "normal")
    driver = table({"field": [brute()]}, first, {}, {"field": [wall(defender=guarded)]}, players=players)
    driver.drag("thing:1", "thing:2")
    assert driver.screen.text == ("Respond?" if guarded else "Respond, or Ambush with a Catalyst?")


def test_the_second_enemy_can_ambush_and_a_partner_can_answer_it(table):
    ambusher = {"catalysts": (2,), "incubator": [egg(6, "wall", 2)]}
    players = ("human", "normal", "human", "human")
    driver = table({"field": [brute()]}, {}, {"skills": [Charge(7, "blast", 0)]}, ambusher, players=players)
    driver.drag("thing:1", "life:1")
    while driver.screen.who != "Player 4":
        driver.push("Let it resolve")
    assert "Ambush" in driver.screen.text
    driver.drag("catalyst:3:2", "thing:6")
    driver.push("Bring it in")
    while "Make it a Defender" not in driver.button_labels():
        driver.push("Let it resolve")
    driver.drag("token:3", "thing:6")
    assert (driver.screen.who, driver.screen.text) == ("Player 3", "An Ambush! Respond?")
    driver.drag("thing:7", "thing:6")
    assert lives(driver) == [30, 25, 30, 25]


@pytest.mark.long
@pytest.mark.parametrize("counts", [(1, 0), (0, 6), (3, 3), (4, 4), (7, 2), (5, 7), (7, 7)])
def test_nothing_covers_a_card_however_many_there_are(table, counts):
    handles = iter(range(1, 99))
    sides = [
        {
            "field": [brute(next(handles)) for _ in range(max(counts[seat // 2], seat == 0))],
            "hand": [Card(next(handles), "wall") for _ in range(3)],
            "skills": [Charge(next(handles), "bolt", 2) for _ in range(5)],
            "incubator": [egg(next(handles), "wall", 3) for _ in range(4)],
        }
        for seat in range(4)
    ]
    driver = table(*sides)
    driver.lift("thing:1", "life:1")
    kinds = ("thing", "held", "aesyr", "life", "deck", "graveyard", "partner")
    pieces = [piece for piece in driver.stage.table.pieces() if piece.id.partition(":")[0] in kinds]
    areas = [*map(bounds, pieces), bounds(*driver.named("stack"))]
    assert not any(first.intersects(second) for first, second in combinations(areas, 2))
    assert all(area.left() >= 0 and area.right() <= WIDTH for area in areas)
    assert all(bounds(piece).bottom() <= PROMPT_TOP for piece in pieces if piece.y < PROMPT_TOP)


def test_an_entry_deep_in_a_crowded_stack_can_still_be_picked(table):
    crowd = {"field": [brute(handle) for handle in range(10, 17)]}
    shooter = {"skills": [Charge(1, "bolt", 0), Charge(2, "blast", 0)]}
    warder = {"skills": [Charge(3, "ward", 0)]}
    driver = table(
        shooter, crowd, {"skills": [Charge(4, "bolt", 0)]}, warder, players=EVERYBODY, every_stop=True
    )
    driver.drag("thing:2", "thing:10")
    driver.drag("thing:4", "thing:11")
    blast, _ = driver.state.stack
    assert piece_name(*driver.named(f"thing:{blast.handle}")) == "Blast, P1"
    assert driver.named("targeted:10")
    driver.drag("thing:3", f"thing:{blast.handle}")
    while driver.state.stack:
        driver.push("Let it resolve")
    assert [creature.damage for creature in driver.state.sides[1].field[:2]] == [0, 1]


def _assert_no_enemy_cards_show(driver):
    for piece in driver.stage.table.pieces():
        kind, _, rest = piece.id.partition(":")
        if kind in ("held", "partner") and piece.detail:
            seat, face, _ = rest.split(":")
            shown = any(card.public and card.face == face for card in driver.state.sides[int(seat)].hand)
            assert shown or (driver.screen.viewer >= 0 and driver.screen.viewer % 2 == int(seat) % 2)


@pytest.mark.long
@pytest.mark.parametrize(
    "players", [("normal", "normal", "normal", "human"), ("human", "human", "normal", "normal")]
)
def test_a_whole_game_for_four(sit, players):
    driver = sit("feralis", players=players, seed=5, options=FOUR)
    illegal_drops, curtains = play_to_the_end(driver, 5, _assert_no_enemy_cards_show)
    assert illegal_drops > 0
    assert (curtains > 0) == (players.count("human") > 1)
    assert driver.game.match.outcome.winners in ((0, 2), (1, 3))
