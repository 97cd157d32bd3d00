"""A long game's older history is packed away, and in the end dropped. Chapters are made tiny here."""

import gzip
import json
from random import Random

import attrs
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabletop.controller.playtest import BEFORE_JUMP, Playtest
from tabletop.controller.referee import Referee
from tabletop.controller.replay import Replay
from tabletop.controller.seat import Seat
from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.errors import InputError
from tabletop.storage import Autosave, autosave, chapters
from tabletop.storage.files import from_bytes, to_bytes
from tests.controller.client import log_of, sit
from tests.sample_games import DUEL, module_of, played, setup_of
from tests.storage.tables import any_move, count_up, counted, course, free_table


@pytest.fixture(autouse=True)
def tiny_chapters(monkeypatch):
    monkeypatch.setattr(chapters, "CHAPTER", chapters.CHAPTER._replace(segments=5))
    monkeypatch.setattr(autosave, "SNAPSHOT_EVERY", 4)


@pytest.fixture
def long():
    game = free_table()
    count_up(game.match, 40)
    return game


def reopened(game):
    return from_bytes(to_bytes(game), game.setup.folder)


def test_an_ordinary_game_is_still_version_1(long):
    versions = [json.loads(gzip.decompress(to_bytes(game)))["version"] for game in (free_table(), long)]
    assert versions == [1, 2]


def test_the_position_and_its_log_open_without_reading_older_history(long, monkeypatch):
    data = to_bytes(long)
    monkeypatch.setattr(chapters, "expand", lambda packed: pytest.fail("a chapter was read"))
    game = from_bytes(data)
    assert counted(game.match) == 40 and len(game.match.segments) <= 10
    assert log_of(game)
    count_up(game.match, 20)
    assert counted(reopened(game).match) == 60


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_save_that_was_unpacked_and_reformatted_opens(long, encoding):
    text = json.dumps(json.loads(gzip.decompress(to_bytes(long))), indent=2)
    assert course(from_bytes(text.encode(encoding)).match) == course(long.match)


@pytest.mark.long
def test_undo_goes_back_through_every_chapter_and_redo_returns(long):
    client = sit(reopened(long))
    for moves in reversed(range(40)):
        assert (client.undo(), counted(client.match)) == ("", moves)
        assert client.connection.seat.story.all_lines() == log_of(long)[: moves + 2]
    assert client.undo() == "There is nothing to undo."
    for _ in range(40):
        client.redo()
    assert course(client.match) == course(long.match)


def test_the_log_reaches_back_a_chapter_at_a_time(long):
    story, lengths = Seat(Referee(reopened(long)), 0).story, []
    while story.has_earlier:
        lengths.append(len(story.lines()))
        story.reach_back()
    assert len(lengths) > 3 and lengths == sorted(set(lengths))
    assert story.lines() == log_of(long)


def test_replay_shows_and_branches_from_packed_history(long):
    ours, theirs = Replay(reopened(long), OMNISCIENT, 0), Replay(long, OMNISCIENT, 0)
    assert len(ours.steps) < len(theirs.steps)
    while ours.next_screen().log.has_earlier:
        ours.reach_back()
    ours.look_as(0)
    theirs.look_as(0)
    assert ours.steps == theirs.steps
    for replay in ours, theirs:
        replay.go_to(12)
    assert ours.next_screen().table == theirs.next_screen().table
    assert course(ours.branch().match) == course(theirs.branch().match)


@pytest.mark.parametrize("junk", ["A" * 12, '"', "\ud800"], ids=ascii)
def test_a_damaged_chapter_spares_the_position(long, junk):
    document = json.loads(gzip.decompress(to_bytes(long)))
    document["packed"][-1][0] = document["packed"][-1][0][:-12] + junk
    client = sit(from_bytes(json.dumps(document).encode()))
    assert counted(client.match) == 40
    while not (reason := client.undo()):
        pass
    assert "is damaged" in reason and "The position is unharmed" in reason
    assert counted(reopened(client.game).match) == counted(client.match) > 25
    with pytest.raises(InputError, match="is damaged"):
        client.connection.seat.story.all_lines()


def test_packed_history_is_migrated_when_it_is_read(monkeypatch):
    game = played(setup_of(DUEL), 60, seed=3)
    data, rules, versions = to_bytes(game), module_of(DUEL, "rules").Duel, set()
    monkeypatch.setattr(rules, "version", 2)
    migrate = classmethod(lambda cls, state, version: versions.add(version) or state | {"aim": "migrated"})
    monkeypatch.setattr(rules, "migrate_state", migrate, raising=False)
    again = reopened(from_bytes(data, game.setup.folder))
    assert again.match.archive.chapters
    assert {segment.start.state.aim for _, segment in again.match.history()} == {"migrated"}
    assert versions == {1}


def test_autosave_lets_go_of_what_it_has_packed(long):
    keeper = Autosave(long, print)
    count_up(long.match, 100)
    keeper.take_snapshot()
    assert len(long.match.segments) <= 10 and len(course(long.match)) == 142
    keeper.close(keep=False)


