"""Saying no cheaply."""

import functools
from collections.abc import Callable

from tabletop.api import Refusal


@functools.cache
def wording(template: str, rule: str) -> Callable[..., Refusal]:
    """A refusal with blanks to fill. Play meets the same few over and over, so each is built once."""
    return functools.cache(lambda *values: Refusal(template, values, rule))
