"""What one viewer may know of a position. When the game is over, everybody sees everything."""

from typing import NamedTuple

from tabletop.api import OMNISCIENT, sees

from . import encounter, killer_cards, killer_turn, team_turn
from .board import Board, in_stealth_range
from .content import KILLER, SURVIVORS, Content, Level, Power, Timing, Use
from .inference import Belief, infer, setting_of
from .state import WAITING, Clue, Encounter, Phase, State, Survivor


class TeamSecrets(NamedTuple):
    """What the survivors know and the killer does not, besides their rooms and items."""

    # What is left in each deck, in alphabetical order.
    search: tuple[str, ...]
    discover: tuple[str, ...]
    treasure: tuple[str, ...]
    discards: tuple[str, ...]
    offer: tuple[str, ...]
    boxes: tuple[str, ...]
    suitcase_up: bool
    repair: int
    repaired_this_round: bool
    snares: tuple[tuple[str, str], ...]
    unreported: tuple[str, ...]
    firecracker_lit: bool


class KillerSecrets(NamedTuple):
    hand: tuple[str, ...]
    # In alphabetical order.
    deck: tuple[str, ...]
    buried: tuple[str, ...]


class View:
    __slots__ = ("_content", "_state", "_viewer")

    def __init__(self, state: State, content: Content, viewer: int) -> None:
        self._state = state
        self._content = content
        self._viewer = OMNISCIENT if state.ending else viewer

    @property
    def sees_team(self) -> bool:
        return sees(self._viewer, SURVIVORS)

    @property
    def sees_killer(self) -> bool:
        return sees(self._viewer, KILLER)

    @property
    def map(self) -> str:
        return self._state.map

    @property
    def board(self) -> Board:
        return self._content.board(self._state.map)

    @property
    def phase(self) -> Phase:
        """The killer cannot tell how far through their turn the survivors are."""
        phase = self._state.phase
        return "actions" if phase == "discover" and not self.sees_team else phase

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def ending(self) -> str:
        return self._state.ending

    # The survivors

    @property
    def team(self) -> list[Survivor]:
        """Copies. To the killer, each has no room and no items."""
        if self.sees_team:
            return [survivor.copy() for survivor in self._state.team]
        return [
            Survivor(each.id, "", (), WAITING, False, each.wounds, each.fear) for each in self._state.team
        ]

    @property
    def team_secrets(self) -> TeamSecrets | None:
        state = self._state
        if not self.sees_team:
            return None
        return TeamSecrets(
            tuple(sorted(state.search)),
            tuple(sorted(state.discover)),
            tuple(sorted(state.treasure)),
            state.discards,
            state.offer,
            state.boxes,
            state.suitcase_up,
            state.repair,
            state.repaired_this_round,
            state.snares,
            state.unreported,
            state.firecracker_lit,
        )

    @property
    def keys(self) -> int:
        return len(self._state.rack)

    @property
    def at_way_out(self) -> bool:
        """Whether the team would escape by staying where it is. Only the survivors know."""
        return self.sees_team and bool(self._state.team and team_turn.way_out(self._state, self._content))

    @property
    def rescue(self) -> int:
        return self._state.rescue

    @property
    def seen_spent(self) -> tuple[str, ...]:
        return self._state.seen_spent

    @property
    def seen_kept(self) -> tuple[tuple[str, str], ...]:
        return self._state.seen_kept

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self._state.clues

    @property
    def whereabouts(self) -> dict[str, dict[str, float]]:
        """The chance of each room that each survivor could be in, by what is public. Anybody may ask."""
        return belief_about(self._state, self._content).chances

    # The map

    @property
    def blocks(self) -> tuple[str, ...]:
        return self._state.blocks

    @property
    def noise(self) -> tuple[str, ...]:
        return self._state.noise

    @property
    def firecracker(self) -> bool:
        return self._state.firecracker

    @property
    def traps(self) -> dict[str, str]:
        """Each trapped room and, for the killer alone, its kind of trap."""
        if self._state.laying_traps and not self.sees_killer:
            return {}
        return {room: kind if self.sees_killer else "" for room, kind in self._state.traps}

    @property
    def sprung(self) -> tuple[str, ...]:
        return self._state.sprung

    @property
    def nets(self) -> tuple[str, ...]:
        return self._state.nets

    @property
    def encounter(self) -> Encounter | None:
        return self._state.encounter if self.sees_team else encounter.as_the_killer_sees_it(self._state)

    # The killer

    @property
    def killer(self) -> str:
        return self._state.killer.id

    @property
    def killer_room(self) -> str:
        """Empty while the killer is hidden from this viewer."""
        killer = self._state.killer
        return killer.room if self.sees_killer or not killer.stealth else ""

    @property
    def last_seen(self) -> str:
        """Where a killer in stealth set out from."""
        return self._state.killer.last_seen

    @property
    def stealth(self) -> Use | None:
        return killer_turn.stealth_use(self._content, self._state.killer)

    @property
    def killer_could_be(self) -> tuple[str, ...]:
        """By what is public."""
        return killer_whereabouts(self._state, self._content)

    @property
    def killer_secrets(self) -> KillerSecrets | None:
        killer = self._state.killer
        if not self.sees_killer:
            return None
        return KillerSecrets(tuple(killer.hand), tuple(sorted(killer.deck)), tuple(killer.buried))

    @property
    def level(self) -> int:
        return self._state.killer.level

    @property
    def powers(self) -> dict[Power, Level]:
        return dict(self._content.killers[self.killer].powers[self.level])

    @property
    def strength(self) -> int:
        """With every bonus that applies now."""
        if self._state.encounter:
            return encounter.attack_strength(self._state, self._content)
        return self.own_strength

    @property
    def own_strength(self) -> int:
        """Without what an ambush or an attack card adds."""
        return killer_cards.strength(self._content, self._state.killer)

    @property
    def played(self) -> tuple[str, ...]:
        """The cards played since the killer's deck was last shuffled."""
        return self._state.killer.played

    @property
    def playing(self) -> str:
        return self._state.killer.playing

    @property
    def last_played(self) -> str:
        return self._state.killer.last_played

    @property
    def actions(self) -> int:
        return self._state.killer.actions

    @property
    def has_acted(self) -> bool:
        return self._state.killer.has_acted

    def uses(self, face: str) -> dict[Timing, Use]:
        return dict(killer_cards.uses(self._content, self._state.killer, face))

    def cost(self, face: str) -> int | None:
        """None for a card that takes the whole hand."""
        if self._content.skills[face].whole_hand:
            return None
        return killer_cards.cost(self._content, self._state.killer, face)


def belief_about(state: State, content: Content) -> Belief:
    team = [survivor.id for survivor in state.team]
    return infer(setting_of(content, content.board(state.map), team), state.clues)


def killer_whereabouts(state: State, content: Content) -> tuple[str, ...]:
    board, use = content.board(state.map), killer_turn.stealth_use(content, state.killer)
    if use is None:
        return (state.killer.room,)
    if use.effect == "reset_traps":
        return board.rooms
    return in_stealth_range(board, state.killer.last_seen, use.steps)
