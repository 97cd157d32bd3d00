"""A game's state as YAML that a designer can read and write. It goes by the state's type annotations.

A save's form is compact and complete. This one names every field, and leaves out all that it can.
"""

import contextlib
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from types import NoneType
from typing import Any, Final, ForwardRef, Literal, get_args, get_origin, get_type_hints

import attrs
from cattrs.cols import is_any_set, is_mapping, is_namedtuple, is_sequence

from tabletop.content import ContentError, nearest, schema
from tabletop.content.nodes import Node
from tabletop.content.problems import FieldPath, shorten, spelling
from tabletop.content.scalars import MAX_DIGITS, Unreadable, read_scalar
from tabletop.engine.secrecy import Card

_NOTHING: Final = attrs.NOTHING
_SCALARS: Final = (str, int, float, bool)


def untyped(node: Node) -> Any:
    """A value that has to say what it is, such as an answer. Only digits without quotes are a number."""
    if isinstance(node.value, list):
        return tuple(map(untyped, node.value))
    if isinstance(node.value, dict):
        return {key: untyped(part) for key, part in node.value.items()}
    if not node.quoted and re.fullmatch(rf"-?[0-9]{{1,{MAX_DIGITS}}}", node.value):
        return int(node.value)
    words = {} if node.quoted else {"true": True, "false": False, "null": None}
    return words.get(node.value, node.value)


def _is_record(kind: Any) -> bool:
    return schema.is_record(kind) or is_namedtuple(kind)


def _defaults(kind: Any) -> dict[str, Any]:
    """Of the fields of a record whose default does not depend on the others."""
    if is_namedtuple(kind):
        return dict(kind._field_defaults)
    found = {}
    for field in attrs.fields(kind):
        if factory := getattr(field.default, "factory", None):
            found[field.name] = _NOTHING if field.default.takes_self else factory()
        elif field.default is not _NOTHING:
            found[field.name] = field.default
    return found


def field_names(value: object) -> Sequence[str]:
    """Of a record. Anything else has none."""
    kind = type(value)
    return list(attrs.fields_dict(kind)) if attrs.has(kind) else getattr(kind, "_fields", ())


def index_in(items: Sequence[Any], name: str, seats: Sequence[str]) -> int | None:
    """An item of a list goes by its place from 0, its own `id`, or the id of its seat."""
    ids = [item.id if "id" in field_names(item) else None for item in items]
    for names in (map(str, range(len(items))), ids, seats if len(seats) == len(items) else ()):
        for place, each in enumerate(names):
            if each is not None and spelling(str(each)) == spelling(name):
                return place
    return None


