"""Games played through the room's messages alone."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.paths import ASSETS_DIR
from tabletop.serving.updates import LOG_LINES
from tabletop.storage.files import to_bytes
from tests.marks import long
from tests.sample_games import DUEL, MARKET, STAIRS
from tests.serving.guests import Phone, game_for, join, lobby_of, make_a_move, settle, start, table_of

GAMES = ["ferox", "feralis", "terrorscape", "raiders"]


def pictures_in(texts):
    return {name for text in texts for name in re.findall(r'"id":"([0-9a-f]{24})"', text)}


@pytest.mark.parametrize("name", [DUEL, *map(long, [*GAMES, MARKET, STAIRS])])
def test_a_whole_game_with_dropped_connections_always_comes_back_to_the_same_screen(name):
    (room, phones), rng = table_of(name), Random(4)
    for _ in range(5000):
        if room.referee.match.outcome:
            break
        make_a_move(phones, rng)
        if rng.random() < 0.1:
            place = rng.randrange(len(phones))
            phones[place].drop_out()
            before, phones[place] = phones[place].shown, phones[place].again()
            assert phones[place].shown == before
    assert all(phone.screen["over"] and phone.result["headline"] and phone.log for phone in phones)
    assert all(phone.again().result == phone.result for phone in phones)


def test_more_watchers_cost_no_more_layouts(monkeypatch):
    def layouts_with(watchers):
        (room, phones), rng, laid_out = table_of(DUEL), Random(1), []
        for _ in range(watchers):
            join(room).say("watch")
        look = type(room.referee.game.look)
        with monkeypatch.context() as patch:
            usual = look.layout
            patch.setattr(look, "layout", lambda *seen: laid_out.append(1) or usual(*seen))
            for _ in range(6):
                make_a_move(phones, rng)
        return len(laid_out)

    assert layouts_with(4) == layouts_with(1) > layouts_with(0)


@pytest.mark.parametrize("name", [DUEL, long("terrorscape")])
def test_moves_that_come_while_screens_are_half_made_leave_every_screen_right(name):
    (room, phones), rng = table_of(name), Random(2)
    for _ in range(150):
        for _ in range(rng.randrange(12)):
            room.work(0)
        if movers := [phone for phone in phones if phone.screen["urgent"] and phone.screen["actions"]]:
            mover = rng.choice(movers)
            move = {"type": "act", "point": mover.screen["point"], "action": mover.any_action(rng)}
            room.reception.heard(mover, json.dumps(move))
    settle(room)
    assert len(room.referee.match.choices) > 5
    for phone in phones:
        phone.drop_out()
        assert phone.again().shown == phone.shown


def test_what_happened_while_a_guest_was_away_is_news_in_their_log():
    (room, phones), rng = table_of(DUEL), Random(1)
    waiting = next(phone for phone in phones if not phone.screen["urgent"])
    known = len(waiting.log)
    waiting.drop_out()
    while not room.referee.match.choices:
        make_a_move(phones, rng)
    back = waiting.again()
    assert back.screen["news_from"] == known < len(back.log)


def test_the_chime_sounds_for_the_guest_whose_move_has_come_and_for_nobody_else():
    (_, phones), rng = table_of(DUEL), Random(1)
    waiting = next(phone for phone in phones if not phone.screen["urgent"])
    for phone in phones:
        phone.heard.clear()
    while not waiting.screen["urgent"]:
        mover = make_a_move(phones, rng)
    assert [sum("chime" in each for each in phone.heard) for phone in (waiting, mover)] == [1, 0]


def test_a_stale_or_foreign_action_changes_nothing_and_is_answered_with_the_whole_screen():
    (room, phones), rng = table_of(DUEL), Random(2)
    watcher = join(room)
    watcher.say("watch")
    old = [phone.screen["point"] for phone in phones]
    for _ in range(2):
        make_a_move(phones, rng)
    mover = next(phone for phone in phones if phone.screen["urgent"])
    before, point = to_bytes(room.referee.game), mover.screen["point"]
    others = [phone for phone in (*phones, watcher) if phone is not mover]
    tries = [
        *((mover, "0", stale) for stale in old),
        *((other, "0", each) for other in others for each in (point, None)),
        *((mover, action, None) for action in ("reseat", "attempt", "let_it_play", "put_card", "999", "")),
    ]
    for phone, action, each in tries:
        shown = phone.shown
        assert "not made" in phone.act(action, each)
        assert phone.last("screen")["full"] and phone.shown == shown
    watcher.act("concede")
    assert to_bytes(room.referee.game) == before


def test_an_action_that_is_sent_twice_counts_once():
    room, (phone, _) = table_of("free")
    draw = next(action["id"] for action in phone.screen["actions"] if action["title"] == "Draw")
    for _ in range(2):
        room.reception.heard(
            phone, json.dumps({"type": "act", "point": phone.screen["point"], "action": draw})
        )
    settle(room)
    assert len(room.referee.match.state.hands[0]) == 1


def test_a_guest_concedes_only_for_their_own_seat():
    room, (_, second) = table_of(DUEL)
    second.say("act", point=second.screen["point"], action="concede", arguments=[0], seat=0)
    assert room.referee.match.conceded_by == 1


MALFORMED = [
    "",
    "null",
    "[]",
    '"act"',
    '{"type": ["act"]}',
    '{"type": "act"}',
    '{"type": "act", "point": 1, "action": {}}',
    '{"type": "run", "entry": true}',
    '{"type": "menu", "pieces": [], "at": [NaN, 0]}',
    '{"type": "menu", "pieces": [], "at": [1e999, 0]}',
    '{"type": "drop", "piece": "a", "at": [1], "under": []}',
    '{"type": "hello", "name": "twice"}',
    "[" * 4000,
]


@pytest.mark.parametrize("text", MALFORMED, ids=lambda text: text[:30])
def test_a_malformed_message_ends_the_connection_but_not_the_seat(text):
    room, (phone, _) = table_of(DUEL)
    before = to_bytes(room.referee.game)
    phone.type(text)
    assert (phone.refused, phone.is_open, to_bytes(room.referee.game)) == ("message", False, before)
    assert phone.again().shown == phone.shown


def test_nothing_but_a_hello_is_heard_from_a_stranger():
    room, _ = table_of(DUEL)
    stranger = Phone(room)
    stranger.say("rules")
    assert [message["type"] for message in stranger.heard] == ["refused"]


WORDS = st.sampled_from(["", "0", "1", "undo", "hint", "p1", "p2", "shelf", "seat:1", "thing:1", "\ud800"])
VALUES = WORDS | st.integers(-3, 30) | st.lists(WORDS, max_size=2) | st.lists(st.floats(), max_size=2)
FIELDS = st.sampled_from(["action", "chair", "name", "piece", "pieces", "at", "under", "entry", "text"])
KINDS = st.sampled_from(["act", "drop", "menu", "run", "sit", "name", "earlier", "rules", "ping"])


@pytest.mark.long
@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(KINDS, st.dictionaries(FIELDS, VALUES)), max_size=8))
def test_no_message_breaks_the_free_table(messages):
    room, (phone, _) = table_of("free")
    sound = {"piece": phone.pieces[-1]["id"], "pieces": [], "at": [300, 200], "under": [], "entry": 0}
    for kind, fields in messages:
        phone.say(kind, **{"point": phone.screen["point"], **sound, **fields})
        phone = phone if phone.is_open else phone.again()
    assert to_bytes(room.referee.game) and phone.screen["free"]


def test_a_guest_can_fetch_the_pictures_that_they_were_sent_and_no_others():
    room, phones = table_of("ferox")
    ours, theirs = (pictures_in(phone.texts) for phone in phones)
    assert ours and ours.isdisjoint(theirs)
    assert all(room.assets.find(phones[0].album, name) for name in ours)
    assert not any(room.assets.find(phones[0].album, name) for name in theirs)


def test_no_message_names_a_file_of_the_hosts_or_another_guests_token():
    (_, phones), rng = table_of("feralis"), Random(1)
    for _ in range(4):
        make_a_move(phones, rng)
    sent = "".join(phones[0].texts)
    assert not any(secret in sent for secret in (str(ASSETS_DIR.parent), ".svg", phones[1].token))


def test_the_rules_come_as_a_tree_of_text():
    _, (phone, _) = table_of("ferox")
    phone.say("rules")
    assert any(part.get("id") for part in phone.last("rules")["page"] if isinstance(part, dict))


def test_an_error_in_a_games_code_stops_play_and_tells_a_guest_nothing_of_it(monkeypatch, tabletop_home):
    def fail(*_):
        raise ValueError("a secret")

    game = game_for(DUEL)
    room = lobby_of(game)
    phones = [join(room, chair) for chair in room.lobby.chairs]
    start(room, game, recovers=True)
    monkeypatch.setattr(type(game.setup.rules), "step", fail)
    make_a_move(phones, Random(1))
    assert "ValueError" in room.referee.trouble
    for phone in phones:
        assert phone.screen["trouble"] and phone.pieces and not phone.screen["actions"]
        assert not any(
            secret in "".join(phone.texts) for secret in ("a secret", "ValueError", str(tabletop_home))
        )


# The free table


def choose(phone, label, *pieces, text=""):
    phone.say("menu", pieces=pieces, at=[400, 300])
    entry = next(each for each in phone.last("menu")["entries"] if label in each["label"])
    return phone.say("run", entry=entry["id"], text=text)


def test_at_the_free_table_each_guest_draws_and_plays_their_own_cards():
    room, phones = table_of("free")
    [deck] = [piece["id"] for piece in phones[0].pieces if piece["id"].startswith("thing")][:1]
    for phone in phones:
        assert choose(phone, "Draw", deck) == ""
    match = room.referee.match
    assert [len(hand) for hand in match.state.hands] == [1, 1]
    [card] = phones[1].screen["hand"]
    assert "not made" in phones[0].say("drop", piece=card, at=[700, 300], under=[])
    assert phones[1].say("drop", piece=card, at=[700, 300], under=[]) == ""
    assert [len(hand) for hand in match.state.hands] == [1, 0]
    assert card in [piece["id"] for piece in phones[0].pieces]


def test_a_guests_menu_asks_for_words_but_never_for_a_file():
    room, (phone, other) = table_of("free")
    phone.say("menu", pieces=[], at=[400, 300])
    hand = room.reception.visits[room.lobby.guests[0]].seat.seat.freehand
    for_files = {each.label for each in hand.commands([], (400, 300)) if each.asks == "image"}
    entries = phone.last("menu")["entries"]
    assert for_files and for_files.isdisjoint(each["label"] for each in entries)
    assert choose(phone, "ounter", text="<i>Bank</i>") == ""
    assert "<i>Bank</i>" in json.dumps(other.pieces)


@pytest.mark.long
def test_a_long_log_is_sent_from_its_end_and_the_rest_on_request():
    _, (phone, other) = table_of("free")
    [deck] = [piece["id"] for piece in phone.pieces if piece["id"].startswith("thing")][:1]
    for _ in range(LOG_LINES + 20):
        choose(phone, "Shuffle", deck)
    assert len(other.log) == LOG_LINES and other.screen["has_earlier"]
    assert len(other.last("screen").get("log", {"lines": []})["lines"]) <= 1
    other.say("earlier")
    assert len(other.log) >= LOG_LINES + 20 and not other.screen["has_earlier"]


@pytest.mark.parametrize("name", [DUEL, *map(long, ["ferox", "terrorscape"])])
def test_no_guest_is_left_with_an_old_screen_whatever_the_others_do(name):
    (room, phones), rng = table_of(name), Random(6)
    watcher = join(room)
    watcher.say("watch")
    for _ in range(10 if name == DUEL else 150):
        mover = rng.choice([phone for phone in phones if phone.screen["actions"] or phone.screen["request"]])
        asks = [each for each in mover.screen["commands"] if each not in ("hint", "concede")]
        by_command = asks and (mover.screen["request"] or rng.random() < 0.15)
        mover.act(rng.choice(asks) if by_command else mover.any_action(rng))
        shown = [phone.shown for phone in (*phones, watcher)]
        room.lobby.mark_changed()
        settle(room)
        assert [phone.shown for phone in (*phones, watcher)] == shown


@pytest.mark.long
def test_the_killer_can_use_their_own_notes_while_the_survivors_move_and_nobody_else_hears_of_it():
    (_, phones), rng = table_of("terrorscape", options={"survivors": "anna,william,marco"}), Random(1)
    killer, *team = phones
    while killer.screen["urgent"]:
        make_a_move(phones, rng)
    heard, before = [len(phone.texts) for phone in team], killer.pieces
    switch = next(each for each in killer.screen["actions"] if each["title"] == "Show the likely rooms")
    assert killer.act(switch["id"]) == "" and killer.pieces != before
    assert [len(phone.texts) for phone in team] == heard
