"""Finding where two values differ, reading objects as their users would: by their public names."""

import inspect
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Set
from enum import Enum
from functools import cache
from typing import Any, Final

import attrs

_DEEPEST: Final = 12


def first_difference(one: Any, other: Any, path: str, seats: int = 0, depth: int = 0) -> str:
    """Where and how the values differ, or nothing.

    Given a number of seats, it also calls each method that takes no argument, or only a seat.
    """
    if one is other or one == other:
        return ""
    if type(one) is type(other) and not isinstance(one, str | bytes | int | float | Set | Enum):
        if depth > _DEEPEST and not isinstance(one, Iterable) and not attrs.has(type(one)):
            # Facades can lead to one another without end.
            return ""
        one, other = _listed(one), _listed(other)
        ours, theirs = dict(_parts(one, seats)), dict(_parts(other, seats))
        if list(ours) == list(theirs):
            found = (
                first_difference(part, theirs[name], path + name, seats, depth + 1)
                for name, part in ours.items()
            )
            return next(filter(None, found), "")
    return f"{path} ({reprlib.repr(one)} against {reprlib.repr(other)})"


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def _parts(value: Any, seats: int) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        yield from ((f"[{key!r}]", item) for key, item in value.items())
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        yield from ((f".{name}", item) for name, item in zip(value._fields, value, strict=True))
    elif isinstance(value, Iterable):
        yield from ((f"[{index}]", item) for index, item in enumerate(value))
    else:
        fields = attrs.fields(type(value)) if attrs.has(type(value)) and "__eq__" in vars(type(value)) else ()
        # What `==` leaves out is not why they differ.
        ignored = {field.name for field in fields if not field.eq}
        for name in dir(value):
            if not name.startswith("_") and name not in ignored:
                yield from _readings(value, name, seats)


def _readings(value: object, name: str, seats: int) -> Iterator[tuple[str, Any]]:
    # A property or method may make no sense in this position. Then the kind of error is what it tells.
    try:
        member = getattr(value, name)
    except Exception as error:
        member = type(error).__name__
    if not inspect.isroutine(member):
        yield f".{name}", member
    elif seats and inspect.ismethod(member) and name != "copy":
        for arguments in _ways_to_call(member.__func__, seats):
            try:
                result = member(*arguments)
            except Exception as error:
                result = type(error).__name__
            yield f".{name}({', '.join(map(str, arguments))})", result


@cache
def _ways_to_call(method: Any, seats: int) -> list[tuple[int, ...]]:
    _, *parameters = inspect.signature(method).parameters.values()
    needed = [each for each in parameters if each.default is each.empty]
    if not needed:
        return [()]
    if len(needed) == 1 and (needed[0].name == "seat" or needed[0].annotation in (int, "int")):
        return [(seat,) for seat in range(seats)]
    return []


def differing_fields(one: Any, other: Any, path: str = "") -> Iterator[str]:
    """Which parts of two states differ, down to single piles."""
    if one == other:
        return
    if type(one) is type(other) and attrs.has(type(one)):
        for field in attrs.fields(type(one)):
            if field.eq:
                name = field.name
                yield from differing_fields(getattr(one, name), getattr(other, name), f"{path}.{name}")
    elif _holds_piles(one) and _holds_piles(other) and len(one) == len(other):
        for index, (ours, theirs) in enumerate(zip(one, other, strict=True)):
            yield from differing_fields(ours, theirs, f"{path}[{index}]")
    else:
        yield path


def _holds_piles(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(
        isinstance(item, list) or attrs.has(type(item)) for item in value
    )
