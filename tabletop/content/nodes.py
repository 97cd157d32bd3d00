"""Untyped content that remembers where it was written."""

from collections.abc import Mapping
from pathlib import Path

import attrs

from tabletop.content.problems import FieldPath, Problem, shorten
from tabletop.content.sources import Source


@attrs.frozen(eq=False)
class Declaration:
    """One `source` key."""

    # The length of the path of the mapping that holds it.
    depth: int
    default: Source | None
    by_field: Mapping[str, Source]
    written: "Node"


@attrs.frozen(eq=False)
class Node:
    # A scalar stays text until its type is known, so that a card named `No` keeps its name.
    value: "str | list[Node] | dict[str, Node]"
    file: Path | None
    line: int
    quoted: bool = False
    # The `source` keys that cover this value, outermost first.
    declarations: tuple[Declaration, ...] = ()
    from_variant: bool = False
    # A mapping of the game's that a variant has altered.
    altered: bool = False

    @property
    def is_blank(self) -> bool:
        return self.value == "" and not self.quoted

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null", "Null", "NULL")

    @property
    def parts(self) -> dict[str, "Node"]:
        if isinstance(self.value, list):
            return {str(index): item for index, item in enumerate(self.value)}
        return self.value if isinstance(self.value, dict) else {}

    def closest(self, path: FieldPath) -> "Node":
        """The node at a path, or else its nearest ancestor."""
        node = self
        for key in path:
            if key not in node.parts:
                break
            node = node.parts[key]
        return node

    def described(self) -> str:
        if isinstance(self.value, str):
            return f"'{shorten(self.value)}'" if self.value else "nothing"
        return "a list" if isinstance(self.value, list) else "a mapping"

    def problem(self, path: FieldPath, message: str) -> Problem:
        return Problem(self.file, self.line, path, message)


def node_from_plain(data: object) -> Node:
    """JSON data as nodes, so that saved content gets the same checks as a file."""
    if isinstance(data, dict):
        return Node({str(key): node_from_plain(part) for key, part in data.items()}, None, 0)
    if isinstance(data, list | tuple):
        return Node([node_from_plain(item) for item in data], None, 0)
    return Node("null" if data is None else str(data), None, 0, quoted=isinstance(data, str))
