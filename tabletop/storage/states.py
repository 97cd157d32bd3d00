"""A game's states to JSON and back, by their type annotations.

Successive states differ in little, so both directions reuse what they made for the previous one.
"""

from collections.abc import Callable
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, ForwardRef, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

import attrs
import cattrs
from cattrs.cols import (
    is_any_set,
    is_mapping,
    is_namedtuple,
    is_sequence,
    list_structure_factory,
    namedtuple_structure_factory,
)
from cattrs.gen import make_dict_structure_fn

from tabletop.storage.plain import expect, pack, unpack

_Hook: TypeAlias = Callable[[Any, Any], Any]


def _is_untyped(kind: Any) -> bool:
    """Whether the value itself must say what it is, as with `Any`, `Key` and `str | int`."""
    if kind is Any or kind is object or isinstance(kind, str | ForwardRef):
        return True
    members = [member for member in get_args(kind) if member is not NoneType]
    return (
        get_origin(kind) in (Union, UnionType)
        and len(members) > 1
        and all(
            member in (str, int, float, bool) or get_origin(member) in (tuple, Literal) for member in members
        )
    )


def _is_list(kind: Any) -> bool:
    return get_origin(kind) is list


def _is_tuple(kind: Any) -> bool:
    return is_namedtuple(kind) or get_origin(kind) is tuple


@cache
def _writer() -> cattrs.Converter:
    converter = cattrs.Converter()
    hook = converter.get_unstructure_hook

    def items(kind: Any) -> Callable[[Any], list[Any]]:
        members = tuple(get_type_hints(kind).values()) if is_namedtuple(kind) else get_args(kind)
        if _is_tuple(kind) and ... not in members:
            hooks = [hook(member) for member in members]
            return lambda value: [each(item) for each, item in zip(hooks, value, strict=True)]
        each = hook(members[0] if members else Any)
        if is_any_set(kind):
            return lambda value: sorted(map(each, value), key=repr)
        return lambda value: list(map(each, value))

    def pairs(kind: Any) -> Callable[[Any], list[Any]]:
        # Pairs keep their order, and allow keys that are not text.
        key_hook, value_hook = map(hook, _key_and_value(kind))
        return lambda value: [[key_hook(key), value_hook(item)] for key, item in value.items()]

    converter.register_unstructure_hook_factory(
        lambda kind: _is_tuple(kind) or is_sequence(kind) or is_any_set(kind), items
    )
    converter.register_unstructure_hook_factory(is_mapping, pairs)
    converter.register_unstructure_hook_func(_is_untyped, pack)
    return converter


def _key_and_value(kind: Any) -> tuple[Any, Any]:
    # A Counter names only its key.
    key, value, *_ = (*(get_args(kind) or (Any, Any)), int)
    return key, value


class StateWriter:
    def __init__(self, state_type: type) -> None:
        fields = attrs.fields(attrs.resolve_types(state_type))
        self._hooks = {field.name: _writer().get_unstructure_hook(field.type) for field in fields}
        self._state: object = None
        self._plain: dict[str, Any] = {}

    def plain(self, state: object) -> dict[str, Any]:
        """The state must not change while this writer is in use."""
        plain = {}
        for name, hook in self._hooks.items():
            value = getattr(state, name)
            unchanged = self._plain and value == getattr(self._state, name)
            plain[name] = self._plain[name] if unchanged else hook(value)
        self._state, self._plain = state, plain
        return plain


def _remembering(hook: _Hook) -> _Hook:
    # The stored value is kept so that its id is not used again.
    made: dict[int, tuple[Any, Any]] = {}

    def structure(stored: Any, kind: Any = None) -> Any:
        known = made.get(id(stored))
        if known is None:
            known = made[id(stored)] = stored, hook(stored, kind)
        return known[1]

    return structure


def state_reader(state_type: type) -> Callable[[Any], Any]:
    """A function from JSON to states. They share parts, as history may: rules only ever change a copy."""
    converter = cattrs.Converter(detailed_validation=False)

    def mapping(kind: Any) -> _Hook:
        key, value = (partial(converter.structure, cl=member) for member in _key_and_value(kind))
        origin = get_origin(kind) or kind
        build = origin if issubclass(origin, dict) else dict
        return _remembering(lambda stored, _: build({key(name): value(item) for name, item in stored}))

    def instance(kind: Any) -> _Hook:
        attrs.resolve_types(get_origin(kind) or kind)
        return _remembering(make_dict_structure_fn(kind, converter, _cattrs_include_init_false=True))

    converter.register_structure_hook_factory(attrs.has, instance)
    converter.register_structure_hook_factory(is_mapping, mapping)
    converter.register_structure_hook_factory(
        _is_list,
        lambda kind: _remembering(list_structure_factory(kind, converter)),
    )
    converter.register_structure_hook_factory(
        is_namedtuple, lambda kind: _remembering(namedtuple_structure_factory(kind, converter))
    )
    converter.register_structure_hook_func(_is_untyped, lambda stored, _: unpack(stored))
    return lambda stored: converter.structure(expect(stored, dict), state_type)
