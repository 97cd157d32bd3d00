"""Plays, autosaves and saves until it is killed. It writes a byte when ready, and one after each change."""

import os
import sys
from itertools import islice
from pathlib import Path

from tabletop.storage import Autosave, autosave, read_save, write_save
from tests.storage.playing import wander

SAVE_EVERY = 40


def main(slot, saved, seed):
    autosave.SNAPSHOT_EVERY = 5
    game = read_save(slot)
    os.write(1, b".")
    keeper = Autosave(game, sys.stderr.write, slot)
    assert keeper.path == slot, "the last process's lock was not freed"
    # There is an end only so that a test that is itself killed leaves nothing running.
    for count, _ in enumerate(islice(wander(game.match, seed), 20_000), 1):
        os.write(1, b".")
        if count % SAVE_EVERY == 0:
            write_save(game, saved)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
