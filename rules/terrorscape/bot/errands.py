"""Where one survivor ought to be, and so what each room is worth to them."""

from functools import cached_property

from ..board import survivor_routes
from ..state import ACTED, Survivor, including
from . import team_weights as w
from .plight import Plight
from .ways import steps_to


class Errands:
    def __init__(self, at: Plight, survivor: Survivor) -> None:
        self.at, self.survivor, self.others = at, survivor, at.others(survivor)
        self.character = at.content.survivors[survivor.id]
        self.trap_cost = at.trap_cost(survivor) if at.traps else 0

    def _steps(self, goal: str, blocks: tuple[str, ...]) -> dict[str, float]:
        at = self.at
        return steps_to(
            at.board,
            goal,
            blocks,
            at.content.numbers.steps,
            passages=self.character.finds_passages or at.holds(self.survivor, "passage"),
            traps=at.traps,
            trap_toll=round(self.trap_cost / w.STEP, 1),
        )

    @cached_property
    def leaving(self) -> bool:
        """Whether an exit is open, and can be reached before help would come anyway."""
        at = self.at
        if not at.exit:
            return False
        furthest = max(at.board.distance[at.exit][each.room] for each in at.team.values())
        return not at.view.rescue or furthest <= (at.view.rescue - 1) * at.content.numbers.steps

    @cached_property
    def wants_keys(self) -> bool:
        at = self.at
        missing = at.content.numbers.keys_to_escape - at.view.keys
        return (
            bool(at.secrets.search) and missing > 0 and not 0 < at.view.rescue < missing + w.ROUNDS_TO_LEAVE
        )

    @cached_property
    def goals(self) -> dict[str, float]:
        """The rooms worth making for, and the worth of being in each."""
        at, me, board = self.at, self.survivor, self.at.board
        if self.leaving:
            return {at.exit: 0}
        goals = dict.fromkeys(board.search_rooms, 0.0) if self.wants_keys else {}
        for other in self.others:
            if other.room in goals:
                goals[other.room] -= w.CROWDED_GOAL
        if not at.view.rescue and (not goals or self._is_mechanic()):
            mended = at.secrets.repair / at.content.numbers.repairs
            goals[board.radio] = w.RADIO + w.RADIO_HALF_MENDED * 2 * mended
            goals[board.radio] += w.RADIO_WITH_TOOLS * at.holds(me, "repair")
        if goals and max(at.repels(me, at.threat.strength).values()) < w.WELL_ARMED:
            goals.update({room: w.BOX for room in at.secrets.boxes if room not in goals})
        for other in self.others:
            if self._can_heal(me, other) or (self._can_heal(other, me) and not self._can_heal(me, me)):
                goals[other.room] = w.HEALER
        danger = w.WATCHED_GOAL * at.harm(me)
        return {room: worth - danger * at.threat.reach[room] for room, worth in goals.items()}

    def _is_mechanic(self) -> bool:
        """The team repairs once a round, so the radio is one survivor's job."""
        at, away = self.at, self.at.board.distance[self.at.board.radio]

        def unfitness(each: Survivor) -> float:
            return away[each.room] + w.MECHANIC_STEPS * (each.wounds - at.holds(each, "repair"))

        return min(at.team.values(), key=unfitness).id == self.survivor.id

    def _can_heal(self, healer: Survivor, patient: Survivor) -> bool:
        return bool(patient.wounds) and self.at.holds(healer, "heal", "treat")

    @cached_property
    def _ways(self) -> list[tuple[float, dict[str, float]]]:
        return [(worth, self._steps(goal, self.at.blocks)) for goal, worth in self.goals.items()]

    def progress(self, room: str) -> float:
        if self.leaving and room == self.at.exit:
            return -w.EARLY_AT_EXIT
        return max([worth - w.STEP * steps[room] for worth, steps in self._ways], default=0)

    def gain_by_opening(self, door: str) -> float:
        room, blocks = self.survivor.room, tuple(block for block in self.at.blocks if block != door)
        opened = [worth - w.STEP * self._steps(goal, blocks)[room] for goal, worth in self.goals.items()]
        before = [worth - w.STEP * steps[room] for worth, steps in self._ways]
        return max(opened, default=0) - max(before, default=0) + w.OPEN_DOOR

    @cached_property
    def _all_can_leave(self) -> bool:
        """Whether the others are at the exit, or can still get there this round."""
        at = self.at

        def arrives(other: Survivor) -> bool:
            if other.room == at.exit or other.progress >= ACTED or other.netted:
                return other.room == at.exit
            character = at.content.survivors[other.id]
            steps = max(at.content.numbers.steps, character.sprint) + at.holds(other, "dash")
            return at.exit in survivor_routes(at.board, at.blocks, other.room, steps)

        return all(arrives(other) for other in self.others)

    def standing(self, room: str, noisy: float = 0, changed: Survivor | None = None) -> float:
        """The worth of ending the round in a room, with this chance of making noise there."""
        at, me = self.at, changed or self.survivor
        if room == at.exit and self._all_can_leave:
            dies = at.death_at_exit()
            return w.ESCAPE * (1 - dies) - w.DEATH * dies
        risk = at.risk(me, room, at.noise)
        if noisy and room not in at.noise:
            louder = including(at.noise, room)
            more = at.risk(me, room, louder) - risk
            for other in self.others:
                if other.progress >= ACTED:
                    more += at.risk(other, other.room, louder) - at.risk(other, other.room, at.noise)
            risk += noisy * more
        if room in at.secrets.boxes:
            risk -= w.FREE_CARD
        return self.progress(room) - risk - at.dread(me)

    def walking_to(self, room: str, steps: int, noisy: float = 0) -> float:
        at, worth = self.at, self.standing(room, noisy)
        if at.traps:
            routes = survivor_routes(at.board, at.blocks, self.survivor.room, steps)[room]
            worth -= self.trap_cost * min(map(at.traps_on, routes))
        return worth

    def crossing_to(self, room: str) -> float:
        return self.standing(room) - self.trap_cost * (room in self.at.traps)
