"""Terrorscape's own gestures: routes, items, pins, the overlay, and an encounter between two people."""

import attrs
import pytest
from PySide6.QtCore import QPointF, Qt

from tabletop.controller import commands
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.gestures import Drag
from tabletop.storage import SavedGame
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.ui.scene.layer import bounds
from tests.rules.terrorscape.harness import SETUP, fight, hunt, position
from tests.ui.whole_games import play_to_the_end

KILLER, SURVIVORS = 0, 1
AS_KILLER, AS_SURVIVORS, HOT_SEAT = ("human", "normal"), ("normal", "human"), ("human", "human")


def game(play, players):
    setup = attrs.evolve(SETUP, rules=play.rules, options=play.rules.options)
    return SavedGame(setup, Match(play.rules, 2, 0, play.match.segments), players)


def ids(driver, prefix):
    return {
        piece.id.removeprefix(prefix) for piece in driver.stage.table.pieces() if piece.id.startswith(prefix)
    }


def lit_rooms(driver):
    return {name.removeprefix("room:") for name in driver.glowing() if name.startswith("room:")}


def words(shapes):
    for shape in shapes:
        yield from words(getattr(shape, "shapes", ()))
        if hasattr(shape, "text"):
            yield shape.text


def hint(driver, name):
    return "".join(words(driver.stage.hints.items[f"hint:{name}"].piece.picture.shapes))


def test_a_lifted_figure_shows_its_reach_and_its_route(sit):
    driver = sit(game(position(anna="R1", blocks="R1-G1"), AS_SURVIVORS))
    point = driver.lift("figure:anna", "room:R3")
    assert lit_rooms(driver) == {"R2", "R3", "G1", "B1"}
    assert "trail" in driver.stage.hints.items
    driver.release(point)
    assert driver.state.survivor("anna").room == "R3"
    assert "trail" not in driver.stage.hints.items


@pytest.mark.parametrize(
    ("start", "goal", "reason"),
    [("R1", "B4", "3 steps away"), ("R5", "G2", "Only the killer"), ("R4", "R3", "A block")],
)
def test_a_room_out_of_reach_says_why(sit, start, goal, reason):
    driver = sit(game(position(anna=start, blocks="R3-R4"), AS_SURVIVORS))
    driver.drag("figure:anna", f"room:{goal}")
    assert reason in driver.refusal.refusal.text
    assert driver.state.survivor("anna").room == start


@pytest.mark.parametrize(("by", "wounds"), [("R3", 1), ("B1", 0)])
def test_the_route_is_chosen_where_a_trap_lies_on_one(sit, by, wounds):
    driver = sit(game(position("huntress", anna="R2", traps={"R3": "bear"}), AS_SURVIVORS))
    driver.drag("figure:anna", "room:B4")
    assert lit_rooms(driver) == {"R3", "B1"}
    driver.click(f"room:{by}")
    if wounds:
        driver.click("room:B4")
    anna = driver.state.survivor("anna")
    assert (anna.room, anna.wounds) == ("B4", wounds)


@pytest.mark.parametrize(("trapped", "safe"), [("R3", "B1"), ("B1", "R3")])
def test_the_bold_route_and_the_gold_button_go_round_a_trap(sit, trapped, safe):
    driver = sit(game(position("huntress", anna="R2", traps={trapped: "bear"}), AS_SURVIVORS))
    point = driver.lift("figure:anna", "room:B4")
    trail = driver.stage.hints.items["trail"].piece
    [bold] = [shape for shape in trail.picture.shapes if getattr(shape, "width", 0) == 5]
    [room] = driver.named(f"room:{safe}")
    assert bounds(room).contains(QPointF(trail.x, trail.y) + QPointF(*bold.points[1]))
    driver.release(point)
    assert driver.named("open ways")
    assert (hint(driver, f"room:{trapped}"), hint(driver, f"room:{safe}")) == ("2 steps, trap", "2 steps")
    driver.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    anna = driver.state.survivor("anna")
    assert (anna.room, anna.wounds) == ("B4", 0)
    assert not driver.named("open ways")


@pytest.mark.parametrize("door", ["R2-R3", "R2-B1"])
def test_the_gold_button_spares_the_killers_blocks(sit, door):
    driver = sit(game(hunt("butcher", "R2", blocks=door), AS_KILLER))
    driver.drag("killer", "room:B4")
    driver.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert (driver.state.killer.room, len(driver.state.blocks)) == ("B4", 1)


@pytest.mark.parametrize(
    ("piece", "room"),
    [("figure:sophia", "B2"), ("item:anna:flashlight", "B2"), ("item:anna:adrenaline", "R3")],
)
def test_every_way_of_moving_warns_of_a_trap(sit, piece, room):
    play = position("huntress", anna="R5 flashlight adrenaline", sophia="R5", traps={room: "net"})
    driver = sit(game(play, AS_SURVIVORS))
    driver.click(piece)
    assert hint(driver, f"room:{room}").endswith(", trap")


