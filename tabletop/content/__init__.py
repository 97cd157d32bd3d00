"""Reads a game's numbers and text from YAML, lays a variant over them, and says where each came from."""

from tabletop.content.loading import load_content
from tabletop.content.migrating import migrate_content, rebase_content
from tabletop.content.problems import ContentError, Flaw, Problem, nearest
from tabletop.content.snapshot import Content, restore_content
from tabletop.content.sources import Source, Sources

__all__ = [
    "Content",
    "ContentError",
    "Flaw",
    "Problem",
    "Source",
    "Sources",
    "load_content",
    "migrate_content",
    "nearest",
    "rebase_content",
    "restore_content",
]
