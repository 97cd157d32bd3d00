"""What the bot can see, and what HP, warriors, rage and cards are worth there."""

from collections.abc import Iterable, Mapping

from ..content import CREW, NATIVES, Content, Design
from ..state import HIT
from ..view import SideView, View
from . import odds
from . import weights as w


class Position:
    """A view, read once. `supposing` gives an altered copy, to weigh a move before making it."""

    def __init__(self, content: Content, view: View, seat: int) -> None:
        self.content = content
        self.view = view
        self.seat = seat
        self.hp = view.hp
        self.exposed = view.exposed
        self.warriors: Mapping[str, int] = view.warriors
        self.reserves = view.reserves
        self.rage = view.rage
        self.encounter = view.encounter
        self.skulls_left = view.skulls_left
        self.encounters_later = len(view.dead) - 1 - view.stage
        self.items = [content.cards[card.face] for card in view.items]
        self.gear = {member: content.cards[card.face] for member, card in view.gear.items()}
        # The kills that would end the encounter.
        self.kills_needed = min(self.skulls_left, sum(self.warriors.values()) or self.skulls_left)
        # A push towards bloodshed while nothing happens, or while healing undoes all that does.
        overdue = view.turn.number - w.LONG_ENCOUNTER * (view.stage + 1)
        self.restlessness = w.IMPATIENCE * max(0, view.quiet_turns - w.PATIENCE, overdue / 2)
        self._sides: dict[int, SideView] = {}
        self._importance: dict[str, float] = {}

    def supposing(self, **changes: object) -> "Position":
        other = object.__new__(Position)
        other.__dict__ = self.__dict__ | changes
        return other

    # Cards

    def side(self, seat: int) -> SideView:
        if seat not in self._sides:
            self._sides[seat] = self.view.side(seat)
        return self._sides[seat]

    def designs(self, faces: Iterable[str]) -> list[Design]:
        """The designs of those cards that the bot may see."""
        return [self.content.cards[face] for face in faces if face]

    def hand(self, seat: int) -> list[Design]:
        return self.designs(card.face for card in self.side(seat).hand)

    def discards(self, seat: int) -> list[Design]:
        return self.designs(dict.fromkeys(card.face for card in self.side(seat).discard))

    def owned(self, seat: int) -> list[Design]:
        side = self.side(seat)
        return self.designs([*side.deck, *(card.face for card in side.hand + side.discard)])

    def hand_size(self, seat: int) -> int:
        return len(self.side(seat).hand)

    def cards_worth(self, seat: int, count: int, held: int) -> float:
        """Drawing so many unknown cards to a hand of `held`."""
        limit = self.content.numbers.hand_limit
        return sum(
            max(w.SPARE_CARD, w.CARD[seat] * (1 - w.CARD_FADE[seat] * size) * (size < limit))
            for size in range(held, held + count)
        )

    def in_play(self, effect: str) -> int:
        return sum(item.effect == effect for item in self.items) if self.items else 0

    # Rage

    def price(self, seat: int, cost: int) -> float:
        """What paying costs a seat: rage that it then lacks and its opponent has."""
        half = (self.rage[CREW] + self.rage[NATIVES]) / 2
        scarcity = (half - self.rage[seat] + cost / 2) / half
        threat = w.RAGE_THREAT[self.seat] * (self.hand_size(1 - seat) - 2)
        return cost * w.RAGE[self.seat] * (1 + w.RAGE_SCARCITY[self.seat] * scarcity + threat)

    def seizing(self, seat: int, amount: int) -> float:
        return -self.price(seat, -min(amount, self.rage[1 - seat]))

    def rage_after(self, seat: int, paid: int) -> tuple[int, int]:
        to_crew = paid if seat == NATIVES else -paid
        return self.rage[CREW] + to_crew, self.rage[NATIVES] - to_crew

    # The crew

    def living(self) -> list[str]:
        return [member for member, hp in self.hp.items() if hp]

    def in_cover(self) -> list[str]:
        return [member for member, hp in self.hp.items() if hp and member not in self.exposed]

    def ability_worth(self, member: str) -> float:
        """A usual use of a member's ability."""
        design = self.content.crew[member]
        return w.ABILITY.get(design.ability, 0) * design.amount

    def importance(self, member: str) -> float:
        """What the crew loses with a member, besides HP: dice and an ability for the rest of the game."""
        if member not in self._importance:
            design, seat = self.content.crew[member], self.seat
            ahead = self.encounters_later + self.skulls_left / self.encounter.skulls
            ability = w.ABILITY_WEIGHT[seat] * self.ability_worth(member)
            talents = w.EXTRA_DIE[seat] * (design.dice - 1) + ability
            item = self.gear[member].cost * w.RAGE[seat] if member in self.gear else 0
            self._importance[member] = w.BODY[seat] + item + talents * (ahead + 1) / (len(self.view.dead) + 1)
        return self._importance[member]

    def hp_worth(self, member: str, change: int = 0) -> float:
        """One HP, which counts for more the more its owner matters and the fewer they have."""
        return 1 + self.importance(member) / (max(1, self.hp[member] + change) + 1)

    def harm(self, member: str, damage: int) -> float:
        hp = self.hp[member]
        if damage < hp:
            return damage * self.hp_worth(member)
        if hp == sum(self.hp.values()):
            return w.CERTAIN_WIN
        return hp + self.importance(member)

    def healing(self, member: str, amount: int) -> float:
        gained = min(amount, self.content.crew[member].hp - self.hp[member])
        return w.HEALING[self.seat] * gained * self.hp_worth(member, gained)

    def best_hp_worth(self, members: Iterable[str]) -> float:
        return max(map(self.hp_worth, members), default=1.0)

    def exposure(self, member: str, skulls: float) -> float:
        """What it costs the crew to have a member in the open while so many skulls are filled."""
        decoy = self.best_hp_worth(other for other in self.exposed if other != member)
        threat = 1 + w.HITS_PER_CARD * (self.hand_size(NATIVES) - 2) * (self.seat == CREW)
        hits = min(self.hp[member], w.HITS_PER_SKULL * skulls * threat)
        return hits * (max(0, self.hp_worth(member) - decoy) + w.EXPOSURE)

    # The warriors

    def exposed_tribes(self) -> list[str]:
        return [tribe for tribe, count in self.warriors.items() if count]

    def attacks_left(self) -> float:
        """How often each side will attack before the encounter ends."""
        return w.ATTACKS_PER_SKULL * self.kills_needed

    def firepower(self, tribe: str, count: int) -> float:
        """The hits that a tribe averages with so many warriors exposed."""
        design = self.content.tribes[tribe]
        return odds.share(design.die, HIT) * min(count, design.dice)

    def presence(self, tribe: str, change: int = 0) -> float:
        """One exposed warrior, for this encounter. He matters little while others can take up his die."""
        count = max(1, self.warriors[tribe] + change)
        needed = min(1, self.content.tribes[tribe].dice / count)
        worth = w.FIREPOWER_NOW[self.seat] * self.attacks_left() * self.firepower(tribe, 1) * needed**2
        # With no more warriors than skulls, each one who leaves brings the end nearer.
        spare = sum(self.warriors.values()) + change - self.skulls_left
        return worth / 2 + w.SKULL[self.seat] / (1 + max(0, spare)) ** 2

    def life(self, tribe: str, change: int = 0) -> float:
        """One warrior, for later encounters. He matters more the better his die and the scarcer his tribe."""
        alive = max(1, self.warriors[tribe] + self.reserves[tribe] + change)
        wanted = w.WARRIORS_PER_DIE * self.content.tribes[tribe].dice * self.encounters_later
        return w.FIREPOWER_LATER[self.seat] * self.firepower(tribe, 1) * min(1, wanted / alive)

    def returning(self, tribe: str) -> float:
        """A tribe that has died out, for the cards with which every living tribe attacks."""
        if self.warriors[tribe] or self.reserves[tribe]:
            return 0
        dice = sum(card.dice for card in self.owned(NATIVES) if card.effect == "make_them_die_slowly")
        ahead = self.encounters_later + self.kills_needed / w.USUAL_KILLS
        return w.RETURNED_DIE * dice * self.firepower(tribe, 1) * ahead

    def staying(self, tribe: str, change: int = 0) -> float:
        """What one warrior brings by being exposed, where he can be killed, rather than in reserve."""
        return self.presence(tribe, change) - w.WARRIOR_AT_RISK[self.seat] * self.life(tribe)

    def warrior_worth(self, tribe: str, change: int = 0) -> float:
        return self.presence(tribe, change) + self.life(tribe, change)

    def ending(self, chance: float) -> float:
        """A chance for the crew to end the encounter."""
        return self.winning(chance) if not self.encounters_later else chance * w.ENCOUNTER_END

    def winning(self, chance: float) -> float:
        return w.CERTAIN_WIN if chance > 1 - 1e-9 else chance * w.LIKELY_WIN

    def killing(self, count: int) -> float:
        """So many certain kills."""
        if not self.kills_needed:
            return 0
        return w.SKULL[self.seat] * min(count, self.kills_needed) + self.ending(count >= self.kills_needed)

    def routing(self, tribe: str, count: int) -> float:
        """So many of a tribe fleeing."""
        count = min(count, self.warriors[tribe])
        emptied = count == sum(self.warriors.values())
        return sum(self.staying(tribe, -gone) for gone in range(count)) + self.ending(emptied)
