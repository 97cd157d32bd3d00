"""Trying single values in loaded content, by their dotted paths."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from tabletop.content.differences import overrides
from tabletop.content.problems import ContentError, nearest, shorten
from tabletop.content.snapshot import Content, restore_content
from tabletop.content.structuring import to_plain
from tabletop.errors import InputError

C = TypeVar("C")


def values_of(content: Content[Any]) -> dict[str, object]:
    """Every single value, by its path. Items of a list go by their place, from 0."""
    return {path: holder[key] for path, holder, key in _leaves(to_plain(content.value), "")}


def _leaves(plain: Any, prefix: str) -> Iterator[tuple[str, Any, Any]]:
    for key, part in plain.items() if isinstance(plain, dict) else enumerate(plain):
        if isinstance(part, dict | list):
            yield from _leaves(part, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", plain, key


def adjusted(content: Content[C], changes: Mapping[str, str]) -> Content[C]:
    """The values are as typed, and are checked as a variant's would be."""
    plain, stored = to_plain(content.value), content.stored()
    leaves = {path: (holder, key) for path, holder, key in _leaves(plain, "")}
    for path, text in changes.items():
        if path not in leaves:
            raise InputError(
                f"There is no single value '{shorten(path)}' in the content.{nearest(path, leaves)}"
            )
        holder, key = leaves[path]
        holder[key] = _like(holder[key], text)
    try:
        return restore_content(stored | {"overrides": overrides(stored["base"], plain)}, type(content.value))
    except ContentError as error:
        setting = ", ".join(f"{path}={text}" for path, text in changes.items())
        problems = (f"{setting}: {'.'.join(each.path)}: {each.message}" for each in error.problems)
        raise InputError("\n".join(problems)) from error


def _like(old: object, text: str) -> object:
    """Text that does not suit is left as it is, for the checks to explain."""
    if isinstance(old, bool):
        return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower(), text)
    if not isinstance(old, str):
        for kind in (int, float):
            with contextlib.suppress(ValueError):
                return kind(text)
    return text