@pytest.mark.parametrize(
    ("play", "players", "figure"),
    [
        (lambda: position(anna="R1"), AS_SURVIVORS, "figure:anna"),
        (lambda: hunt(at="R1"), AS_KILLER, "killer"),
    ],
)
def test_a_dropped_figure_does_not_go_back_to_walk_its_route(sit, play, players, figure):
    driver = sit(game(play(), players))
    [drop] = [action for action in driver.controls.actions if action.gesture == Drag(figure, "room:R3")]
    shared = driver.page.shared
    assert shared.act(driver.screen.point, drop.id)
    screen = shared.next_screen()
    [piece], [room] = screen.table.named(figure), screen.table.named("room:R3")
    assert screen.playing
    assert bounds(room).contains(QPointF(*piece.center))
    assert [line.title[-2:] for line in screen.log.lines[-2:]] == ["R2", "R3"]


def test_a_figure_that_has_acted_keeps_its_colours_and_says_why_it_cannot_move(sit):
    driver = sit(game(position(anna="R1"), AS_SURVIVORS))
    driver.drag("figure:anna", "room:R2")
    assert not driver.stage.table.items["figure:anna"].grey
    driver.drag("figure:anna", "room:R3")
    assert driver.refusal
    assert driver.state.survivor("anna").room == "R2"


def test_a_far_drop_is_a_sprint_and_a_near_one_takes_the_sprint_button(sit):
    driver = sit(game(position(william="R1"), AS_SURVIVORS))
    driver.drag("figure:william", "room:B4")
    assert driver.state.unreported == ("B4",)
    driver.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    driver.click("chip:william:sprint:")
    driver.click("room:R2")
    assert driver.state.unreported == ("R2",)


def test_items_are_dragged_to_where_they_are_used_or_to_a_friend(sit):
    driver = sit(game(position(anna="R3 whiskey herbs lime", william="R3 wounds:1"), AS_SURVIVORS))
    driver.drag("item:anna:lime", "room:R3")
    assert "not used as an action" in driver.refusal.refusal.text
    driver.drag("item:anna:lime", "panel:johnson")
    assert "another room" in driver.refusal.refusal.text
    driver.drag("item:anna:lime", "panel:william")
    driver.drag("item:anna:whiskey", "room:B4")
    driver.drag("item:anna:herbs", "figure:william")
    william = driver.state.survivor("william")
    assert (william.items, william.wounds, driver.state.unreported) == (("lime",), 0, ("B4", "R3"))


def test_a_friends_figure_takes_a_gift_unless_the_item_is_used_in_that_room(sit):
    driver = sit(game(position(anna="B3 lime toolbox", william="B3"), AS_SURVIVORS))
    driver.drag("item:anna:lime", "figure:william")
    [friend] = driver.named("figure:william")
    point = driver.stage.on_screen(friend).center().toPoint()
    driver.click("item:anna:toolbox")
    driver.click_at(point)
    assert (driver.state.survivor("william").items, driver.state.repair) == (("lime",), 2)


def test_every_button_on_a_panel_explains_itself(sit):
    play = position("werewolf", marco="R3", william="R4", anna="R5", discards="adrenaline")
    driver = sit(game(play, AS_SURVIVORS))
    chips = [piece for piece in driver.stage.table.pieces() if piece.id.startswith("chip:")]
    assert len({chip.detail.title for chip in chips}) == len(chips) > 5


def test_the_team_is_picked_from_cards_that_stay_in_place(sit):
    driver = sit("terrorscape", players=AS_SURVIVORS, seed=1)
    points = [driver.grip(f"offered:{who}") for who in ("anna", "william", "marco")]
    for point in points:
        driver.click_at(point)
    assert [survivor.id for survivor in driver.state.team] == ["anna", "william", "marco"]


def test_the_keyboard_ring_visits_nothing_that_a_choice_of_cards_covers(sit):
    driver = sit(game(position(discover="key lime").answer("end", "anna"), AS_SURVIVORS))
    offered = {piece.id for piece in driver.screen.table.tray.pieces}
    stops = {piece.id for piece in driver.view.focus.stops()} - driver.stage.bar.items.keys()
    assert stops == {*offered, "overlay switch"}


def test_throwing_away_a_key_or_the_game_asks_first(sit):
    driver = sit(game(position(discover="key lime").answer("end", "anna"), AS_SURVIVORS))
    driver.push("Keep nothing")
    assert "Key" in driver.screen.help
    driver = sit(game(position(discover_size=0), AS_SURVIVORS))
    driver.push("Go on to Discover")
    assert "loses the game" in driver.screen.help


