"""What the painter can be asked to make, and how that reaches its process."""

import io
import pickle
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Final, NamedTuple, TypeAlias

import attrs

from tabletop.pieces.shapes import Picture
from tabletop.pieces.sounds import Sound

Asset: TypeAlias = Picture | Sound
_OURS: Final = (Picture.__module__, Sound.__module__)


@lru_cache(maxsize=4096)
def digest(asset: Asset) -> bytes:
    """It stays on this computer, since anybody with the game could work out which card it means."""
    return blake2b(repr(asset).encode(errors="replace"), digest_size=16).digest()


class Order(NamedTuple):
    # A string is the name of a glyph.
    subject: Asset | str
    scale: int = 1

    @property
    def key(self) -> tuple[bytes | str, int]:
        return self.subject if isinstance(self.subject, str) else digest(self.subject), self.scale

    def packed(self) -> bytes:
        stream = io.BytesIO()
        _PlainPickler(stream).dump((self.subject, self.scale))
        return stream.getvalue()


class _PlainPickler(pickle.Pickler):
    """The painter loads no game, so a game's own enum, tuple or shape goes as what it extends."""

    def reducer_override(self, value: Any) -> Any:
        if type(value).__module__ in _OURS or callable(value):
            return NotImplemented
        if isinstance(value, str):
            return str, (str.__str__(value),)
        if isinstance(value, tuple):
            return tuple, (list(value),)
        if isinstance(value, int):
            return int, (int(value),)
        for kind in type(value).__mro__:
            if kind.__module__ in _OURS:
                return _rebuilt, (kind, {each.name: getattr(value, each.name) for each in attrs.fields(kind)})
        return float, (float(value),)


def _rebuilt(kind: Any, fields: dict[str, Any]) -> Any:
    value = kind.__new__(kind)
    getattr(kind, "__attrs_init__", kind.__init__)(value, **fields)
    return value
