"""The table in words, for a screen reader."""

from collections.abc import Iterable, Iterator

from tabletop.controller.controls import Controls
from tabletop.pieces.shapes import Group, Pill, Shape, Text
from tabletop.pieces.table import Narration, Piece


def printed(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from printed(shape.shapes)
        elif isinstance(shape, Text | Pill) and shape.text.strip():
            yield " ".join(shape.text.split())


def piece_name(piece: Piece) -> str:
    """Its title and what is printed on it, or failing both, its id."""
    title = piece.detail.title if piece.detail else ""
    words = [title, *(each for each in printed(piece.picture.shapes) if each != title)]
    return ", ".join(filter(None, words)) or " ".join(piece.id.replace("_", " ").split(":")[:2]).capitalize()


def piece_notes(piece: Piece, controls: Controls) -> str:
    """What can be done with it, and what hovering would show."""
    click, refused = controls.click(piece), controls.why_not(piece)
    use = f"Can be chosen. {click.hint}" if click else "Can be picked up." if controls.drags(piece) else ""
    notes = (
        f"{note.heading}: {note.text}".removeprefix(": ")
        for note in (piece.detail.notes if piece.detail else ())
    )
    return " ".join(filter(None, (use.strip(), refused.refusal.text if refused else "", *notes)))


def worth_telling(piece: Piece, controls: Controls) -> bool:
    return bool(
        piece.detail
        or piece.loose
        or piece.contents
        or any(printed(piece.picture.shapes))
        or controls.can_use(piece)
    )


def sentence(told: Narration) -> str:
    return f"{told.title}{'' if told.title.endswith('?') else '.'} {told.text}" if told.text else told.title