def test_a_defender_shows_their_best_item_only_to_their_own_side(sit):
    def encounter():
        return fight(anna="R3 hatchet lime ammo wounds:1", william="R3")

    driver = sit(game(encounter(), AS_SURVIVORS))
    assert face(driver, "candidate:anna")[-1].endswith("with Lime Powder. A hit kills.")
    assert face(driver, "candidate:william")[-1].endswith("with no item.")
    driver = sit(game(encounter(), HOT_SEAT))
    assert driver.screen.viewer == PUBLIC
    assert face(driver, "candidate:anna")[-1].endswith("with no item. A hit kills.")


def test_a_card_dropped_on_a_room_is_played_at_it(sit):
    driver = sit(game(hunt("butcher", "B5", hand="pursue sense", william="G4"), AS_KILLER))
    driver.drag("hand:pursue", "room:G5")
    driver.drag("hand:sense", "room:G1")
    assert driver.state.killer.room == "G5"
    assert driver.screen.log.lines[-1].text == "Feels William there. Anna cannot be sensed."


def test_a_card_with_two_uses_is_played_the_second_way_on_the_killers_board(sit):
    driver = sit(game(hunt("werewolf", "R5", hand="territorial_awareness"), HOT_SEAT))
    driver.lift_curtain()
    driver.drag("hand:territorial_awareness", "killer board")
    driver.push("Do it anyway")
    driver.click("room:G2")
    assert (driver.state.killer.room, driver.state.killer.last_seen) == ("G2", "R5")


def test_the_overlay_rules_out_a_room_that_has_been_searched(sit):
    play = position("butcher", "G1", anna="R2", william="R2", johnson="R2").end_team_turn()
    driver = sit(game(play, AS_KILLER))
    assert not ids(driver, "chance:")
    driver.click("overlay switch")
    assert {"anna:G1", "anna:R2"} <= ids(driver, "chance:")
    driver.push("Search G1")
    assert "anna:R2" in ids(driver, "chance:")
    assert not [name for name in ids(driver, "chance:") if name.endswith("G1")]


def test_survivors_see_where_a_killer_in_stealth_could_be_and_no_more(sit):
    play = hunt("spectre", "R5", hand="vanish scream").card("vanish", "G2")
    driver = sit(game(play, AS_SURVIVORS))
    driver.click("overlay switch")
    assert ids(driver, "lurking:") == {"R5", "R3", "R4", "R2", "B4", "G2", "G1", "G3", "G4"}
    [figure], [left] = driver.named("killer"), driver.named("room:R5")
    assert driver.stage.on_screen(left).contains(driver.stage.on_screen(figure).center())


def test_a_pin_is_no_move_stays_in_a_save_and_is_hidden_from_the_survivors(sit):
    driver = sit(game(hunt(anna="R1"), HOT_SEAT))
    driver.lift_curtain()
    assert "pin:anna" not in driver.glowing()
    before = driver.game.match.point
    driver.drag("pin:anna", "room:G4")
    [pin] = driver.named("pin:anna")
    assert pin.y < 200
    assert [*words(driver.named("caption of pin:anna")[0].picture.shapes)] == ["Pinned in G4"]
    assert driver.game.match.point == before
    assert from_bytes(to_bytes(driver.game)).notes == {KILLER: {"pin:anna": "G4"}}
    driver.push("End turn")
    driver.push("End turn")
    assert not ids(driver, "pin:")
    driver.lift_curtain()
    assert driver.screen.viewer == SURVIVORS
    assert not ids(driver, "pin:")


def test_between_people_an_encounter_needs_a_curtain_only_to_flee(sit):
    driver = sit(game(hunt("butcher", "R3", anna="R3 lime", william="R3 lime", johnson="G4"), HOT_SEAT))
    driver.lift_curtain()
    driver.push("Search R3")
    assert driver.screen.viewer == PUBLIC
    assert (ids(driver, "candidate:"), ids(driver, "packed:")) == ({"anna", "william"}, set())
    driver.click("figure:anna")
    while not driver.page.curtain.isVisible():
        driver.push(driver.button_labels()[-1])
    assert driver.game.match.decision.question.name == "flee"


def test_even_a_lone_unarmed_survivor_rolls_on_the_shared_view(sit):
    driver = sit(game(hunt("butcher", "R3", anna="R3"), HOT_SEAT))
    driver.lift_curtain()
    driver.push("Search R3")
    assert driver.screen.viewer == PUBLIC
    assert driver.button_labels() == ["Look at my cards", "Throw with no item"]
    driver.click("dice")
    assert driver.game.match.decision.question.name == "flee"


