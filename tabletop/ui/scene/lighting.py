"""What glows: whatever can be used, or with a piece in hand, wherever it can go."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from tabletop.controller.controls import Action, Controls
from tabletop.pieces import arrange
from tabletop.pieces.colors import CURRENT, LEGAL
from tabletop.pieces.gestures import Button, Drag
from tabletop.pieces.table import PROMPT_HEIGHT, PROMPT_TOP, WIDTH, Piece
from tabletop.ui.scene import furniture
from tabletop.ui.scene.layer import bounds
from tabletop.ui.scene.stage import Stage

# A target wider than this is a whole area, which an arrow would not help to find.
_AREA_WIDTH = 400
# Where a hint's mark may go, in rows below its usual place.
_ROWS = (0, 1, -1, 2, -2)


def targets(stage: Stage, piece: Piece) -> list[tuple[Piece, Action]]:
    drags = dict(reversed(stage.controls.drags(piece)))
    return [
        (target, drags[name])
        for target in stage.table.pieces()
        for name in target.names
        if name in drags and target.id != piece.id
    ]


def usable(controls: Controls, pieces: Sequence[Piece]) -> tuple[dict[str, str], list[Piece]]:
    """The glows of the pieces that can be used, and the hints on them."""
    lit = [piece for piece in pieces if controls.can_use(piece) and controls.glows(piece)]
    hints = [
        furniture.hint(click.hint, piece) for piece in lit if (click := controls.click(piece)) and click.hint
    ]
    return {piece.id: LEGAL for piece in lit}, hints


def light_usable(stage: Stage, trail: Sequence[Piece]) -> None:
    glows, hints = usable(stage.controls, [] if stage.browsing else stage.table.pieces())
    stage.light(glows, [*trail, *hints, *_ranks(stage)])
    stage.instruct(None)


def _ranks(stage: Stage) -> Iterator[Piece]:
    """A hint's marks, but for the buttons'. A drag's goes on whichever end tells it from the others."""
    ranked = [] if stage.browsing else [action for action in stage.controls.actions if action.rank]
    # Best first, for where several share a piece. "Worse" comes last in the alphabet too.
    ranked.sort(key=lambda action: action.rank)
    targets = Counter(action.gesture.onto for action in ranked if isinstance(action.gesture, Drag))
    pieces, marks = stage.table.pieces(), list[Piece]()
    for action in ranked:
        gesture = action.gesture
        if isinstance(gesture, Button):
            continue
        names = (gesture.piece, gesture.onto) if isinstance(gesture, Drag) else (gesture.piece,)
        ends = [next((piece for piece in reversed(pieces) if name in piece.names), None) for name in names]
        start, end = ends[0], ends[-1]
        if start is None or end is None:
            continue
        has_choice = len(stage.controls.drags(start)) > 1
        arrow = end is not start and has_choice and end.picture.w <= _AREA_WIDTH
        if arrow:
            color = furniture.rank_color(action.rank)
            yield arrange.pointer(f"rank arrow:{action.id}", start.center, end.center, color, 5, z=1)
        place = end if arrow and targets[names[-1]] == 1 else start
        marks.append(_clear_of(marks, [furniture.rank(action.rank, place, row) for row in _ROWS]))
    yield from marks


def _clear_of(marks: Sequence[Piece], choices: Sequence[Piece]) -> Piece:
    """The first that covers no other mark, and that the prompt bar does not cover."""
    taken = [QRectF(0, PROMPT_TOP, WIDTH, PROMPT_HEIGHT), *map(bounds, marks)]
    return next((each for each in choices if not any(map(bounds(each).intersects, taken))), choices[0])


def light_targets(
    stage: Stage, held: Piece, aimed_at: Piece | None, trail: Sequence[Piece], *, dragged: bool
) -> None:
    lit = targets(stage, held)
    glows = {target.id: LEGAL for target, _ in lit}
    if held.aims or not dragged:
        glows[held.id] = CURRENT
    if aimed_at:
        glows[aimed_at.id] = CURRENT
    stage.light(glows, [*trail, *_hints(stage, lit)])
    stage.instruct(_instruction(held, dragged) if lit else None)


def prepare_targets(stage: Stage, held: Piece) -> Iterator[None]:
    """Paint, in small steps, what picking a piece up would light."""
    lit = targets(stage, held)
    yield from stage.table.prepare([held], glows={held.id: CURRENT})
    yield from prepare_glows(stage, held, LEGAL)
    yield from stage.hints.prepare(_hints(stage, lit))
    yield from stage.prepare_instruction(_instruction(held, dragged=True))


def prepare_glows(stage: Stage, held: Piece, color: str) -> Iterator[None]:
    pieces = [target for target, _ in targets(stage, held)]
    return stage.table.prepare(pieces, glows={piece.id: color for piece in pieces})


def _hints(stage: Stage, lit: Sequence[tuple[Piece, Action]]) -> list[Piece]:
    hints = [furniture.hint(action.hint, target) for target, action in lit if action.hint]
    asides = {action.aside for _, action in lit if action.aside}
    return hints + [furniture.hint(text, stage.table.items[name].piece) for name, text in asides]


def _instruction(held: Piece, dragged: bool) -> tuple[str, str]:
    name = held.detail.title if held.detail else "it"
    if held.aims:
        return f"Aim {name} at a lit target.", "Esc stops."
    name = "it" if held.carried else name
    if dragged:
        return f"Drop {name} on a lit place.", "Let go anywhere else to put it back."
    return f"Click a lit place to put {name} there.", "Esc puts it back."
