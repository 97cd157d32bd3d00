"""Making a folder, or changing several files, all or nothing.

Everything is first written under hidden names, so a full disk is met before anything has changed. Renamings
then put it in place, and are taken back if one fails. Only the files in question move, never a folder that
is there already: it may hold the user's own files, or be open in another program.
"""

import contextlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

import attrs

from tabletop.disk import files
from tabletop.disk.files import DRAFT_SUFFIX, WriteError, explaining_failure, put_in_place
from tabletop.disk.journal import Journal, taking_turns
from tabletop.paths import link_out_of

# The journal's verbs.
_WRITE: Final = "write"
_REMOVE: Final = "remove"
_CREATE: Final = "create"
_PARENT: Final = "parent"
_COMMIT: Final = "commit"


@attrs.frozen
class _Step:
    """A file to write or remove, or a folder to create. Its hidden files tell how far it has got."""

    verb: str
    target: Path
    # As the user knows it.
    shown: Path
    # What is to be. For a removal it is an empty marker.
    draft: Path
    # What was.
    old: Path

    def take(self, *, keep_old: bool) -> None:
        if not os.path.lexists(self.draft):
            return
        makes_way = self.verb == _REMOVE or (self.verb == _WRITE and keep_old)
        is_file = self.target.is_symlink() or self.target.is_file()
        if makes_way and is_file and not os.path.lexists(self.old):
            put_in_place(self.target, self.old)
        if self.verb != _REMOVE:
            put_in_place(self.draft, self.target)

    def take_back(self) -> None:
        if not os.path.lexists(self.draft) and os.path.lexists(self.target):
            put_in_place(self.target, self.draft)
        if os.path.lexists(self.old):
            put_in_place(self.old, self.target)


class Change:
    """Nothing that it is given shows until its `changing` block ends."""

    def __init__(self, journal: Journal, folder: Path | None = None) -> None:
        self._journal, self._folder = journal, folder
        self._steps: dict[Path, _Step] = {}
        self._parents: list[Path] = []
        # Those whose entries must reach the disk before the first renaming.
        self._touched: set[Path] = set()

    @property
    def folder(self) -> Path:
        assert self._folder is not None
        return self._folder

    def write(self, name: str | Path, data: bytes) -> None:
        """A file, by its name within the change's folder."""
        path = self.folder / name
        self._require_inside(path, path)
        self.write_anywhere(path, data)

    def write_anywhere(self, path: Path, data: bytes) -> None:
        """A file that the user has named, or one of the app's own."""
        with explaining_failure(path):
            target = files.real_file(path)
            files.write_draft(self._draft_of(target, path), data, target)

    def remove(self, name: str | Path) -> None:
        """A file, by its name within the change's folder. Of a link, only the link goes."""
        path = self.folder / name
        self._require_inside(path.parent, path)
        target = Path(os.path.realpath(path.parent), path.name)
        if target not in self._steps:
            with explaining_failure(path, "delete"):
                self._plan(_REMOVE, target, path).draft.touch()

    def _require_inside(self, path: Path, shown: Path) -> None:
        if link := link_out_of(self.folder, path):
            raise WriteError(f"Cannot write {shown}. {link}")

    def _draft_of(self, target: Path, shown: Path) -> Path:
        if self._folder and not self._folder.exists():
            root = Path(os.path.realpath(self._folder))
            if target.is_relative_to(root):
                step = self._steps.get(root) or self._plan(_CREATE, root, self._folder)
                draft = step.draft / target.relative_to(root)
                draft.parent.mkdir(parents=True, exist_ok=True)
                self._touched |= {step.draft, draft.parent}
                return draft
        return (self._steps.get(target) or self._plan(_WRITE, target, shown)).draft

    def _plan(self, verb: str, target: Path, shown: Path) -> _Step:
        for parent in files.missing_folders(target.parent):
            self._journal.add(_PARENT, parent)
            self._parents.append(parent)
            self._touched.add(parent.parent)
            parent.mkdir(exist_ok=True)
        self._journal.add(verb, target)
        self._touched.add(target.parent)
        return self._add_step(verb, target, shown)

    def _add_step(self, verb: str, target: Path, shown: Path) -> _Step:
        name = f"{self._journal.name}-{len(self._steps)}"
        draft, old = (target.with_name(f"{name}-{age}{DRAFT_SUFFIX}") for age in ("new", "old"))
        self._steps[target] = _Step(verb, target, shown, draft, old)
        return self._steps[target]

    @property
    def _is_several(self) -> bool:
        """One renaming is whole by itself."""
        return len(self._steps) > 1

    def _commit(self) -> None:
        several = self._is_several
        try:
            self._sync()
            if several:
                self._journal.add(_COMMIT, Path(_COMMIT), sync=True)
                # Without that line, the next run would take the old files for drafts, and delete them.
                if not self._journal.is_whole:
                    self._journal.erase()
            for step in self._steps.values():
                with explaining_failure(step.shown, "delete" if step.verb == _REMOVE else "write"):
                    step.take(keep_old=several)
        except BaseException:
            # If even this fails, the journal and the drafts stay, and the change is finished later.
            with contextlib.suppress(OSError):
                for step in reversed(self._steps.values()) if several else ():
                    step.take_back()
                self._journal.erase()
                self._clear()
            raise
        self._sync()
        self._clear()

    def _finish(self) -> None:
        """Go on from wherever another process stopped."""
        committed = False
        for verb, path in self._journal.lines():
            if verb == _PARENT:
                self._parents.append(path)
            elif verb == _COMMIT:
                committed = True
            elif verb in (_WRITE, _REMOVE, _CREATE):
                self._add_step(verb, path, path)
                self._touched.add(path.parent)
        steps = self._steps.values()
        overtaken = any(
            step.verb == _CREATE and step.draft.exists() and step.target.exists() for step in steps
        )
        if committed and not overtaken:
            with taking_turns():
                for step in steps:
                    step.take(keep_old=True)
            self._sync()
        self._clear()

    def _sync(self) -> None:
        for folder in self._touched:
            files.sync_folder(folder)

    def _clear(self) -> None:
        hidden = [path for step in self._steps.values() for path in (step.draft, step.old)]
        # What will not go now is left in the journal, for the next try.
        if all(map(files.discard, hidden)):
            files.remove_empty(self._parents)
            self._journal.erase()


@contextlib.contextmanager
def changing(folder: Path | None = None) -> Iterator[Change]:
    """The folder is made if it is not there. Raises WriteError, with nothing changed."""
    finish_interrupted()
    with contextlib.closing(Journal.begin()) as journal, contextlib.ExitStack() as stack:
        change = Change(journal, folder)
        try:
            yield change
            if change._is_several:
                stack.enter_context(taking_turns())
        except BaseException:
            change._clear()
            raise
        change._commit()


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Files that belong together, where the user has asked for them."""
    with changing() as change:
        for path, data in contents.items():
            change.write_anywhere(path, data)


def write_atomically(path: Path, data: bytes, *, parents: bool = False) -> None:
    """One file. With `parents`, its folders are made if need be."""
    if not parents:
        with explaining_failure(path):
            files.real_file(path).parent.stat()
    write_files({path: data})


def finish_interrupted() -> None:
    """Complete each change that was cut short among its renamings, and clear away the drafts of the rest."""
    for journal in Journal.abandoned():
        with contextlib.closing(journal), contextlib.suppress(OSError):
            Change(journal)._finish()
