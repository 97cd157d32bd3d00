"""Which response windows stop a person: all those in which `normal` or `hard` would ever act, and a few more.

Like the windows themselves, this rests on public facts alone, so a stop betrays nothing.
"""

from collections.abc import Iterator

from tabletop.api import Decision

from .. import questions as q
from ..abilities import Ability
from ..content import Content
from ..view import View


def worth_stopping(content: Content, view: View, decision: Decision) -> bool:
    # An attack or a skill can be answered for as long as it waits, so an Ambush on top of it can be too.
    if decision.question is q.RESPOND or any(entry.kind in ("attack", "skill") for entry in view.stack):
        return True
    ready = list(_ready(content, view, decision))
    if not view.stack:
        # The last chance in the enemy's turn. A skill used now starts to recharge a turn sooner.
        return bool(ready) and view.phase == "attack"
    top = view.stack[-1]
    if top.kind in ("ability", "aesyr"):
        return bool(ready)
    # An incubation, an entry or a Defender can be dealt with later, unless it is to be prevented.
    preventing = ("counter", "reverse") if top.kind == "enter" else ("counter",)
    return any(
        ability.manual or any(effect.do in preventing for effect in ability.effects) for ability in ready
    )


def _ready(content: Content, view: View, decision: Decision) -> Iterator[Ability]:
    """The skills and the One-Shot that could be used now."""
    own = view.sides[decision.seat]
    for charge in own.skills:
        if (q.SKILL, charge.handle) in decision.options:
            yield content.skills[charge.skill].ability
    if q.ONE_SHOT in decision.options:
        yield content.aesyr[own.aesyr].ability
