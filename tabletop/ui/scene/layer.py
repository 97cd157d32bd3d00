"""A set of pieces on the scene, kept in step with plain data."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from tabletop.pieces.table import PROMPT_TOP, Lunge, Piece
from tabletop.ui.scene import motion
from tabletop.ui.scene.items import FAR, GLIDE_SECONDS, Animator, PieceItem, prepare
from tabletop.ui.scene.motion import Flourish, Pose

# Added to the height of a piece in flight, so that it passes over those at rest.
IN_FLIGHT = 100
TUMBLE_SECONDS = 0.7
FLIP_SECONDS = 0.42
LUNGE_SECONDS = 0.45


def bounds(piece: Piece) -> QRectF:
    return QRectF(piece.x, piece.y, piece.picture.w * piece.scale, piece.picture.h * piece.scale)


def _extent(piece: Piece) -> tuple[float, float, float, float]:
    (x, y), w, h = piece.center, piece.picture.w * piece.scale / 2, piece.picture.h * piece.scale / 2
    if piece.angle:
        w = h = math.hypot(w, h)
    return x - w, y - h, x + w, y + h


def _covers(piece: Piece, x: float, y: float) -> bool:
    """Whether a point within its extent is on it, however it is turned."""
    if not piece.angle:
        return bool(piece.picture.w and piece.picture.h)
    offset = complex(x - piece.center[0], y - piece.center[1]) * cmath.rect(1, -math.radians(piece.angle))
    return (
        abs(offset.real) <= piece.picture.w * piece.scale / 2
        and abs(offset.imag) <= piece.picture.h * piece.scale / 2
    )


class Layer:
    """Compares the pieces that it is given with those that it shows, and animates the difference."""

    def __init__(self, scene: QGraphicsScene, z: float, animator: Animator) -> None:
        self.root = QGraphicsRectItem()
        self.root.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.root.setZValue(z)
        scene.addItem(self.root)
        self.items: dict[str, PieceItem] = {}
        self.zoom = 1.0
        # Each piece with its edges, since a pointer's every move looks through them all.
        self._reach: list[tuple[float, float, float, float, Piece]] | None = None
        self._scene = scene
        self._animator = animator
        self._leaving: set[PieceItem] = set()
        # By a pile's id, where something that was dragged off it has just been let go.
        self.let_go: dict[str, Pose] = {}

    def pieces(self) -> list[Piece]:
        return [item.piece for item in self.items.values()]

    def under(self, point: QPointF) -> list[Piece]:
        """The pieces at a point, topmost first. A piece in flight counts as already where it is going."""
        x, y = point.x(), point.y()
        if self._reach is None:
            self._reach = [(*_extent(piece), piece) for piece in self.pieces()]
        found = [
            piece
            for left, top, right, bottom, piece in self._reach
            if left <= x <= right and top <= y <= bottom
        ]
        return sorted((piece for piece in found if _covers(piece, x, y)), key=lambda piece: -piece.z)

    def prepare(
        self, pieces: Iterable[Piece], *, grey: Collection[str] = (), glows: Mapping[str, str] | None = None
    ) -> Iterator[None]:
        """Paint, in small steps, whatever showing these pieces would have to. Nothing on screen changes."""
        for piece in pieces:
            item, glow = self.items.get(piece.id), glows.get(piece.id) if glows else None
            if not (item and item.shows(piece, self.zoom, piece.id in grey) and glow in (None, item.glow)):
                yield from prepare(piece, self.zoom, grey=piece.id in grey, glow=glow)

    def sharpen(self) -> Iterator[None]:
        """Repaint the pieces for a new zoom, in small steps."""
        for item in reversed(list(self.items.values())):
            if not item.shows(item.piece, self.zoom, item.grey):
                yield from prepare(item.piece, self.zoom, grey=item.grey, glow=item.glow)
                if self.items.get(item.piece.id) is item:
                    item.refresh(self.zoom)

    def show(self, pieces: Iterable[Piece], *, animate: bool = False, grey: Collection[str] = ()) -> None:
        wanted, self._reach = {piece.id: piece for piece in pieces}, None
        animate, let_go, self.let_go = animate and self._animator.pace > 0, self.let_go, {}
        if not animate:
            for straggler in list(self._leaving):
                self._remove(straggler)
        for name in self.items.keys() - wanted.keys():
            self.dismiss(self.items.pop(name), wanted if animate else None)
        for piece in wanted.values():
            item = self.items.get(piece.id)
            if item and item.shows(piece, self.zoom, piece.id in grey) and item.rests_as(piece):
                item.piece = piece
                continue
            seconds, flourish = GLIDE_SECONDS, None
            if item is None:
                item = self.items[piece.id] = PieceItem(piece, self.root)
                item.pose = let_go.pop(piece.origin) if piece.origin in let_go else _entrance(piece, wanted)
                if piece.rolled:
                    seconds, flourish = TUMBLE_SECONDS, motion.tumbling
                elif piece.side and piece.origin in wanted:
                    seconds, flourish = FLIP_SECONDS, motion.opening
            else:
                if animate and piece.side != item.piece.side and not self._animator.reduced:
                    seconds, flourish = FLIP_SECONDS, motion.turning_up
                    self._turn_down(item, piece)
                if item.piece.picture.w != piece.picture.w and piece.picture.w:
                    scale = item.pose.scale * item.piece.picture.w / piece.picture.w
                    item.pose = item.pose._replace(scale=scale)
            item.piece, item.grey = piece, piece.id in grey
            item.refresh(self.zoom)
            self.settle(item, seconds if animate and not piece.fixed else 0, flourish)

    def _turn_down(self, item: PieceItem, coming: Piece) -> None:
        """A copy of the side that was up goes along with the item, until they are both on edge."""
        old = self.add_passing(item.piece)
        old.take(item.pose)
        old.setZValue(item.zValue() + IN_FLIGHT)
        scale = coming.scale * coming.picture.w / max(1, item.piece.picture.w)
        end = Pose.of(coming)._replace(scale=scale)
        self._animator.move(old, end, FLIP_SECONDS, partial(self._remove, old), flourish=motion.turning_down)

    def settle(
        self, item: PieceItem, seconds: float = GLIDE_SECONDS, flourish: Flourish | None = None
    ) -> None:
        """Send an item to where its piece belongs."""
        piece, home = item.piece, Pose.of(item.piece)
        travels = math.dist(item.pose[:2], home[:2]) > FAR and piece.z > 3
        item.setZValue(piece.z + IN_FLIGHT * travels)
        self._animator.move(item, home, seconds, lambda: item.setZValue(item.piece.z), flourish=flourish)

    def lunge(self, lunge: Lunge, over_bar: "Layer") -> None:
        """To or from the shelf, a copy on a higher layer lunges, so as to pass over the prompt bar."""
        item, target = self.items.get(lunge.piece), self.items.get(lunge.at)
        if item and target and self._animator.pace and not self._animator.reduced:
            across, down = (
                0.7 * (to - start) for start, to in zip(item.piece.center, target.piece.center, strict=True)
            )
            self.settle(target, LUNGE_SECONDS, motion.shuddering)
            lunging = motion.lunging(across, down)
            if max(item.piece.y, target.piece.y) > PROMPT_TOP:
                self.settle(item, LUNGE_SECONDS, motion.unseen)
                copy = over_bar.add_passing(item.piece)
                done = partial(over_bar._remove, copy)
                self._animator.move(copy, copy.pose, LUNGE_SECONDS, done, flourish=lunging)
            else:
                self.settle(item, LUNGE_SECONDS, lunging)
                item.setZValue(item.piece.z + IN_FLIGHT)

    def land(self, item: PieceItem, pose: Pose) -> None:
        """Lay an item down where it was dropped, above the rest, until it is shown where it belongs."""
        item.take(pose)
        item.setZValue(item.piece.z + IN_FLIGHT)
        self._animator.move(item, Pose.of(item.piece)._replace(x=pose.x, y=pose.y))

    def add_passing(self, piece: Piece) -> PieceItem:
        """An item that is no part of the table, for the caller to move and then `send_off`."""
        item = PieceItem(piece, self.root)
        item.setZValue(piece.z)
        item.refresh(self.zoom)
        self._leaving.add(item)
        return item

    def send_off(self, item: PieceItem, end: Pose, seconds: float = GLIDE_SECONDS) -> None:
        if item in self._leaving:
            self._animator.move(item, end, seconds, partial(self._remove, item))

    def dismiss(self, item: PieceItem, remaining: Mapping[str, Piece] | None) -> None:
        self._leaving.add(item)
        if remaining is None:
            self._remove(item)
            return
        fate = remaining.get(item.piece.fate or "")
        if fate:
            item.setZValue(item.piece.z + IN_FLIGHT)
        end = _tucked_into(item.piece, fate) if fate else item.pose._replace(opacity=0)
        self.send_off(item, end, GLIDE_SECONDS * (1.5 if fate else 0.6))

    def _remove(self, item: PieceItem) -> None:
        self._animator.stop(item)
        self._leaving.discard(item)
        self._scene.removeItem(item)


def _tucked_into(piece: Piece, other: Piece) -> Pose:
    scale = min(piece.scale, other.picture.w * other.scale / max(1, piece.picture.w))
    return Pose(*other.center, 0, scale, 0.15)


def _entrance(piece: Piece, table: Mapping[str, Piece]) -> Pose:
    home = Pose.of(piece)
    if piece.rolled:
        return Pose(home.x - 70, home.y - 26, -500 - home.x % 160, 1.7, 0)
    if origin := table.get(piece.origin or ""):
        return _tucked_into(piece, origin)._replace(opacity=0.7)
    return home._replace(opacity=0)
