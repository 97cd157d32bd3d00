"""Where an item is, and the flourishes that it can make on its way somewhere."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from tabletop.pieces.table import Piece


class Pose(NamedTuple):
    # The middle of the piece.
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    # Its share of its own width. A card that is turning over is 0 when it is on edge.
    breadth: float = 1
    # For a tumbling die, which of its other faces is up, counting from 1.
    face: float = 0

    @classmethod
    def of(cls, piece: Piece) -> "Pose":
        return cls(*piece.center, piece.angle, piece.scale)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(start + (end - start) * share for start, end in zip(self, other, strict=True)))


# From the pose on the straight way, and the share of the time that has gone, to the pose that is shown.
Flourish: TypeAlias = Callable[[Pose, float], Pose]

# The share of a lunge's time at which it lands.
_IMPACT = 0.35


def _turning(pose: Pose, time: float, breadth: float) -> Pose:
    return pose._replace(breadth=max(0, breadth), scale=pose.scale * (1 + 0.12 * math.sin(math.pi * time)))


def turning_down(pose: Pose, time: float) -> Pose:
    """The side that is going under, which shows for the first half of a flip."""
    return _turning(pose, time, math.cos(math.pi * time))


def turning_up(pose: Pose, time: float) -> Pose:
    return _turning(pose, time, -math.cos(math.pi * time))


def opening(pose: Pose, time: float) -> Pose:
    """The second half of a flip, for a card whose other side was never on the table."""
    return turning_up(pose, 0.5 + time / 2)


def tumbling(pose: Pose, time: float) -> Pose:
    """Three bounces, each lower, going over and over."""
    left = 1 - time
    height = abs(math.sin(3 * math.pi * time)) * left**2
    breadth, face = 1 - 0.55 * left * abs(math.sin(7 * math.pi * time)), int(7 * time + 1.5)
    return pose._replace(y=pose.y - 34 * height, breadth=breadth, face=face if face < 7 else 0)


def lunging(across: float, down: float) -> Flourish:
    def lunge(pose: Pose, time: float) -> Pose:
        reach = (time / _IMPACT) ** 3 if time < _IMPACT else ((1 - time) / (1 - _IMPACT)) ** 2
        return pose._replace(x=pose.x + across * reach, y=pose.y + down * reach)

    return lunge


def unseen(pose: Pose, _time: float) -> Pose:
    return pose._replace(opacity=0)


def shuddering(pose: Pose, time: float) -> Pose:
    """From the moment that a lunge of the same length lands."""
    since = max(0, (time - _IMPACT) / (1 - _IMPACT))
    return pose._replace(x=pose.x + 8 * (1 - since) * math.sin(6 * math.pi * since))
