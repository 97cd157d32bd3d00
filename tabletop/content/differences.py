"""How one version of plain content differs from another."""

from collections.abc import Iterator
from typing import Any

from tabletop.content.problems import FieldPath

Plain = dict[str, Any]


def overrides(base: Plain, changed: Plain) -> Plain:
    """The part of `changed` that is new or different."""
    found = {}
    for key, value in changed.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            if inner := overrides(base[key], value):
                found[key] = inner
        elif key not in base or base[key] != value:
            found[key] = value
    return found


def removals(base: Plain, changed: Plain) -> Iterator[FieldPath]:
    for key, value in base.items():
        if key not in changed:
            yield (key,)
        elif isinstance(value, dict) and isinstance(changed[key], dict):
            yield from ((key, *path) for path in removals(value, changed[key]))


def changed_paths(base: Plain, changed: Plain) -> Iterator[FieldPath]:
    """The path of every value that was altered, added or removed."""
    for key in base | changed:
        if isinstance(base.get(key), dict) and isinstance(changed.get(key), dict):
            yield from ((key, *path) for path in changed_paths(base[key], changed[key]))
        elif key not in base or key not in changed or base[key] != changed[key]:
            yield (key,)
