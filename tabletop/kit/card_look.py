"""A table that lays out any game of `CardRules` by itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final

import attrs

from tabletop.engine.decisions import PASS, Decision, Key, Outcome
from tabletop.engine.secrecy import Card, Event
from tabletop.kit import card_outline, playing_cards, templates
from tabletop.kit.card_story import CardStory
from tabletop.kit.cards import CardSet, PlainCard
from tabletop.kit.questions import PICK, labels_of, warning_kind, warnings_of
from tabletop.kit.zones import Sight, Zone, home_of
from tabletop.paths import link_out_of
from tabletop.pieces import arrange, faces
from tabletop.pieces.colors import CURRENT, MUTED
from tabletop.pieces.drama import BigMoment, Epilogue, History
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.gestures import Prompt
from tabletop.pieces.look import Look, markdown_text
from tabletop.pieces.offers import Offers
from tabletop.pieces.outline import Outline
from tabletop.pieces.phrases import SECOND_PERSON, counted, listed, quoted
from tabletop.pieces.shapes import Picture, Text
from tabletop.pieces.table import WIDTH, Detail, Floater, Narration, Piece, Table, Tray

_SCALE: Final = 0.74
_ROW: Final = 170
_SHELF_TOP: Final = 566
_DIE_ROOM: Final = 110
_DIE_SIDE: Final = 72
_LOOSE_CARDS: Final = 3
Place = tuple[Zone, int | None, list[Card]]


def _warn(offers: Offers) -> None:
    """With no other answer, there is nothing to give up."""
    decision = offers.decision
    for name, text in () if decision.forced else warnings_of(decision):
        key: Key = ("card", name) if decision.question is PICK and name != PASS else name
        offers.warn(key, warning_kind(decision, name), text)


class CardLook(Look[CardSet, Sight]):
    cloth = "#25585c"

    @cached_property
    def faces(self) -> templates.CardFaces:
        return templates.CardFaces(self.content, self.photo, Drawings(self.folder).get)

    def card(self, card_id: str, view: Sight) -> Detail:
        return self.faces.detail(card_id)

    def back(self, card_id: str) -> Picture:
        return self.faces.back(self.content.cards[card_id].deck)

    def layout(self, view: Sight, near: int, decision: Decision | None) -> Table:
        everywhere, others = view.places, [seat for seat in range(view.seats) if seat != near]
        own = [place for place in everywhere if place[1] == near]
        hand = next((place for place in own if place[0].seen_by == "owner"), None)
        asked = decision.about[1] if decision and decision.question is PICK else ""
        shared = [place for place in everywhere if place[1] is None]
        pieces = [
            *self._row(view, shared, 8, 6 + _ROW, WIDTH - 16 - (_DIE_ROOM + 6) * bool(view.roll[2])),
            *self._die(view),
            *self._seat(
                view, near, [place for place in own if place is not hand], 8, 6 + 2 * _ROW, WIDTH - 16
            ),
        ]
        for column, seat in enumerate(others):
            room = (WIDTH - 16) / len(others)
            pieces += self._seat(
                view,
                seat,
                [place for place in everywhere if place[1] == seat],
                8 + room * column,
                6,
                room - 8,
            )
        if hand:
            pieces += self._spread(view, hand, 20, _SHELF_TOP, WIDTH - 40, 0.92)
        # A choice among the cards of a pile is made with them spread out.
        piles = (
            place
            for place in everywhere
            if place[0].key(place[1]) == asked and place[0].stacked and place is not hand
        )
        tray = next(map(self._tray, piles), None)
        return Table(
            tuple(pieces), faces.backdrop(self.cloth), f"Turn {view.turn}", turn=view.turn, tray=tray
        )

    def _die(self, view: Sight) -> Iterator[Piece]:
        sides, result, rolls = view.roll
        if rolls:
            die, left = faces.numbered_die(sides, str(result)), WIDTH - 14 - _DIE_ROOM
            scale, detail = _DIE_SIDE / die.w, Detail(f"The last roll: {result}")
            yield Piece("last roll", faces.board(_DIE_ROOM, _ROW - 6, "Last roll"), left, 6 + _ROW)
            x = left + (_DIE_ROOM - _DIE_SIDE) / 2
            piece = Piece(f"die:{rolls}", die, x, _ROW + 60, z=9, scale=scale, detail=detail)
            yield attrs.evolve(piece, rolled=True, other_faces=faces.some_faces(sides))

    def _seat(
        self, view: Sight, seat: int, own: Sequence[Place], x: float, y: float, w: float
    ) -> Iterator[Piece]:
        yield Piece(f"seat:{seat}", self._seat_board(seat), x, y)
        for line, (name, row) in enumerate(view.counters.items()):
            words = f"{name.capitalize()}: {row[seat]}"
            yield Piece(
                f"{name}:{seat}",
                faces.tally(words, 114),
                x + 8,
                y + 34 + 30 * line,
                z=1,
                detail=Detail(words),
            )
        # Changes show at the foot of the board, clear of the name and the counters.
        yield arrange.zone(f"changes:{seat}", x + 65, y + _ROW - 22, 0, 0)
        yield from self._row(view, own, x + 136, y, w - 136)

    def _seat_board(self, seat: int) -> Picture:
        board = faces.board(130, _ROW - 6, self.seating.name(seat, 110))
        if not (role := self.seating.role(seat)):
            return board
        side = Text(role, 10, _ROW - 28, 110, 18, 13, MUTED, 700, align="left")
        return attrs.evolve(board, shapes=(*board.shapes, side))

    def _row(self, view: Sight, row: Sequence[Place], x: float, y: float, w: float) -> Iterator[Piece]:
        """A pile takes the width of a card, and the spread zones share the rest by how full they are."""
        piled = [zone.stacked or zone.seen_by == "nobody" for zone, _, _ in row]
        shares = [
            0 if is_pile else max(2, min(10, len(cards)))
            for (_, _, cards), is_pile in zip(row, piled, strict=True)
        ]
        unit = (w - 116 * len(row)) / max(1, sum(shares))
        for (zone, seat, cards), is_pile, share in zip(row, piled, shares, strict=True):
            room, key = max(40, 110 + unit * share), zone.key(seat)
            title = f"{zone.name.capitalize()} ({len(cards)})"
            yield Piece(f"zone:{key}", faces.board(room, _ROW - 6, title), x, y, detail=Detail(title))
            if not is_pile:
                yield from self._spread(view, (zone, seat, cards), x + 10, y + 32, room - 20, _SCALE)
            elif cards:
                yield from self._pile(view, (zone, seat, cards), x + 10, y + 32)
            x += room + 6

    def _pile(self, view: Sight, place: Place, x: float, y: float) -> Iterator[Piece]:
        zone, seat, cards = place
        key = zone.key(seat)
        if zone.seen_by == "nobody":
            yield Piece(f"pile:{key}", self.faces.back(), x, y, z=4, scale=_SCALE)
            return
        # The top few keep their ids, so that they are seen to land on it and to leave it.
        for depth, card in enumerate(reversed(cards[-_LOOSE_CARDS:])):
            piece = self._piece(card, key, x, y, _SCALE)
            yield attrs.evolve(
                piece,
                z=4 - depth / 10,
                tags=() if depth else (f"pile:{key}",),
                contents=None if depth else self._tray(place),
                origin=None if depth else self._origin(view, card, seat),
            )

    def _spread(
        self, view: Sight, place: Place, x: float, y: float, w: float, scale: float
    ) -> Iterator[Piece]:
        zone, seat, cards = place
        for card, left in zip(
            cards, arrange.spread(len(cards), playing_cards.W * scale, x, w, 8), strict=True
        ):
            piece = self._piece(card, zone.key(seat), left, y, scale)
            yield attrs.evolve(piece, loose=y == _SHELF_TOP, origin=self._origin(view, card, seat))

    def _origin(self, view: Sight, card: Card, seat: int | None) -> str | None:
        """The deck that a card is drawn from, where the table leaves no doubt of that."""
        decks = [
            zone for zone in view.zones if zone.seen_by == "nobody" and (seat is not None or not zone.each)
        ]
        if len(decks) > 1:
            known = self.content.cards.get(card.face)
            designs = [known] if known else self._one_of_each_deck
            homes = {home_of(design, view.zones) for design in designs}
            decks = [zone for zone in decks if zone in homes and view.cards(zone, seat)]
        return f"zone:{decks[0].key(seat)}" if len(decks) == 1 else None

    @cached_property
    def _one_of_each_deck(self) -> list[PlainCard]:
        return list({design.deck: design for design in self.content.cards.values()}.values())

    def _tray(self, place: Place) -> Tray:
        zone, seat, cards = place
        pieces = (self._piece(card, zone.key(seat), 0, 0, 1) for card in cards)
        return Tray(
            zone.name.capitalize(), tuple(attrs.evolve(each, id=f"in pile:{each.id}") for each in pieces)
        )

    def _piece(self, card: Card, key: str, x: float, y: float, scale: float) -> Piece:
        picture, detail = (
            (self.faces.picture(card.face), self.faces.detail(card.face))
            if card.face
            else (self.faces.back(), None)
        )
        tags = (f"{key}/{card.face}",) if card.face else ()
        return Piece(
            f"card:{card.handle}",
            picture,
            x,
            y,
            z=5 + x / WIDTH,
            scale=scale,
            tags=tags,
            detail=detail,
            side="face" if card.face else "",
        )

    def prompt(self, view: Sight, decision: Decision) -> Prompt:
        offers = Offers(decision)
        if decision.question is not PICK:
            labels = labels_of(decision)
            for key in decision.options:
                offers.button(key, labels.get(key, str(key)), id=str(key) if key in labels else "")
            _warn(offers)
            return offers.prompt(str(decision.about[0]))
        words, source, target = map(str, decision.about[:3])
        on_table = self.layout(view, decision.seat, decision).named(f"zone:{target}")
        cards = Offers(decision._replace(options=[key for key in decision.options if key != PASS]))
        cards.pick(lambda key: f"{source}/{key[1]}", onto=f"zone:{target}" if on_table else "")
        offers.moves, offers.barred = cards.moves, cards.barred
        offers.button(PASS, "Pass", "check", primary=True, id="pass")
        _warn(offers)
        prompt = offers.prompt(words, "Click a card, or drag it." if cards.moves else "", phone_help="")
        return card_outline.worded(prompt, view, decision)

    def outline(self, view: Sight, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        return card_outline.outline(view, near, table, self.seating)

    def narrate(self, event: Event, view: Sight) -> Narration | None:
        data, seating = event.data, self.seating
        match event.kind:
            case "turn":
                return Narration(f"Turn {view.turn}", heading=True, seconds=0)
            case "said":
                title, text = (data["title"], data["text"]) if data["title"] else (data["text"], "")
                return Narration(title, text, "information-variant", seconds=1)
            case "rolled":
                who = seating.does(event.seat, "roll") if event.seat >= 0 else "The die shows"
                return Narration(f"{who} {data['result']}", f"On a d{data['sides']}.", "dice-5", seconds=1.3)
            case "chose":
                label = str(data["label"])
                label = quoted(label) if SECOND_PERSON.search(label) else label
                return Narration(f"{seating.name(event.seat)}: {label}", glyph="gesture-tap", seconds=0.6)
            case "counted" if data["amount"]:
                change, name = f"{data['amount']:+}", data["counter"]
                floater = Floater(f"changes:{event.seat}", change, CURRENT, stays=True)
                title = f"{seating.name(event.seat)}: {name} {change}"
                return Narration(
                    title, f"Now {data['total']}.", "counter", CURRENT, floaters=(floater,), seconds=0.7
                )
            case "moved":
                seen = event.secret or data["faces"]
                cards = (
                    listed(self._names(seen)) if all(seen) and len(seen) < 8 else counted(len(seen), "card")
                )
                whose = f"{seating.name(data['owner'])}: " if data["owner"] >= 0 else ""
                return Narration(whose + cards, f"From {data['source']} to {data['target']}.", "cards")
        return None

    def big_moment(self, event: Event, view: Sight) -> BigMoment | None:
        moment = super().big_moment(event, view)
        counter = next((name for name, row in view.counters.items() if any(row)), None)
        if moment is None or event.kind != "turn" or moment.text or counter is None:
            return moment
        totals = (
            f"{self.seating.does(seat, 'have')} {count}" for seat, count in enumerate(view.counters[counter])
        )
        return attrs.evolve(moment, text=f"{counter.capitalize()}: {listed(totals)}.")

    def _names(self, cards: Sequence[str]) -> list[str]:
        return [
            f"{count} of " * (count > 1) + self.faces.name(card) for card, count in Counter(cards).items()
        ]

    def ending(self, outcome: Outcome) -> str:
        return f"How it ended: {outcome.ending}."

    def epilogue(self, history: History[Sight]) -> Epilogue:
        story = CardStory(history, self.seating, self.faces.drawing)
        cover = Drawings(self.folder).get("cover")
        points, exhibits = story.told()
        # A game that words its own ending keeps it.
        margin = story.margin() if type(self).ending is CardLook.ending else ""
        return Epilogue("", margin, cover, points, "Turn by turn" if exhibits else "", exhibits)

    def figures(self, view: Sight, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        return [
            (f"{self.seating.whose(seat, 110)} {name}", str(count))
            for name, row in view.counters.items()
            for seat, count in enumerate(row)
        ]

    def rules_page(self) -> str:
        file = self.folder / "rules.md"
        if out := link_out_of(self.folder, file):
            return markdown_text(str(out))
        try:
            return file.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return ""
