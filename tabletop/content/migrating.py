"""Carries a save's content over to a later version of its game."""

import copy
from collections.abc import Callable
from typing import Any, TypeVar

from tabletop.content.differences import Plain, overrides, removals
from tabletop.content.snapshot import Content, restore_content
from tabletop.content.sources import Sources

C = TypeVar("C")


def migrate_content(stored: dict[str, Any], migrate: Callable[[Plain], Plain]) -> dict[str, Any]:
    """Migrates the base and the whole, so that a game never has to deal with a variant's fragments."""
    whole = copy.deepcopy(stored["base"])
    for *parents, key in stored["removed"]:
        section = whole
        for parent in parents:
            section = section[parent]
        del section[key]
    _lay_over(whole, copy.deepcopy(stored["overrides"]))
    base, whole = migrate(copy.deepcopy(stored["base"])), migrate(whole)
    removed = [list(path) for path in removals(base, whole)]
    return stored | {"base": base, "overrides": overrides(base, whole), "removed": removed}


def rebase_content(saved: Content[C], today: Content[C]) -> Content[C]:
    """A save's overrides, laid over today's content."""
    stored = saved.stored()
    sources = _sources(saved.sources, today.sources, stored["overrides"])
    stored |= {"base": today.stored()["base"], "sources": sources.stored()}
    return restore_content(stored, type(today.value), today)


def _lay_over(base: Plain, changes: Plain) -> None:
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            _lay_over(base[key], value)
        else:
            base[key] = value


def _sources(saved: Sources, today: Sources | None, changed: object) -> Sources:
    """Today's sources, with the saved ones for what was overridden."""
    if today is None or not today.parts or not isinstance(changed, dict):
        return saved
    kept = {
        key: _sources(saved.parts.get(key, Sources(saved.own)), today.parts.get(key), value)
        for key, value in changed.items()
    }
    return Sources(today.own, {**today.parts, **kept})
