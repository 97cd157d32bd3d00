"""Finds the file and line behind a flaw that a game's own check found."""

from collections.abc import Mapping, Sequence

from tabletop.content.nodes import Node
from tabletop.content.problems import FieldPath, Flaw, Problem

_MOST_OTHERS_NAMED = 3


def flaws_of(value: object) -> list[Flaw]:
    check = getattr(value, "flaws", None)
    return list(check()) if check else []


def locate(flaw: Flaw, root: Node) -> Problem:
    return root.closest(flaw.path).problem(flaw.path, flaw.message)


def blame_variant(flaw: Flaw, changes: Mapping[FieldPath, Node], root: Node) -> Problem:
    """For a flaw that the game's own content lacks. `changes` has the line behind each changed value."""
    suspects = _suspects(flaw, changes)
    if not suspects:
        return locate(flaw, root)
    first, *others = suspects
    if flaw.path[: len(first)] == first and root.closest(flaw.path).from_variant:
        return locate(flaw, root)
    lines = [f"{changes[path].file}:{changes[path].line}" for path in others[:_MOST_OTHERS_NAMED]]
    also = f" See also {', '.join(dict.fromkeys(lines))}." if lines else ""
    return changes[first].problem(first, flaw.message + also)


def _suspects(flaw: Flaw, changes: Mapping[FieldPath, Node]) -> list[FieldPath]:
    """The changes most likely to have caused a flaw, by the first test that any change meets."""
    at_flaw = [path for path in changes if flaw.path[: len(path)] == path]
    # A cause that is a whole section says little, so exact causes come first.
    exact = [path for path in changes if any(cause[: len(path)] == path for cause in flaw.causes)]
    # A check cannot name an entry that is gone, so a removal counts wherever it is.
    removals = [path for path, node in changes.items() if not node.from_variant and path not in exact]
    return (
        at_flaw
        or exact + removals
        or [path for path in changes if _is_within(path, flaw.causes)]
        or [path for path in changes if _is_within(path, [flaw.path])]
        or list(changes)
    )


def _is_within(path: FieldPath, parents: Sequence[FieldPath]) -> bool:
    return any(path[: len(parent)] == parent for parent in parents)
