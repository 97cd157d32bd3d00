"""Fields that every game's content classes need."""

import re
from collections.abc import Callable
from typing import Any

import attrs
from attrs.validators import ge, le, matches_re

__all__ = ["color", "derived", "number", "worded"]


def number(least: int, most: int, default: Any = attrs.NOTHING) -> Any:
    return attrs.field(default=default, validator=[ge(least), le(most)])


def color(default: Any = attrs.NOTHING) -> Any:
    return attrs.field(default=default, validator=matches_re("#[0-9a-fA-F]{6}"))


def derived(work_out: Callable[[Any], object]) -> Any:
    """A value worked out once from the fields before it. A cached property would slow every field."""
    return attrs.field(init=False, eq=False, repr=False, default=attrs.Factory(work_out, takes_self=True))


def worded(entry: object, text: str) -> str:
    """Fill in the entry's numbers that a text names, as in "Draw {amount}"."""

    def value(blank: re.Match[str]) -> str:
        found = getattr(entry, blank[1], None)
        return str(found) if type(found) is int else blank[0]

    return re.sub(r"\{([a-z][a-z_]*)\}", value, text)
