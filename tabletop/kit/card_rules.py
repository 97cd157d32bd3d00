"""Rules for cards in zones. A game writes its turn, and gets secrecy, saves, bots and the lab."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from random import Random
from typing import ClassVar

from tabletop.engine.decisions import PASS, Decision, Key, Outcome
from tabletop.engine.game import Game
from tabletop.engine.levers import Dice, Gauge, Levers, Place
from tabletop.engine.measures import Measure
from tabletop.engine.rules import CardDesign, CardNews, Rules
from tabletop.engine.secrecy import Card, Event
from tabletop.kit.cards import PlainCard
from tabletop.kit.dealer import C, Dealer, Told
from tabletop.kit.measures import of_position
from tabletop.kit.questions import PICK, id_for, name_of
from tabletop.kit.rehearsal import Rehearsal
from tabletop.kit.sorting import Sorting
from tabletop.kit.witness import Witness
from tabletop.kit.zones import Position, Sight, Zone, as_seen, home_of, places


class CardRules(Rules[C, Position, Sight]):
    state_type = Position
    # A card starts in the one named as its deck, or else in the first. With `each`, every seat gets a copy.
    zones: ClassVar[tuple[Zone, ...]]
    # Each seat has these, and they start at 0.
    counters: ClassVar[tuple[str, ...]] = ()
    # The sizes of the dice that are rolled, so that a playtester can force them.
    dice: ClassVar[tuple[int, ...]] = ()

    def __init_subclass__(cls) -> None:
        for name in ("zones", "counters", "dice"):
            if not isinstance(getattr(cls, name, ()), tuple | list):
                raise TypeError(f"write '{name}' as a tuple, with a comma even after a single one")

    @abstractmethod
    def set_up(self, dealer: Dealer[C]) -> None: ...

    @abstractmethod
    def take_turn(self, dealer: Dealer[C]) -> None: ...

    def design(self, card: Card) -> PlainCard:
        return self.content.cards[card.face]

    def worth(self, design: PlainCard, view: Sight, words: str) -> float:
        """The `normal` bot plays the card that is worth most, or passes if it may and none is above 0.

        `words` is the question's id, if it has one.
        """
        return 1

    def worth_of_choice(self, label: str, view: Sight, words: str) -> float:
        """The same for the buttons of `Dealer.choose`. `label` is the button's id, if it has one."""
        return 1

    def leader(self, position: Position, counter: str) -> Outcome:
        """A win for whoever has the most of a counter. It is a draw only if everybody has."""
        row = position.counters[counter]
        leaders = tuple(seat for seat, count in enumerate(row) if count == max(row))
        return (
            Outcome((), "all level")
            if len(leaders) == len(row) > 1
            else Outcome(leaders, f"ahead on {counter}")
        )

    def seat_scores(self, state: Position) -> Sequence[int]:
        """The counter called `points` or `score`, if there is one."""
        return next((row for name, row in state.counters.items() if name.lower() in ("points", "score")), ())

    def step(self, game: Game[Position, C]) -> None:
        dealer = Dealer(game, self.zones, self.seat_count, self.dice, self._sorting_after)
        # The rules may have gained a counter since the game began.
        for name in self.counters:
            game.state.counters.setdefault(name, [0] * self.seat_count)
        if game.state.dealt:
            game.state.turn += 1
            game.emit("turn")
            self.take_turn(dealer)
        else:
            self.set_up(dealer)
            game.state.dealt = True
        dealer._catch_up()

    def migrate_answer(self, decision: Decision, stored: Key) -> Key:
        return id_for(decision, stored)

    def _witness(self, state: Position) -> Witness:
        return Witness(state, self.zones, self.seat_count, self.content, self._sorting_after(()))

    @cached_property
    def _rehearsals(self) -> Rehearsal:
        return Rehearsal(self.set_up, self.new_state(), self.content, self.zones, self.seat_count, self.dice)

    def _sorting_after(self, told: Told) -> Sorting:
        return self._rehearsals.sorting(told)

    def _places(self) -> list[tuple[Zone, int | None]]:
        return places(self.zones, self.seat_count)

    def new_state(self) -> Position:
        counters = {name: [0] * self.seat_count for name in self.counters}
        position = Position({zone.key(seat): [] for zone, seat in self._places()}, counters)
        self.restock(position)
        return position

    def restock(self, state: Position) -> None:
        witness, surplus = state.knowledge and self._witness(state), Counter(self.census(state))
        homes = {
            face: places((home_of(design, self.zones),), self.seat_count)
            for face, design in self.content.cards.items()
        }
        surplus.subtract(face for face in self.content.copies() for _ in homes[face])
        for zone, seat in self._places():
            pile = state.cards(zone, seat)
            for card in pile[:]:
                if surplus[card.face] > 0:
                    surplus[card.face] -= 1
                    pile.remove(card)
        for place, face in enumerate((-surplus).elements()):
            zone, seat = homes[face][place % len(homes[face])]
            state.handles += zone.seen_by != "nobody"
            card = Card(0 if zone.seen_by == "nobody" else state.handles, face, zone.seen_by == "everybody")
            state.cards(zone, seat).insert(0, card)
        if witness:
            witness.catch_up()

    def complete(self, state: Position) -> None:
        """Cards that were written in come out of the hidden piles, and those that are left out go home."""
        piles = [(zone, state.cards(zone, seat)) for zone, seat in self._places()]
        if strange := sorted(state.piles.keys() - {zone.key(seat) for zone, seat in self._places()}):
            raise ValueError(f"There is no pile '{strange[0]}'.")
        state.knowledge = None
        state.handles = max([state.handles, *(card.handle for _, pile in piles for card in pile)])
        surplus = Counter(self.census(state)) - Counter(self.census(self.new_state()))
        for zone, pile in piles:
            for card in pile[:] if zone.seen_by == "nobody" else ():
                if surplus[card.face]:
                    surplus[card.face] -= 1
                    pile.remove(card)
            for place, card in enumerate(pile if zone.seen_by != "nobody" else ()):
                if not card.handle:
                    state.handles += 1
                    pile[place] = Card(state.handles, card.face, card.public or zone.seen_by == "everybody")
        if not +surplus:
            self.restock(state)

    def view(self, state: Position, viewer: int) -> Sight:
        return Sight(state, viewer, self.zones, self.seat_count)

    def conceal(self, state: Position, seat: int) -> None:
        for zone, owner in self._places():
            state.cards(zone, owner)[:] = as_seen(state, zone, owner, seat)
        state.knowledge = None

    def imagine(self, state: Position, seat: int, rng: Random) -> None:
        self._witness(state).redeal(seat, rng)

    def census(self, state: Position) -> Mapping[str, int]:
        return Counter(card.face for pile in state.piles.values() for card in pile)

    def clock(self, state: Position) -> int:
        return state.turn

    def card_designs(self) -> Iterable[CardDesign]:
        return self.content.designs()

    def card_news(self, event: Event, state: Position) -> Iterator[CardNews]:
        if event.kind == "moved" and event.data["owner"] >= 0:
            data, seat, faces = event.data, event.data["owner"], event.secret or event.data["faces"]
            owned = {zone.name for zone in self.zones if zone.each}
            if all(faces) and data["source"] not in owned and (data["target"] in owned or data["played"]):
                yield CardNews(seat, "drawn" if data["drawn"] else "gained", faces)
            elif all(faces) and data["drawn"]:
                yield CardNews(seat, "drawn", faces)
            if data["played"]:
                yield CardNews(seat, "played", faces)

    def could_come(self, state: Position, seat: int, verb: str) -> Iterable[str]:
        return {*self.content.copies()}

    def heuristic(self, view: Sight, decision: Decision, rng: Random) -> Key:
        words, cards = name_of(decision), self.content.cards
        worths: dict[Key, float] = {
            key: self.worth(cards[str(key[1])], view, words)
            if isinstance(key, tuple)
            else self.worth_of_choice(str(key), view, words)
            for key in decision.options
            if key != PASS or decision.question is not PICK
        }
        best = max(worths.values(), default=0)
        if best <= 0 and decision.question is PICK and PASS in decision.options:
            return PASS
        return rng.choice([key for key, worth in worths.items() if worth == best])

    def measures(self, state: Position, decision: Decision) -> dict[Measure, float]:
        return of_position(state, decision.seat, self.zones, self.content, self.seat_count)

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
        witness = state.knowledge and self._witness(state)
        source = next(pile for pile in state.piles.values() if face in (card.face for card in pile))
        source.remove(next(card for card in source if card.face == face))
        state.handles += 1
        state.cards(zone, seat).append(
            Card(0 if zone.seen_by == "nobody" else state.handles, face, zone.seen_by == "everybody")
        )
        if witness:
            witness.catch_up()
