"""Loaded content, and its plain form for saves and worker processes."""

import copy
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args

import attrs

from tabletop.content import schema
from tabletop.content.blame import flaws_of, locate
from tabletop.content.checking import build
from tabletop.content.differences import Plain, overrides, removals
from tabletop.content.merging import overlay
from tabletop.content.nodes import Node, node_from_plain
from tabletop.content.problems import ContentError, FieldPath, Problem
from tabletop.content.sources import Sources
from tabletop.content.structuring import to_plain

C = TypeVar("C")


@attrs.frozen(eq=False)
class Content(Generic[C]):
    value: C
    sources: Sources
    variant: str | None = None
    # The game's own content as plain data, if a variant has changed it.
    base: Plain | None = None
    # The variant's folder, if it was read from one.
    folder: Path | None = None

    def stored(self) -> dict[str, Any]:
        """JSON-plain data. The order of its keys is the order of the cards, so write it unsorted."""
        plain = to_plain(self.value)
        base = plain if self.base is None else copy.deepcopy(self.base)
        return {
            "base": base,
            "variant": self.variant,
            "overrides": overrides(base, plain),
            "removed": [list(path) for path in removals(base, plain)],
            "sources": self.sources.stored(),
        }


def restore_content(stored: object, content_type: type[C], today: Content[C] | None = None) -> Content[C]:
    """Keeps the saved values, takes fields added since from `today`, and drops fields retired since."""
    try:
        saved = _Saved.read(stored)
    except (ValueError, RecursionError):
        raise ContentError([Problem(None, 0, (), "The record of the game's content is damaged.")]) from None
    current = node_from_plain(to_plain(today.value)) if today else None
    root = _updated(overlay(saved.base, saved.overrides, saved.removed), content_type, current)
    value, shape = build(root, content_type)
    if flaws := flaws_of(value):
        raise ContentError(locate(flaw, root) for flaw in flaws)
    sources = _completed(shape, saved.sources, today.sources if today else None)
    if saved.variant is None and not saved.overrides.parts and not saved.removed:
        return Content(value, sources)
    base, _ = build(_updated(saved.base, content_type, current), content_type)
    return Content(value, sources, saved.variant, to_plain(base))


@attrs.frozen
class _Saved:
    base: Node
    variant: str | None
    overrides: Node
    removed: frozenset[FieldPath]
    sources: Sources

    @classmethod
    def read(cls, stored: object) -> "_Saved":
        match stored:
            case {
                "base": dict(base),
                "variant": str() | None as variant,
                "overrides": dict(changes),
                "removed": list(removed),
                "sources": sources,
            } if all(isinstance(path, list) for path in removed):
                paths = frozenset(tuple(map(str, path)) for path in removed)
                return cls(
                    node_from_plain(base), variant, node_from_plain(changes), paths, Sources.restore(sources)
                )
        raise ValueError("not a record of content")


def _updated(saved: Node, kind: Any, today: Node | None) -> Node:
    """The saved value with the fields that its class has now. No entry is added to it."""
    kind = schema.required(kind)
    current = today.parts if today else {}
    if schema.is_record(kind) and isinstance(saved.value, dict):
        fields = {
            name: _updated(saved.value[name], field.type, current.get(name))
            if name in saved.value
            else current[name]
            for name, field in schema.fields_of(kind).items()
            if name in saved.value or name in current
        }
        return attrs.evolve(saved, value=fields)
    if schema.is_mapping(kind) and isinstance(saved.value, dict):
        entries = {
            key: _updated(part, get_args(kind)[1], current.get(key)) for key, part in saved.value.items()
        }
        return attrs.evolve(saved, value=entries)
    if schema.is_list(kind) and isinstance(saved.value, list) and not schema.fixed_items(kind):
        items = [_updated(item, get_args(kind)[0], current.get(index)) for index, item in saved.parts.items()]
        return attrs.evolve(saved, value=items)
    return saved


def _completed(shape: Sources, saved: Sources, today: Sources | None) -> Sources:
    """The saved sources, with today's for the fields that `shape` has gained."""
    # A value that was left at its default has one source, however many parts it turned out to have.
    if not saved.parts:
        return saved
    current = today.parts if today else {}
    parts = {
        key: _completed(part, saved.parts[key], current.get(key))
        if key in saved.parts
        else current.get(key, Sources(saved.own))
        for key, part in shape.parts.items()
    }
    return Sources(saved.own, parts)
