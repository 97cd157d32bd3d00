"""Parts of a rules page: tables, and values marked with their source."""

from collections.abc import Iterable, Sequence
from typing import Final

import attrs

from tabletop.content.sources import Source, Sources
from tabletop.pieces.look import markdown_text

__all__ = ["LEGEND", "MARKS", "Entry", "table"]
# Games may reach these imports through this module too.
__all__ += ["Source", "Sources", "markdown_text"]

MARKS: Final = {Source.STAND_IN: "\\*", Source.USER: "‡", Source.COMMUNITY: "§"}
LEGEND: Final = (
    "Throughout this page, \\* marks a stand-in, ‡ a value from your variant, and § one reported by other "
    "players. Unmarked values are the rulebook's."
)


@attrs.frozen
class Entry:
    """Words one content entry's values, each with the mark of its source."""

    sources: Sources
    path: tuple[str, ...]

    def cell(self, value: object, *fields: str) -> str:
        found = {self.sources.of(*self.path, field) for field in fields}
        return markdown_text(str(value)) + "".join(mark for source, mark in MARKS.items() if source in found)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if lines[2:] else "There are none."
