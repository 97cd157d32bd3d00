"""Loads a game's content folder, with or without a variant."""

from pathlib import Path
from typing import TypeVar

from tabletop.content.blame import blame_variant, flaws_of, locate
from tabletop.content.checking import build
from tabletop.content.declarations import declare_sources
from tabletop.content.differences import changed_paths
from tabletop.content.earlier import has_earlier_values, with_earlier_values
from tabletop.content.files import yaml_files
from tabletop.content.merging import join_files, overlay
from tabletop.content.nodes import Node
from tabletop.content.problems import ContentError, FieldPath, Problems
from tabletop.content.snapshot import Content
from tabletop.content.structuring import to_plain
from tabletop.content.variants import Changes, Variant, parse_all, read_changes

C = TypeVar("C")


def load_content(
    game_folder: Path, content_type: type[C], variant: Variant | None = None, *, earlier: bool = False
) -> Content[C]:
    """Raises ContentError with every problem of the first stage that has any: syntax, types, then flaws."""
    root, base = load_base(game_folder, content_type)
    if earlier:
        root = with_earlier_values(game_folder, root)
        base = Content(*build(root, content_type, Problems()))
    if variant is not None:
        return _load_variant(game_folder, variant, root, base.value)
    if flaws := flaws_of(base.value):
        raise ContentError(locate(flaw, root) for flaw in flaws)
    return base


def load_base(game_folder: Path, content_type: type[C]) -> tuple[Node, Content[C]]:
    """A game's own content, as written and as built. It is not checked for flaws."""
    problems = Problems()
    folder = game_folder / "content"
    files = [declare_sources(root, problems) for root in parse_all(yaml_files(folder), game_folder)]
    root = join_files(files, folder, problems)
    return root, Content(*build(root, content_type, problems))


def _load_variant(game_folder: Path, variant: Variant, base_root: Node, base: C) -> Content[C]:
    problems = Problems()
    changes = read_changes(variant, base_root, problems)
    root = overlay(base_root, changes.overrides, changes.removed)
    value, sources = build(root, type(base), problems)
    if flaws_of(value) and (old_root := _earlier_base(game_folder, base_root, changes, value)):
        base, _ = build(old_root, type(base), problems)
        value, sources = build(overlay(old_root, changes.overrides, changes.removed), type(base), problems)
    plain_base = to_plain(base)
    if flaws := flaws_of(value):
        inherited = flaws_of(base)
        lines = {
            path: changes.removed.get(path) or root.closest(path)
            for path in changed_paths(plain_base, to_plain(value))
        }
        raise ContentError(
            locate(flaw, base_root) if flaw in inherited else blame_variant(flaw, lines, root)
            for flaw in flaws
        )
    return Content(value, sources, variant.name, plain_base, None if variant.embedded else variant.folder)


def _earlier_base(game_folder: Path, base_root: Node, changes: Changes, flawed: object) -> Node | None:
    """The game with the earlier values that a variant relies on, if putting those back mends the variant."""
    suspects: set[FieldPath] = set()
    root = base_root
    while flaws := flaws_of(flawed):
        blamed = {path for flaw in flaws for path in (flaw.path, *flaw.causes)}
        if blamed <= suspects or not has_earlier_values(game_folder):
            return None
        suspects |= blamed
        root = with_earlier_values(game_folder, base_root, suspects)
        flawed, _ = build(overlay(root, changes.overrides, changes.removed), type(flawed), Problems())
    return root
