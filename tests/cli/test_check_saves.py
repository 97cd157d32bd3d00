import re
from pathlib import Path

import attrs
import pytest

from tabletop.engine.changes import Answered
from tabletop.engine.decisions import PASS
from tabletop.storage import write_report
from tests.marks import long_but
from tests.sample_games import DUEL, edited_copy, played, setup_of
from tests.storage.bad_files import BAD_FILES, BOMBS, SAVE


@pytest.mark.parametrize("name", long_but(BAD_FILES.keys() - BOMBS, BAD_FILES))
def test_a_bad_file_is_refused_with_the_reason_and_its_backup(name, tabletop):
    make, reason = BAD_FILES[name]
    Path("x.tabletop").write_bytes(make())
    Path("x.tabletop.bak").write_bytes(SAVE)
    result = tabletop("check", "x.tabletop")
    assert (result.status, result.out) == (1, "")
    assert re.search(reason, result.err)
    assert 'tabletop "x.tabletop.bak"' in result.err


def test_a_backup_can_be_checked(tabletop):
    assert "Cannot read" in tabletop("check", "x.tabletop.bak").err
    Path("x.tabletop.bak").write_bytes(SAVE)
    assert "is sound" in tabletop("check", "x.tabletop.bak").out


def test_a_reports_save_fails_until_its_error_is_mended(tabletop, tmp_path):
    faulty = edited_copy(DUEL, tmp_path / "faulty", "state.turn += 1", "state.turn += 1 // 0")
    game = attrs.evolve(played(setup_of(faulty), 0), failing=(Answered(0, "play", PASS),))
    save = write_report(game, ZeroDivisionError(), "during a move") / "game.tabletop"
    result = tabletop("check", save, "--game", faulty)
    assert result.status == 1
    assert "still happens: ZeroDivisionError" in result.err
    result = tabletop("check", save)
    assert result.status == 0
    assert "no longer happens" in result.out
