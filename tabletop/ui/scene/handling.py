"""What pressing, dragging and pointing mean. Positions are in the view's pixels."""

from collections.abc import Callable, Iterator

import attrs
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from tabletop.controller.controls import Action, Controls
from tabletop.controller.screen import Screen
from tabletop.engine.decisions import Refusal
from tabletop.pieces.colors import CURRENT
from tabletop.pieces.gestures import Barred, Click
from tabletop.pieces.table import PROMPT_TOP, Piece
from tabletop.ui.common.jobs import Job, in_slices
from tabletop.ui.scene import furniture, lighting
from tabletop.ui.scene.items import PieceItem
from tabletop.ui.scene.layer import bounds
from tabletop.ui.scene.motion import Pose
from tabletop.ui.scene.stage import Stage
from tabletop.ui.scene.tips import Tips


@attrs.frozen
class _Carry:
    piece: Piece
    # What follows the pointer, unless an arrow does, and where the pointer holds it.
    item: PieceItem | None
    grip: QPointF


class Handling:
    def __init__(self, stage: Stage, perform: Callable[[Action], None]) -> None:
        self._stage = stage
        self._perform = perform
        # The piece picked up by a click, waiting for a click on its target.
        self.selected: Piece | None = None
        self.tips = Tips(stage)
        self.pointer = QPointF(-1, -1)
        self._pressed: tuple[Piece, QPointF] | None = None
        self._last_clicked: Piece | None = None
        self._last_click: Action | None = None
        self._carry: _Carry | None = None
        # Paints the lights of a piece that may be about to be picked up, so that a drag starts smoothly.
        self._lighting_ahead = Job(stage)
        self._expected: Piece | None = None
        self._lights_due = False
        # The id of the piece that has been let go since the last screen.
        self.dropped = ""

    @property
    def controls(self) -> Controls:
        return self._stage.controls

    @property
    def carrying(self) -> bool:
        return self._carry is not None

    @property
    def busy(self) -> bool:
        return self._pressed is not None

    def button_action(self, piece: Piece) -> Action | None:
        return next(
            (act for button, act in self.controls.buttons if furniture.button_id(button) == piece.id), None
        )

    def responsive_at(self, point: QPointF) -> Piece | None:
        """The topmost piece there that has anything to say to a press."""
        controls = self.controls
        for piece in self._stage.under(point):
            if piece.loose or piece.contents or controls.can_use(piece) or controls.why_not(piece):
                return piece
            if self.button_action(piece):
                return piece
        return None

    # The mouse

    def press(self, point: QPointF) -> None:
        self.tips.clear()
        self._stage.end_spotlight()
        self._last_clicked = None
        if self._stage.browsing:
            self._stage.browse(None)
            self.relight()
            return
        if self.selected and self._place_selected(point):
            return
        piece = self.responsive_at(point)
        self._pressed = (piece, point) if piece else None
        self._expect(piece)
        if piece is None:
            self.select(None)

    def _expect(self, piece: Piece | None) -> None:
        if piece is not self._expected:
            self._expected, self._lights_due = piece, False
            self._lighting_ahead.cancel()
            if piece and self._stage.animator.pace and self.controls.drags(piece):
                self._lights_due = True
                self._lighting_ahead.start(self._light_ahead(piece))

    def _light_ahead(self, piece: Piece) -> Iterator[None]:
        yield from in_slices(lighting.prepare_targets(self._stage, piece))
        yield
        self._lights_due = False
        if self.carrying:
            self.relight()
        yield
        yield from in_slices(lighting.prepare_glows(self._stage, piece, CURRENT))

    def _place_selected(self, point: QPointF) -> bool:
        assert self.selected is not None
        piece, under = self.selected, self._stage.under(point)
        if not under or under[0].id == piece.id or under[0].id in self._stage.bar.items:
            return False
        result = self.controls.drop(piece, under)
        if result is not None:
            self.conclude(result, piece)
        return result is not None

    def move(self, point: QPointF) -> None:
        self.pointer = point
        if self._pressed and not self._carry:
            piece, start = self._pressed
            far_enough = (point - start).manhattanLength() >= QApplication.startDragDistance()
            if far_enough and (piece.loose or self.controls.drags(piece) or self._aims_in_vain(piece)):
                self._pick_up(piece, start)
        if carry := self._carry:
            centre = self._stage.camera.to_table(point) - carry.grip
            if carry.item:
                carry.item.take(Pose(centre.x(), centre.y(), 4, carry.item.piece.scale * 1.04))
            else:
                self._stage.aim.point(QPointF(*carry.piece.center), centre)
            self.relight()
        elif not self._pressed:
            self.relight()
            self.hover()
            self._expect(self.responsive_at(point))

    def _aims_in_vain(self, piece: Piece) -> bool:
        """It can still be dragged, so that letting go says why it cannot attack."""
        return piece.aims and self.controls.why_not(piece) is not None

    def _pick_up(self, piece: Piece, start: QPointF) -> None:
        stage = self._stage
        self.selected = None
        if piece.aims:
            self._carry = _Carry(piece, None, QPointF())
            return
        grip = QPointF() if piece.carried else stage.camera.to_table(start) - QPointF(*piece.center)
        item = stage.air.add_passing(attrs.evolve(piece, picture=piece.carried or piece.picture, z=10))
        item.glow, item.grey = CURRENT, stage.table.items[piece.id].grey
        item.refresh(stage.air.zoom)
        if not piece.carried:
            original = stage.table.items[piece.id]
            stage.animator.move(original, Pose.of(piece)._replace(opacity=0.2), 0)
        self._carry = _Carry(piece, item, grip)

    def release(self, point: QPointF) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None:
            return
        piece, carried = pressed[0], self._carry is not None
        still_on_it = self._stage.on_screen(piece).contains(point)
        if carried and not (still_on_it and self.controls.click(piece)):
            result = None if still_on_it else self.controls.drop(piece, self._stage.under(point))
            if result is None and not self._put_back_on_purpose(piece, point):
                result = self._no_target(piece)
            self._put_down(accepted=isinstance(result, Action))
            if result:
                self.conclude(result, piece)
            else:
                self.relight()
        elif still_on_it:
            self._put_down(accepted=False)
            if carried:
                self.relight()
            self._last_click = self.controls.click(piece)
            self.activate(piece)
            self._last_clicked = piece

    def _put_back_on_purpose(self, piece: Piece, point: QPointF) -> bool:
        """It was let go near where it lay, or from the shelf onto the shelf."""
        home, spot = bounds(piece), self._stage.camera.to_table(point)
        return home.adjusted(-60, -40, 60, 40).contains(spot) or min(home.top(), spot.y()) > PROMPT_TOP

    def _no_target(self, piece: Piece) -> Barred:
        refusal = Refusal("It does not go there. Drop it on a place that lights up.")
        return Barred(Click(piece.id), refusal, self._stage.screen.text if self._stage.screen else "")

    def _put_down(self, accepted: bool) -> None:
        """Hand the carried piece back to the table: where it was dropped, or on its way home."""
        carry, self._carry = self._carry, None
        self._stage.aim.hide()
        if accepted:
            self._expect(None)
            self._stage.light({}, ())
        if carry is None or carry.item is None:
            return
        stage, pose = self._stage, carry.item.pose
        original = stage.table.items.get(carry.piece.id)
        if carry.piece.carried or original is None:
            end = pose if accepted else Pose(*carry.piece.center)
            stage.air.send_off(carry.item, end._replace(opacity=0), 0.15)
            # What comes off the pile takes over from here, so that there are never two of it.
            stage.table.let_go = {carry.piece.id: pose} if accepted else {}
        else:
            stage.air.send_off(carry.item, pose, 0)
            if accepted:
                self.dropped = carry.piece.id
                stage.table.land(original, pose)
            else:
                original.take(pose)
                stage.table.settle(original)

    def double_click(self, point: QPointF) -> None:
        """Make a piece's obvious move. The second click never lands on something that has just appeared."""
        first = self._last_clicked
        piece = next((p for p in self._stage.under(point) if first and _alike(p, first)), None)
        if piece is None:
            return
        click = self.controls.click(piece)
        if click and self._last_click and click.takes_back != self._last_click.takes_back:
            # It would only cancel the first click.
            return
        if click or not (drags := self.controls.drags(piece)):
            self.press(point)
        else:
            self.conclude(drags[0][1], piece)

    # Shared with the keyboard

    def activate(self, piece: Piece) -> None:
        """What a click on a piece does."""
        if action := self.button_action(piece) or self.controls.click(piece):
            self.conclude(action, piece)
        elif piece.contents:
            self.select(None)
            self._stage.browse(piece.contents)
            self.relight()
        elif self.controls.drags(piece):
            self.select(None if self.selected and self.selected.id == piece.id else piece)
        elif refused := self.controls.drop(piece, ()):
            self.conclude(refused, piece)

    def select(self, piece: Piece | None) -> None:
        self.selected = piece
        self.relight()

    def conclude(self, result: Action | Barred, piece: Piece) -> None:
        """Make a move, or say why not. After a move, the lights wait for the next screen."""
        self.selected = None
        if isinstance(result, Action):
            self.tips.foretell(None, None)
            self._perform(result)
        else:
            self.relight()
            self.tips.refuse(result, piece)

    def let_go(self) -> bool:
        """Put back whatever is held or selected, and say whether there was anything."""
        busy = bool(self._carry or self.selected)
        self._put_back()
        self.tips.clear()
        self.relight()
        return busy

    def _put_back(self) -> None:
        self._pressed = self.selected = None
        self._put_down(accepted=False)

    def show(self, screen: Screen, *, animate: bool, lit: bool) -> None:
        self._put_back()
        self._expect(None)
        dropped, self.dropped = self.dropped, ""
        self._stage.show(screen, animate=animate, dropped=dropped)
        self.tips.table_changed(same_viewer=animate)
        if lit:
            self.relight()

    def relight(self) -> None:
        # On a free table, what glows is the selection. A screen that is on its way brings its own lights.
        if self.controls.free or self._stage.coming.waiting:
            return
        # A quick hand is ahead of the lights by a few frames, and the piece follows it meanwhile.
        if self.carrying and self._lights_due:
            return
        held = self._carry.piece if self._carry else self.selected
        target, action = self._aimed_at(held)
        self.tips.foretell(action.forecast if action else None, target)
        trail = action.trail if action else ()
        if held:
            lighting.light_targets(self._stage, held, target, trail, dragged=self.carrying)
        else:
            lighting.light_usable(self._stage, trail)

    def _aimed_at(self, held: Piece | None) -> tuple[Piece | None, Action | None]:
        """The piece under the pointer that a drop or a click would choose just now, and what that does."""
        if held is None:
            piece = self.responsive_at(self.pointer)
            return piece, self.controls.click(piece) if piece else None
        under = self._stage.under(self.pointer)
        result = self.controls.drop(held, under)
        if not isinstance(result, Action) or self._stage.on_screen(held).contains(self.pointer):
            return None, None
        return next(piece for piece in under if self.controls.drag(held, piece)), result

    def hover(self) -> None:
        under = self._stage.under(self.pointer)
        self._stage.hover_button(under[0].id if under and self.button_action(under[0]) else "")
        self.tips.hover(None if self.selected else next((piece for piece in under if piece.detail), None))


def _alike(piece: Piece, other: Piece) -> bool:
    return piece.id == other.id or (bool(piece.tags) and piece.tags == other.tags and not piece.loose)
