"""Terrorscape's survivors, shared among people and the computer."""

import gzip
import json
import time
from pathlib import Path
from random import Random

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.state import ACTED, WAITING

from tabletop.catalog import find_game, prepare
from tabletop.catalog.chairs import chairs_of
from tabletop.controller import commands
from tabletop.controller.replay import Replay
from tabletop.errors import InputError
from tabletop.storage import read_save
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.record.describing import entry_for
from tests.controller import arranged
from tests.controller.devices import DESK, TEAM, Party
from tests.marks import long_but
from tests.rules.terrorscape.harness import fight, position

FIXTURE = Path(__file__).parents[1] / "fixtures" / "terrorscape-shared-format-1.tabletop"
GO_ON, LET = "Go on to Discover", "Let the others move"


def team(*places, play=None, referee=None, **arrangement):
    """The killer's place, and then Anna's, William's and Marco's."""
    play = play or position(**{"anna": "R1", "william": "R1", "marco": "R1", **arrangement})
    game = arranged.terrorscape(play)
    game.manners.casual = False
    return Party("terrorscape", *places, game=game, referee=referee)


def rest(client, who):
    client.click(f"chip:{who}:rest:")
    client.surely()


def progress(party):
    return [survivor.progress >= ACTED for survivor in party.match.state.team]


def test_the_chairs_are_named_before_and_after_the_team_is_chosen():
    chairs = chairs_of(
        prepare(find_game("terrorscape"), options={"survivors": "marco", "killer": "huntress"})
    )
    assert [(each.id, each.name, each.drawing, each.option, each.pick) for each in chairs] == [
        ("killer", "The Huntress", "huntress", "killer", 0),
        ("survivors.1", "Marco", "marco", "survivors", 0),
        ("survivors.2", "Survivor 2", "side-survivors", "survivors", 1),
        ("survivors.3", "Survivor 3", "side-survivors", "survivors", 2),
    ]
    party = Party("terrorscape", "normal", "Ann", "normal", "Bob")
    assert party["Bob"].screen.text == "Waiting for Survivor 1 (Ann)."
    party["Ann"].click("offered:sophia")
    party["Bob"].act(party["Bob"].screen.controls.actions[0].id)
    assert party.game.chairs[1].name == party["Ann"].screen.who == "Sophia"
    assert len({chair.name for chair in party.game.chairs}) == 4


def test_each_moves_only_their_own_and_is_told_whose_the_others_are():
    party = team("Kit", "Ann", DESK, "normal")
    ann = party["Ann"]
    assert (ann.screen.who, ann.screen.text) == ("Anna", "Anna to act.")
    assert ann.screen.help.endswith("Also waiting for William.") and party.desk.screen.urgent
    reasons = [
        client.screen.controls.why_not(client.named(piece)[0]).refusal.text
        for client, piece in (
            (party.desk, "figure:anna"),
            (ann, "figure:william"),
            (ann, "item:marco:med_kit"),
        )
    ]
    assert reasons == [
        "Anna is played by Ann.",
        "William is played by another player.",
        "Marco is played by the computer.",
    ]


def test_nobody_ends_the_turn_over_a_friend_who_has_yet_to_act_or_to_finish():
    party = team("Kit", "Ann", "Bob", "Bob", anna="R1 whiskey", william="R2", marco="R2")
    ann, bob = party["Ann"], party["Bob"]
    assert bob.screen.who == "William and Marco" and GO_ON not in (*ann.buttons, *bob.buttons)
    rest(bob, "marco")
    rest(bob, "william")
    assert (bob.screen.text, bob.screen.urgent) == ("Waiting for Anna (Ann).", False)
    rest(ann, "anna")
    assert (bob.screen.text, bob.buttons, ann.buttons) == ("Waiting for Anna (Ann).", [], [GO_ON])


def refusal(client, piece):
    return client.screen.controls.why_not(client.named(piece)[0]).refusal.text


def test_friends_wait_for_an_extra_action_until_they_are_let_move():
    party = team("Kit", "Ann", "Bob", DESK, anna="R1 whiskey")
    ann, bob = party["Ann"], party["Bob"]
    tap = bob.screen.point, bob.screen.controls.click(bob.named("chip:william:rest:")[0]).id
    rest(ann, "anna")
    assert (ann.screen.text, ann.screen.urgent, ann.buttons) == ("You have acted.", True, [LET])
    for friend in bob, party.desk:
        assert (friend.screen.text, friend.screen.urgent) == ("Waiting for Anna (Ann).", False)
    assert not bob.connection.act(*tap)
    ann.push(LET)
    assert bob.screen.urgent and party.desk.screen.urgent and not ann.screen.urgent
    rest(bob, "william")
    bob.undo()
    assert bob.screen.urgent and progress(party) == [True, False, False]
    ann.undo()
    rest(ann, "anna")
    assert ann.buttons == [LET] and not bob.screen.urgent


