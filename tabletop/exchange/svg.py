"""Reading an SVG file so that it can be painted safely, and in small steps."""

import base64
import binascii
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element, ParseError, tostring
from xml.parsers.expat import ErrorString

import attrs
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from tabletop.errors import InputError

MOST_BYTES: Final = 4_000_000
# Counting a shape again each time that a `use` repeats it.
MOST_SHAPES: Final = 20_000
MOST_DEPTH: Final = 30

_SVG: Final = "{http://www.w3.org/2000/svg}"
_XLINK: Final = "{http://www.w3.org/1999/xlink}href"
_PAINTED: Final = {
    "a", "circle", "ellipse", "g", "image", "line", "path", "polygon", "polyline", "rect", "svg", "switch",
    "text", "use",
}  # fmt: skip
# Anything else, such as a script, a font or an animation, is left out.
_KEPT: Final = _PAINTED | {
    "defs", "feBlend", "feColorMatrix", "feComposite", "feFlood", "feGaussianBlur", "feMerge", "feMergeNode",
    "feOffset", "filter", "linearGradient", "marker", "mask", "pattern", "radialGradient", "stop", "style",
    "symbol", "tspan", "clipPath",
}  # fmt: skip
_EMBEDDED: Final = re.compile(r"data:image/[\w.+-]+;base64,(.*)", re.DOTALL)
# What a group can say without keeping its members from being painted one by one.
_INHERITED: Final = {"id", "transform", "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}
_REFERENCE: Final = re.compile(r"url\(\s*['\"]?#([^'\")\s]+)")
# PNG and JPEG. Qt goes by the content, and an SVG within an SVG could name a file.
_PHOTOS: Final = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


@attrs.frozen
class Svg:
    """It refers to nothing outside itself."""

    text: bytes
    # The elements to paint, in order: the id of the outermost group that each is in, and its own.
    steps: tuple[tuple[str, str], ...]
    # The middle and radius of its subject, if it says.
    focus: tuple[float, float, float] | None
    # What it wanted from outside, and goes without.
    left_out: tuple[str, ...]
    # Its width over its height, if it says.
    shape: float | None


def read_svg(file: Path) -> Svg:
    """Raises InputError."""
    return next(filter(None, read_svg_in_steps(file)))


def read_svg_in_steps(file: Path) -> Iterator[Svg | None]:
    """The last step gives the drawing."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{file}: This drawing cannot be read ({error.strerror}).") from error
    if len(data) > MOST_BYTES:
        raise InputError(f"{file}: This drawing is over {MOST_BYTES // 10**6} MB. Simplify it.")
    try:
        root = fromstring(data)
    except ParseError as error:
        cause = ErrorString(error.code)
        raise InputError(f"{file}:{error.position[0]}: This is not well-formed SVG ({cause}).") from error
    except (DefusedXmlException, LookupError, ValueError) as error:
        raise InputError(
            f"{file}: This drawing declares entities or a rare encoding. Save it as plain SVG."
        ) from error
    if root.tag.removeprefix(_SVG) != "svg":
        raise InputError(f"{file}: This is not an SVG drawing.")
    try:
        yield None
        left_out = tuple(_clean(root, 0))
        yield None
        _count(root, {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}, {}, 0)
    except _TooMuch as error:
        raise InputError(f"{file}: This drawing {error}. Simplify it.") from error
    yield None
    steps = tuple(_steps(root))
    yield None
    if not steps and not left_out:
        raise InputError(f"{file}: This drawing is empty. Save it as plain SVG.")
    root.attrib |= {"xmlns": _SVG[1:-1], "xmlns:xlink": _XLINK[1:].partition("}")[0]}
    yield Svg(tostring(root, encoding="utf-8"), steps, _focus(root), left_out, _shape(root))


class _TooMuch(Exception):
    pass


def _check_depth(depth: int) -> None:
    if depth > MOST_DEPTH:
        raise _TooMuch(f"is nested over {MOST_DEPTH} deep, or has a part that contains itself")


def _clean(element: Element, depth: int) -> Iterator[str]:
    """Keeps only what paints, and yields the links that lead outside."""
    _check_depth(depth)
    element.tag = element.tag.removeprefix(_SVG)
    link = (element.get("href") or element.get(_XLINK) or "").strip()
    element.attrib = {name: value for name, value in element.items() if name != "href" and name[0] != "{"}
    if _holds_photo(link) if element.tag == "image" else link.startswith("#"):
        element.set("xlink:href", link)
    elif link and element.tag != "a":
        yield link[:60]
    element[:] = [child for child in element if child.tag.removeprefix(_SVG) in _KEPT]
    for child in element:
        yield from _clean(child, depth + 1)
    element[:] = [child for child in element if child.tag not in ("image", "use") or child.get("xlink:href")]


def _holds_photo(link: str) -> bool:
    found = _EMBEDDED.fullmatch(link)
    try:
        return found is not None and base64.b64decode(found[1]).startswith(_PHOTOS)
    except (binascii.Error, ValueError):
        return False


def _count(element: Element, by_id: dict[str, Element], known: dict[Element, int], depth: int) -> int:
    """How many shapes painting an element takes."""
    _check_depth(depth)
    if element not in known:
        names = [
            name for value in element.attrib.values() if "url" in value for name in _REFERENCE.findall(value)
        ]
        used = (by_id.get(name) for name in (element.get("xlink:href", "")[1:], *names))
        parts = (*element, *(each for each in used if each is not None))
        known[element] = (element.tag in _PAINTED) + sum(_count(p, by_id, known, depth + 1) for p in parts)
        if known[element] > MOST_SHAPES:
            raise _TooMuch(f"has over {MOST_SHAPES:,} shapes")
    return known[element]


def _steps(root: Element) -> Iterator[tuple[str, str]]:
    """A group is painted a member at a time, unless it has an effect as a whole, such as opacity."""
    # A style sheet may say anything of any group.
    styled, count = root.find(".//style") is not None, 0
    taken = Counter(each.get("id") for each in root.iter() if "id" in each.attrib)
    for outer in root:
        for element in (outer,) if styled else _members(outer):
            if element.tag in _PAINTED:
                if taken[element.get("id")] != 1:
                    element.set("id", f"step.{(count := count + 1)}")
                yield outer.get("id", ""), element.attrib["id"]


def _members(element: Element) -> Iterator[Element]:
    if element.tag == "g" and element.attrib.keys() <= _INHERITED:
        for child in element:
            yield from _members(child)
    else:
        yield element


def _shape(root: Element) -> float | None:
    sides = root.get("viewBox", "").replace(",", " ").split()[2:]
    try:
        w, h = map(float, sides or (root.get(side, "").rstrip("cimnptx ") for side in ("width", "height")))
    except ValueError:
        return None
    return w / h if h > 0 and 0.001 < w / h < 1000 else None


def _focus(root: Element) -> tuple[float, float, float] | None:
    try:
        x, y, radius = map(float, root.get("data-focus", "").replace(",", " ").split())
    except ValueError:
        return None
    return (x, y, radius) if all(abs(each) < 1e9 for each in (x, y, radius)) and radius > 0 else None