class PositionReader:
    def __init__(self, seats: Sequence[str], cards: Collection[str]) -> None:
        """The ids of the game's seats, and of its card designs if it lists any."""
        self._seats, self._cards = seats, cards

    def read(self, node: Node, kind: Any, base: Any = _NOTHING, path: FieldPath = ("position",)) -> Any:
        """What is written, laid over `base`: a mapping changes what it names, and all else replaces."""
        kinds = schema.alternatives(kind)
        if NoneType in kinds and node.is_null:
            return None
        kinds = tuple(each for each in kinds if each is not NoneType)
        if len(kinds) > 1 and not any(map(_is_record, kinds)):
            return untyped(node)
        for each in kinds[:-1]:
            with contextlib.suppress(ContentError):
                return self.read(node, each, base, path)
        try:
            return self._read_as(node, kinds[-1], _NOTHING if base is None else base, path)
        except (Unreadable, ValueError, TypeError) as error:
            raise ContentError([node.problem(path, str(error))]) from None

    def _read_as(self, node: Node, kind: Any, base: Any, path: FieldPath) -> Any:
        origin = get_origin(kind) or kind
        if kind in _SCALARS or origin is Literal:
            return read_scalar(node, kind)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return kind(read_scalar(node, kind))
        if kind is Card:
            return self._card(node, path)
        if kind is Any or kind is object or isinstance(kind, str | ForwardRef):
            return untyped(node)
        if _is_record(origin):
            return self._record(node, origin, base if type(base) is origin else _NOTHING, path)
        if is_mapping(kind):
            entries = self._entries(node, kind, {} if base is _NOTHING else base, path)
            return Counter(entries) if origin is Counter else entries
        if origin is tuple or is_sequence(kind) or is_any_set(kind):
            items = self._items(node, kind, base, path)
            return (origin if origin in (tuple, set, frozenset) else list)(items)
        return untyped(node)

    def _card(self, node: Node, path: FieldPath) -> Card:
        named = isinstance(node.value, str)
        card = Card(0, read_scalar(node, str)) if named else self._record(node, Card, _NOTHING, path)  # type: ignore[arg-type]
        if self._cards and card.face not in self._cards:
            raise Unreadable(f"There is no card '{shorten(card.face)}'.{nearest(card.face, self._cards)}")
        return card

    def _record(self, node: Node, kind: Any, base: Any, path: FieldPath) -> Any:
        if not isinstance(node.value, dict) and not node.is_blank:
            raise Unreadable(f"Expected lines of 'key: value', but found {node.described()}.")
        if is_namedtuple(kind):
            kinds = get_type_hints(kind)
        else:
            kinds = {field.name: field.type for field in attrs.fields(attrs.resolve_types(kind))}
        defaults = _defaults(kind)
        values = {} if base is _NOTHING else {name: getattr(base, name) for name in kinds}
        for name, part in node.parts.items():
            if name not in kinds:
                mend = nearest(name, kinds) or f" The keys here are: {', '.join(kinds)}."
                raise ContentError([part.problem((*path, name), f"Unknown key '{shorten(name)}'.{mend}")])
            values[name] = self.read(part, kinds[name], values.get(name, _NOTHING), (*path, name))
        for name in (name for name in kinds if name not in values and name not in defaults):
            if kinds[name] not in _SCALARS:
                raise Unreadable(f"This needs '{name}:' and a value.")
            values[name] = kinds[name]()
        if is_namedtuple(kind):
            return kind(**values)
        given = [field for field in attrs.fields(kind) if field.name in values]
        record = kind(**{field.alias: values[field.name] for field in given if field.init})
        for field in (field for field in given if not field.init):
            object.__setattr__(record, field.name, values[field.name])
        return record

    def _entries(self, node: Node, kind: Any, base: Mapping[Any, Any], path: FieldPath) -> dict[Any, Any]:
        # A Counter names only its key.
        key_kind, value_kind, *_ = (*(get_args(kind) or (Any, Any)), int)
        if isinstance(node.value, list):
            # Pairs allow keys that are not names.
            return dict(self.read(pair, tuple[key_kind, value_kind], path=path) for pair in node.value)  # type: ignore[valid-type]
        if isinstance(node.value, str) and not node.is_blank:
            raise Unreadable(f"Expected lines of 'key: value', but found {node.described()}.")
        entries = dict(base)
        for name, part in node.parts.items():
            key = self.read(attrs.evolve(part, value=name, quoted=False), key_kind, path=(*path, name))
            if part.is_null and NoneType not in schema.alternatives(value_kind):
                entries.pop(key, None)
            else:
                entries[key] = self.read(part, value_kind, entries.get(key, _NOTHING), (*path, name))
        return entries

    def _items(self, node: Node, kind: Any, base: Any, path: FieldPath) -> list[Any]:
        fixed, each = schema.fixed_items(kind), (get_args(kind) or (Any,))[0]
        if isinstance(node.value, dict) and isinstance(base, list | tuple):
            items = list(base)
            for name, part in node.value.items():
                if (place := index_in(items, name, self._seats)) is None:
                    message = f"This list has {len(items)} items. Name one by its id, or its place from 0."
                    raise ContentError([part.problem((*path, name), message)])
                items[place] = self.read(part, fixed[place] if fixed else each, items[place], (*path, name))
            return items
        if not isinstance(node.value, list):
            raise Unreadable(f"Expected a list, but found {node.described()}. Write it as [first, second].")
        if fixed and len(fixed) != len(node.value):
            raise Unreadable(f"Expected a list of {len(fixed)}, but found one of {len(node.value)}.")
        return [
            self.read(part, fixed[place] if fixed else each, path=(*path, str(place)))
            for place, part in enumerate(node.value)
        ]


def written(value: Any) -> Any:
    """Plain data that `PositionReader` reads back with no base."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Card) and not (value.handle or value.public):
        return value.face
    if _is_record(kind := type(value)):
        defaults = _defaults(kind)
        # A field that is left out of both `==` and `repr` is bookkeeping, which the rules work out again.
        hidden = [f.name for f in attrs.fields(kind) if not (f.eq or f.repr)] if attrs.has(kind) else []
        return {
            name: written(getattr(value, name))
            for name in field_names(value)
            if name not in defaults or not (name in hidden or getattr(value, name) == defaults[name])
        }
    if isinstance(value, Mapping):
        if all(isinstance(key, str) and key == key.strip() for key in value):
            return {key: written(part) for key, part in value.items()}
        return [[written(key), written(part)] for key, part in value.items()]
    if isinstance(value, set | frozenset):
        return sorted(map(written, value), key=repr)
    return (
        list(map(written, value)) if isinstance(value, Collection) and not isinstance(value, str) else value
    )
