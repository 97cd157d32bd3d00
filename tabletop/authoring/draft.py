"""A variant that is being edited. Each change is written at once, and can be undone."""

import copy
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Final

import attrs
import yaml

from tabletop import disk
from tabletop.authoring.naming import new_folder, slug, unused
from tabletop.catalog import GameFolder, variant_files, variant_game
from tabletop.catalog.gallery import scan_name
from tabletop.catalog.importing import blaming_code_in
from tabletop.content import Content, ContentError, Problem, schema
from tabletop.content.editing import DUMPER, Revision, read_typed, value_at
from tabletop.content.files import find_yaml, read_bytes, yaml_files
from tabletop.content.loading import load_base
from tabletop.content.nodes import Node, node_from_plain
from tabletop.content.problems import FieldPath, Problems, spelling
from tabletop.content.variants import FORMAT, REMOVE_KEY, open_variant, read_changes
from tabletop.errors import InputError

_HEADING: Final = (
    "# The editor rewrites this file. If you change it too, remove this line to have it backed up first.\n"
)


class VariantDraft:
    def __init__(self, game: GameFolder, folder: Path | None = None) -> None:
        """With no folder it is the standard game, and the first change makes a variant."""
        self.game, self.folder = game, folder
        self.name, self.description = "", ""
        # Why the files cannot be read as they now are. The last good content stays meanwhile.
        self.problem = ""
        self._past: list[Revision] = []
        self._future: list[Revision] = []
        self.revision = self._read()

    def _read(self) -> Revision:
        kind: type[Any] = self.game.rules_class().content_type
        with blaming_code_in(self.game.path):
            root, base = load_base(self.game.path, kind)
            if self.folder is None:
                return Revision.of(root, base, Node({}, None, 0), ())
            variant, problems = open_variant(self.folder), Problems()
            changes = read_changes(variant, root, problems)
            problems.raise_any()
            revision = Revision.of(root, base, changes.overrides, changes.removed)
        self.name, self.description = variant.name, variant.description
        return revision

    def reload(self) -> None:
        """Take up what another program has saved, as a change that can be undone."""
        try:
            revision, self.problem = self._read(), ""
        except InputError as error:
            self.problem = str(error)
            return
        old = self.revision
        if revision.base_plain != old.base_plain:
            self._past, self._future, self.revision = [], [], revision
        elif (revision.overrides, revision.removed) != (old.overrides, old.removed):
            self._past, self._future, self.revision = [*self._past, old], [], revision

    @property
    def content(self) -> Content[Any]:
        return attrs.evolve(self.revision.content, variant=self.name or None, folder=self.folder)

    @property
    def kind(self) -> type:
        return type(self.revision.base.value)

    # Changes. Each raises InputError, and changes nothing, if a value does not fit or cannot be written.

    def assign(self, path: FieldPath, text: str) -> None:
        self.change({path: read_typed(text, schema.type_at(self.kind, path), path)})

    def add_copy(self, entry: FieldPath, name: str) -> FieldPath:
        values = copy.deepcopy(value_at(self.revision.plain, entry))
        if isinstance(values, dict) and "name" in values:
            values["name"] = name
        path = (*entry[:-1], self.new_id(name))
        self.change({path: node_from_plain(values)})
        return path

    def new_id(self, name: str, taken: Iterable[str] = ()) -> str:
        """One that no section has, since a game may look its cards up by id alone."""
        sections = (*self.revision.plain.values(), *self.revision.base_plain.values())
        return unused(
            slug(name, "card"),
            {*taken, *(key for each in sections if isinstance(each, dict) for key in each)},
        )

    def change(self, values: Mapping[FieldPath, Node | None], *, playable: bool = False) -> None:
        """With `playable`, values that do not fit each other are refused too."""
        with blaming_code_in(self.game.path):
            revision = self.revision.changed(values)
            if None in values.values() and (
                repairs := self.game.rules_class().repairs(revision.content.value)
            ):
                revision = revision.changed({path: node_from_plain(value) for path, value in repairs.items()})
        if playable and revision.flaws:
            raise ContentError(Problem(None, 0, flaw.path, flaw.message) for flaw in revision.flaws)
        self._advance(revision)

    def revert(self, paths: Iterable[FieldPath]) -> None:
        with blaming_code_in(self.game.path):
            self._advance(self.revision.reverted(paths))

    def _advance(self, revision: Revision) -> None:
        self._write(revision)
        self._past, self._future, self.revision = [*self._past, self.revision], [], revision

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Revision], other: list[Revision]) -> None:
        if source:
            self._write(source[-1])
            other.append(self.revision)
            self.revision = source.pop()

    def rename(self, name: str) -> None:
        name = " ".join(name.split())
        if any(
            spelling(info.name) == spelling(name) and info.path != self.folder
            for info in self.game.variants()
        ):
            raise InputError(f"There is a variant called '{name}' already. Choose another name.")
        self._write(self.revision, name)

    def save(self) -> Path:
        return self._write(self.revision)

    def _unused_name(self) -> str:
        taken = {info.name.replace("variant ", "variant_") for info in self.game.variants()}
        return unused("My variant", taken).replace("_", " ")

    def _write(self, revision: Revision, name: str = "") -> Path:
        name = name or self.name or self._unused_name()
        folder = self.folder or new_folder(self.game.variants_dir, slug(name, "variant"))
        data: dict[str, Any] = {"format": FORMAT, "game": self.game.id, "name": name}
        data |= {"description": self.description} if self.description else {}
        data |= {REMOVE_KEY: sorted(map(".".join, revision.removed))} if revision.removed else {}
        text = yaml.dump(
            data | revision.overrides, None, DUMPER, sort_keys=False, allow_unicode=True, width=110
        )
        with disk.changing(folder) as change:
            file = find_yaml(folder, "variant") or folder / "variant.yaml"
            old = {
                each.relative_to(folder): read_bytes(each, folder, variant_files.MOST_BYTES)
                for each in yaml_files(folder) + yaml_files(folder / "content")
            }
            own = Path(file.name)
            if old and (self.problem or [*old] != [own] or not old[own].startswith(_HEADING.encode())):
                _back_up(change, old)
            change.write(own, (_HEADING + text).encode("utf-8", "replace"))
            for other in sorted(old.keys() - {own}):
                change.remove(other)
        self.name, self.folder, self.problem = name, folder, ""
        return folder

    def remove_scan(self, card_id: str) -> None:
        if self.folder:
            with disk.changing(self.folder) as change:
                change.remove(scan_name(card_id))


def _back_up(change: disk.Change, files: Mapping[Path, bytes]) -> None:
    """Comments and layout do not survive the editor, so files that a person wrote are kept."""
    backup = new_folder(change.folder, f"before editing {datetime.now():%Y-%m-%d}").name
    for name, data in files.items():
        change.write(backup / name, data)


def install_variant(file: Path) -> tuple[GameFolder, Path]:
    """Put a shared variant among its game's own, once it is known to load."""
    source = variant_files.unpacked(file)
    game = variant_game(source)
    game.require_trust()
    content = game.load(source)
    folder = new_folder(game.variants_dir, slug(content.variant or "", "variant"))
    with disk.changing(folder) as change:
        for name, data in variant_files.contents(source):
            change.write(name, data)
    return game, folder
