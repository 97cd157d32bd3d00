"""Screens as JSON, for a client in another process. Each end of a connection keeps one of these."""

import json
from typing import Any, Final

import cattrs
from cattrs.strategies import configure_tagged_union

from tabletop.controller.screen import Screen
from tabletop.engine.decisions import Key, Refusal
from tabletop.pieces import shapes
from tabletop.pieces.gestures import Click, Drag, Gesture
from tabletop.pieces.shapes import Figure, Linear, Paint, Picture, Radial, Shape

_FIGURES: Final = (shapes.Box, shapes.Disc, shapes.Path, shapes.Glyph)
_SHAPES: Final = {
    kind.__name__: kind
    for kind in (*_FIGURES, shapes.Text, shapes.Pill, shapes.Group, shapes.Photo, shapes.Drawing)
}


def _same(value: Any, _kind: object = None) -> Any:
    return value


def _key(value: Any, _kind: object = None) -> Any:
    return tuple(map(_key, value)) if isinstance(value, list) else value


def _paint_out(paint: Paint | None) -> object:
    if isinstance(paint, Linear):
        return {"colors": paint.colors, "across": paint.across}
    return {"colors": paint.colors, "reach": paint.reach} if isinstance(paint, Radial) else paint


def _paint_in(data: Any, _kind: object) -> Paint | None:
    if not isinstance(data, dict):
        return None if data is None else str(data)
    colors = data["colors"]
    return Radial(*colors, reach=data["reach"]) if "reach" in data else Linear(*colors, across=data["across"])


def _shape_out(shape: Shape | None) -> object:
    kind = shape and next(kind for kind in _SHAPES.values() if isinstance(shape, kind))
    return kind and {"shape": kind.__name__, **_CONVERTER.unstructure(shape, kind)}


def _shape_in(data: Any, _kind: object) -> Any:
    return data and _CONVERTER.structure(data, _SHAPES[data["shape"]])


def _hooks(kinds: tuple[object, ...], write: Any, read: Any) -> None:
    _CONVERTER.register_unstructure_hook_func(kinds.__contains__, write)
    _CONVERTER.register_structure_hook_func(kinds.__contains__, read)


_CONVERTER: Final = cattrs.Converter(omit_if_default=True, detailed_validation=False)
# A game may give a whole number where a fraction is declared, and the other way round.
for _number in (int, float):
    _CONVERTER.register_structure_hook(_number, _same)
_hooks((Paint, Paint | None), _paint_out, _paint_in)
_hooks((Shape, Figure | None), _shape_out, _shape_in)
_hooks((tuple[Key, ...],), _same, _key)
# Only the finished words cross, since a refusal's values may be any object.
_hooks((Refusal,), lambda why: (why.text, why.rule), lambda data, _: Refusal("{}", (data[0],), data[1]))
# `json` meets these itself, and numbers them.
_hooks((Picture,), _same, _same)
configure_tagged_union(Gesture, _CONVERTER, tag_name="gesture")
configure_tagged_union(Click | Drag, _CONVERTER, tag_name="gesture")
_write_picture: Final = cattrs.gen.make_dict_unstructure_fn(Picture, _CONVERTER, _cattrs_omit_if_default=True)
_read_picture: Final = cattrs.gen.make_dict_structure_fn(Picture, _CONVERTER)


class ScreenWriter:
    """A picture is written out the first time, and goes by its number afterwards."""

    def __init__(self) -> None:
        self._numbers: dict[Picture, int] = {}

    def write(self, screen: Screen) -> str:
        return json.dumps(_CONVERTER.unstructure(screen), default=self._picture, separators=(",", ":"))

    def _picture(self, picture: object) -> object:
        if not isinstance(picture, Picture):
            raise TypeError(f"a screen cannot hold a {type(picture).__name__}")
        if picture in self._numbers:
            return {"$picture": self._numbers[picture]}
        self._numbers[picture] = len(self._numbers)
        return {"$picture": self._numbers[picture], **_write_picture(picture)}


class ScreenReader:
    """Reads what one writer wrote, in the same order."""

    def __init__(self) -> None:
        self._pictures: dict[int, Picture] = {}

    def read(self, text: str) -> Screen:
        return _CONVERTER.structure(json.loads(text, object_hook=self._picture), Screen)

    def _picture(self, data: dict[str, Any]) -> object:
        if "$picture" not in data:
            return data
        number = data["$picture"]
        if number not in self._pictures:
            self._pictures[number] = _read_picture(data, Picture)
        return self._pictures[number]
