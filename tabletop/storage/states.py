"""A game's states to JSON and back, by their type annotations.

Successive states differ in little, so both directions reuse what they made for the previous one.
"""

from collections.abc import Callable, Collection
from functools import cache, partial
from itertools import compress, count
from operator import is_not, not_
from types import NoneType, UnionType
from typing import Any, Final, ForwardRef, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

import attrs
import cattrs
from cattrs.cols import (
    is_any_set,
    is_mapping,
    is_namedtuple,
    is_sequence,
    namedtuple_structure_factory,
)
from cattrs.gen import make_dict_structure_fn

from tabletop.storage.deltas import Pairs
from tabletop.storage.plain import expect, pack, unpack

_Hook: TypeAlias = Callable[[Any, Any], Any]

# In a collection of this many items, it pays to look each up before converting it.
_LONG: Final = 32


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


def _is_sequence_of_one_kind(kind: Any) -> bool:
    origin, members = get_origin(kind), get_args(kind)
    return (origin is list and bool(members)) or (origin is tuple and ... in members)


def _is_tuple(kind: Any) -> bool:
    return is_namedtuple(kind) or get_origin(kind) is tuple


class _Memo:
    """Converts a value once, however many states share it."""

    def __init__(self, convert: Callable[[Any], Any]) -> None:
        self._convert = convert
        self._made: dict[int, Any] = {}
        # Kept so that their ids are not used again.
        self._sources: list[Any] = []
        self._latest: tuple[list[Any], list[Any]] = [], []

    def one(self, source: Any, _: object = None) -> Any:
        if id(source) not in self._made:
            self._made[id(source)] = self._convert(source)
            self._sources.append(source)
        return self._made[id(source)]

    def each(self, sources: Collection[Any]) -> list[Any]:
        if len(sources) < _LONG:
            return list(map(self._convert, sources))
        # Only what is new costs a line of Python, which matters in a pile of 50,000 cards.
        (before, made), now = self._latest, list(sources)
        same = next(compress(count(), map(is_not, before, now)), min(len(before), len(now)))
        ids = list(map(id, now[same:]))
        for source in compress(now[same:], map(not_, map(self._made.__contains__, ids))):
            self.one(source)
        self._latest = now, made[:same] + list(map(self._made.__getitem__, ids))
        return self._latest[1][:]


def _writer(memo: bool) -> cattrs.Converter:
    converter = cattrs.Converter()
    hook = converter.get_unstructure_hook

    def all_of(kind: Any) -> Callable[[Any], list[Any]]:
        each = hook(kind)
        return _Memo(each).each if memo else lambda values: list(map(each, values))

    def items(kind: Any) -> Callable[[Any], list[Any]]:
        members = tuple(get_type_hints(kind).values()) if is_namedtuple(kind) else get_args(kind)
        if _is_tuple(kind) and ... not in members:
            hooks = [hook(member) for member in members]
            return lambda value: [each(item) for each, item in zip(hooks, value, strict=True)]
        every = all_of(members[0] if members else Any)
        if is_any_set(kind):
            return lambda value: sorted(every(value), key=repr)
        if memo and _is_tuple(kind):
            whole = _Memo(every)
            return lambda value: every(value) if len(value) < _LONG else whole.one(value)
        return every

    def pairs(kind: Any) -> Callable[[Any], list[Any]]:
        # Pairs keep their order, and allow keys that are not text.
        keys, values = map(all_of, _key_and_value(kind))
        return lambda value: Pairs(map(list, zip(keys(value), values(value.values()), strict=True)), [*value])

    converter.register_unstructure_hook_factory(
        lambda kind: _is_tuple(kind) or is_sequence(kind) or is_any_set(kind), items
    )
    converter.register_unstructure_hook_factory(is_mapping, pairs)
    converter.register_unstructure_hook_func(_is_untyped, pack)
    return converter


@cache
def _plain_writer() -> cattrs.Converter:
    return _writer(memo=False)


def _key_and_value(kind: Any) -> tuple[Any, Any]:
    # A Counter names only its key.
    key, value, *_ = (*(get_args(kind) or (Any, Any)), int)
    return key, value


class StateWriter:
    def __init__(self, state_type: type, *, many: bool = False) -> None:
        """A writer of `many` states takes longer to make, and holds on to their large parts."""
        converter = _writer(memo=True) if many else _plain_writer()
        fields = attrs.fields(attrs.resolve_types(state_type))
        self._hooks = {field.name: converter.get_unstructure_hook(field.type) for field in fields}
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


def state_reader(state_type: type) -> Callable[[Any], Any]:
    """A function from JSON to states. They share parts, as history may: rules only ever change a copy."""
    converter = cattrs.Converter(detailed_validation=False)

    def mapping(kind: Any) -> _Hook:
        key, value = (partial(converter.structure, cl=member) for member in _key_and_value(kind))
        origin = get_origin(kind) or kind
        build = origin if issubclass(origin, dict) else dict
        pairs = _Memo(lambda pair: (key(pair[0]), value(pair[1])))
        return _Memo(lambda stored: build(dict(pairs.each(stored)))).one

    def sequence(kind: Any) -> _Hook:
        build, member = get_origin(kind), get_args(kind)[0]
        # Looked up late, since a type may hold itself.
        items = _Memo(partial(converter.structure, cl=member))
        return _Memo(lambda stored: build(items.each(stored))).one

    def instance(kind: Any) -> _Hook:
        attrs.resolve_types(get_origin(kind) or kind)
        return _Memo(make_dict_structure_fn(kind, converter, _cattrs_include_init_false=True)).one

    def named(kind: Any) -> _Hook:
        structure = namedtuple_structure_factory(kind, converter)
        if (hints := get_type_hints(kind)) and all(each in (str, int, bool) for each in hints.values()):
            # A shuffle stores every card of a pile again, and most are equal to one that has been made.
            equal = cache(lambda stored: structure(stored, kind))
            return lambda stored, _: equal(tuple(stored))
        return _Memo(lambda stored: structure(stored, kind)).one

    converter.register_structure_hook_factory(attrs.has, instance)
    converter.register_structure_hook_factory(is_mapping, mapping)
    converter.register_structure_hook_factory(_is_sequence_of_one_kind, sequence)
    converter.register_structure_hook_factory(is_namedtuple, named)
    converter.register_structure_hook_func(_is_untyped, lambda stored, _: unpack(stored))
    return lambda stored: converter.structure(expect(stored, dict), state_type)
