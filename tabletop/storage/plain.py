"""Untyped values, such as answers and event data, to JSON and back."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, Final, TypeVar

from tabletop.engine.secrecy import Card

T = TypeVar("T")

DIGEST_LENGTH: Final = 16
_DEEPEST: Final = 32


class Damaged(ValueError):
    """Stored data is not what a save holds."""


def expect(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise Damaged(f"found {type(value).__name__} in place of {kind.__name__}")
    return value


def pack(value: object) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Card):
        return {"card": list(value)}
    if isinstance(value, list | tuple):
        return [pack(item) for item in value]
    if isinstance(value, Mapping):
        return {"map": [[pack(key), pack(item)] for key, item in value.items()]}
    raise TypeError(f"answers and events hold plain data, and a {type(value).__name__} is not")


def unpack(value: Any, depth: int = 0) -> Any:
    """The reverse of `pack`, except that every list comes back as a tuple."""
    if not isinstance(value, list | dict):
        return value
    if depth > _DEEPEST:
        raise Damaged("a value is nested too deeply")
    if isinstance(value, list):
        return tuple([unpack(item, depth + 1) for item in value])
    if "card" in value:
        handle, face, public = value["card"]
        return Card(expect(handle, int), expect(face, str), expect(public, bool))
    return dict(unpack(value["map"], depth + 1))


def compact(plain: object) -> str:
    return json.dumps(plain, separators=(",", ":"), check_circular=False)


def digest(plain: object) -> str:
    """A short fingerprint of JSON data. The order of keys counts, since content keeps its cards in order."""
    return hashlib.sha256(compact(plain).encode()).hexdigest()[:DIGEST_LENGTH]
