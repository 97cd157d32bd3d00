import shutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import GameFolder, find_game, prepare, trust
from tabletop.controller.referee import Referee
from tabletop.controller.replay import Replay
from tabletop.errors import InputError
from tabletop.storage import Manners, new_game, read_save, slots, write_save
from tabletop.storage.lesson_place import LessonPlace
from tabletop.storage.record import entries, keeping, standings, words
from tabletop.storage.record.entries import RecordEntry, Side, read_record
from tests.controller.client import reseat
from tests.sample_games import DUEL, edited_copy, setup_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def finished(seed=10**9, players=("human", "normal"), setup=None, **how):
    game = new_game(setup or setup_of(DUEL), players, seed, **how)
    advance(game.match, seat_bots(["normal"] * len(players), game.setup.rules, seed))
    return game


def left_over(game, name):
    path = slots.finished_dir() / f"{name}.tabletop"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_save(game, path)
    return path


def take_all_in(folder):
    return [keeping.take_in(stray, folder) for stray in keeping.strays(folder)]


def listed(game="duel"):
    return [(entry.id, entry.kind) for entry in read_record(game).entries]


def solo(number, score, setting="", conceded=False, **more):
    side = Side("Traveller", "human", conceded=conceded, score=score)
    return RecordEntry(str(number), "trek", "Trek", number, number, (side,), setting=setting, **more)


@pytest.fixture(autouse=True)
def trusted():
    trust.grant(DUEL)


@pytest.fixture
def sample(tabletop_home):
    entries.folder_of("sample").mkdir(parents=True)
    return shutil.copy(FIXTURES / "record-format-1.jsonl", entries.list_of("sample"))


def test_a_record_of_format_1(sample):
    record = read_record("sample")
    assert not record.problem
    assert [
        (words.headline(each), *words.details(each), words.why_uncounted(each)) for each in record.entries
    ] == [
        ("Won as North, scoring 12", "Computer: normal", ""),
        ("Conceded as South", "Computer: hard", "Variant: Short", ""),
        ("Drew as North, scoring 7", "Computer: normal", ""),
        ("Zoë (South) beat Ben (North)", ""),
        ("Won as North", "Computer: easy", "Lesson"),
        ("Won as North, scoring 20", "Computer: normal", "Second try"),
        ("North beat South", "Computer: easy and hard", "Computer only"),
    ]


def test_wins_by_side_by_opponent_and_between_people(sample):
    found = read_record("sample").entries

    def tallies(played, by):
        return {name: standings.tally(group) for name, group in standings.grouped(played, by).items()}

    yours, shared = standings.yours(found), standings.between_people(found)
    assert tallies(yours, standings.side_of) == {"North": (1, 0, 1), "South": (0, 1, 0)}
    assert tallies(yours, standings.opponent_of) == {
        "Computer: normal": (1, 0, 1),
        "Computer: hard, Short": (0, 1, 0),
    }
    assert tallies(shared, standings.person_of) == {"Ben": (0, 1, 0), "Zoë": (1, 0, 0)}


def test_scores_rank_only_among_their_like():
    games = [solo(1, 5, "Easy"), solo(2, 9, "Easy"), solo(3, 2, "Hard"), solo(4, 7, "Easy", variant="Mine")]
    games += solo(5, 99, "Easy", conceded=True), solo(6, 99, "Easy", kind="playtest")
    games += (solo(7 + score, score, "Golf", low_scores_best=True) for score in range(7, 0, -1))
    best = {name: [each.side.score for each in group] for name, group in standings.best_scores(games).items()}
    assert best == {"Easy": [9, 5], "Hard": [2], "Easy, Mine": [7], "Golf": [1, 2, 3, 4, 5]}


@pytest.mark.long
def test_raiders_is_scored_by_its_difficulty_as_its_last_screen_has_it():
    game = finished(players=("human",), setup=prepare(find_game("raiders"), options={"start": "encounter"}))
    entry = keeping.enter(game, "a")
    figures = game.setup.look.figures(game.setup.rules.view(game.match.state, 0), [])
    assert str(entry.you.score) == dict(figures)["Score"]
    assert entry.setting.startswith("Difficulty: ") and entry.setting.endswith("Start: At the encounter")


def test_feralis_counts_wins_by_aesyr_since_its_seats_are_alike():
    game = finished(setup=prepare(find_game("feralis"), options={"deck_1": "marall"}))
    entry = keeping.enter(game, "one")
    assert list(standings.grouped(standings.yours([entry]), standings.side_of)) == ["Morrath"]
    assert words.headline(entry).endswith(" as Morrath")


def test_a_mistake_in_the_scoring_costs_only_the_scores(monkeypatch):
    game = finished()
    monkeypatch.setattr(type(game.setup.rules), "seat_scores", lambda *_: 1 / 0)
    assert [side.score for side in keeping.enter(game, "a").sides] == [None, None]


def test_a_new_ending_replaces_the_old_and_the_same_deal_counts_once():
    game = new_game(setup_of(DUEL), ("human", "human"), 10**9)
    for loser in (0, 1):
        ended = game.copy()
        ended.match.concede(loser)
        keeping.enter(ended, "first", 1)
    keeping.enter(finished(), "again", 2)
    assert listed() == [("first", "plain"), ("again", "second try")]
    assert [side.won for side in read_record("duel").entries[0].sides] == [True, False]


