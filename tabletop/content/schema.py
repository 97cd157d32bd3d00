"""What a content class's annotations say about its shape."""

import functools
import types
from collections.abc import Mapping, Sequence
from enum import EnumType
from typing import Any, Literal, Union, get_args, get_origin

import attrs


@functools.cache
def fields_of(kind: type) -> dict[str, "attrs.Attribute[Any]"]:
    return {field.name: field for field in attrs.fields(attrs.resolve_types(kind)) if field.init}


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and attrs.has(kind)


def is_mapping(kind: Any) -> bool:
    return get_origin(kind) in (dict, Mapping)


def is_list(kind: Any) -> bool:
    return get_origin(kind) in (tuple, list, Sequence)


def alternatives(kind: Any) -> tuple[Any, ...]:
    """The members of a union, or else the type alone."""
    return get_args(kind) if get_origin(kind) in (types.UnionType, Union) else (kind,)


def fixed_items(kind: Any) -> tuple[Any, ...] | None:
    """The item types of a tuple of fixed length."""
    return get_args(kind) if get_origin(kind) is tuple and ... not in get_args(kind) else None


def required_fields(kind: type) -> list[str]:
    return [name for name, field in fields_of(kind).items() if field.default is attrs.NOTHING]


@functools.cache
def field_names_within(kind: Any) -> frozenset[str]:
    """The name of every field at any depth."""
    names: set[str] = set()
    seen, waiting = set(), [kind]
    while waiting:
        current = waiting.pop()
        if current in seen:
            continue
        seen.add(current)
        if is_record(current):
            names.update(fields_of(current))
            waiting += [field.type for field in fields_of(current).values()]
        else:
            waiting += get_args(current)
    return frozenset(names)


def required(kind: Any) -> Any:
    """The type without its `| None`."""
    return next(each for each in alternatives(kind) if each is not types.NoneType)


def type_at(kind: Any, path: Sequence[str]) -> Any:
    """The type at a path through records and mappings, or None if there is no such path."""
    for key in path:
        kind = required(kind)
        if is_mapping(kind):
            kind = get_args(kind)[1]
        elif is_record(kind) and key in fields_of(kind):
            kind = fields_of(kind)[key].type
        else:
            return None
    return kind


def choices_of(kind: Any) -> list[str]:
    """The values of a type that has only a few."""
    kind = required(kind)
    if kind is bool:
        return ["true", "false"]
    values = get_args(kind) if get_origin(kind) is Literal else kind if isinstance(kind, EnumType) else ()
    return [str(getattr(value, "value", value)) for value in values]
