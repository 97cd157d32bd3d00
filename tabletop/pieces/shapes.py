"""The small vocabulary in which games describe faces and boards. `render` paints it.

Colours are `#rrggbb` or `#rrggbbaa`. Glyphs are Material Design Icons names, or `fa:name` for
Font Awesome Solid. Lengths are in table units, which are pixels in a 1366x768 window.
"""

from typing import Any, Literal, TypeAlias

import attrs

Point: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["left", "center", "right"]
Typeface: TypeAlias = Literal["text", "heading", "classic"]


@attrs.frozen(init=False)
class Linear:
    """Evenly spaced colours, from the top of a shape to its bottom, or from left to right."""

    colors: tuple[str, ...]
    across: bool

    def __init__(self, *colors: str, across: bool = False) -> None:
        self.__attrs_init__(colors, across)


@attrs.frozen(init=False)
class Radial:
    """Evenly spaced colours, from the middle of a shape outwards. A `reach` of 1 ends at its sides."""

    colors: tuple[str, ...]
    reach: float

    def __init__(self, *colors: str, reach: float = 1) -> None:
        self.__attrs_init__(colors, reach)


Paint: TypeAlias = str | Linear | Radial


@attrs.frozen(kw_only=True)
class Figure:
    """What every outlined shape has."""

    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 1
    dashed: bool = False
    # How far a soft shadow spreads beneath it.
    shadow: float = 0
    # A coloured halo round it.
    glow: str | None = None
    # The strength, from 0 to 1, of fine and of cloudy noise over it.
    grain: float = 0
    clouds: float = 0


@attrs.frozen
class Box(Figure):
    x: float
    y: float
    w: float
    h: float
    radius: float = 0


@attrs.frozen
class Disc(Figure):
    x: float
    y: float
    radius: float
    # For an ellipse.
    radius_y: float | None = None


@attrs.frozen
class Path(Figure):
    points: tuple[Point, ...]
    closed: bool = True
    # Curve through the midpoints of the sides, with the points as handles.
    smooth: bool = False


@attrs.frozen
class Glyph(Figure):
    """An icon, centred on a point. Its stroke goes behind its fill."""

    name: str
    x: float
    y: float
    size: float


@attrs.frozen
class Text:
    """Plain text, centred vertically in a box. It wraps, then shrinks to `smallest`, then is cut short."""

    text: str
    x: float
    y: float
    w: float
    h: float
    size: int = 12
    color: str = "#f5efe2"
    weight: int = 500
    typeface: Typeface = "text"
    align: Align = "center"
    shadow: bool = False
    smallest: int = 12


@attrs.frozen
class Pill:
    """One line of text on a rounded label that grows to fit it."""

    text: str
    x: float
    y: float
    fill: Paint = "#14110f"
    color: str = "#f5efe2"
    stroke: Paint | None = None
    glyph: str | None = None
    align: Align = "center"
    h: float = 20
    size: int = 12


@attrs.frozen
class Group:
    """Shapes that are moved, turned, scaled, faded or clipped together."""

    shapes: "tuple[Shape, ...]"
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    clip: Figure | None = None


@attrs.frozen
class Photo:
    """An image file, which fills a box if it is of nearly that shape, and otherwise fits inside it."""

    file: str
    box: Box
    # Changes when the file does, so that no old pixmap is used.
    stamp: int = 0
    # For a sheet of equal cells: how many across and down, and which, counting row by row.
    cell: tuple[int, int, int] = (1, 1, 0)
    # It always fills the box, and what does not fit is cut off.
    crops: bool = False


@attrs.frozen
class Drawing:
    """An SVG file, which fills a box. What does not fit is cut off, as far as can be from its subject."""

    file: str
    # A box whose radius is half its side makes a round token.
    box: Box = Box(0, 0, 360, 240)
    # Changes when the file does, so that no old pixmap is used.
    stamp: int = 0
    # Shows only its subject: the circle that the file gives as `data-focus="x y radius"`.
    close: bool = False
    # The ids of the outermost groups to paint, such as "figure" for a cut-out. By default, all of them.
    parts: tuple[str, ...] = ()
    # The shares of its left, top, right and bottom over which it fades away.
    fade: tuple[float, float, float, float] = (0, 0, 0, 0)
    mirrored: bool = False
    grey: bool = False

    def at(self, box: Box, **changes: Any) -> "Drawing":
        return attrs.evolve(self, box=box, **changes)


Shape: TypeAlias = Figure | Text | Pill | Group | Photo | Drawing


@attrs.frozen(cache_hash=True)
class Picture:
    """A face or a board. Equal pictures share one pixmap, so cache the functions that build them."""

    w: float
    h: float
    shapes: tuple[Shape, ...] = ()
    # The corners of its outline, when it glows.
    radius: float = 8
    # How far shadows and badges may reach outside it.
    margin: float = 14
    # What glows, if not the whole of it.
    outline: Figure | None = None
    # How far below its top edge the middle of a hint goes.
    hint_y: float = -2
    # How far below its top edge the computer's advice goes, if not on its middle.
    mark_y: float | None = None
    # A hint on it tells of harm, and so is red.
    hint_warns: bool = False
