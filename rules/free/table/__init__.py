"""How the free table looks and is handled."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Final

import attrs

from tabletop.api import (
    Box,
    Button,
    Caption,
    Card,
    CardFaces,
    Click,
    Decision,
    Detail,
    Drawings,
    Event,
    Fact,
    Look,
    Move,
    Narration,
    Note,
    Outline,
    Picture,
    Piece,
    Prompt,
    Sources,
    Table,
    Tray,
    arrange,
    counted,
    faces,
    sounds,
)

from ..state import HEIGHT, WIDTH, Board, Content
from ..view import Seen, View
from . import grids, pictures
from .handling import Handling, piece_id
from .narration import narrate

_CARD_SCALE: Final = 0.75
_HAND_SCALE: Final = 0.92
_HAND_WIDTH: Final = 120 * _HAND_SCALE
# A tray of more than this is too crowded to read, so copies are shown once.
_MOST_FOUND: Final = 120


SOUNDS = {
    "drew, dealt, spread, flipped": sounds.DRAW,
    "gathered": sounds.SHUFFLE,
    "moved, counted, added": sounds.TOKEN,
}


class FreeLook(Look[Content, View]):
    accent = "#7fd6c2"
    sounds = SOUNDS

    def __init__(self, content: Content, sources: Sources) -> None:
        super().__init__(content, sources)
        # Most things stay put from one move to the next.
        self._drawn: dict[Seen, tuple[Piece, ...]] = {}
        self._backdrops: dict[Board, Picture] = {}

    @cached_property
    def _faces(self) -> CardFaces:
        return CardFaces(self.content, self.photo, Drawings(self.folder).get)

    def card(self, card_id: str, view: View) -> Detail:
        return self._faces.detail(card_id)

    def back(self, card_id: str) -> Picture:
        return self._faces.back(self.content.cards[card_id].deck)

    def layout(self, view: View, near: int, decision: Decision | None) -> Table:
        self._drawn = {seen: self._drawn.get(seen) or tuple(self._pieces(seen)) for seen in view.things}
        pieces = [
            arrange.zone("shelf", 0, HEIGHT + 42, WIDTH, 168),
            *(piece for each in self._drawn.values() for piece in each),
        ]
        sizes = view.hand_sizes
        for seat, x in enumerate(
            arrange.spread(len(sizes), pictures.SEAT_WIDTH, 8, WIDTH - 16, 8, centered=True)
        ):
            pieces.append(self._seat(view, seat, near, x))
        hand = view.hand(near)
        pieces += [
            self._card(card, f"thing:{card.handle}", x - _HAND_WIDTH / 2, HEIGHT + 48)
            for card, x in zip(hand, self._hand_middles(hand), strict=True)
        ]
        return Table(tuple(pieces), self._backdrop(view.board), tray=self._found(view, near))

    def outline(self, view: View, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        counters = [each for each in view.things if each.thing.kind == "counter"]
        facts = [
            Fact(each.thing.text or "Counter", str(each.thing.value), piece=piece_id(each))
            for each in counters
        ]
        captions = {"shelf": Caption("Your hand")}
        for seat, size in enumerate(view.hand_sizes):
            name, held = self.seating.name(seat), counted(size, "card")
            captions[f"seat:{seat}"] = Caption(name, held)
            facts += [Fact(name, held, "cards", piece=f"seat:{seat}")] * (seat != near)
        for each in counters:
            name = each.thing.text or "the counter"
            captions[f"less:{each.id}"] = Caption(f"Take 1 from {name}")
            captions[f"more:{each.id}"] = Caption(f"Add 1 to {name}")
        hand = tuple(f"thing:{card.handle}" for card in view.hand(near) if card.face)
        return Outline(hand, captions, tuple(facts))

    def _seat(self, view: View, seat: int, near: int, x: float) -> Piece:
        name, hand = self.seating.label(seat, None), view.hand(seat)
        held = ", ".join(self._faces.name(card.face) for card in hand[:40] if card.face) or counted(
            len(hand), "card"
        )
        advice = "Put cards here to give them." + " At a shared screen, choose it to take this seat." * (
            seat != near
        )
        return Piece(
            f"seat:{seat}",
            pictures.seat(self.seating.name(seat, 88), len(hand), seat == near),
            x,
            6,
            z=3,
            detail=Detail(name, (Note("In hand", held), Note("", advice))),
        )

    @staticmethod
    def _hand_middles(hand: list[Card]) -> list[float]:
        return [
            x + _HAND_WIDTH / 2
            for x in arrange.spread(len(hand), _HAND_WIDTH, 20, WIDTH - 40, 8, centered=True)
        ]

    def _card(self, card: Card, name: str, x: float, y: float) -> Piece:
        detail = self._faces.detail(card.face) if card.face else None
        picture = self._faces.picture(card.face) if card.face else self._faces.back()
        side = "face" if card.face else ""
        return Piece(
            name, picture, x, y, z=20 + x / WIDTH, scale=_HAND_SCALE, detail=detail, side=side, loose=True
        )

    def _found(self, view: View, near: int) -> Tray | None:
        cards = list(enumerate(view.found(near)))[::-1]
        title = "Searching, top card first"
        if len(cards) > _MOST_FOUND:
            cards = list({card.face: (place, card) for place, card in reversed(cards)}.values())
            title = "Searching, with one of each card"
        pieces = (self._card(Card(0, card.face), f"found:{place}", 0, 0) for place, card in cards)
        return Tray(title, tuple(attrs.evolve(piece, scale=0.62) for piece in pieces)) if cards else None

    def _pieces(self, seen: Seen) -> Iterator[Piece]:
        name, thing, size = seen
        picture, detail = self._picture(seen)
        scale, z = _CARD_SCALE if size else 1, 4 + thing.z / 1e7 - thing.locked / 2
        if thing.locked or size > 1:
            picture = pictures.stack(picture, min(4, (size + 6) // 8) if size > 1 else 0, thing.locked)
        x, y = thing.x - picture.w * scale / 2, thing.y - picture.h * scale / 2
        yield Piece(
            piece_id(seen),
            picture,
            x,
            y,
            z=z,
            angle=thing.angle,
            scale=scale,
            detail=detail,
            loose=True,
            rolled=bool(thing.rolls),
            side="face" if size and thing.cards[0].up else "",
        )
        if size > 1 or (size and thing.text):
            advice = Detail(
                thing.text or "A pile", (Note("", f"{counted(size, 'card')}. This label moves them all."),)
            )
            yield Piece(
                f"grip:{name}",
                pictures.grip(f"{size} {thing.text}".strip()),
                thing.x - 45,
                min(HEIGHT - 24, thing.y + 58),
                z=z + 5e-8,
                detail=advice,
            )
        if thing.kind == "die" and thing.text:
            yield Piece(f"label:{name}", pictures.caption(thing.text), thing.x - 30, y + picture.h, z=z)
        if thing.kind == "counter":
            yield Piece(f"less:{name}", pictures.round_button("minus"), x + 4, y + 22, z=z + 5e-8)
            yield Piece(f"more:{name}", pictures.round_button("plus"), x + picture.w - 28, y + 22, z=z + 5e-8)

    def _picture(self, seen: Seen) -> tuple[Picture, Detail]:
        thing = seen.thing
        if thing.cards:
            top = thing.cards[0]
            if top.up:
                return self._faces.picture(top.face), self._faces.detail(top.face)
            advice = (
                "The top card comes away. Its menu has more."
                if seen.size > 1
                else "Flip it from its menu, or with F."
            )
            return self._faces.back(top.deck), Detail(
                f"{counted(seen.size, 'card')}, face down", (Note("", advice),)
            )
        if thing.kind == "die":
            numbered, face = (
                thing.faces == tuple(map(str, range(1, len(thing.faces) + 1))),
                thing.faces[thing.value],
            )
            sides = f"A d{len(thing.faces)}" if numbered else f"Its faces are {', '.join(thing.faces)}"
            return faces.numbered_die(len(thing.faces) * numbered, face), Detail(
                f"{thing.text or 'A die'} showing {face}",
                (Note("", f"{sides}. Roll it from its menu, or with R."),),
            )
        if thing.kind == "counter":
            return pictures.counter(thing.text, thing.value), Detail(f"{thing.text}: {thing.value}")
        if thing.kind == "token":
            color = list(pictures.TOKENS)[thing.value % len(pictures.TOKENS)]
            return pictures.token(thing.value, thing.text), Detail(thing.text or f"{color} token")
        return pictures.note(thing.text), Detail("A note", (Note("", thing.text),))

    def _backdrop(self, board: Board) -> Picture:
        if board not in self._backdrops:
            photo = self.photo(board.image, Box(0, grids.TOP, WIDTH, HEIGHT - grids.TOP))
            self._backdrops[board] = faces.backdrop(
                "#25585c", (*([photo] if photo else []), *grids.lines(board))
            )
        return self._backdrops[board]

    def prompt(self, view: View, decision: Decision) -> Prompt:
        seat, things = decision.seat, {each.id: each for each in view.things}
        hand = view.hand(seat)
        middles = dict(zip((card.handle for card in hand), self._hand_middles(hand), strict=True))
        handling = Handling(
            seat, tuple(map(self.seating.label, range(len(self.seat_names)))), view.board, things, middles
        )
        if pile := view.searching(seat):
            done = (
                Move(Button("Close"), ("search", 0)),
                Move(Button("Shuffle and close", "shuffle"), ("shuffle", (pile,))),
            )
            return Prompt(
                "Searching a pile.",
                "Drag cards out, or double-click to take one.",
                done[: 1 + (things[pile].size > 1)],
                free=handling,
                phone_help="Move out the cards that you want.",
            )
        moves = [
            Move(Click(f"{button}:{name}"), ("count", name, change))
            for name, each in things.items()
            if each.thing.kind == "counter"
            for button, change in (("less", -1), ("more", 1))
        ]
        deck = max(
            (each for each in things.values() if each.size > 1 and not each.thing.cards[0].up),
            key=lambda each: each.size,
            default=None,
        )
        if deck:
            moves += [
                Move(Button("Shuffle", "shuffle"), ("shuffle", (deck.id,))),
                Move(Button("Deal one each", "cards"), ("deal", deck.id, 1)),
                Move(Button("Draw", "hand-back-right"), ("draw", deck.id, 1)),
            ]
        else:
            moves.append(Move(Button("Gather the cards", "cards"), ("gather",)))
        return Prompt(
            "Drag anything.",
            "Right-click a thing, or the table, for more.",
            tuple(moves),
            free=handling,
            move_caption=lambda move, title: Caption(title),
            phone_text="Move anything.",
            phone_help="Each thing has a menu, and so has the table.",
        )

    def narrate(self, event: Event, view: View) -> Narration | None:
        return narrate(event, self.seating, self._faces.name)

    def rules_page(self) -> str:
        return (Path(__file__).parent.parent / "rules_page.md").read_text(encoding="utf-8")
