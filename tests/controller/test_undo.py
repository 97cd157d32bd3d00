"""Undo and redo."""

from random import Random

import pytest

from tabletop.controller import commands
from tabletop.storage.files import from_bytes, to_bytes
from tests.controller.client import sit
from tests.marks import long
from tests.rules.ferox.fixture import PINNED
from tests.rules.ferox.positions import HOT_SEAT, crew_turn, natives_turn


def test_undo_returns_to_before_the_whole_play_and_redo_makes_it_again():
    client = sit(crew_turn("hatchet"))
    before = client.screen.table
    client.drag("hand:hatchet", "crew:pilot")
    after = client.screen.table, client.screen.log.lines
    assert client.undo() == ""
    assert (client.screen.table, client.screen.log.lines) == (before, ())
    assert client.redo() == ""
    assert (client.screen.table, client.screen.log.lines) == after
    assert commands.REDO not in client.screen.commands


def test_a_new_move_ends_redo():
    client = sit(crew_turn("hatchet"))
    client.drag("hand:hatchet", "crew:pilot")
    client.undo()
    client.drag("hand:hatchet", "crew:guide")
    assert client.redo() == "There is nothing to redo."
    assert list(client.state.gear) == ["guide"]


def test_undo_goes_past_the_computers_moves_and_forced_ones():
    client = sit(natives_turn("javelin", crew="fight", rage=(3, 8)))
    before = client.state
    client.push("Draw a card")
    assert client.state.turn.number > before.turn.number
    assert client.undo() == ""
    assert client.state == before


def test_in_casual_play_the_dice_come_up_the_same():
    client = sit(crew_turn("fight", content=PINNED))
    rolls = []
    for _ in range(3):
        client.drag("hand:fight", "crew:guide")
        rolls.append([die.face for die in client.state.dice])
        assert client.undo() == ""
    assert len(rolls[0]) == 3
    assert rolls[0] == rolls[1] == rolls[2]


def test_undo_does_not_fire_a_trigger_again():
    client = sit(crew_turn("fight", items="tukhua_elder"))
    client.drag("hand:fight", "crew:pilot")
    for _ in range(2):
        client.click("warriors:red")
        client.click("warriors:red")
        assert client.state.rage == [0, 11]
        client.undo()
        assert client.state.rage == [2, 9]


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("hatchet", "crew:pilot", ""),
        ("fight", "crew:pilot", "a roll of the dice"),
        ("jimmy_rig", "table", "something hidden was revealed"),
    ],
)
def test_fair_play_stops_at_a_roll_or_a_reveal_and_says_why(card, target, reason):
    client = sit(crew_turn(card), casual=False)
    client.drag(f"hand:{card}", target)
    said = client.undo()
    assert reason in said and bool(said) == bool(reason)
    assert client.state.turn.played == bool(reason)


def test_in_fair_play_the_computers_response_is_a_reveal():
    client = sit(crew_turn("flamethrower", natives="destroy"), casual=False)
    client.referee.autopilot._bot_answer = lambda player, segment: segment.decision.options[-1]
    client.drag("hand:flamethrower", "crew:pilot")
    assert not client.state.gear
    assert "revealed" in client.undo()


def test_a_play_that_shows_the_opponents_hand_cannot_be_taken_back():
    client = sit(natives_turn("battle_plan fog_of_war javelin", crew="hatchet"), casual=False)
    client.drag("hand:battle_plan", "table")
    client.drag("hand:fog_of_war", "table")
    assert "Take back" not in client.buttons
    assert "revealed" in client.undo()


def test_fair_play_stops_at_another_persons_decision():
    client = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    client.lift_curtain()
    client.drag("hand:hatchet", "crew:pilot")
    client.push("Pass")
    client.push("Look at my cards")
    client.lift_curtain()
    assert client.undo() == "In fair play, undo cannot go back past a decision by Natives."


def test_taking_back_a_response_does_not_let_the_other_take_back_what_it_answered():
    client = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    client.lift_curtain()
    client.drag("hand:hatchet", "crew:pilot")
    client.push("Look at my cards")
    client.lift_curtain()
    client.drag("hand:destroy", "table")
    assert client.undo() == ""
    assert "a decision by Natives" in client.undo()


def test_undo_does_not_tell_whether_the_other_held_a_response():
    seen = []
    for held in ("destroy", "javelin"):
        client = sit(crew_turn("hatchet", HOT_SEAT, natives=held), every_stop=True)
        client.lift_curtain()
        client.drag("hand:hatchet", "crew:pilot")
        client.push("Pass")
        seen.append((client.undo(), client.screen.text))
    assert seen[0] == seen[1]


def test_undo_between_people_goes_back_behind_the_curtain():
    client = sit(crew_turn("hatchet dodge", HOT_SEAT, natives="destroy"))
    client.lift_curtain()
    client.drag("hand:hatchet", "crew:pilot")
    assert client.undo() == ""
    assert client.screen.hand_over.seat_name == "Film Crew"
    assert "Dodge" not in repr(client.screen)


@pytest.mark.parametrize("casual", [True, False])
def test_only_casual_play_takes_back_a_concession(casual):
    client = sit(crew_turn("hatchet"), casual=casual)
    client.act(commands.CONCEDE, 0)
    client.undo()
    assert (client.match.outcome is None, client.screen.over) == (casual, not casual)


def make_a_play(client, rng):
    point = client.match.point
    while client.match.point == point and client.match.decision:
        actions = client.screen.controls.actions
        usable = [each for each in actions if getattr(each.gesture, "label", "") != "Pass for this turn"]
        client.act(rng.choice(usable).id)


@pytest.mark.parametrize("seed", [0, long(1), long(2)])
def test_undo_and_redo_or_save_and_load_change_nothing_that_follows(seed):
    players, rng = [("human", "normal"), ("random", "human")][seed % 2], Random(seed)
    plain, disturbed = (sit("ferox", players=players, seed=seed) for _ in range(2))
    for number in range(60):
        for client in (plain, disturbed):
            make_a_play(client, Random(number))
        if number % 15 == 7:
            disturbed = sit(from_bytes(to_bytes(disturbed.game)))
        undone = sum(not disturbed.undo() for _ in range(rng.randint(0, 4)))
        for _ in range(undone):
            assert disturbed.redo() == ""
        assert disturbed.match.segments[-1] == plain.match.segments[-1]
        assert disturbed.match.choices == plain.match.choices
        assert disturbed.screen.log.lines == plain.screen.log.lines
