"""Who is let in, and who may sit where."""

import pytest

from tabletop.serving.admission import FROM_ALL, FROM_ONE, Admission
from tabletop.serving.lobby import MOST_GUESTS
from tests.sample_games import DUEL
from tests.serving.guests import Phone, game_for, join, lobby_of, settle, start, table_of


@pytest.fixture
def game():
    return game_for(DUEL)


@pytest.fixture
def room(game):
    return lobby_of(game)


def wrong_code(room):
    return f"{(int(room.lobby.code) + 1) % 10_000:04}"


def test_the_invitation_or_the_code_lets_a_guest_in_and_the_host_is_told(room):
    scanned = Phone(room, "127.0.0.5", invitation=room.lobby.invitation, name="Kim")
    typed = Phone(room, "127.0.0.6", code=" ".join(room.lobby.code))
    assert scanned.token and typed.token and scanned.token != typed.token
    assert room.lobby.take_news() == ["Kim has joined from 127.0.0.5.", "Guest 2 has joined from 127.0.0.6."]
    assert room.server is None


@pytest.mark.parametrize(
    ("hello", "reason"),
    [({"name": "Kim"}, "token"), ({"token": "x" * 22}, "token"), ({"invitation": "é\ud800"}, "code")],
)
def test_nobody_else_is_told_anything(room, hello, reason):
    stranger = Phone(room, **hello)
    assert (stranger.refused, stranger.is_open, len(stranger.heard)) == (reason, False, 1)
    assert not room.lobby.guests


def test_a_socket_that_was_turned_away_gets_no_second_try(room):
    stranger = Phone(room, code=wrong_code(room))
    stranger.say("hello", code=room.lobby.code)
    assert not room.lobby.guests


def test_wrong_codes_from_one_address_make_it_wait_even_for_the_right_one(room):
    now = [0]
    room.reception.admission = Admission(room.lobby, lambda: now[0])
    assert {Phone(room, code=wrong_code(room)).refused for _ in range(FROM_ONE[0])} == {"code"}
    assert "127.0.0.2 keeps typing a wrong code" in room.lobby.take_news()[0]
    assert Phone(room, code=room.lobby.code).refused == "wait"
    assert Phone(room, "127.0.0.3", code=room.lobby.code).token
    now[0] = FROM_ONE[1]
    assert Phone(room, code=room.lobby.code).token


def test_many_addresses_cannot_share_out_the_guessing_and_the_qr_code_still_works(room):
    now = [0]
    room.reception.admission = Admission(room.lobby, lambda: now[0])
    refusals = [Phone(room, f"127.0.1.{n}", code=wrong_code(room)).refused for n in range(100)]
    assert refusals.count("code") == FROM_ALL[0]
    assert join(room).token
    now[0] = FROM_ALL[1]
    assert Phone(room, code=room.lobby.code).token


def test_a_full_room_makes_way_only_by_forgetting_a_seatless_guest_who_has_left(room):
    seated = join(room, room.lobby.chairs[0])
    others = [join(room) for _ in range(MOST_GUESTS - 1)]
    seated.drop_out()
    assert join(room).refused == "full"
    others[3].drop_out()
    assert join(room).token and others[3].again().refused == "token"
    assert seated.again().chairs == [room.lobby.chairs[0].id]


def test_a_chair_that_is_taken_or_is_not_for_a_phone_is_refused(game):
    room = lobby_of(game, "phone", "screen")
    first, second = join(room, room.lobby.chairs[0]), join(room)
    first.drop_out()
    for chair in (*(each.id for each in room.lobby.chairs), "nonsense"):
        assert "cannot take that seat" in second.say("sit", chair=chair)
    assert [(each["open"], each["present"]) for each in second.room["chairs"]] == [
        (False, False),
        (False, True),
    ]


def test_before_the_game_a_guest_may_change_sides_but_never_has_both(room):
    one, other = room.lobby.chairs
    assert join(room, one, other).chairs == [other.id]


def test_a_guest_who_has_seen_one_hand_cannot_take_the_other_unless_the_host_says():
    room, (first, second) = table_of(DUEL)
    one, other = room.lobby.chairs
    second.say("stand", chair=other.id)
    first.say("stand", chair=one.id)
    assert "cannot take that seat" in first.say("sit", chair=other.id)
    room.lobby.give_to_guest(other, room.lobby.guests[0])
    settle(room)
    assert first.chairs == [other.id]


