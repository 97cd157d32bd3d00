"""Everything that can be done on a free table. Each answer has been checked by `refusals`."""

import math
from collections.abc import Sequence
from typing import Any

import attrs

from tabletop.api import Card, Game

from . import stock
from .refusals import die_faces
from .state import HEIGHT, WIDTH, Content, Leaf, State, Thing


class Actions:
    """A method for each verb, with the rest of the answer as its arguments."""

    def __init__(self, game: Game[State, Content], seat: int) -> None:
        self._game, self._state, self._seat = game, game.state, seat

    def _tell(self, kind: str, **data: object) -> None:
        self._game.emit(kind, self._seat, **data)

    def _change(self, name: int, **values: Any) -> None:
        self._state.things[name] = self._state.things[name]._replace(**values)

    # Moving

    def move(self, source: tuple[str, Any], target: tuple[Any, ...], face_down: int) -> None:
        state, (origin, which), (place, *where) = self._state, source, target
        if origin == "things" and place == "at":
            first = state.things[which[0]]
            for name in sorted(which, key=lambda name: state.things[name].z):
                thing = state.things[name]
                state.lay(
                    thing._replace(x=thing.x + where[0] - first.x, y=thing.y + where[1] - first.y), name
                )
                if face_down and thing.cards and thing.cards[-1].up:
                    self._turn_over(name)
            self._tell("moved")
            return
        was_down = origin == "top" and not state.things[which].cards[-1].up
        name, cards = self._take(origin, which)
        if origin in ("hand", "found"):
            # A card matches the pile that it joins.
            up = state.things[where[0]].cards[-1].up if place in ("on", "under") else place == "at"
            cards = [card._replace(up=up and not face_down) for card in cards]
        elif face_down:
            cards = [card._replace(up=False) for card in cards]
        if place == "at":
            state.lay(Thing("pile", where[0], where[1], cards=tuple(cards)), name)
        elif place == "hand":
            self._give(where[0], cards, name, where[1])
        else:
            pile = state.things[where[0]].cards
            state.refill(where[0], (*pile, *cards) if place == "on" else (*cards, *pile))
        if origin != "hand" and (was_down or origin == "found"):
            self._game.reveal()
        shown = tuple(card.face * card.up for card in cards)
        self._tell("placed", origin=origin, place=place, to=where[0] if place == "hand" else -1, cards=shown)

    def _take(self, origin: str, which: Any) -> tuple[int, list[Leaf]]:
        """The cards, and the id that a lone card keeps."""
        state, seat = self._state, self._seat
        if origin == "hand":
            card = next(card for card in state.hands[seat] if card.handle == which)
            state.hands[seat] = tuple(other for other in state.hands[seat] if other is not card)
            return which, [stock.leaf(self._game.content, card.face, False)]
        if origin == "things":
            cards = [
                card
                for name in sorted(which, key=lambda name: state.things[name].z)
                for card in state.things[name].cards
            ]
            for name in which:
                state.refill(name, ())
            return which[0] if len(cards) == 1 else 0, cards
        name = which if origin == "top" else state.searching[seat]
        cards = list(state.things[name].cards)
        taken = cards.pop(-1 if origin == "top" else which)
        state.refill(name, tuple(cards))
        return 0, [taken]

    def _give(self, seat: int, cards: Sequence[Leaf], name: int, place: int) -> None:
        state, hand = self._state, self._state.hands[seat]
        new = tuple(Card(name or state.next_serial(), card.face) for card in cards)
        place = len(hand) if place < 0 else place
        state.hands[seat] = (*hand[:place], *new, *hand[place:])

    def _deal(self, name: int, seats: Sequence[int]) -> None:
        state, cards = self._state, list(self._state.things[name].cards)
        hands = [list(hand) for hand in state.hands]
        for seat in seats[: len(cards)]:
            hands[seat].append(Card(state.next_serial(), cards.pop().face))
        state.hands = [tuple(hand) for hand in hands]
        state.refill(name, tuple(cards))
        self._game.reveal()

    def draw(self, name: int, count: int) -> None:
        count = min(count, len(self._state.things[name].cards))
        self._deal(name, [self._seat] * count)
        self._tell("drew", count=count)

    def deal(self, name: int, count: int) -> None:
        size, seats = len(self._state.things[name].cards), [*range(len(self._state.hands))]
        self._deal(name, seats * min(count, size))
        self._tell("dealt", count=min(count * len(seats), size))

    # Cards

    def _turn_over(self, name: int) -> None:
        cards = self._state.things[name].cards
        self._change(name, cards=tuple(card._replace(up=not card.up) for card in reversed(cards)))

    def flip(self, names: tuple[int, ...]) -> None:
        piles = [name for name in names if self._state.things[name].cards]
        for name in piles:
            self._turn_over(name)
        self._game.reveal()
        tops = (self._state.things[name].cards[-1] for name in piles)
        self._tell("flipped", cards=tuple(card.face * card.up for card in tops))

    def turn(self, names: tuple[int, ...], degrees: int) -> None:
        for name in names:
            self._change(name, angle=(self._state.things[name].angle + degrees) % 360)
        self._tell("moved")

    def shuffle(self, names: tuple[int, ...]) -> None:
        """Piles are shuffled, and dice are rolled."""
        results = []
        for name in names:
            thing = self._state.things[name]
            if thing.faces:
                value = self._game.roll(f"die {name}", range(len(thing.faces)))
                self._change(name, value=value, rolls=thing.rolls + 1)
                results.append(thing.faces[value])
            elif len(thing.cards) > 1:
                cards = list(thing.cards)
                self._game.shuffle(f"pile {name}", cards)
                self._change(name, cards=tuple(cards))
                self._state.searching = [0 if each == name else each for each in self._state.searching]
                self._tell("shuffled", count=len(cards), pile=name)
        if results:
            self._tell("rolled", results=tuple(results))

    def group(self, names: tuple[int, ...]) -> None:
        things = self._state.things
        piles = sorted(
            (name for name in names if things[name].cards),
            key=lambda name: (-len(things[name].cards), things[name].z),
        )
        if len(piles) > 1:
            up = things[piles[0]].cards[-1].up
            cards = tuple(card._replace(up=up) for name in piles for card in things[name].cards)
            for name in piles:
                self._state.refill(name, cards if name == piles[0] else ())
            self._tell("grouped", count=len(cards))

    def spread(self, name: int) -> None:
        """In rows, closer together the more there are."""
        pile = self._state.things[name]
        count = len(pile.cards)
        rows = 1 if count <= 26 else max(2, round(math.sqrt(count / 6)))
        across = math.ceil(count / rows)
        step = min(98, (WIDTH - 120) / max(1, across - 1))
        left = max(60, min(pile.x, WIDTH - 60 - step * (across - 1)))
        self._state.refill(name, ())
        for place, card in enumerate(pile.cards):
            row, column = divmod(place, across)
            y = pile.y if rows == 1 else 115 + row * min(134, (HEIGHT - 185) / (rows - 1))
            self._state.lay(Thing("pile", round(left + step * column), round(y), cards=(card,)))
        self._tell("spread", count=count)

    def search(self, name: int) -> None:
        """0 stops."""
        self._state.searching[self._seat] = name
        self._game.reveal()
        self._tell("searched" if name else "moved")

    def gather(self) -> None:
        """Every card that is not locked goes back to its deck, which is shuffled."""
        state, content = self._state, self._game.content
        cards = [
            *state.box,
            *(stock.leaf(content, card.face, False) for hand in state.hands for card in hand),
        ]
        state.box, state.hands = (), [()] * len(state.hands)
        largest: dict[str, int] = {}
        for name, thing in sorted(state.things.items(), key=lambda each: -len(each[1].cards)):
            if thing.cards and not thing.locked:
                stays = (
                    len(thing.cards) > 1
                    and not thing.cards[-1].up
                    and largest.setdefault(thing.cards[-1].deck, name) == name
                )
                own = tuple(
                    card._replace(up=False) if card.up else card
                    for card in thing.cards
                    if stays and card.deck == thing.cards[-1].deck
                )
                cards += [card for card in thing.cards if not stays or card.deck != thing.cards[-1].deck]
                state.refill(name, own)
        self.shuffle(tuple(sorted({*largest.values(), *stock.return_to_decks(state, cards)})))
        self._tell("gathered")

    # Everything else

    def lock(self, names: tuple[int, ...]) -> None:
        locked = not self._state.things[names[0]].locked
        for name in names:
            self._change(name, locked=locked)
        self._tell("locked", locked=locked, count=len(names))

    def count(self, name: int, change: int) -> None:
        thing = self._state.things[name]
        self._change(name, value=thing.value + change)
        self._tell("counted", label=thing.text, before=thing.value, after=thing.value + change)

    def set(self, name: int, text: str) -> None:
        self.count(name, int(text) - self._state.things[name].value)

    def write(self, name: int, text: str) -> None:
        self._change(name, text=text)
        self._tell("wrote", text=text)

    def add(self, kind: Any, x: int, y: int, value: int, text: str) -> None:
        faces = die_faces(text) if kind == "die" else ()
        while x < WIDTH - 40 and any((thing.x, thing.y) == (x, y) for thing in self._state.things.values()):
            x += 50
        self._state.lay(
            Thing(
                kind, x, y, text="" if faces else text, faces=faces, value=len(faces) - 1 if faces else value
            )
        )
        self._tell("added", what=kind)

    def copy(self, name: int) -> None:
        thing = self._state.things[name]
        self._state.lay(thing._replace(x=thing.x - 24, y=thing.y + 12, locked=False, rolls=0))
        self._tell("added", what=thing.kind)

    def remove(self, names: tuple[int, ...]) -> None:
        things = self._state.things
        self._state.box += tuple(card._replace(up=False) for name in names for card in things[name].cards)
        for name in names:
            self._state.refill(name, ())
        self._tell("removed", count=len(names))

    def grid(self, grid: Any, size: int) -> None:
        self._state.board = attrs.evolve(self._state.board, grid=grid, size=size, snap=grid != "none")
        self._tell("board")

    def image(self, name: str) -> None:
        self._state.board = attrs.evolve(self._state.board, image=name)
        self._tell("board")

    def snap(self) -> None:
        self._state.board = attrs.evolve(self._state.board, snap=not self._state.board.snap)
        self._tell("board")
