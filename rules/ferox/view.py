"""What one viewer may know of a position."""

from collections.abc import Mapping
from types import MappingProxyType

import attrs

from tabletop.api import Card, Refusal, sees

from . import abilities, crew_attack, native_attack, playing, rage
from .content import Content, Design, Encounter
from .state import Attack, Die, Phase, State, Turn, at_rest


@attrs.frozen
class SideView:
    """A seat's cards. A card that the viewer may not see has an empty face."""

    hand: tuple[Card, ...]
    discard: tuple[Card, ...]
    # Sorted: its owner knows what is in the draw deck, but not the order.
    deck: tuple[str, ...]
    # The top cards that its owner has arranged, the next to be drawn first.
    foreseen: tuple[str, ...]
    offer: tuple[str, ...]
    peek: tuple[str, ...]
    drafting: int
    picks_left: int
    # Cards that everyone knows to be in the draw deck or hidden in the hand.
    known: tuple[str, ...]


class View:
    __slots__ = ("_content", "_state", "_viewer")

    def __init__(self, state: State, content: Content, viewer: int) -> None:
        self._state = state
        self._content = content
        self._viewer = viewer

    @property
    def viewer(self) -> int:
        return self._viewer

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def stage(self) -> int:
        return self._state.stage

    @property
    def route(self) -> tuple[str, ...]:
        """The encounter cards. Those still face down are empty, except the last, which is always the same."""
        last = len(self._state.route) - 1
        return tuple(name if n <= self.stage or n == last else "" for n, name in enumerate(self._state.route))

    @property
    def encounter(self) -> Encounter:
        return self._content.encounters[self._state.route[self.stage]]

    @property
    def dead(self) -> tuple[tuple[str, ...], ...]:
        return tuple(self._state.dead)

    @property
    def skulls_left(self) -> int:
        return max(0, self.encounter.skulls - len(self._state.dead[self.stage]))

    @property
    def rage(self) -> tuple[int, ...]:
        return tuple(self._state.rage)

    @property
    def sides(self) -> tuple[SideView, ...]:
        return tuple(self.side(seat) for seat in range(len(self._state.sides)))

    @property
    def hp(self) -> Mapping[str, int]:
        return MappingProxyType(self._state.hp)

    @property
    def exposed(self) -> tuple[str, ...]:
        return tuple(self._state.exposed)

    @property
    def in_cover(self) -> tuple[str, ...]:
        return tuple(self._state.in_cover())

    @property
    def gear(self) -> Mapping[str, Card]:
        return MappingProxyType(self._state.gear)

    @property
    def items(self) -> tuple[Card, ...]:
        return tuple(self._state.items)

    @property
    def warriors(self) -> Mapping[str, int]:
        return MappingProxyType(self._state.warriors)

    @property
    def reserves(self) -> Mapping[str, int]:
        return MappingProxyType(self._state.reserves)

    @property
    def turn(self) -> Turn:
        return self._state.turn.copy()

    @property
    def resolving(self) -> tuple[Card, ...]:
        return tuple(self._state.resolving)

    @property
    def attack(self) -> Attack | None:
        return self._state.attack and self._state.attack.copy()

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(self._state.dice)

    @property
    def marked(self) -> tuple[str, ...]:
        return self._state.marked

    @property
    def fallen(self) -> tuple[str, ...]:
        return self._state.fallen

    @property
    def quiet_turns(self) -> int:
        return self._state.quiet_turns

    def side(self, seat: int) -> SideView:
        side = self._state.sides[seat]
        own = sees(self._viewer, seat)

        def shown(faces: list[str]) -> tuple[str, ...]:
            return tuple(faces) if own else ("",) * len(faces)

        return SideView(
            hand=tuple(card.seen_by(self._viewer, seat) for card in side.hand),
            discard=tuple(side.discard),
            deck=shown(sorted(side.deck)),
            foreseen=shown(side.deck[::-1][: side.foreseen]),
            offer=shown(side.offer),
            peek=shown(side.peek),
            drafting=len(side.drafting),
            picks_left=side.picks_left,
            known=tuple(side.known),
        )

    def cost(self, card: Design, discount: int = 0) -> int:
        return rage.cost_of(self._state, self._content, card, discount)

    def cost_parts(self, card: Design) -> list[tuple[str, int]]:
        return rage.cost_parts(self._state, self._content, card)

    def why_wasted(self, face: str, discount: int = 0) -> Refusal | None:
        """Why a card that the viewer holds, and may play, would be of no use."""
        return playing.why_wasted(at_rest(self._state, self._content), self._content.cards[face], discount)

    def why_no_ability(self, member: str) -> Refusal | None:
        """Why a member's ability would do nothing if they were exposed now."""
        return abilities.is_useful(at_rest(self._state, self._content), member)

    def item_of(self, member: str) -> Design | None:
        card = self._state.gear.get(member)
        return self._content.cards[card.face] if card else None

    def member_dice(self, member: str, item: Design | None, fixed: int | None = None) -> int:
        return crew_attack.dice_count(self._state, self._content, member, item, fixed)

    def tribe_dice(self, tribe: str, fixed: int | None = None) -> int:
        return native_attack.dice_count(self._state, self._content, tribe, fixed)
