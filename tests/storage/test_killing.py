"""Set TABLETOP_KILLS=200 for a thorough run."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from tabletop.storage import Autosave, read_save, unfinished_games, write_save
from tabletop.storage.files import backup_of
from tests.sample_games import played, setup_of
from tests.storage.playing import position, wander
from tests.storage.victim import SAVE_EVERY

KILLS = int(os.environ.get("TABLETOP_KILLS", "4"))


def changes_before_a_kill(slot, saved, seed):
    command = [sys.executable, "-m", "tests.storage.victim", str(slot), str(saved), str(seed)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as child:
        try:
            ready = child.stdout.read(1)
            time.sleep(Random(seed).uniform(0, 0.3))
        finally:
            child.kill()
        progress, errors = child.communicate()
    assert ready and not errors, errors.decode()
    return len(progress)


@pytest.mark.long
def test_a_process_killed_at_any_moment_loses_no_change_that_it_finished(path):
    game = played(setup_of("ferox"), 0)
    slot = Autosave(game, print).close()
    write_save(game, path)
    saved = position(game.match)
    # Each process takes over the game, and the litter, that the last one left.
    for seed in range(KILLS):
        finished = changes_before_a_kill(slot, path, seed)
        steps, course = wander(game.match, seed), [position(game.match)]
        for _ in range(finished + 1):
            next(steps)
            course.append(position(game.match))

        game = read_save(slot)
        assert not game.notice
        assert position(game.match) in course[-2:]
        possible = [saved, *course[SAVE_EVERY:-1:SAVE_EVERY]][-2:]
        saved = position(read_save(path).match)
        assert saved in possible
        for backup in filter(Path.exists, map(backup_of, [slot, path])):
            assert not read_save(backup).notice
        assert [each.path for each in unfinished_games()] == [slot]
