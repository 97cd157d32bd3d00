"""Rules for cards in zones. A game writes its turn, and gets secrecy, saves, bots and the lab."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from random import Random
from typing import ClassVar

from tabletop.engine.decisions import PASS, Decision, Key, Outcome
from tabletop.engine.game import Game
from tabletop.engine.levers import Dice, Gauge, Levers, Place
from tabletop.engine.rules import CardDesign, CardNews, Rules
from tabletop.engine.secrecy import Card, Event
from tabletop.kit.cards import PlainCard
from tabletop.kit.dealer import PICK, C, Dealer
from tabletop.kit.zones import Position, Sight, Zone, places, visible


class CardRules(Rules[C, Position, Sight]):
    state_type = Position
    # Every card starts in the first. If each seat has one, each gets every card.
    zones: ClassVar[tuple[Zone, ...]]
    # Each seat has these, and they start at 0.
    counters: ClassVar[tuple[str, ...]] = ()
    # The sizes of the dice that are rolled, so that a playtester can force them.
    dice: ClassVar[tuple[int, ...]] = ()

    @abstractmethod
    def set_up(self, dealer: Dealer[C]) -> None: ...

    @abstractmethod
    def take_turn(self, dealer: Dealer[C]) -> None: ...

    def worth(self, card: PlainCard, view: Sight, words: str) -> float:
        """The `normal` bot plays the card that is worth most, or passes if it may and none is above 0."""
        return 1

    def leader(self, position: Position, counter: str) -> Outcome:
        """A win for the seat with the most of a counter, or a draw."""
        row = position.counters[counter]
        return (
            Outcome((row.index(max(row)),), f"most {counter}")
            if row.count(max(row)) == 1
            else Outcome((), "tie")
        )

    def step(self, game: Game[Position, C]) -> None:
        dealer = Dealer(game, self.zones, self.seat_count)
        # The rules may have gained a counter since the game began.
        for name in self.counters:
            game.state.counters.setdefault(name, [0] * self.seat_count)
        if game.state.turn:
            game.emit("turn")
            self.take_turn(dealer)
        else:
            self.set_up(dealer)
        game.state.turn += 1

    def _places(self) -> list[tuple[Zone, int | None]]:
        return places(self.zones, self.seat_count)

    def new_state(self) -> Position:
        counters = {name: [0] * self.seat_count for name in self.counters}
        position = Position({zone.key(seat): [] for zone, seat in self._places()}, counters)
        self.restock(position)
        return position

    def restock(self, state: Position) -> None:
        firsts = places(self.zones[:1], self.seat_count)
        surplus = Counter(self.census(state))
        surplus.subtract(self.content.copies() * len(firsts))
        for zone, seat in self._places():
            pile = state.cards(zone, seat)
            for card in pile[:]:
                if surplus[card.face] > 0:
                    surplus[card.face] -= 1
                    pile.remove(card)
        for place, face in enumerate((-surplus).elements()):
            zone, seat = firsts[place % len(firsts)]
            state.handles += zone.seen_by != "nobody"
            card = Card(0 if zone.seen_by == "nobody" else state.handles, face, zone.seen_by == "everybody")
            state.cards(zone, seat).insert(0, card)

    def view(self, state: Position, viewer: int) -> Sight:
        return Sight(state, viewer, self.zones, self.seat_count)

    def _hidden(self, state: Position, viewer: int) -> Iterator[tuple[list[Card], int]]:
        for zone, seat in self._places():
            pile = state.cards(zone, seat)
            yield from (
                (pile, place) for place, card in enumerate(pile) if not visible(card, zone, seat, viewer)
            )

    def conceal(self, state: Position, seat: int) -> None:
        for pile, place in self._hidden(state, seat):
            pile[place] = Card(pile[place].handle, "")

    def imagine(self, state: Position, seat: int, rng: Random) -> None:
        slots = list(self._hidden(state, seat))
        unseen = sorted(pile[place].face for pile, place in slots)
        rng.shuffle(unseen)
        for (pile, place), face in zip(slots, unseen, strict=True):
            pile[place] = Card(pile[place].handle, face)

    def census(self, state: Position) -> Mapping[str, int]:
        return Counter(card.face for pile in state.piles.values() for card in pile)

    def clock(self, state: Position) -> int:
        return state.turn

    def card_designs(self) -> Iterable[CardDesign]:
        return self.content.designs()

    def card_news(self, event: Event, state: Position) -> Iterator[CardNews]:
        if event.kind == "moved" and event.seat >= 0:
            hand = next(zone.name for zone in self.zones if zone.seen_by == "owner")
            if event.data["target"] == hand:
                yield CardNews(event.seat, "drawn" if event.data["drawn"] else "gained", event.secret)
            elif event.data["source"] == hand:
                yield CardNews(event.seat, "played", event.secret)

    def could_come(self, state: Position, seat: int, verb: str) -> Iterable[str]:
        return {*self.content.copies()}

    def heuristic(self, view: Sight, decision: Decision, rng: Random) -> Key:
        if decision.question is not PICK:
            return rng.choice(decision.options)
        words, cards = str(decision.about[0]), self.content.cards
        worths = {
            key: self.worth(cards[str(key[1])], view, words)
            for key in decision.options
            if isinstance(key, tuple)
        }
        best = max(worths.values(), default=0)
        if best <= 0 and PASS in decision.options:
            return PASS
        return rng.choice([key for key, worth in worths.items() if worth == best])

    def levers(self, state: Position) -> Levers:
        spots, gauges, faces = {}, dict[str, Gauge](), sorted(self.census(state))
        for zone, seat in self._places():
            whose = "" if seat is None else f"Seat {seat + 1}: "
            spots[zone.key(seat)] = Place(whose + zone.name, faces, partial(self._put, state, zone, seat))
        for name, row in state.counters.items():
            gauges |= {
                f"{name} {seat}": Gauge.item(f"Seat {seat + 1}: {name}", row, seat, -999, 9999)
                for seat in range(len(row))
            }
        return Levers(
            spots, gauges, {f"d{sides}": Dice(f"The d{sides}", range(1, sides + 1)) for sides in self.dice}
        )

    def _put(self, state: Position, zone: Zone, seat: int | None, face: str) -> None:
        source = next(pile for pile in state.piles.values() if face in (card.face for card in pile))
        source.remove(next(card for card in source if card.face == face))
        state.handles += 1
        state.cards(zone, seat).append(
            Card(0 if zone.seen_by == "nobody" else state.handles, face, zone.seen_by == "everybody")
        )
