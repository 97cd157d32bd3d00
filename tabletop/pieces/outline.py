"""A table in brief, for a screen that is too small to show it whole."""

from collections.abc import Mapping

import attrs

from tabletop.pieces.shapes import Box, Picture


@attrs.frozen
class Caption:
    """What a piece is called in a list of targets, or a move on the button that confirms it."""

    title: str
    # A few words under the title, such as "5 health, 2 dice", or what the move costs.
    note: str = ""


@attrs.frozen
class Fact:
    """A figure that stays in sight, such as a score."""

    label: str
    value: str = attrs.field(converter=str)
    glyph: str = ""
    color: str = ""
    # The id of the piece that says more, when the fact is tapped.
    piece: str = ""


@attrs.frozen
class Scene:
    """A picture that is shown whole in place of the table, with the choices listed under it."""

    # A word for its tab, such as "Event".
    name: str
    picture: Picture


@attrs.frozen
class Outline:
    """Pieces are named by id. The app makes up for whatever is left out."""

    # The cards that the viewer holds, in order. They are shown in a strip of their own.
    hand: tuple[str, ...] | None = None
    # By a piece's id, or by one of its tags. A name that is not on the table is passed over.
    captions: Mapping[str, Caption] = attrs.Factory(dict)
    # The most important first.
    facts: tuple[Fact, ...] = ()
    # For a game that is played on a map, the part of the table that it covers.
    board: Box | None = None
    # Pieces that are pointed to from the screen's edge while they are out of sight, such as a hunter.
    beacons: tuple[str, ...] = ()
    scene: Scene | None = None
