"""What is amiss with a game's files, short of stopping it from being played."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from tabletop.authoring.game_files import IMAGES
from tabletop.authoring.links import link_problem
from tabletop.catalog import GameFolder
from tabletop.catalog.gallery import SCANS
from tabletop.paths import LinkOut, link_out_of
from tabletop.pieces.drawings import ART_FOLDER

_MOST_LINKS: Final = 3


def notices(game: GameFolder, variant: Path | None) -> list[str]:
    links = [
        *_links_out(game.path, IMAGES),
        *_links_out(game.path, ART_FOLDER),
        *(_links_out(variant, SCANS) if variant else ()),
    ]
    told = [f"{link} Until then, its pictures are not shown." for link in links[:_MOST_LINKS]]
    return [*filter(None, [link_problem(game.path)]), *told]


def _links_out(folder: Path, pictures: str) -> Iterator[LinkOut]:
    if out := link_out_of(folder, folder / pictures):
        yield out
        return
    with contextlib.suppress(OSError):
        for file in sorted((folder / pictures).iterdir()):
            if file.is_symlink() and (out := link_out_of(folder, file)):
                yield out