@pytest.mark.parametrize(("limit", "value"), [("MOST_SEGMENTS", 10), ("MOST_PACKED", 3000)])
def test_the_oldest_history_is_dropped_and_the_player_is_told_once(limit, value, monkeypatch):
    monkeypatch.setattr(chapters, limit, value)
    game, news = free_table(), []
    keeper = Autosave(game, news.append)
    for _ in range(10):
        count_up(game.match, 10)
        keeper.take_snapshot()
    client = sit(from_bytes(keeper.path.read_bytes()))
    keeper.close(keep=False)
    assert len(news) == 1 and "oldest moves are being dropped" in news[0]
    assert counted(client.match) == 100
    while not (reason := client.undo()):
        pass
    assert "has been dropped" in reason and 60 < counted(client.match) < 95
    with pytest.raises(IllegalAnswer, match="has been dropped"):
        client.match.rewind(MatchPoint(3, 0))


def test_a_bookmark_lasts_as_long_as_its_history(monkeypatch):
    monkeypatch.setattr(chapters, "MOST_SEGMENTS", 20)
    game, news = free_table(), []
    keeper, playtest = Autosave(game, news.append), Playtest(Referee(game))
    for name, moves in ("Early", 3), ("Late", 30), ("Last", 15):
        count_up(game.match, moves)
        playtest.bookmark(name)
        keeper.take_snapshot()
    keeper.close(keep=False)
    assert any("These bookmarks have gone with them: Early." in each for each in news)
    referee = Referee(reopened(game))
    for name, moves in ("Late", 33), ("Last", 48):
        Playtest(referee).go_to(name)
        assert counted(referee.match) == moves


def test_a_bookmark_unpacks_no_states_but_those_that_it_lands_among(long):
    game = reopened(long)
    chapters = [attrs.evolve(each, packed=("", each.packed[1])) for each in game.match.archive.chapters]
    game.match.archive = attrs.evolve(game.match.archive, chapters=tuple(chapters))
    playtest = Playtest(Referee(game))
    playtest.bookmark("Here")
    count_up(game.match, 3)
    playtest.go_to("Here")
    assert counted(game.match) == 40


def test_a_kill_during_a_jump_leaves_the_game_as_it_was_before(monkeypatch):
    game = free_table()
    keeper, playtest, left = Autosave(game, print), Playtest(Referee(game)), []
    playtest.bookmark("Start")
    count_up(game.match, 40)
    playtest.go_to("Start")
    # As after a restart, when every move has to be made again.
    playtest, apply = Playtest(Referee(game)), Match.apply
    with monkeypatch.context() as patch:
        patch.setattr(Match, "apply", lambda *given: left.append(keeper.path.read_bytes()) or apply(*given))
        playtest.go_to(BEFORE_JUMP)
    count_up(game.match, 1)
    assert counted(from_bytes(keeper.path.read_bytes()).match) == 41
    keeper.close(keep=False)
    killed = Referee(from_bytes(left[20]))
    assert counted(killed.match) == 0
    Playtest(killed).go_to(BEFORE_JUMP)
    assert counted(killed.match) == 40


def test_bookmarks_of_any_length_are_saved(long):
    answers = tuple(long.match.answers().values())
    long.bookmarks = {f"Mark {number}": answers * 50 for number in range(10)}
    assert reopened(long).bookmarks == long.bookmarks


@pytest.mark.long
@settings(max_examples=15, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 2**32))
def test_an_autosaved_game_takes_the_same_course_as_one_kept_whole(seed):
    kept, whole = free_table(), free_table()
    keeper, clients, rng = Autosave(kept, print), (sit(kept), sit(whole)), Random(seed)
    for _ in range(60):
        luck, back = rng.random(), rng.randint(1, 14)
        for client in clients:
            if luck < 0.06:
                for _ in range(back):
                    client.undo()
            elif luck < 0.1:
                client.redo()
            else:
                client.referee.chronicle.extend(any_move(client.match, Random(luck)))
                client.referee.take_up_changes()
                client.look()
        if luck > 0.8:
            keeper.take_snapshot()
        ours, theirs = (client.screen.log.lines for client in clients)
        assert ours == theirs[len(theirs) - len(ours) :]
    killed = from_bytes(keeper.path.read_bytes())
    keeper.close(keep=False)
    assert course(killed.match) == course(kept.match) == course(whole.match)
    assert killed.match.choices == whole.match.choices


def test_a_number_that_only_changes_its_type_does_not_spoil_a_save(game):
    last = game.match.segments[-1]
    state = last.end.state.copy()
    state.fencers[0].life, state.fencers[1].life = float(state.fencers[0].life), state.fencers[1].life + 1
    game.match.segments[-1] = attrs.evolve(last, end=attrs.evolve(last.end, state=state))
    assert reopened(game).match.point == game.match.point
