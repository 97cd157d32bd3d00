"""The position as the survivors see it: how dangerous each room is, and what being caught would cost."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from ..board import Route, unblocked
from ..content import Content, ItemEffect
from ..odds import repel_chance
from ..state import Survivor
from ..view import View
from . import team_weights as w
from .threat import Threat
from .ways import keys_are_in


class Plight:
    def __init__(self, content: Content, view: View, rng: Random) -> None:
        secrets = view.team_secrets
        assert secrets is not None
        self.content, self.view, self.rng, self.secrets = content, view, rng, secrets
        self.board, self.blocks, self.traps = view.board, view.blocks, tuple(view.traps)
        self.team = {survivor.id: survivor for survivor in view.team}
        self.noise = secrets.unreported
        self._attention: dict[tuple[tuple[str, ...], bool], dict[str, float]] = {}
        self.kit_worths: dict[tuple[str, tuple[str, ...]], float] = {}
        self._harms: dict[tuple[str, int, int], float] = {}

    @cached_property
    def threat(self) -> Threat:
        return Threat(self.content, self.view)

    @cached_property
    def strength(self) -> int:
        return self.view.strength

    @cached_property
    def ammunition(self) -> dict[str, list[str]]:
        """For each item that others need, those others."""
        found: dict[str, list[str]] = {}
        for face, item in self.content.items.items():
            if item.needs:
                found.setdefault(item.needs, []).append(face)
        return found

    def others(self, survivor: Survivor) -> list[Survivor]:
        return [other for other in self.team.values() if other.id != survivor.id]

    def holds(self, survivor: Survivor, *effects: ItemEffect) -> bool:
        items = self.content.items
        return any(
            items[face].effect in effects and items[face].owner in ("", survivor.id)
            for face in survivor.items
        )

    @cached_property
    def exit(self) -> str:
        """The nearer of the exits that are open, if any is."""
        board, team = self.board, self.team.values()
        exits = [board.main_exit] if keys_are_in(self.content, self.view) else []
        if self.view.keys >= self.content.numbers.keys_at_hidden_exit:
            exits += [board.hidden_exit for survivor in team if self.holds(survivor, "map")]

        def journeys(room: str) -> list[int]:
            return sorted([board.distance[room][survivor.room] for survivor in team], reverse=True)

        return min(exits, key=journeys, default="")

    def noisy_share(self, deck: Sequence[str]) -> float:
        return sum([self.content.items[face].noisy for face in deck]) / max(1, len(deck))

    # Being caught

    def wound_cost(self, survivor: Survivor, amount: int = 1) -> float:
        return w.DEATH if survivor.wounds + amount >= self.content.numbers.health else amount

    def repels(self, survivor: Survivor, strength: int, more_fear: int = 0, aid: int = 0) -> dict[str, float]:
        """The chance of repelling with each item that can be used, and under "" with none."""
        content = self.content
        fear = min(content.numbers.most_fear, survivor.fear + more_fear)
        usable = [
            face
            for face in survivor.items
            if (item := content.items[face]).defends
            and item.owner in ("", survivor.id)
            and (not item.needs or item.needs in survivor.items)
        ]
        return {face: repel_chance(content, survivor.id, fear, face, strength, aid) for face in ("", *usable)}

    def harm(self, survivor: Survivor) -> float:
        """What an encounter is expected to cost."""
        key = (survivor.id, survivor.wounds, survivor.fear)
        if key not in self._harms:
            threat, powers = self.threat, self.threat.powers
            opening = powers["first_blood"].amount if "first_blood" in powers else 0
            terror = powers["terror"].amount if "terror" in powers else 0
            safe = max(self.repels(survivor, threat.strength, terror).values()) * (1 - threat.cuts)
            if "feed" in powers and survivor.fear + terror > self.content.numbers.most_fear:
                opening += 1
            wounds = safe * self.wound_cost(survivor, opening)
            self._harms[key] = w.ENCOUNTER + wounds + (1 - safe) * self.wound_cost(survivor, opening + 1)
        return self._harms[key]

    def dread(self, survivor: Survivor) -> float:
        """What a survivor's fear costs them, wherever they are."""
        if not survivor.fear:
            return 0
        wounds = self.threat.drains
        if "feed" in self.threat.powers:
            wounds += w.FED_ON ** (1 + self.content.numbers.most_fear - survivor.fear)
        return w.FEAR * survivor.fear + wounds * self.wound_cost(survivor)

    def trap_cost(self, survivor: Survivor) -> float:
        """The mean over the traps that have not been sprung."""
        kinds = self.content.all_traps()
        for kind in self.view.sprung:
            kinds.remove(kind)
        warded = self.holds(survivor, "ward")
        costs = [
            self.wound_cost(survivor, max(0, trap.damage - warded))
            + w.FEAR * trap.fear
            + w.NETTED * trap.holds
            for trap in map(self.content.traps.__getitem__, kinds)
        ]
        return sum(costs) / max(1, len(costs))

    def traps_on(self, route: Route) -> int:
        return sum([room in self.traps for room in route])

    def death_at_exit(self) -> float:
        """The chance that somebody dies, if the whole team waits out the killer's turn in the exit."""
        threat, health = self.threat, self.content.numbers.health
        opening = threat.powers["first_blood"].amount if "first_blood" in threat.powers else 0
        # The sturdiest defend first, and one success ends it.
        team = sorted(self.team.values(), key=lambda survivor: survivor.wounds)
        unrepelled, dies = 1.0, float(team[-1].wounds + opening >= health)
        for survivor in team:
            unrepelled *= 1 - max(self.repels(survivor, threat.strength).values())
            if survivor.wounds + opening + 1 >= health:
                dies = max(dies, unrepelled, threat.cuts * bool(survivor.wounds))
                break
        return 1.0 if self.exit in threat.slaughter else dies * threat.reach[self.exit]

    # The chance of it

    @cached_property
    def _suspicion(self) -> dict[str, float]:
        """How much the killer would like to search each room if the round were silent."""
        suspicion = dict.fromkeys(self.board.rooms, w.HUNCH)
        for name, rooms in self.view.whereabouts.items():
            appeal = w.SUSPICION_OF_WOUNDED if self.team[name].wounds else w.SUSPICION
            for room, chance in rooms.items():
                suspicion[room] += appeal * chance
        return suspicion

    @cached_property
    def _ambush(self) -> dict[str, float]:
        """The chance that a killer in stealth is in each room. That was settled before this round's noise."""
        if not self.view.stealth:
            return {}
        pulls = {room: self._suspicion[room] ** 2 for room in self.view.killer_could_be}
        total = sum(pulls.values())
        return {room: min(1, w.LURKING * pull / total) for room, pull in pulls.items()}

    def attention(self, noise: tuple[str, ...], *, masked: bool = False) -> dict[str, float]:
        """For each room, the chance that the killer searches it, if a survivor is there and this is heard."""
        masked = masked or self.secrets.firecracker_lit
        if (noise, masked) not in self._attention:
            threat, pulls = self.threat, dict(self._suspicion)
            heard, reach = () if masked else noise, threat.reach
            for room in heard:
                pulls[room] += w.NOISE
            # Squared, since the killer takes the best room and not a fair draw.
            rivals = {room: reach[room] * pull * pull for room, pull in pulls.items()}
            total, chances = w.DISINTEREST + sum(rivals.values()), {}
            for room, pull in pulls.items():
                own = (pull + w.SENSED) ** 2
                chances[room] = reach[room] * own / (own + total - rivals[room])
            for room, share in self._ambush.items():
                chances[room] += (1 - chances[room]) * share
            if heard:
                nearest = max(heard, key=threat.near.__getitem__)
                chances[nearest] += (1 - chances[nearest]) * threat.hears
                for room in heard:
                    chances[room] += w.GIVEAWAY
            self._attention[noise, masked] = chances
        return self._attention[noise, masked]

    def risk(self, survivor: Survivor, room: str, noise: tuple[str, ...], *, masked: bool = False) -> float:
        """The expected cost of ending the round in a room."""
        threat = self.threat
        caught = self.attention(noise, masked=masked)[room]
        if self.view.rescue == 1:
            # Help comes next round, so only a death matters.
            lethal = survivor.wounds or "first_blood" in threat.powers
            return w.DEATH * (caught * bool(lethal) + threat.slaughter.get(room, 0))
        lacking = max(0, w.WAYS_OUT - len(unblocked(self.board, self.blocks)[room]))
        later = threat.near[room] * (w.NEARNESS + w.CORNERED * lacking)
        return (caught + later) * self.harm(survivor) + w.DEATH * threat.slaughter.get(room, 0)

    def team_risk(self, noise: tuple[str, ...], *, masked: bool = False) -> float:
        return sum([self.risk(each, each.room, noise, masked=masked) for each in self.team.values()])
