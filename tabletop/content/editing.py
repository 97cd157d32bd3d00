"""Changing content one value at a time. Nothing here touches a file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from types import NoneType
from typing import Any, Final

import attrs
import yaml

from tabletop.content import schema
from tabletop.content.blame import flaws_of
from tabletop.content.checking import build
from tabletop.content.declarations import as_variant
from tabletop.content.differences import Plain
from tabletop.content.merging import overlay
from tabletop.content.nodes import Node, node_from_plain
from tabletop.content.parsing import parse_text
from tabletop.content.problems import ContentError, FieldPath, Flaw, Problem, spelling
from tabletop.content.snapshot import Content
from tabletop.content.structuring import to_compact, to_plain

MISSING: Final = object()
DUMPER: Final = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def value_at(plain: Any, path: FieldPath) -> Any:
    for key in path:
        if not isinstance(plain, dict) or key not in plain:
            return MISSING
        plain = plain[key]
    return plain


def as_typed(value: object) -> str:
    """A value as a person would type it into a cell."""
    if value is None or value is MISSING:
        return ""
    if isinstance(value, list | dict):
        return yaml.dump(
            value, None, DUMPER, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6
        ).strip()
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_typed(text: str, kind: Any, path: FieldPath) -> Node:
    """The reverse of `as_typed`. A list may go without its brackets."""
    inner, bare = schema.required(kind), text.strip()
    if not bare and NoneType in schema.alternatives(kind):
        return Node("", None, 0)
    if not (schema.is_list(inner) or schema.is_mapping(inner) or schema.is_record(inner)):
        comma_is_a_point = inner is float and "." not in text
        return Node(text.replace(",", ".") if comma_is_a_point else text, None, 0, quoted=True)
    start, end = "[]" if schema.is_list(inner) else "{}"
    try:
        return parse_text(bare if bare.startswith(start) else start + bare + end, Path()) or Node("", None, 0)
    except ContentError as error:
        raise ContentError(Problem(None, 0, path, each.message) for each in error.problems) from None


@attrs.frozen(eq=False)
class Revision:
    """A game's content under some changes. Its values fit their types, but may not fit each other."""

    root: Node
    base: Content[Any]
    # What the variant gives, even where that is the base's value: typing a stand-in again confirms it.
    overrides: Plain
    removed: frozenset[FieldPath]
    content: Content[Any]
    plain: Plain
    flaws: tuple[Flaw, ...]

    @classmethod
    def of(cls, root: Node, base: Content[Any], overrides: Node, removed: Iterable[FieldPath]) -> "Revision":
        """Raises ContentError if a value does not fit its type."""
        gone = frozenset(removed)
        value, sources = build(overlay(root, as_variant(overrides), gone), type(base.value))
        plain = to_plain(value)
        given = _given(overrides, plain, to_compact(value))
        content = Content(value, sources, None, to_plain(base.value))
        return cls(root, base, given, gone, content, plain, tuple(flaws_of(value)))

    @property
    def base_plain(self) -> Plain:
        return self.content.base or {}

    def changed(self, values: Mapping[FieldPath, Node | None]) -> "Revision":
        """With each value replaced whole, or for None, removed."""
        overrides, removed = node_from_plain(self.overrides), set(self.removed)
        for path, node in values.items():
            _put(overrides, path, node)
            written = self.root.closest(path[:-1]).parts.get(path[-1])
            in_base = written is not None and value_at(self.base_plain, path) is not MISSING
            # A mapping would otherwise merge with the one that it is meant to replace.
            if in_base and (node is None or (written and isinstance(written.value, dict))):
                removed = {other for other in removed if other[: len(path)] != path} | {path}
        return Revision.of(self.root, self.base, overrides, removed)

    def reverted(self, paths: Iterable[FieldPath]) -> "Revision":
        overrides, removed = node_from_plain(self.overrides), set(self.removed)
        for path in paths:
            _put(overrides, path, None)
            removed = {other for other in removed if other[: len(path)] != path}
        return Revision.of(self.root, self.base, overrides, removed)


def _put(root: Node, path: FieldPath, node: Node | None) -> None:
    assert isinstance(root.value, dict)
    key = path[0]
    if len(path) > 1:
        if key not in root.value or not isinstance(root.value[key].value, dict):
            root.value[key] = Node({}, None, 0)
        _put(root.value[key], path[1:], node)
        node = root.value[key] if root.value[key].value else None
    if node is None:
        root.value.pop(key, None)
    else:
        root.value[key] = node


def _given(written: Node, plain: Any, compact: Any) -> Any:
    """The built values of what was written."""
    if not (isinstance(plain, dict) and (isinstance(written.value, dict) or written.is_blank)):
        return plain if compact is MISSING else compact
    keys = {spelling(key): key for key in plain} if written.parts.keys() - plain.keys() else {}
    parts = {
        key if key in plain else keys.get(spelling(key), key): part for key, part in written.parts.items()
    }
    return {
        key: _given(part, plain[key], value_at(compact, (key,)))
        for key, part in parts.items()
        if key in plain
    }
