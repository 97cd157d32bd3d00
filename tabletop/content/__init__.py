"""Reads a game's numbers and text from YAML, lays a variant over them, and says where each came from."""

from tabletop.content.loading import load_content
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
    "nearest",
    "restore_content",
]