def test_nobody_can_stand_another_guest_up():
    room, (first, second) = table_of(DUEL)
    first.say("stand", chair=second.chairs[0])
    assert second.chairs == [room.lobby.chairs[1].id]


def test_a_removed_guest_loses_their_token_their_pictures_and_the_way_back_in():
    room, (first, _) = table_of(DUEL)
    invitation, picture = room.lobby.invitation, first.pieces[0]["picture"]["id"]
    assert room.assets.find(first.album, picture)
    room.lobby.remove(room.lobby.guests[0])
    settle(room)
    assert (first.refused, first.again().refused) == ("removed", "token")
    assert Phone(room, invitation=invitation).refused == "code"
    assert room.assets.find(first.album, picture) is None


def test_the_newer_of_two_tabs_has_the_seat():
    _, (first, _) = table_of(DUEL)
    newer = first.again()
    assert (first.refused, first.is_open, newer.chairs) == ("replaced", False, first.chairs)
    first.drop_out()
    assert newer.room["chairs"][0]["present"]


def test_a_seats_link_keeps_its_chair_only_once_it_has_been_opened(room):
    one, other = room.lobby.chairs
    unopened, opened = room.lobby.reserve([one]), room.lobby.reserve([other])
    assert Phone(room, token=opened.token).chairs == [other.id]
    newcomer = join(room, one)
    assert "cannot take" in newcomer.say("sit", chair=other.id)
    assert Phone(room, token=unopened.token).refused == "token"


def test_only_watchers_are_sent_the_table_and_the_host_can_allow_no_more():
    room, _ = table_of(DUEL)
    early, late = join(room), join(room)
    early.say("watch")
    room.lobby.allow_watchers(False)
    assert "no more people" in late.say("watch")
    assert early.pieces and not early.screen["actions"] and late.screen is None
    assert early.again().pieces


def test_the_computer_stands_in_until_a_phone_takes_the_chair(game):
    room = lobby_of(game)
    join(room, room.lobby.chairs[0], name="Kim")
    start(room, game)
    assert (game.players, game.names) == (("human", "normal"), ("Kim", ""))
    join(room, room.lobby.chairs[1], name="Lee")
    assert (game.players, game.names) == (("human", "human"), ("Kim", "Lee"))


def test_a_freed_chair_waits_for_another_phone_and_one_for_the_computer_is_played():
    room, phones = table_of(DUEL)
    game, mover = room.referee.game, next(phone for phone in phones if phone.screen["urgent"])
    chair, point = room.lobby.chair(mover.chairs[0]), game.match.point
    room.lobby.free(chair)
    settle(room)
    assert (mover.chairs, mover.screen["actions"], game.match.point) == ([], [], point)
    watcher = join(room)
    watcher.say("watch")
    assert mover.log == watcher.log and mover.screen["hand"] == []
    room.lobby.give_to_computer(chair, "easy")
    settle(room)
    assert game.players[chair.seat] == "easy" and game.match.point > point


def test_a_name_is_tidied_and_reaches_the_game_and_the_others_as_typed():
    room, (first, second) = table_of(DUEL)
    first.say("name", name=" <b>{0}\n%s\u202e\ud800 " + "x" * 40)
    name = "<b>{0} %s " + "x" * 14
    assert second.room["chairs"][0]["person"] == room.referee.game.names[0] == name


def test_a_rematch_keeps_the_guests_and_can_swap_their_sides():
    room, (first, second) = table_of(DUEL)
    before = first.chairs, second.chairs
    room.lobby.change_places()
    start(room, game_for(DUEL, seed=2))
    assert (second.chairs, first.chairs) == before


@pytest.mark.parametrize(
    ("manners", "words"), [({}, "a pause can give it away"), ({"open_hands": True}, "open")]
)
def test_guests_are_warned_of_what_the_set_up_gives_away(manners, words):
    _, (phone, _) = table_of(DUEL, **manners)
    assert words in phone.room["notices"][0]


def test_the_warning_goes_when_the_host_has_the_game_stop_every_time():
    room, (phone, _) = table_of(DUEL)
    room.referee.stop_everywhere(True)
    settle(room)
    assert phone.room["notices"] == []
