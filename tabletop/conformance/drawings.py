"""The check on a game's illustrations."""

from collections.abc import Iterator
from pathlib import Path

from tabletop.errors import InputError
from tabletop.exchange.svg import read_svg
from tabletop.paths import link_out_of
from tabletop.pieces.drawings import ART_FOLDER


def drawing_faults(folder: Path) -> Iterator[str]:
    for file in sorted([*(folder / ART_FOLDER).rglob("*.svg"), *folder.glob("images/*.svg")]):
        if out := link_out_of(folder, file):
            yield str(out)
            continue
        try:
            left_out = read_svg(file).left_out
        except InputError as error:
            yield str(error)
            continue
        if left_out:
            yield f"{file}: A drawing cannot load '{left_out[0]}'. Embed it in the drawing, as PNG or JPEG."
