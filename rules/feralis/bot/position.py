"""A view, read from one seat's side, with a price on each creature and each life."""

from functools import cached_property
from typing import NamedTuple

from ..content import Content, Face
from ..state import Egg, StackEntry
from ..teams import allied, in_turn_order, next_seat
from ..view import Fighter, SideView, View
from . import cards
from . import weights as w


class Unit(NamedTuple):
    """A creature as it stands, or as it would stand after something that the bot is weighing."""

    handle: int
    seat: int
    face: Face
    attack: int
    speed: int
    constitution: int
    keywords: tuple[str, ...]
    defender: bool
    # Attacks declared this turn.
    attacks: int
    # The face that a Call would come back with.
    awakening: Face | None
    # None once it is imagined.
    fighter: Fighter | None = None

    @property
    def swings(self) -> int:
        """Its attacks in a turn."""
        return 0 if self.defender else 1 + ("double_clash" in self.keywords)

    @property
    def swings_left(self) -> int:
        return max(0, self.swings - self.attacks)

    def changed(self, what: str, amount: int) -> "Unit":
        """With a statistic moved, or a keyword added."""
        unit = self._replace(fighter=None)
        match what:
            case "attack":
                return unit._replace(attack=max(0, self.attack + amount))
            case "speed":
                return unit._replace(speed=max(0, self.speed + amount))
            case "constitution":
                return unit._replace(constitution=self.constitution + amount)
        return unit if what in self.keywords else unit._replace(keywords=(*self.keywords, what))