def test_friends_go_on_by_themselves_once_the_last_extra_action_is_taken():
    party = team("Kit", "Ann", "Bob", "Cat", anna="R1 whiskey")
    rest(party["Ann"], "anna")
    party["Ann"].drag("item:anna:whiskey", "room:R2")
    assert party["Bob"].screen.urgent and party["Cat"].screen.urgent


def test_a_gift_keeps_friends_waiting_only_if_their_move_would_rule_it_out():
    party = team("Kit", "Ann", "Bob", "Cat", anna="R1 lime", william="R1 lime")
    rest(party["Ann"], "anna")
    assert party["Bob"].screen.urgent
    rest(party["Bob"], "william")
    cat = party["Cat"].screen
    assert (cat.text, cat.help) == ("Waiting for William (Bob).", "Meanwhile, you may give an item away.")


def test_letting_the_others_move_lasts_for_one_round():
    party = team("normal", "Ann", "Bob", "Bob", anna="R1 whiskey")
    rest(party["Ann"], "anna")
    party["Ann"].push(LET)
    for who in ("william", "marco"):
        rest(party["Bob"], who)
    party["Bob"].push(GO_ON)
    party["Bob"].click("panel:william")
    party["Bob"].push("Keep nothing")
    party["Bob"].surely()
    rest(party["Ann"], "anna")
    assert party["Ann"].buttons == [LET]


@pytest.mark.parametrize("heir", ["normal", DESK, "Bob"])
def test_friends_are_not_left_waiting_for_a_player_who_has_gone(heir):
    party = team("Kit", "Ann", "Bob", "Bob", anna="R1 whiskey")
    rest(party["Ann"], "anna")
    party.move(1, heir)
    if heir == DESK:
        party.desk.lift_curtain()
        party.desk.push(LET)
    assert party["Bob"].screen.urgent


@pytest.mark.parametrize("phase", ["actions", "stalk"])
def test_a_player_with_nothing_to_move_is_told_whose_a_piece_is(phase):
    party = team("Kit", "Ann", "Bob", "normal", phase=phase)
    if phase == "actions":
        rest(party["Ann"], "anna")
    assert not party["Ann"].screen.urgent
    assert refusal(party["Ann"], "figure:william") == "William is played by Bob."
    assert refusal(party["Ann"], "item:marco:med_kit") == "Marco is played by the computer."
    assert party.watcher.screen.controls.barred == ()


def test_a_teammates_move_leaves_the_controls_a_half_made_play_and_a_tap_that_crossed_with_it():
    party = team("Kit", "Ann", "Bob", "Cat")
    ann, bob, cat = party["Ann"], party["Bob"], party["Cat"]
    seen = bob.screen
    tap = seen.controls.click(bob.named("chip:william:rest:")[0])
    bob.screens.clear()
    ann.drag("figure:anna", "room:R2")
    assert all(screen.urgent for screen in bob.screens) and bob.screen.frames
    assert bob.connection.act(seen.point, tap.id) and not bob.connection.act(seen.point, tap.id)
    party.referee.run()
    # Cat has not even been sent the news.
    assert cat.connection.act(
        cat.screen.point, cat.screen.controls.click(cat.named("chip:marco:rest:")[0]).id
    )
    party.settle()
    cat.surely()
    assert progress(party) == [True] * 3


def test_a_choice_of_route_outlasts_a_teammates_move():
    party = team("Kit", "Ann", "Bob", "Cat", killer="huntress", anna="R2", traps={"R3": "bear"})
    party["Ann"].drag("figure:anna", "room:B4")
    rest(party["Bob"], "william")
    assert party["Ann"].screen.text == "Which way to B4?"
    party["Ann"].click("room:B1")
    assert party.match.state.survivor("anna").room == "B4"


@pytest.mark.parametrize("level", long_but(["normal"], ["random", "easy", "normal", "hard"]))
def test_the_computer_moves_after_the_people_and_only_its_own(level):
    party = team("Kit", level, "Ann", "normal", william="R3")
    assert progress(party) == [False] * 3
    rest(party["Ann"], "william")
    if "Let the others move" in party["Ann"].buttons:
        party["Ann"].push("Let the others move")
    assert progress(party) == [True] * 3 and party.match.state.survivor("william").room == "R3"
    assert party["Ann"].screen.urgent and len(party.match.choices) == 1


def test_the_computer_waits_while_a_person_may_add_to_their_move_and_then_the_turn_goes_on():
    party = team("Kit", "Ann", "normal", "normal", anna="R3 whiskey")
    assert party["Ann"].buttons == ["Let William and Marco go first"]
    rest(party["Ann"], "anna")
    assert progress(party) == [True, False, False]
    party["Ann"].push("Let the others move")
    assert party.match.decision.question is q.DISCOVERER
    assert any(answer.key[0] != q.REST for answer in party.match.answers().values() if answer.key != q.END)


def test_the_computer_goes_first_if_it_is_let():
    party = team("Kit", "Ann", "Bob", "normal")
    party["Bob"].push("Let Marco go first")
    assert [survivor.progress for survivor in party.match.state.team] == [WAITING, WAITING, ACTED]
    assert party["Ann"].screen.urgent and party["Bob"].screen.urgent


