"""Joins the files of a folder, and lays a variant over a game's content."""

from collections.abc import Collection, Iterable
from pathlib import Path

import attrs

from tabletop.content.nodes import Node
from tabletop.content.problems import FieldPath, Problems


def join_files(roots: Iterable[Node], folder: Path, problems: Problems) -> Node:
    """Several files may add entries to one section, but no value may be given twice."""
    joined: dict[str, Node] = {}
    first = None
    for root in roots:
        first = first or (root if root.parts else None)
        for key, section in root.parts.items():
            earlier = joined.get(key)
            if earlier is None or earlier.is_blank:
                joined[key] = section
            elif isinstance(earlier.value, dict) and isinstance(section.value, dict):
                for name in (name for name in section.value if name in earlier.value):
                    _report_repeat(earlier.value[name], section.value[name], (key, name), problems)
                joined[key] = attrs.evolve(earlier, value=earlier.value | section.value)
            elif not section.is_blank:
                _report_repeat(earlier, section, (key,), problems)
    return attrs.evolve(first, value=joined) if first else Node({}, folder, 0)


def overlay(base: Node, changes: Node, removed: Collection[FieldPath], path: FieldPath = ()) -> Node:
    """Mappings merge, and all else replaces. An entry that is removed and given again keeps its place."""
    if not isinstance(base.value, dict) or not (isinstance(changes.value, dict) or changes.is_blank):
        return changes
    merged = {}
    for key, part in base.value.items():
        here = (*path, key)
        if here in removed:
            if key in changes.parts:
                merged[key] = changes.parts[key]
        elif key in changes.parts:
            merged[key] = overlay(part, changes.parts[key], removed, here)
        elif any(target[: len(here)] == here for target in removed):
            merged[key] = overlay(part, attrs.evolve(changes, value={}), removed, here)
        else:
            merged[key] = part
    merged |= {key: part for key, part in changes.parts.items() if key not in base.value}
    if merged == base.value:
        return base
    # A problem with an altered mapping as a whole is the variant's doing.
    return attrs.evolve(base, value=merged, altered=True, file=changes.file, line=changes.line)


def _report_repeat(earlier: Node, later: Node, path: FieldPath, problems: Problems) -> None:
    problems.add(
        later.problem(path, f"This is already given at {earlier.file}:{earlier.line}. Keep only one.")
    )