class Position:
    def __init__(self, content: Content, view: View, seat: int) -> None:
        self.content, self.view = content, view
        # The enemy who plays next, whose life is their team's.
        self.seat, self.enemy = seat, next_seat(seat, view.seats)
        self.own_turn, self.team_turn = view.active == seat, allied(view.active, seat)

    @property
    def mine(self) -> SideView:
        return self.view.sides[self.seat]

    @property
    def theirs(self) -> SideView:
        return self.view.sides[self.enemy]

    @cached_property
    def units(self) -> dict[int, Unit]:
        return {fighter.handle: self._unit(fighter) for side in self.view.sides for fighter in side.field}

    @cached_property
    def allies(self) -> list[Unit]:
        return [unit for unit in self.units.values() if allied(unit.seat, self.seat)]

    @cached_property
    def enemies(self) -> list[Unit]:
        return [unit for unit in self.units.values() if allied(unit.seat, self.enemy)]

    def _unit(self, fighter: Fighter) -> Unit:
        creature = fighter.creature
        design = self.content.creatures[creature.design]
        return Unit(
            creature.handle,
            fighter.seat,
            design.face(creature.awakened),
            fighter.attack,
            fighter.speed,
            fighter.constitution,
            fighter.keywords,
            creature.defender,
            creature.attacks,
            None if creature.awakened else design.awakening,
            fighter,
        )

    def hatched(self, egg: Egg) -> Unit:
        """One of the bot's incubating cards, as it would enter."""
        design = self.content.creatures[egg.card.face]
        face, awakening = design.face(egg.awakened), None if egg.awakened else design.awakening
        keywords = tuple(e.do for ability in face.passives for e in ability.effects if e.aim == "self")
        growth = len(self.mine.graveyard) if "scavenger" in keywords else 0
        statistics = face.attack + growth, face.speed, face.constitution + growth
        return Unit(egg.card.handle, self.seat, face, *statistics, keywords, False, 0, awakening)

    @cached_property
    def attack(self) -> StackEntry | None:
        """The attack that is waiting to resolve, if its attacker and its target are still there."""
        for entry in self.view.stack:
            if entry.kind == "attack" and all(h in self.units for h in (entry.origin, *entry.targets) if h):
                return entry
        return None

    @property
    def _attacks_are_open(self) -> bool:
        view = self.view
        return view.turn > 1 and view.phase in ("main", "attack") and not view.closing

    @property
    def may_attack(self) -> bool:
        return self.own_turn and self._attacks_are_open

    def attacks_with(self, unit: Unit) -> bool:
        """Whether this is the turn of an ally's owner, who may still attack in it."""
        return unit.seat == self.view.active and self._attacks_are_open

    @cached_property
    def attackers(self) -> list[Unit]:
        return [unit for unit in self.allies if unit.swings_left and self.attacks_with(unit)]

    @cached_property
    def guards(self) -> list[Unit]:
        return [unit for unit in self.enemies if unit.defender]

    def is_blocked(self, unit: Unit) -> bool:
        return bool(self.guards) and "jumper" not in unit.keywords

    def direct_damage(self, unit: Unit) -> int:
        return 0 if self.is_blocked(unit) else unit.attack * unit.swings_left

    @cached_property
    def reach(self) -> int:
        """The damage that the bot's team can still do to the enemy Aesyr in this turn."""
        return sum(self.direct_damage(unit) for unit in self.attackers)

    @cached_property
    def threat(self) -> int:
        """The damage that the bot expects from the enemy before its own next turn."""
        view, blows = self.view, 0
        order = in_turn_order(view.active, view.seats)
        for seat in order[: order.index(self.seat) or None]:
            units = [unit for unit in self.enemies if unit.seat == seat]
            if seat == view.active:
                blows += sum(unit.attack * unit.swings_left for unit in units)
            elif not allied(seat, self.seat):
                due = [egg.time + w.UNSEEN_ATTACK for egg in view.sides[seat].incubator if egg.counter <= 1]
                blows += sum(due) + sum(unit.attack * unit.swings for unit in units)
        if self.attack and not self.team_turn and not self.attack.targets[0]:
            blows += self.units[self.attack.origin].attack
        return max(0, blows - sum(unit.constitution for unit in self.allies if unit.defender))

    @property
    def in_danger(self) -> bool:
        return self.threat >= self.mine.life

    @property
    def thrift(self) -> float:
        """Scales the price of whatever could be kept for later."""
        return w.ENDGAME_PRICE if min(self.mine.life, self.theirs.life) <= w.LAST_LIVES else 1

    def sign(self, seat: int) -> int:
        return 1 if allied(seat, self.seat) else -1

    def lives(self, seat: int, lost: float) -> float:
        """What it costs a player to lose this much life."""
        life = self.view.sides[seat].life
        if lost >= life:
            return w.WIN
        price = w.LIFE + w.LIFE_SCARCITY / (life - lost / 2)
        return lost * (price + w.DANGER if allied(seat, self.seat) and self.in_danger else price)

    def worth(self, unit: Unit) -> float:
        """To its owner."""
        attack = unit.attack * (unit.swings or w.DEFENDER_ATTACK)
        worth = cards.body(unit.face, attack, unit.speed, unit.constitution) + cards.talents(unit.face)
        worth += sum(w.USUAL[keyword] for keyword in unit.keywords if keyword in ("jumper", "crawling"))
        if allied(unit.seat, self.enemy) and self.in_danger:
            worth += w.DANGER * unit.attack * unit.swings
        return worth

    def wound(self, unit: Unit, damage: int) -> float:
        """What this much damage costs its owner. A defeated Call comes back, if there is a slot."""
        if damage < unit.constitution:
            return damage * w.CONSTITUTION
        slot = len(self.view.sides[unit.seat].incubator) < self.content.numbers.incubator_slots
        if unit.awakening is None:
            return self.worth(unit)
        comeback = w.COMEBACK * cards.incubating(unit.awakening)
        return max(w.BODY, self.worth(unit) - comeback) if slot else self.worth(unit)

    def turn_saved(self, egg: Egg) -> float:
        """What one turn of incubation costs its owner."""
        if not egg.card.face:
            return w.TURN_SAVED * w.UNSEEN_WORTH * (egg.time + 1)
        return w.TURN_SAVED * cards.fresh(self.content.creatures[egg.card.face].face(egg.awakened))
