"""What one viewer may know of a position."""

from collections.abc import Iterable

import attrs

from tabletop.api import Card, sees

from . import combat, passives
from .content import Content
from .flow import after_swaps
from .state import Charge, Creature, Egg, Phase, StackEntry, State
from .teams import allied


@attrs.frozen
class Fighter:
    """A creature on the Battlefield, with its statistics as they stand."""

    creature: Creature
    seat: int
    attack: int
    speed: int
    constitution: int
    keywords: tuple[str, ...]

    @property
    def handle(self) -> int:
        return self.creature.handle


@attrs.frozen
class SideView:
    """A player's things. A card that the viewer may not see has an empty face."""

    aesyr: str
    life: int
    # Sorted: its team knows what is in the deck, but not the order.
    deck: tuple[str, ...]
    hand: tuple[Card, ...]
    incubator: tuple[Egg, ...]
    field: tuple[Fighter, ...]
    graveyard: tuple[Card, ...]
    abyss: tuple[Card, ...]
    skills: tuple[Charge, ...]
    catalysts: tuple[int, ...]
    spent_catalysts: int
    tokens: int
    lost_tokens: int
    one_shot_used: bool
    silenced: bool
    enchained: bool
    set_aside: tuple[Card, ...]
    # For its team alone: the next game's deck and sideboard, and the swaps that make them so.
    roster: tuple[str, ...] = ()
    sideboard: tuple[str, ...] = ()
    swapped_out: tuple[str, ...] = ()
    swapped_in: tuple[str, ...] = ()


class View:
    __slots__ = ("_content", "_sides", "_state", "_viewer")

    def __init__(self, state: State, content: Content, viewer: int) -> None:
        self._state = state
        self._content = content
        self._viewer = viewer
        self._sides: tuple[SideView, ...] = ()

    @property
    def viewer(self) -> int:
        return self._viewer

    @property
    def seats(self) -> int:
        return len(self._state.sides)

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def results(self) -> tuple[int, ...]:
        return self._state.results

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def active(self) -> int:
        return self._state.active

    @property
    def incubated(self) -> bool:
        return self._state.incubated

    @property
    def closing(self) -> bool:
        return self._state.closing

    @property
    def catalysed(self) -> tuple[int, ...]:
        return self._state.catalysed

    @property
    def stack(self) -> tuple[StackEntry, ...]:
        """The top is last."""
        return tuple(self._state.stack)

    @property
    def striking(self) -> int:
        return self._state.striking

    @property
    def triggers(self) -> tuple[StackEntry, ...]:
        return tuple(self._state.triggers)

    def aesyr(self, seat: int) -> str:
        """Empty until it is dealt or picked."""
        return self._state.sides[seat].aesyr

    @property
    def sides(self) -> tuple[SideView, ...]:
        if not self._sides:
            in_force = passives.auras(self._state, self._content)
            self._sides = tuple(self._side(seat, in_force) for seat in range(len(self._state.sides)))
        return self._sides

    def _side(self, seat: int, in_force: list[passives.Aura]) -> SideView:
        state, side = self._state, self._state.sides[seat]
        # Partners keep nothing from each other.
        viewer = seat if self._viewer >= 0 and allied(self._viewer, seat) else self._viewer
        own, playing = sees(viewer, seat), state.turn > 0
        view = SideView(
            aesyr=side.aesyr,
            life=side.life,
            deck=tuple(sorted(side.deck)) if own else ("",) * len(side.deck),
            hand=tuple(card.seen_by(viewer, seat) for card in side.hand),
            incubator=tuple(egg._replace(card=egg.card.seen_by(viewer, seat)) for egg in side.incubator),
            field=tuple(
                Fighter(creature, seat, *passives.stats(state, self._content, seat, creature, in_force))
                for creature in side.field
            ),
            graveyard=tuple(side.graveyard),
            abyss=tuple(side.abyss),
            skills=tuple(side.skills),
            catalysts=side.catalysts,
            spent_catalysts=side.spent_catalysts,
            tokens=side.tokens,
            lost_tokens=side.lost_tokens,
            one_shot_used=side.one_shot_used,
            silenced=playing and passives.is_under(state, self._content, seat, "silence"),
            enchained=playing and passives.is_under(state, self._content, seat, "enchain"),
            set_aside=tuple(card.seen_by(viewer, seat) for card in side.set_aside),
        )
        if own and state.phase == "between":
            roster, sideboard = after_swaps(side)
            swaps = side.swapped_out, side.swapped_in
            return attrs.evolve(
                view, roster=roster, sideboard=sideboard, swapped_out=swaps[0], swapped_in=swaps[1]
            )
        return view

    def fighters(self, seats: Iterable[int]) -> list[Fighter]:
        return [fighter for seat in seats for fighter in self.sides[seat].field]

    def fighter(self, handle: int) -> Fighter | None:
        return next(
            (fighter for side in self.sides for fighter in side.field if fighter.handle == handle), None
        )

    def exchange(self, attacker: Fighter, target: Fighter) -> combat.Exchange:
        return combat.exchange(
            self._state, self._content, attacker.seat, attacker.creature, target.seat, target.creature
        )

    def blockers(self, attacker: Fighter) -> list[Fighter]:
        guards = combat.blockers(self._state, self._content, attacker.seat, attacker.creature)
        return [fighter for side in self.sides for fighter in side.field if fighter.handle in guards]
