"""Moving a whole folder, even to another disk."""

import contextlib
import errno
import shutil
from collections.abc import Iterator
from pathlib import Path

from tabletop.disk import files


@contextlib.contextmanager
def moving(source: Path, target: Path) -> Iterator[None]:
    """The folder has moved when the block starts, and comes back if that fails."""
    left_behind = files.draft_beside(source)
    with files.explaining_failure(source, "move"), contextlib.ExitStack() as undo:
        undo.enter_context(files.making_folder(target.parent))
        try:
            _rename(source, target, undo)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            draft = files.draft_beside(target)
            undo.callback(files.discard, draft)
            _copy(source, draft)
            _rename(draft, target, undo)
            _rename(source, left_behind, undo)
        yield
        undo.pop_all()
    files.discard(left_behind)


def _rename(source: Path, target: Path, undo: contextlib.ExitStack) -> None:
    files.put_in_place(source, target)
    undo.callback(files.put_in_place, target, source)
    files.sync_folder(target.parent)


def _copy(source: Path, target: Path) -> None:
    """Unlike `shutil.copytree`, it stops at the first failure, and gives its cause."""
    if source.is_symlink() or not source.is_dir():
        shutil.copy2(source, target, follow_symlinks=False)
        return
    target.mkdir()
    for each in source.iterdir():
        _copy(each, target / each.name)
