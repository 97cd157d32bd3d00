import gzip
from itertools import accumulate, islice

import pytest

from tabletop.engine.changes import Rewound
from tabletop.storage import container
from tabletop.storage.container import member
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.journal import UNFIT, UNREADABLE, journal_line
from tests.sample_games import DUEL, module_of
from tests.storage.playing import position, wander


@pytest.fixture
def course(game):
    """The file after each of twenty changes, and the position that it should open at."""
    members, positions = [to_bytes(game)], [position(game.match)]
    game.match.watcher = lambda change: members.append(member(journal_line(change, game.match.point)))
    positions += [position(game.match) for _ in islice(wander(game.match, 2, rewinds=0.1), 20)]
    return list(zip(accumulate(members), positions, strict=True))


def opened(data, game):
    game = from_bytes(data, game.setup.folder)
    return position(game.match), game.notice


def test_a_torn_last_line_is_ignored(course, game):
    (before, expected), (after, _) = course[-2:]
    for length in range(len(before), len(after), 3):
        assert opened(after[:length], game) == (expected, "")


def test_an_unpacked_autosave_keeps_its_journal(course, game):
    data, expected = course[-1]
    assert opened(gzip.decompress(data).replace(b"\n", b"\r\n"), game) == (expected, "")


@pytest.mark.parametrize("damage", [bytes(40), member("nonsense"), member("[" * 100_000), member('["x"]')])
def test_play_resumes_before_a_damaged_line_and_says_so(course, game, damage):
    (start, expected), (whole, _) = course[7], course[-1]
    assert opened(start + damage + whole[len(start) :], game) == (expected, UNREADABLE)


def test_play_resumes_at_a_question_that_was_added_since(course, game, monkeypatch):
    rules = module_of(DUEL, "rules")
    monkeypatch.setattr(rules, "respond", lambda game, seat: game.confirm(seat, rules.Question("flinch")))
    resumed = from_bytes(course[-1][0], game.setup.folder)
    assert (resumed.notice, resumed.match.decision.question.name) == (UNFIT, "flinch")


def test_a_journal_can_ask_for_only_so_much_work(game):
    line = member(journal_line(Rewound(game.match.point), game.match.point))
    data, expected = to_bytes(game), position(game.match)
    assert opened(data + line * 100, game) == (expected, "")
    assert opened(data + line * container.JOURNAL_LIMIT * 50, game) == (expected, UNREADABLE)
