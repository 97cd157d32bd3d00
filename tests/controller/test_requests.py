"""Undo between people at different devices."""

import pytest

from tabletop.controller import commands
from tabletop.engine.tape import TapeEntry
from tests.controller.devices import DESK, Party
from tests.controller.test_shared_team import progress, rest, team
from tests.rules.ferox.positions import HOT_SEAT, crew_turn

ASKED = "Ann asks to undo their last move, and all that has followed it."
NOT_AGREED = "Your request to undo was not agreed to. Play goes on."


def asking(rival="Bob"):
    """In fair play, Ann has drawn a card, and wants it back."""
    party = Party("ferox", "Ann", rival, game=crew_turn("hatchet", HOT_SEAT, natives="barrier"))
    party.before = party.match.point
    party["Ann"].push("Draw a card")
    party.after = party.match.point
    assert party["Ann"].undo() == "" and party.match.point == party.after
    return party


@pytest.mark.parametrize("rival", ["Bob", DESK])
def test_a_rivals_consent_takes_an_undo_past_the_limits_of_fair_play_and_redo_needs_it_again(rival):
    party = asking(rival)
    ann, bob = party["Ann"], party[rival]
    assert bob.screen.request == ASKED and {commands.AGREE, commands.REFUSE} <= {*bob.screen.commands}
    assert "waiting for" in ann.screen.help and not (ann.screen.request or party.watcher.screen.request)
    for other in ann, party.watcher:
        assert not other.connection.act(other.screen.point, commands.AGREE)
    bob.act(commands.AGREE)
    assert party.match.point == party.before and ann.said == ["Your request to undo was agreed to."]
    ann.redo()
    assert party.match.point == party.before and "redo" in bob.screen.request
    bob.act(commands.AGREE)
    assert party.match.point == party.after


@pytest.mark.parametrize(
    ("end", "said"),
    [
        (lambda party: party["Bob"].act(commands.REFUSE), [NOT_AGREED]),
        (lambda party: party["Ann"].push("Withdraw request"), []),
        (lambda party: party["Ann"].push("End turn"), []),
        (lambda party: party.move(1, "normal"), [NOT_AGREED]),
    ],
    ids=["refused", "withdrawn", "moved on", "reseated"],
)
def test_a_request_ends(end, said):
    party = asking()
    end(party)
    assert party.match.point >= party.after and party["Ann"].said == said
    assert not any(each.screen.request or "Withdraw request" in each.buttons for each in party.clients)


def test_a_request_and_its_answer_outlast_the_connections():
    party = asking()
    party.reconnect("Ann")
    party.reconnect("Bob")
    assert party["Bob"].screen.request == ASKED and "Withdraw request" in party["Ann"].buttons
    party.phones.pop("Ann").connection.close()
    party["Bob"].act(commands.REFUSE)
    party.reconnect("Ann")
    assert party["Ann"].said == [NOT_AGREED]


def test_a_request_lapses_when_the_asker_gives_way_to_the_computer():
    party = asking()
    party.move(0, "normal")
    assert not party["Bob"].screen.request and party.match.point > party.after


def killer_asking():
    party = team("Kit", "Ann", "Bob", "Bob", phase="stalk")
    party["Kit"].push("End turn")
    party["Kit"].surely()
    assert party["Kit"].undo() == ""
    del party["Kit"].screens[:]
    return party


def test_the_killer_cannot_tell_a_refusal_from_a_secret_move():
    refused, moved = killer_asking(), killer_asking()
    refused["Ann"].act(commands.AGREE)
    assert refused["Kit"].screens == [] and not refused["Ann"].screen.request
    refused["Bob"].act(commands.REFUSE)
    rest(moved["Bob"], "marco")
    assert refused["Kit"].screens == moved["Kit"].screens and moved["Kit"].said == [NOT_AGREED]


def test_a_secret_move_is_never_put_to_the_rival_so_fair_play_decides():
    party = team("Kit", "Ann", "Bob", "Bob", anna="B2", search="lime")
    party["Ann"].click("chip:anna:search:")
    assert party["Ann"].undo().startswith("In fair play") and not party["Kit"].screen.request


def test_a_teammate_is_asked_only_if_they_would_lose_a_move():
    party = team("normal", "Ann", "Bob", "Cat")
    rest(party["Ann"], "anna")
    rest(party["Bob"], "william")
    assert party["Cat"].undo() == "There is nothing to undo."
    party["Ann"].undo()
    assert (party["Bob"].screen.request, party["Cat"].screen.request) == (ASKED, "")
    party["Bob"].act(commands.REFUSE)
    party["Bob"].undo()
    assert progress(party) == [True, False, False]


def test_a_rival_is_not_told_which_of_a_team_asks():
    party = team("Kit", "Ann", "Bob", "Bob", anna="R1 fear:1")
    rest(party["Ann"], "anna")
    party["Ann"].undo()
    assert party["Kit"].screen.request.startswith("Ann and Bob ask to undo")


def test_an_asker_is_told_which_friends_have_yet_to_answer():
    party = team("Kit", "Ann", "Bob", "Cat")
    party["Ann"].act(commands.CONCEDE, 1)
    party["Bob"].act(commands.AGREE)
    assert party["Ann"].screen.help == "You have asked to concede, and are waiting for Cat to agree."


def test_a_request_to_concede_does_not_betray_a_rivals_hidden_move_or_undo():
    options = {"killer": "huntress", "survivors": "anna,william,marco"}
    party = Party("terrorscape", "Kit", "Ann", "Bob", "Bob", options=options, casual=True)
    ann, kit = party["Ann"], party["Kit"]
    ann.act(commands.CONCEDE, 1)
    del ann.screens[:]
    party.referee.play([TapeEntry(0, "lay trap", party.match.decision.options[0])])
    party.settle()
    assert kit.screen.urgent and kit.undo() == "" and ann.screens == []
    kit.act(commands.CONCEDE, 0)
    assert ann.screen.over and not party["Bob"].screen.request


def test_a_secret_undo_does_not_cost_a_slow_rival_the_events_before_it():
    party = team("Kit", "Ann", "Bob", "Cat", anna="R1 fear:1")
    slow = party.phones.pop("Kit")
    rest(party["Ann"], "anna")
    rest(party["Bob"], "william")
    party["Bob"].undo()
    del slow.screens[:]
    slow.look()
    assert progress(party) == [True, False, False] and any(screen.frames for screen in slow.screens)