def throws(driver):
    return [moment.event.data for moment in driver.game.match.moments() if moment.event.kind == "rolled"]


def face(driver, name):
    return [*words(driver.named(name)[0].picture.shapes)]


@pytest.mark.parametrize(
    "throw",
    [
        lambda driver: driver.push("Throw 3 dice"),
        lambda driver: driver.click("dice"),
        lambda driver: driver.drag("dice", "dice tray"),
        lambda driver: driver.drag("dice", "table"),
    ],
    ids=["button", "click", "drag", "flick"],
)
def test_a_survivor_with_no_item_still_throws_the_dice(sit, throw):
    driver = sit(game(fight(anna="R3 fear:1"), AS_SURVIVORS))
    assert (driver.screen.text, throws(driver)) == ("Throw for Anna's defence.", [])
    throw(driver)
    assert [each["item"] for each in throws(driver)] == [""]


def test_an_item_can_be_changed_and_the_map_consulted_before_the_throw(sit):
    driver = sit(game(fight(anna="R3 lime hatchet herbs"), AS_SURVIVORS))
    driver.click("item:anna:herbs")
    assert "no use in a defence" in driver.refusal.refusal.text
    for piece, needs in ("item:anna:lime", 3), ("no item", 5), ("item:anna:hatchet", 4):
        driver.click(piece)
        assert face(driver, "dice tray")[0] == f"Throw {needs} or more"
    driver.push("Look at the map")
    assert not driver.named("veil")
    assert ids(driver, "figure:") == {"anna", "johnson", "william"}
    driver.push("Back to the encounter")
    assert throws(driver) == []
    driver.click("dice")
    assert [each["item"] for each in throws(driver)] == ["hatchet"]


def test_the_next_defender_starts_with_no_item_picked(sit):
    driver = sit(game(fight(anna="R3 hatchet fear:2", marco="R3 hatchet").dice(0, 0), AS_SURVIVORS))
    driver.click("figure:anna")
    driver.click("item:anna:hatchet")
    driver.click("dice")
    assert driver.button_labels()[-1] == "Throw 4 dice with no item"


def test_a_killer_who_gains_blocks_by_being_driven_off_places_them_on_the_map(sit):
    play = fight("murderer", anna="R3", level=3, deck_size=0).defend("anna", 3, 3)
    driver = sit(game(play, AS_KILLER))
    assert not driver.named("veil")
    doors = ("R1-R2", "R2-R3", "R3-R4", "R3-R5")
    for door in doors:
        driver.click(f"door:{door}")
    assert driver.state.blocks == doors


def test_an_overfull_pack_is_spread_out_to_be_read(sit):
    play = position(anna="R3 lime hatchet herbs", search="toolbox").do("search", "anna")
    driver = sit(game(play, AS_SURVIVORS))
    assert "Adds 2 to a defence" in face(driver, "offered:lime")
    driver.click("offered:lime")
    assert driver.state.survivor("anna").items == ("hatchet", "herbs", "toolbox")


def test_a_game_conceded_in_an_encounter_shows_the_map(sit):
    driver = sit(game(fight(anna="R3"), AS_SURVIVORS))
    assert driver.named("dice")
    driver.page.playback.act(commands.CONCEDE, SURVIVORS)
    assert driver.screen.over
    assert driver.named("killer")
    assert not driver.named("dice")


def _assert_no_secrets_show(driver):
    viewer, state = driver.screen.viewer, driver.state
    if viewer != SURVIVORS:
        assert ids(driver, "figure:") <= {*(state.encounter.targets if state.encounter else ())}
        assert not ids(driver, "packed:") | ids(driver, "box:") | ids(driver, "snare:")
    if viewer != KILLER:
        assert (
            not ids(driver, "held:")
            | ids(driver, "pin:")
            | ids(driver, "caption")
            | ids(driver, "spare trap:")
        )
        assert {piece.detail.title for piece in driver.stage.table.pieces() if piece.id[:5] == "trap:"} <= {
            "A trap"
        }


@pytest.mark.long
@pytest.mark.parametrize(
    ("players", "killer", "plan"),
    [
        (AS_KILLER, "huntress", "cabin"),
        (AS_KILLER, "spectre", "mansion"),
        (AS_SURVIVORS, "werewolf", "cabin"),
        (HOT_SEAT, "butcher", "mansion"),
    ],
)
def test_a_whole_game_by_mouse(sit, players, killer, plan):
    driver = sit("terrorscape", players=players, seed=4, options={"killer": killer, "map": plan})
    illegal_drops, curtains = play_to_the_end(driver, 4, _assert_no_secrets_show)
    assert illegal_drops > 0
    assert bool(curtains) == (players == HOT_SEAT)
