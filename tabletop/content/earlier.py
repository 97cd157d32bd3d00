"""A game's earlier.yaml: the values that it had before a retuning, for users' files that rely on them."""

from collections.abc import Collection
from pathlib import Path
from typing import Final

import attrs

from tabletop.content.declarations import declare_sources
from tabletop.content.merging import overlay
from tabletop.content.nodes import Node
from tabletop.content.problems import FieldPath, Problems
from tabletop.content.variants import parse_all

FILE: Final = "earlier.yaml"


def has_earlier_values(game_folder: Path) -> bool:
    return (game_folder / FILE).is_file()


def with_earlier_values(game_folder: Path, root: Node, only: Collection[FieldPath] | None = None) -> Node:
    """The game's content as written, with all of its earlier values put back, or those at some paths."""
    problems = Problems()
    [written] = parse_all([game_folder / FILE], game_folder)
    earlier = declare_sources(written, problems)
    problems.raise_any()
    return overlay(root, earlier if only is None else _narrowed(earlier, only), ())


def _narrowed(node: Node, paths: Collection[FieldPath], path: FieldPath = ()) -> Node:
    kept = {}
    for key, part in node.parts.items():
        here = (*path, key)
        if not isinstance(part.value, dict):
            if here in paths:
                kept[key] = part
        elif (inner := _narrowed(part, paths, here)).parts:
            kept[key] = inner
    return attrs.evolve(node, value=kept)
