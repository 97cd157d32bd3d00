"""Reads the `source` keys, and works out which one speaks for a value."""

from collections.abc import Collection, Sequence

import attrs

from tabletop.content.nodes import Declaration, Node
from tabletop.content.problems import FieldPath, Problems, nearest
from tabletop.content.scalars import Unreadable, read_scalar
from tabletop.content.sources import Source

SOURCE_KEY = "source"


def declare_sources(root: Node, problems: Problems) -> Node:
    """A game's file with its `source` keys taken out and attached to the values that they cover."""
    declared = _declare(root, (), (), problems)
    if root.parts and not any(declaration.default for declaration in declared.declarations):
        written = root.parts.get(SOURCE_KEY, root)
        if written is root or (isinstance(written.value, dict) and "default" not in written.value):
            message = (
                "This file does not say where its values come from. "
                "Add a line such as 'source: user' or 'source: {default: rulebook, cost: stand-in}'."
            )
            problems.add(written.problem((SOURCE_KEY,), message))
    return declared


def as_variant(node: Node) -> Node:
    """A variant's file, in which every value is the user's, whatever `source` keys were copied into it."""
    value = node.value
    if isinstance(value, dict):
        value = {key: as_variant(part) for key, part in value.items() if key != SOURCE_KEY}
    elif isinstance(value, list):
        value = [as_variant(item) for item in value]
    return Node(value, node.file, node.line, node.quoted, from_variant=True)


def source_of(node: Node, path: FieldPath, is_field: Sequence[bool]) -> Source:
    """The innermost declaration decides. `is_field` tells which keys of the path are not ids or indexes."""
    for declaration in reversed(node.declarations):
        for depth in reversed(range(declaration.depth, len(path))):
            if path[depth] in declaration.by_field and (is_field[depth] or depth == declaration.depth):
                return declaration.by_field[path[depth]]
        if declaration.default:
            return declaration.default
    return Source.USER


def check_names(
    declaration: Declaration, path: FieldPath, known: Collection[str], problems: Problems
) -> None:
    """A misspelt field would silently pass a stand-in off as the rulebook's."""
    for name in declaration.by_field:
        if name not in known:
            message = f"There is no such field to give a source for.{nearest(name, known) or ' Remove it.'}"
            problems.add(declaration.written.parts[name].problem((*path, SOURCE_KEY, name), message))


def _declare(node: Node, path: FieldPath, covering: tuple[Declaration, ...], problems: Problems) -> Node:
    value = node.value
    if isinstance(value, dict):
        if SOURCE_KEY in value:
            covering = (*covering, _read(value[SOURCE_KEY], path, problems))
        value = {
            key: _declare(part, (*path, key), covering, problems)
            for key, part in value.items()
            if key != SOURCE_KEY
        }
    elif isinstance(value, list):
        value = [_declare(item, (*path, index), covering, problems) for index, item in node.parts.items()]
    return attrs.evolve(node, value=value, declarations=covering)


def _read(written: Node, path: FieldPath, problems: Problems) -> Declaration:
    by_field = {}
    for name, node in (written.value if isinstance(written.value, dict) else {"default": written}).items():
        try:
            by_field[name] = Source(str(read_scalar(node, Source)))
        except Unreadable as error:
            problems.add(node.problem((*path, SOURCE_KEY), str(error)))
    return Declaration(len(path), by_field.pop("default", None), by_field, written)
