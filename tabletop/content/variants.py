"""Reads a variant: a folder of data that changes one game's content."""

from collections.abc import Callable, Iterable
from pathlib import Path

import attrs

from tabletop.content.checking import build
from tabletop.content.declarations import as_variant
from tabletop.content.files import file_error, find_yaml, yaml_files
from tabletop.content.merging import join_files
from tabletop.content.nodes import Node
from tabletop.content.parsing import parse_file
from tabletop.content.problems import ContentError, FieldPath, Problems, nearest, shorten

FORMAT = 1
REMOVE_KEY = "remove"


def known_format(_instance: object, _field: object, number: int) -> None:
    if number != FORMAT:
        raise ValueError(
            f"This version reads format {FORMAT}, not {number}. Update the app, or correct this."
        )


@attrs.frozen
class _Header:
    game: str = attrs.field(validator=attrs.validators.min_len(1))
    name: str = ""
    description: str = ""
    format: int = attrs.field(default=FORMAT, validator=known_format)


HEADER_KEYS = tuple(attrs.fields_dict(_Header))


@attrs.frozen
class Variant:
    folder: Path
    game: str
    name: str
    description: str
    # All of variant.yaml, which may hold content too.
    written: Node
    # It is part of another file, such as a challenge, so the files in its folder are not its own.
    embedded: bool = False

    def game_error(self, message: str) -> ContentError:
        return ContentError([self.written.parts["game"].problem(("game",), message)])


@attrs.frozen
class Changes:
    overrides: Node
    # Each path that the variant removes, and the line that asks for it.
    removed: dict[FieldPath, Node]


def open_variant(folder: Path) -> Variant:
    """Reads variant.yaml alone."""
    file = find_yaml(folder, "variant")
    if file is None:
        raise file_error(folder, "This is not a variant. Add a variant.yaml with a line 'game: <its id>'.")
    written = parse_file(file, folder)
    header, _ = build(_keeping(written, lambda key: key in HEADER_KEYS), _Header)
    return Variant(folder, header.game, header.name or folder.resolve().name, header.description, written)


def read_changes(variant: Variant, base: Node, problems: Problems) -> Changes:
    files = [] if variant.embedded else yaml_files(variant.folder) + yaml_files(variant.folder / "content")
    roots = [
        _keeping(variant.written, lambda key: key not in HEADER_KEYS),
        *parse_all((file for file in files if file != variant.written.file), variant.folder),
    ]
    removed = {}
    for root in roots:
        for target in _removal_lines(root):
            if path := _resolve(target, base, problems):
                removed[path] = target
    content = (as_variant(_keeping(root, lambda key: key != REMOVE_KEY)) for root in roots)
    overrides = join_files(content, variant.folder, problems)
    return Changes(attrs.evolve(overrides, file=variant.written.file, line=variant.written.line), removed)


def parse_all(files: Iterable[Path], inside: Path) -> list[Node]:
    """Parses every file before it reports any that failed."""
    roots, problems = [], Problems()
    for file in files:
        try:
            roots.append(parse_file(file, inside))
        except ContentError as error:
            problems.add(*error.problems)
    problems.raise_any()
    return roots


def _keeping(root: Node, wanted: Callable[[str], bool]) -> Node:
    return attrs.evolve(root, value={key: part for key, part in root.parts.items() if wanted(key)})


def _removal_lines(root: Node) -> list[Node]:
    written = root.parts.get(REMOVE_KEY)
    if written is None or written.is_blank:
        return []
    return written.value if isinstance(written.value, list) else [written]


def _resolve(target: Node, base: Node, problems: Problems) -> FieldPath | None:
    if not isinstance(target.value, str):
        problems.add(
            target.problem((REMOVE_KEY,), "Expected a list of paths, such as [cards.first, cards.second].")
        )
        return None
    path: FieldPath = ()
    node, rest = base, target.value.strip()
    while isinstance(node.value, dict):
        # An id may itself hold a dot.
        if rest in node.value:
            return (*path, rest)
        key, _, rest = rest.partition(".")
        if key not in node.value:
            where = ".".join(path) or "the game's content"
            suggestion = nearest(key, node.value) or nearest(key, _paths_to(key, node, path))
            message = f"There is no '{shorten(key)}' in {where} to remove.{suggestion}"
            break
        node, path = node.value[key], (*path, key)
    else:
        message = f"{'.'.join(path)} has no entries to remove. Give its whole new value instead."
    problems.add(target.problem((REMOVE_KEY,), message))
    return None


def _paths_to(key: str, node: Node, path: FieldPath) -> list[str]:
    return [".".join((*path, name, key)) for name, section in node.parts.items() if key in section.parts]