@pytest.mark.long
def test_hard_searches_for_its_own_survivor_in_other_processes_and_a_hint_for_yours():
    party = team("Kit", "Ann", "Bob", "hard", referee={"thinking": 0.3})
    ann = party["Ann"]

    def wait():
        deadline = time.monotonic() + 60
        while party.referee.searches.busy and time.monotonic() < deadline:
            party.referee.run()
            time.sleep(0.01)
        party.settle()

    try:
        ann.push("Let Marco go first")
        assert (
            ann.screen.text == "The computer is deciding."
            and party["Kit"].screen.text == "Ann and Bob are deciding."
        )
        wait()
        assert progress(party) == [False, False, True]
        ann.act(commands.HINT)
        wait()
        assert ann.screen.advice.moves and all("Anna" in move.name for move in ann.screen.advice.moves)
    finally:
        party.referee.close()


def test_a_person_offers_their_own_survivor_or_the_computers_and_each_throws_their_own_dice():
    play = fight(anna="R3", william="R3", marco="R3")
    party = team("normal", "Ann", "Bob", "normal", play=play)
    ann, bob = party["Ann"], party["Bob"]
    offered = {each.gesture.piece for each in ann.screen.controls.actions if "panel" in repr(each.gesture)}
    assert offered == {"panel:anna", "panel:marco"}
    bob.click("panel:william")
    assert ann.screen.text == "Waiting for William (Bob)." and bob.screen.text.startswith("Throw for William")


def test_the_killers_screens_do_not_show_who_has_moved_or_that_a_move_was_undone():
    party = team("Kit", "Ann", "Bob", "normal")
    killer, watcher = party["Kit"].screens, party.watcher.screens
    party.referee.history.forget()
    del killer[:], watcher[:]
    party["Bob"].drag("figure:william", "room:R2")
    assert party["Bob"].undo() == "" and progress(party) == [False] * 3
    party["Bob"].redo()
    rest(party["Ann"], "anna")
    party["Bob"].undo()
    party["Ann"].act(commands.AGREE)
    assert progress(party) == [False] * 3 and killer == watcher == []


def test_a_team_concedes_only_together_and_is_named_in_the_ending_and_the_record():
    party = team("Kit", "Ann", "Bob", "normal")
    party["Ann"].act(commands.CONCEDE, 1)
    assert (party["Bob"].screen.request, party["Kit"].screen.request) == ("Ann asks to concede the game.", "")
    party["Bob"].act(commands.AGREE)
    assert party["Kit"].screen.help == "Ann and Bob (Survivors) conceded."
    assert [side.person for side in entry_for(party.game, "game", 0).sides] == ["Kit", "Ann and Bob"]


def sitters(game):
    return [(game.player_in(chair), game.name_in(chair)) for chair in game.chairs]


def test_the_parts_outlast_a_save_a_copy_and_a_branch():
    party = Party("terrorscape", "normal", "Ann", "hard", DESK, options=TEAM)
    game = party.game
    for other in from_bytes(to_bytes(game)), game.copy(), Replay(game, 1, 1).branch():
        assert sitters(other) == [("normal", ""), ("human", "Ann"), ("hard", ""), ("human", "")]


def test_a_team_that_one_player_has_whole_is_saved_with_no_parts():
    party = Party("terrorscape", "normal", "Ann", "Ann", "Ann", options=TEAM)
    stored = json.loads(gzip.decompress(to_bytes(party.game)))
    assert "parts" not in stored and (stored["players"], stored["names"]) == (
        ["normal", "human"],
        ["", "Ann"],
    )


@pytest.mark.parametrize(
    "parts", [{7: ()}, {1: (("genius", ""),) * 3}, {1: ((1, 2),) * 3}, {1: (("human",),)}]
)
def test_a_save_with_senseless_parts_is_refused(parts):
    game = Party("terrorscape", "normal", "Ann", "Ann", "Ann", options=TEAM).game
    game.parts = parts
    with pytest.raises(InputError, match="damaged"):
        from_bytes(to_bytes(game))


def test_a_stored_game_with_a_shared_team_plays_on():
    game = read_save(FIXTURE)
    assert sitters(game) == [("human", "Kit"), ("human", "Ann"), ("easy", ""), ("human", "Bob")]
    party = Party("terrorscape", "Kit", "Ann", "easy", "Bob", game=game)
    party.play_until(lambda: len(party.match.choices) > 10, Random(1))


def test_a_waiting_teammate_has_the_whole_encounter_with_the_odds_first():
    party = team("Kit", "Ann", "Bob", "Cat", play=fight(anna="R2 whiskey", william="R3", marco="R3"))
    assert party["Ann"].screen.text == "Waiting for William (Bob) or Marco (Cat)."
    before = {piece.id for piece in party["Ann"].screen.table.pieces}
    party["Bob"].click("panel:william")
    table = party["Ann"].screen.table
    assert next(piece.id for piece in table.pieces if piece.id not in before) == "odds"
    assert table.named("attacker") and table.named("defender:william")
    assert table.outline.hand == ("packed:whiskey:1",)
