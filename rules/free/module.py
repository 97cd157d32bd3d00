"""A rule module that allows everything."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import Final

from tabletop.api import Card, CardDesign, Decision, Game, Key, Option, Question, Rules

from . import stock
from .actions import Actions
from .refusals import why_not
from .state import HEIGHT, WIDTH, Content, Leaf, State
from .view import View

ANYTHING: Final = Question("anything", private=True)


class FreeRules(Rules[Content, State, View]):
    content_type = Content
    state_type = State
    ends = False

    @classmethod
    def offered_options(cls, content: Content) -> Sequence[Option]:
        return [
            Option("players", "Players", {count: count for count in "213456"}, "Each has a private hand.")
        ]

    @classmethod
    def seats_used(cls, options: Mapping[str, str]) -> int:
        return int(options["players"])

    def new_state(self) -> State:
        return stock.laid_out(self.content, self.seat_count)

    def step(self, game: Game[State, Content]) -> None:
        state = game.state
        if not state.started:
            state.started = True
            Actions(game, -1).shuffle(
                tuple(name for name, thing in state.things.items() if thing.cards and not thing.cards[-1].up)
            )
            game.emit("began")
            return
        seat, key = game.request(range(self.seat_count), ANYTHING, partial(why_not, state))
        assert isinstance(key, tuple)
        getattr(Actions(game, seat), str(key[0]))(*key[1:])

    def outcome(self, state: State) -> None:
        return None

    def view(self, state: State, viewer: int) -> View:
        return View(state, viewer, self.content)

    def _redeal(self, state: State, seat: int, faces: Iterator[str]) -> list[str]:
        """Put these in the places that the seat cannot see, and return what was there."""
        taken: list[str] = []

        def swap(face: str) -> str:
            taken.append(face)
            return next(faces, "")

        def swapped(cards: tuple[Leaf, ...]) -> tuple[Leaf, ...]:
            return tuple(card if card.up else card._replace(face=swap(card.face)) for card in cards)

        for name, thing in state.things.items():
            if seat < 0 or name != state.searching[seat]:
                state.things[name] = thing._replace(cards=swapped(thing.cards))
        state.box = swapped(state.box)
        for owner, hand in enumerate(state.hands):
            if owner != seat:
                state.hands[owner] = tuple(Card(card.handle, swap(card.face)) for card in hand)
        return taken

    def conceal(self, state: State, seat: int) -> None:
        self._redeal(state, seat, iter(()))

    def imagine(self, state: State, seat: int, rng: Random) -> None:
        unseen = sorted(self._redeal(state, seat, iter(())))
        rng.shuffle(unseen)
        # A back shows its deck. Hands show no backs, and take what is left.
        decks: dict[str, list[str]] = {}
        for face in unseen:
            decks.setdefault(stock.leaf(self.content, face, False).deck, []).append(face)
        piles = (*(thing.cards for thing in state.things.values()), state.box)
        fitting = [
            decks[card.deck].pop()
            for pile in piles
            for card in pile
            if not card.face and decks.get(card.deck)
        ]
        rest = [face for deck in decks.values() for face in deck]
        rng.shuffle(rest)
        self._redeal(state, seat, iter(fitting + rest))

    def census(self, state: State) -> Mapping[str, int]:
        return stock.census(state)

    def restock(self, state: State) -> None:
        stock.restock(state, self.content)

    def as_start(self, state: State) -> Mapping[str, object]:
        return {"board": state.board, "start": tuple(stock.as_start(state))}

    def card_designs(self) -> Iterable[CardDesign]:
        return self.content.designs()

    def sample(self, view: View, decision: Decision, rng: Random) -> Key:
        spot, things = (rng.randrange(WIDTH), rng.randrange(HEIGHT)), view.things
        keys: list[Key] = [
            ("add", rng.choice(("die", "counter", "token", "note")), *spot, 0, "6"),
            ("gather",),
            ("search", 0),
        ]
        target: Key = rng.choice((("at", *spot), ("hand", rng.randrange(self.seat_count), 0)))
        if things:
            name, thing, size = rng.choice(things)
            keys += [("shuffle", (name,)), ("lock", (name,)), ("write", name, "Mine")]
            if size:
                keys += [
                    ("draw", name, 2),
                    ("deal", name, 1),
                    ("search", name),
                    ("move", ("top", name), target, 0),
                ] * 2
            if not thing.locked:
                keys += [
                    ("move", ("things", (name,)), ("at", *spot), 0),
                    ("flip", (name,)),
                    ("turn", (name,), 90),
                    ("remove", (name,)),
                ]
        if hand := view.hand(decision.seat):
            piles: list[Key] = [("on", each.id) for each in things if each.size]
            keys += [
                ("move", ("hand", rng.choice(hand).handle), rng.choice([target, *piles]), rng.randrange(2))
            ] * 4
        if view.found(decision.seat):
            keys += [("move", ("found", 0), target, 0)] * 3
        return rng.choice(keys)
