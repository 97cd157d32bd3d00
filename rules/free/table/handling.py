"""What dragging, and each menu entry, means."""

from collections.abc import Iterator, Mapping, Sequence

import attrs

from tabletop.api import Carry, Command, Key, Landing

from ..refusals import LOCKED
from ..state import HEIGHT, Board
from ..view import Seen
from . import grids, pictures


def split(piece: str) -> tuple[str, int]:
    """A piece's id, such as `thing:12`, as its sort and number."""
    sort, _, rest = piece.partition(":")
    number = rest.partition(":")[0]
    return sort, int(number) if number.isdecimal() else -1


@attrs.frozen
class Handling:
    seat: int
    seat_names: tuple[str, ...]
    board: Board
    things: Mapping[int, Seen]
    # By handle, the middle of each card in the seat's hand.
    hand: Mapping[int, float]

    def _on_table(self, pieces: Sequence[str]) -> tuple[int, ...]:
        parts = map(split, pieces)
        return tuple(
            dict.fromkeys(name for sort, name in parts if sort in ("thing", "grip") and name in self.things)
        )

    def carry(self, piece: str, selected: Sequence[str], *, whole: bool) -> Carry | str:
        sort, name = split(piece)
        if sort == "found" or (sort == "thing" and name in self.hand):
            return Carry((piece,))
        if not self._on_table([piece]):
            return ""
        chosen = self._on_table(selected)
        if (
            sort == "thing"
            and self.things[name].size > 1
            and not whole
            and (name not in chosen or len(chosen) == 1)
        ):
            return Carry((piece,), top=True)
        if self.things[name].thing.locked:
            return LOCKED.text
        others = [each for each in chosen if name in chosen and not self.things[each].thing.locked]
        return Carry(tuple(self._piece(each) for each in dict.fromkeys((name, *others))))

    def _piece(self, name: int) -> str:
        return piece_id(self.things[name])

    def _source(self, carry: Carry) -> tuple[Key, ...]:
        sort, name = split(carry.pieces[0])
        if sort == "found" or name in self.hand:
            return ("found" if sort == "found" else "hand"), name
        return ("top", name) if carry.top else ("things", self._on_table(carry.pieces))

    def landing(
        self, carry: Carry, at: tuple[float, float], under: Sequence[str], *, face_down: bool
    ) -> Landing | None:
        source, held = self._source(carry), self._on_table(carry.pieces)
        only_cards = all(self.things[name].size for name in held)
        for piece in under if only_cards else ():
            sort, name = split(piece)
            target: tuple[Key, ...] = ()
            if sort == "seat":
                target = "hand", name, -1
            elif sort == "shelf":
                target = (
                    "hand",
                    self.seat,
                    sum(x < at[0] for handle, x in self.hand.items() if ("hand", handle) != source),
                )
            elif sort == "thing" and name in self.things and self.things[name].size and name not in held:
                thing = self.things[name].thing
                # Cards may overlap. Only one that is nearly on top of another joins it.
                target = ("on", name) if abs(thing.x - at[0]) < 28 and abs(thing.y - at[1]) < 36 else ()
            if target:
                return Landing(("move", source, target, int(face_down)), piece, at)
        back_home = carry.top and carry.pieces[0] in under and abs(self.things[held[0]].thing.x - at[0]) < 28
        if at[1] > HEIGHT + 20 or back_home or "tray panel" in under:
            return None
        spot = grids.snapped(self.board, *at)
        return Landing(("move", source, ("at", *spot), int(face_down)), "", spot)

    def commands(self, pieces: Sequence[str], at: tuple[float, float]) -> Sequence[Command]:
        if names := self._on_table(pieces):
            return [*self._for_cards(names), *self._for_others(names), *self._for_all(names)]
        if pieces and isinstance(carry := self.carry(pieces[0], (), whole=False), Carry):
            return list(self._for_held(self._source(carry)))
        return list(self._for_table(grids.snapped(self.board, *at)))

    def _open_spot(self) -> tuple[int, int]:
        taken = [each.thing for each in self.things.values()][-200:]
        spots = ((x, y) for y in (430, 290, 140) for x in (*range(400, 1130, 98), *range(302, 50, -98)))
        clear = (
            spot
            for spot in spots
            if all(abs(each.x - spot[0]) > 85 or abs(each.y - spot[1]) > 120 for each in taken)
        )
        return grids.snapped(self.board, *next(clear, (590, 430)))

    def _destinations(self, source: Key, held: Sequence[int] = ()) -> Iterator[Command]:
        piles = sorted(
            (each for each in self.things.values() if each.size and each.id not in held),
            key=lambda each: -each.size,
        )
        for number, pile in enumerate(piles[:8], 1):
            title = (
                f"{number}. {pile.thing.text or 'Pile'} of {pile.size}, face "
                f"{'up' if pile.thing.cards[0].up else 'down'}"
            )
            yield Command(f"Put on/{title}", ("move", source, ("on", pile.id), 0))
            yield Command(f"Put under/{title}", ("move", source, ("under", pile.id), 0))
        for seat, name in enumerate(self.seat_names):
            if seat != self.seat:
                yield Command(f"Give to/{name}", ("move", source, ("hand", seat, -1), 0))

    def _for_held(self, source: tuple[Key, ...]) -> Iterator[Command]:
        if source[0] == "found":
            yield Command("Take into hand", ("move", source, ("hand", self.seat, -1), 0), "1")
        spot = ("at", *self._open_spot())
        yield Command("Play face up", ("move", source, spot, 0))
        yield Command("Play face down", ("move", source, spot, 1), "flip")
        yield from self._destinations(source) if source[0] == "hand" else ()

    def _for_cards(self, names: tuple[int, ...]) -> Iterator[Command]:
        piles = tuple(name for name in names if self.things[name].size)
        if len(piles) == 1 and self.things[piles[0]].size > 1:
            [pile] = piles
            yield Command("Draw", ("draw", pile, 1), "1")
            yield from (
                Command(f"Draw several/{count}", ("draw", pile, count), str(count)) for count in range(2, 10)
            )
            yield from (
                Command(f"Deal to everybody/{count} each", ("deal", pile, count)) for count in range(1, 14)
            )
            yield Command("Shuffle", ("shuffle", piles), "shuffle")
            yield Command("Search", ("search", pile), "search")
            yield Command(
                "Lay the top card out",
                ("move", ("top", pile), ("at", *self._open_spot()), 0),
                "lay-out",
            )
            yield Command("Spread out", ("spread", pile))
        if piles:
            yield Command("Flip", ("flip", piles), "flip")
            if len(piles) > 1:
                yield Command("Group into a pile", ("group", piles), "group")
            shortcut = "1" if self.things[piles[0]].size == 1 or len(piles) > 1 else ""
            yield Command("Take into hand", ("move", ("things", piles), ("hand", self.seat, -1), 0), shortcut)
            yield from self._destinations(("things", piles), piles)

    def _for_others(self, names: tuple[int, ...]) -> Iterator[Command]:
        first = self.things[names[0]].thing
        if any(self.things[name].thing.faces for name in names):
            yield Command("Roll", ("shuffle", names), "shuffle")
        if len(names) == 1 and first.kind == "counter":
            yield Command("Set…", ("set", names[0]), "", "text", "The counter's number", str(first.value))
            yield Command("Add 1", ("count", names[0], 1), "1")
            yield Command("Take away 1", ("count", names[0], -1), "0")
            yield from (Command("", ("count", names[0], count), str(count)) for count in range(2, 10))
        if len(names) == 1 and first.kind != "pile":
            yield Command("Make another", ("copy", names[0]))
        if len(names) == 1:
            label = "Rewrite…" if first.kind == "note" else "Label…"
            yield Command(label, ("write", names[0]), "", "text", "What should it say?", first.text)

    def _for_all(self, names: tuple[int, ...]) -> Iterator[Command]:
        yield Command("Turn left", ("turn", names, -45), "turn-left")
        yield Command("Turn right", ("turn", names, 45), "turn-right")
        yield Command("Unlock" if self.things[names[0]].thing.locked else "Lock", ("lock", names), "lock")
        yield Command("Put away", ("remove", names), "put-away")

    def _for_table(self, spot: tuple[int, int]) -> Iterator[Command]:
        yield from (
            Command(f"Add a die/d{sides}", ("add", "die", *spot, 0, str(sides)))
            for sides in (4, 6, 8, 10, 12, 20)
        )
        faces = "Its faces, with commas between them, or a number of sides"
        yield Command("Add a die/Any faces…", ("add", "die", *spot, 0), "", "text", faces, "hit, hit, miss")
        yield from (
            Command(f"Add a token/{name}", ("add", "token", *spot, place, ""))
            for place, name in enumerate(pictures.TOKENS)
        )
        yield Command(
            "Add a counter…", ("add", "counter", *spot, 0), "", "text", "What does it count?", "Score"
        )
        yield Command("Add a note…", ("add", "note", *spot, 0), "", "text", "What should it say?")
        for grid in ("square", "hex"):
            for word, size in (("Small", 44), ("Medium", 68), ("Large", 136)):
                yield Command(
                    f"Board/{word} {'squares' if grid == 'square' else 'hexes'}", ("grid", grid, size)
                )
        yield Command("Board/No grid", ("grid", "none", self.board.size))
        yield Command("Board/A picture…", ("image",), "", "image")
        yield Command("Board/No picture", ("image", ""))
        yield Command("Stop snapping" if self.board.snap else "Snap things into line", ("snap",))
        yield Command("Gather and shuffle every card", ("gather",))


def piece_id(seen: Seen) -> str:
    """A die gets a new one with each roll, so that it tumbles."""
    return f"thing:{seen.id}:{seen.thing.rolls}" if seen.thing.rolls else f"thing:{seen.id}"
