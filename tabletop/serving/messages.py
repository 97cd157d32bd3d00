"""What a page may say to the host. `page/protocol.js` describes both directions."""

import json
from typing import Any, Final, TypeAlias

import attrs
import cattrs

# No table is anywhere near this wide.
_FARTHEST: Final = 100_000


@attrs.frozen
class Hello:
    token: str = ""
    invitation: str = ""
    code: str = ""
    name: str = ""


@attrs.frozen
class Rename:
    name: str


@attrs.frozen
class Sit:
    chair: str


@attrs.frozen
class Stand:
    chair: str


@attrs.frozen
class Watch:
    pass


@attrs.frozen
class Act:
    point: str
    action: str


@attrs.frozen
class Drop:
    piece: str
    at: tuple[float, float]
    under: list[str]
    whole: bool = False
    face_down: bool = False


@attrs.frozen
class AskMenu:
    pieces: list[str]
    at: tuple[float, float]


@attrs.frozen
class RunEntry:
    entry: int
    text: str = ""


@attrs.frozen
class AskRules:
    pass


@attrs.frozen
class AskEarlier:
    pass


@attrs.frozen
class Ping:
    pass


TableMessage: TypeAlias = Act | Drop | AskMenu | RunEntry | AskEarlier
Message: TypeAlias = Hello | Rename | Sit | Stand | Watch | AskRules | Ping | TableMessage

_TYPES: Final[dict[str, type[Message]]] = {
    "hello": Hello,
    "name": Rename,
    "sit": Sit,
    "stand": Stand,
    "watch": Watch,
    "act": Act,
    "drop": Drop,
    "menu": AskMenu,
    "run": RunEntry,
    "rules": AskRules,
    "earlier": AskEarlier,
    "ping": Ping,
}


def _exactly(value: object, kind: type) -> object:
    """cattrs would make text of anything."""
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def _coordinate(value: object, _kind: type) -> float:
    if isinstance(value, int | float) and abs(value) <= _FARTHEST:
        return float(value)
    raise ValueError(value)


_CONVERTER: Final = cattrs.Converter(detailed_validation=False)
for _kind in (str, int, bool):
    _CONVERTER.register_structure_hook(_kind, _exactly)
_CONVERTER.register_structure_hook(float, _coordinate)


def read_message(text: str) -> Message | None:
    """None if it is malformed."""
    try:
        data = json.loads(text)
        return _CONVERTER.structure(data, _TYPES[data["type"]])
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def write_message(kind: str, **fields: Any) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"), allow_nan=False)
