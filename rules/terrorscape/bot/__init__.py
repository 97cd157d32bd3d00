"""The `normal` bot."""

from random import Random

from tabletop.api import Decision, Key

from ..content import Content
from ..view import View


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    return rng.choice(decision.options)
