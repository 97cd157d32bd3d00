"""A disk that fails, or a process that dies, at a chosen moment."""

import contextlib
import errno
import os
import shutil
from pathlib import Path

import pytest

CALLS = [(os, "fsync"), (os, "mkdir"), (os, "replace"), (Path, "open"), (Path, "touch")]


def tree(folder):
    """Every file's bytes, every link's target and every folder, hidden or not."""
    return {
        path.relative_to(folder).as_posix(): (
            path.readlink() if path.is_symlink() else None if path.is_dir() else path.read_bytes()
        )
        for path in folder.rglob("*")
    }


def restore(folder, contents):
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    for name, data in sorted(contents.items()):
        (folder / name).mkdir() if data is None else (folder / name).write_bytes(data)


@contextlib.contextmanager
def before_each_write(act, calls=CALLS):
    """`act` is given the number of the call, from 0, and its name. Gives the names so far."""
    names = []

    def watched(name, real):
        def call(*args, **keywords):
            reads = name == "open" and "r" in keywords.get("mode", [*args, "r"][1])
            if not reads and not (name == "mkdir" and Path(args[0]).exists()):
                names.append(name)
                act(len(names) - 1, name)
            return real(*args, **keywords)

        return call

    with pytest.MonkeyPatch.context() as patch:
        # Nothing here outlasts the test, and waiting for the disk would be most of its time.
        patch.setattr(os, "fsync", lambda _: None)
        for owner, name in calls:
            patch.setattr(owner, name, watched(name, getattr(owner, name)))
        yield names


def full_at(moment, *, stays=False):
    """A disk that stays full still allows renaming."""

    def act(number, name):
        if number == moment or (stays and number > moment and name != "replace"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return before_each_write(act)
