"""What glows: whatever can be used, or with a piece in hand, wherever it can go."""

from collections.abc import Sequence

from tabletop.controller.controls import Action
from tabletop.pieces.colors import CURRENT, LEGAL
from tabletop.pieces.table import Piece
from tabletop.ui.scene import furniture
from tabletop.ui.scene.stage import Stage


def targets(stage: Stage, piece: Piece) -> list[tuple[Piece, Action]]:
    drags = dict(reversed(stage.controls.drags(piece)))
    return [
        (target, drags[name])
        for target in stage.table.pieces()
        for name in target.names
        if name in drags and target.id != piece.id
    ]


def light_usable(stage: Stage, trail: Sequence[Piece]) -> None:
    controls = stage.controls
    usable = [] if stage.browsing else [piece for piece in stage.table.pieces() if controls.glows(piece)]
    hints = [
        furniture.hint(click.hint, piece)
        for piece in usable
        if (click := controls.click(piece)) and click.hint
    ]
    stage.light({piece.id: LEGAL for piece in usable}, [*trail, *hints])
    stage.instruct(None)


def light_targets(
    stage: Stage, held: Piece, aimed_at: Piece | None, trail: Sequence[Piece], *, dragged: bool
) -> None:
    lit = targets(stage, held)
    glows = {target.id: LEGAL for target, _ in lit}
    if held.aims or not dragged:
        glows[held.id] = CURRENT
    if aimed_at:
        glows[aimed_at.id] = CURRENT
    hints = [furniture.hint(action.hint, target) for target, action in lit if action.hint]
    asides = {action.aside for _, action in lit if action.aside}
    hints += [furniture.hint(text, stage.table.items[name].piece) for name, text in asides]
    stage.light(glows, [*trail, *hints])
    stage.instruct(_instruction(held, dragged) if lit else None)


def _instruction(held: Piece, dragged: bool) -> tuple[str, str]:
    name = held.detail.title if held.detail else "it"
    if held.aims:
        return f"Aim {name} at a lit target.", "Esc stops."
    name = "it" if held.carried else name
    if dragged:
        return f"Drop {name} on a lit place.", "Let go anywhere else to put it back."
    return f"Click a lit place to put {name} there.", "Esc puts it back."
