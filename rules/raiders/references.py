"""Checks that a name in the content stands for something."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Final, TypeAlias

from tabletop.api import Flaw, nearest

from .content import Content

Path: TypeAlias = tuple[str, ...]

# A variant may remove any of these without mending each event, traveller and plight that names it.
REMOVABLE: Final = {
    "raiders": "fever tarmac marrow empty_hand pale",
    "regions": "scrubland salt_flats red_mesa dead_city",
    "terrains": "open scrub spring wreck pylons shrine ruins dunes ridge chasm",
    "items": "machete crossbow nail_gun scrap_plate boots crowbar antenna water_filter toolkit "
    "salt_box bedroll rope gold_teeth firebomb smoke_can flare field_dressing tinned_meat full_canteen "
    "spare_cells photograph decoy",
    "events": "dog_warning pedlars_debt pilgrims_gift the_cache sweats scouts_word burnt_tracks",
}


def _advice(name: str, known: Collection[str]) -> str:
    return nearest(name, known) or f" Choose from: {', '.join(known)}."


def names(path: Path, given: Iterable[str], content: Content, section: str) -> Iterator[Flaw]:
    known = getattr(content, section)
    for name in given:
        if name not in known and name not in REMOVABLE[section].split():
            yield Flaw(
                path, f"'{name}' is not one of the {section}.{_advice(name, known)}", ((section, name),)
            )


def counts(
    path: Path, given: Mapping[str, int], known: Collection[str], most: int, least: int = 0
) -> Iterator[Flaw]:
    for name, count in given.items():
        if name not in known:
            yield Flaw((*path, name), f"there is no such thing.{_advice(name, known)}")
        elif not least <= count <= most:
            yield Flaw((*path, name), f"this must be from {least} to {most}.")
