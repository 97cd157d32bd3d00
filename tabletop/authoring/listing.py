"""Content as a flat list of values, each with its source."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tabletop.content import Source, schema
from tabletop.content.editing import MISSING, Revision, as_typed, value_at
from tabletop.content.problems import FieldPath
from tabletop.content.structuring import to_compact


class Value(NamedTuple):
    # A card, or a section such as `numbers`.
    entry: FieldPath
    title: str
    # The entry's own, if the whole of it has been removed.
    path: FieldPath
    text: str
    source: Source
    # The standard game's value, if the variant gives this one.
    standard: str | None
    # It is blank or zero by default, and so most likely means nothing for this card.
    idle: bool
    gone: bool = False

    @property
    def field(self) -> str:
        return " ".join(self.path[len(self.entry) :]).replace("_", " ").removeprefix("fields ")


def leaves(kind: Any, plain: Any, path: FieldPath = ()) -> Iterator[FieldPath]:
    """The path of each value that is typed as one: a scalar, a list, or a mapping of numbers."""
    inner = schema.required(kind)
    whole = schema.is_mapping(inner) and len(path) > 2 and schema.type_at(inner, ("",)) is int
    if isinstance(plain, dict) and plain and not whole:
        for key, part in plain.items():
            yield from leaves(schema.type_at(kind, (key,)), part, (*path, key))
    else:
        yield path


def has_entries(kind: Any, section: str) -> bool:
    held = schema.type_at(kind, (section,))
    return schema.is_mapping(held) and schema.is_record(schema.type_at(held, ("",)))


def typed_at(plain: Any, compact: Any, path: FieldPath) -> str:
    short = value_at(compact, path)
    return as_typed(value_at(plain, path) if short is MISSING else short)


def list_values(revision: Revision) -> list[Value]:
    kind, plain, base = type(revision.base.value), revision.plain, revision.base_plain
    compact, compact_base = to_compact(revision.content.value), to_compact(revision.base.value)
    values = []
    for path in leaves(kind, plain):
        entry = path[: 2 if has_entries(kind, path[0]) else 1]
        given = value_at(revision.overrides, path) is not MISSING or path in revision.removed
        value = value_at(plain, path)
        idle = not given and not value and value != [] and value_at(compact, path) is MISSING
        standard = typed_at(base, compact_base, path) if given else None
        source = revision.content.sources.of(*path)
        values.append(
            Value(entry, _title(plain, entry), path, typed_at(plain, compact, path), source, standard, idle)
        )
    for path in sorted(revision.removed):
        if value_at(plain, path) is MISSING:
            values.append(
                Value(path, _title(base, path), path, "Removed", Source.USER, "In the game", False, True)
            )
    return values


def _title(plain: Any, entry: FieldPath) -> str:
    name = value_at(plain, (*entry, "name")) if len(entry) > 1 else None
    return name if isinstance(name, str) and name.strip() else entry[-1].replace("_", " ").capitalize()
