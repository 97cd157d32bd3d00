"""The cards' pictures, as files to go beside an exported spreadsheet."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from tabletop.authoring.naming import slug, unused
from tabletop.catalog import Setup
from tabletop.engine.rules import CardDesign
from tabletop.errors import InputError
from tabletop.exchange.images import read_image_file
from tabletop.pieces.shapes import Drawing, Group, Photo, Shape

PICTURE_COLUMNS: Final = ("picture file", "back picture file")


def _images(shapes: Iterable[Shape]) -> Iterator[Drawing | Photo]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _images(shape.shapes)
        elif isinstance(shape, Drawing) or (isinstance(shape, Photo) and shape.cell[:2] == (1, 1)):
            yield shape


class SheetPictures:
    """Gathers them for a folder that is named after the spreadsheet, each once."""

    def __init__(self, setup: Setup, sheet: Path) -> None:
        self._setup, self._cells = setup, dict[str, str]()
        self._stems = set[str]()
        self.folder = sheet.with_name(f"{sheet.stem} pictures")
        self.files: dict[Path, bytes] = {}

    def cells(self, design: CardDesign) -> tuple[str, str]:
        """A card's cells in the `PICTURE_COLUMNS`."""
        face, back = self._setup.gallery.card(design.id).picture, self._setup.look.back(design.id)
        return self._keep(face.shapes if face else (), design.id), self._keep(back.shapes, "back")

    def _keep(self, shapes: Iterable[Shape], name: str) -> str:
        image = max(_images(shapes), key=lambda each: each.box.w * each.box.h, default=None)
        if image and image.file not in self._cells:
            self._cells[image.file] = ""
            # One that cannot be read is not on the card either.
            with contextlib.suppress(InputError):
                data, suffix, _ = read_image_file(Path(image.file))
                self._stems.add(stem := unused(slug(name, "card"), self._stems))
                self.files[self.folder / (stem + suffix)] = data
                self._cells[image.file] = f"{self.folder.name}/{stem}{suffix}"
        return self._cells[image.file] if image else ""