def test_lessons_playtests_and_games_of_bots_do_not_count():
    lesson = attrs.evolve(finished(1), lesson=LessonPlace("first"))
    games = lesson, finished(2, manners=Manners.playtesting()), finished(3, ("easy", "easy"))
    assert [keeping.enter(game, str(game.match.seed)).counts for game in games] == [False] * 3


def test_a_seat_that_was_lent_to_a_bot_is_remembered_through_a_save(path):
    referee = Referee(new_game(setup_of(DUEL), ("human", "normal"), 1))
    for player in ("hard", "human"):
        reseat(referee, 0, player)
    referee.concede(0)
    write_save(referee.game, path)
    assert keeping.enter(read_save(path, referee.setup.folder), "a").kind == "seats changed"


def test_taking_over_a_bots_game_from_its_replay_does_not_count():
    replay = Replay(finished(players=("easy", "easy")), 0, 0)
    replay.go_to(1)
    game = replay.branch()
    game.match.concede(0)
    assert keeping.enter(game, "a").kind == "seats changed"


@pytest.mark.long
@pytest.mark.parametrize("game", ["ferox", "feralis", "raiders", "terrorscape"])
def test_a_game_that_the_release_finished_joins_the_record_with_its_date(game):
    slots.finished_dir().mkdir(parents=True)
    for name in ("finished", "mid-game"):
        shutil.copy2(FIXTURES / "saves-format-1" / f"{game}-{name}.tabletop", slots.finished_dir())
    then = int((slots.finished_dir() / f"{game}-finished.tabletop").stat().st_mtime)
    assert sorted(take_all_in(find_game(game))) == [False, True]
    [entry] = read_record(game).entries
    assert entry.ended == then and read_save(entry.replay).match.outcome
    assert keeping.strays(find_game(game)) == []


def test_an_old_lesson_is_known_by_its_seed():
    left_over(finished(3, ("human", "easy")), "taught")
    left_over(finished(10**12, ("human", "easy")), "played")
    take_all_in(find_game(DUEL))
    assert sorted(listed()) == [("played", "plain"), ("taught", "lesson")]


def test_a_leftover_waits_until_its_games_code_is_trusted(tabletop_home, tmp_path):
    stray, ran = left_over(finished(), "a"), tmp_path / "ran"
    copy = edited_copy(DUEL, tabletop_home / "games" / "duel", "HAND_SIZE = 3", f"open({str(ran)!r}, 'w')")
    folder = GameFolder.open(copy)
    assert keeping.strays(folder) == [] and not keeping.take_in(stray, folder)
    assert stray.exists() and not ran.exists()


def test_a_lost_list_is_made_again_from_the_replays_but_a_deleted_game_stays_deleted():
    for seed, name in enumerate("ab", 10**9):
        keeping.file_away(game := finished(seed), left_over(game, name))
    keeping.strike("duel", "a")
    entries.list_of("duel").write_bytes(b"\xff\0 nonsense")
    take_all_in(find_game(DUEL))
    assert listed() == [("b", "plain")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"format":1', '"format":2'),
        ('"id":"a"', '"id":"../../a"'),
        ('"id":"a"', '"id":"\\ud800"'),
        ('"ended":', '"ended":99999999'),
        ('"sides":[', '"sides":[],"x":['),
        ('"sides":[', '"sides":[7,'),
        ('"won":true', '"won":"no"'),
        ('"title":', '"kind":"odd","title":'),
        ('"game":"duel"', '"game":"other"'),
        ("{", "[" * 100_000),
    ],
    ids=lambda text: text[:20],
)
def test_a_line_that_cannot_be_read_is_reported_and_kept(old, new):
    keeping.enter(finished(), "a")
    file = entries.list_of("duel")
    bad = file.read_text().replace(old, new)
    file.write_text(bad)
    keeping.enter(finished(5), "b")
    assert listed() == [("b", "plain")]
    assert str(file) in read_record("duel").problem and file.read_text().startswith(bad)


def test_a_list_that_cannot_be_read_or_is_full_is_never_written_over(monkeypatch):
    keeping.enter(finished(), "a")
    before = entries.list_of("duel").read_bytes()
    for limit in (len(before) + 9, 9):
        monkeypatch.setattr(entries, "SIZE_LIMIT", limit)
        with pytest.raises(InputError, match=r"games\.jsonl"):
            keeping.enter(finished(5), "b")
    assert read_record("duel").problem and entries.list_of("duel").read_bytes() == before


def test_entries_outlive_their_replays_and_a_best_score_keeps_its_own(monkeypatch):
    monkeypatch.setattr(keeping, "REPLAY_BYTES", 1)
    for seed, name in enumerate("abc", 10**9):
        game = finished(seed)
        monkeypatch.setattr(
            type(game.setup.rules), "seat_scores", lambda *_, name=name: [1, 1] * (name == "a")
        )
        keeping.file_away(game, left_over(game, name))
    assert [entry.replay.exists() for entry in read_record("duel").entries] == [True, False, True]


def enter_many(prefix):
    game = finished()
    for number in range(20):
        keeping.enter(game, f"{prefix}{number}")


@pytest.mark.long
def test_two_running_copies_lose_none_of_each_others_games():
    code = "import sys; from tests.storage.test_record import enter_many; enter_many(sys.argv[1])"
    copies = [subprocess.Popen([sys.executable, "-c", code, name], cwd=FIXTURES.parents[1]) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(listed()) == 40
