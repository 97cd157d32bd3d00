"""The register of card effects and crew abilities, by the names that the YAML uses."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeAlias, TypeVar

import attrs

from tabletop.api import Refusal, wording

from .content import Design, Member
from .state import Ferox

F = TypeVar("F", bound=Callable[..., Any])

FollowUp: TypeAlias = Callable[[Ferox, Design, Design], Refusal | None]

LACKS = wording("{} needs {}.", "#turn")


@attrs.frozen
class Need:
    """Something without which a card is wasted, or if `strict`, cannot be played at all."""

    what: str
    met: Callable[[Ferox, Design], object]
    strict: bool = False

    def strictly(self) -> "Need":
        return attrs.evolve(self, strict=True)


class Timing(StrEnum):
    """The moments at which a response window opens."""

    ACTION = "action"
    ITEM = "item"
    EXPOSED = "exposed"
    DECLARED = "declared"
    ROLLED = "rolled"
    ASSIGNED = "assigned"
    KILLED_IN_ATTACK = "killed in attack"
    KILLED = "killed"


@attrs.frozen
class Effect:
    kind: str
    # The seat whose cards may have it, or None for both.
    seat: int | None
    # Resolves the card, or uses the item. A response returns True to cancel what it answers.
    resolve: Callable[[Ferox, Design], bool | None] | None
    needs: tuple[Need, ...] = ()
    timings: tuple[Timing, ...] = ()
    tribes_named: int = 0
    least_amount: int = 0
    # For a card whose only use is to play more: given it, says why a second card could not usefully follow.
    follow_up: FollowUp | None = None

    def suits(self, kind: str, seat: int) -> bool:
        return kind == self.kind and self.seat in (None, seat)

    def why_not(self, game: Ferox, card: Design) -> Refusal | None:
        """The rulebook bans only some wasted cards. The first rulings banned them all."""
        for need in self.needs:
            if (need.strict or not game.state.revised) and not need.met(game, card):
                return LACKS(card.name, need.what)
        return None

    def why_wasted(self, game: Ferox, card: Design) -> Refusal | None:
        for need in self.needs:
            if not need.met(game, card):
                return LACKS(card.name, need.what)
        return None


@attrs.frozen
class Ability:
    # Offers the ability, which the Film Crew may decline unless `optional` is false.
    use: Callable[[Ferox, str, bool], None]
    why_not: Callable[[Ferox, Member], Refusal | None]


@attrs.frozen
class Activation:
    """An item's once-a-turn use. Both functions are also given the holder, if it is a crew item."""

    use: Callable[[Ferox, Design, str], None]
    why_not: Callable[[Ferox, str], Refusal | None]
    in_mid_card: bool = True


ACTIVATIONS: dict[str, Activation] = {}
EFFECTS: dict[str, Effect] = {}
ABILITIES: dict[str, Ability] = {}


def effect(
    kind: str,
    seat: int | None,
    *needs: Need,
    timings: tuple[Timing, ...] = (),
    tribes_named: int = 0,
    least_amount: int = 0,
    follow_up: FollowUp | None = None,
) -> Callable[[F], F]:
    """Register a function, under its own name, as what a card does."""

    def register(resolve: F) -> F:
        EFFECTS[resolve.__name__] = Effect(
            kind, seat, resolve, needs, timings, tribes_named, least_amount, follow_up
        )
        return resolve

    return register
