"""A table that lays out any game of `CardRules` by itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final

from tabletop.engine.decisions import PASS, Decision, Outcome
from tabletop.engine.secrecy import Card, Event
from tabletop.kit import templates
from tabletop.kit.cards import CardSet
from tabletop.kit.questions import PICK, labels_of
from tabletop.kit.zones import Sight, Zone
from tabletop.paths import link_out_of
from tabletop.pieces import arrange, faces
from tabletop.pieces.colors import CURRENT
from tabletop.pieces.gestures import Prompt
from tabletop.pieces.look import Look, markdown_text
from tabletop.pieces.offers import Offers
from tabletop.pieces.phrases import counted, listed
from tabletop.pieces.shapes import Picture
from tabletop.pieces.table import WIDTH, Detail, Floater, Narration, Piece, Table, Tray

_SCALE: Final = 0.74
_ROW: Final = 170
_SHELF_TOP: Final = 566
Place = tuple[Zone, int | None, list[Card]]


class CardLook(Look[CardSet, Sight]):
    cloth = "#25585c"

    @cached_property
    def faces(self) -> templates.CardFaces:
        return templates.CardFaces(self.content, self.photo)

    def card(self, card_id: str, view: Sight) -> Detail:
        return self.faces.detail(card_id)

    def back(self, card_id: str) -> Picture:
        return self.faces.back(self.content.cards[card_id].deck)

    def layout(self, view: Sight, near: int, decision: Decision | None) -> Table:
        everywhere, others = view.places, [seat for seat in range(view.seats) if seat != near]
        own = [place for place in everywhere if place[1] == near]
        hand = next((place for place in own if place[0].seen_by == "owner"), None)
        asked = decision.about[1] if decision and decision.question is PICK else ""
        pieces = [
            *self._row([place for place in everywhere if place[1] is None], 8, 6 + _ROW, WIDTH - 16),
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
        sides, result, rolls = view.roll
        if rolls:
            die = faces.numbered_die(sides, str(result))
            pieces.append(
                Piece(
                    f"die:{rolls}",
                    die,
                    WIDTH - 70,
                    _ROW + 12,
                    z=9,
                    rolled=True,
                    detail=Detail(f"The last roll: {result}"),
                )
            )
        if hand:
            pieces += self._spread(hand, 20, _SHELF_TOP, WIDTH - 40, 0.92)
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

    def _seat(
        self, view: Sight, seat: int, own: Sequence[Place], x: float, y: float, w: float
    ) -> Iterator[Piece]:
        yield Piece(f"seat:{seat}", faces.board(130, _ROW - 6, self.seat_names[seat]), x, y)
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
        yield from self._row(own, x + 136, y, w - 136)

    def _row(self, row: Sequence[Place], x: float, y: float, w: float) -> Iterator[Piece]:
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
                yield from self._spread((zone, seat, cards), x + 10, y + 32, room - 20, _SCALE)
            elif cards:
                top, opens = (
                    cards[-1].face,
                    None if zone.seen_by == "nobody" else self._tray((zone, seat, cards)),
                )
                picture, detail = (
                    (self.faces.picture(top), self.faces.detail(top)) if top else (self.faces.back(), None)
                )
                yield Piece(
                    f"pile:{key}", picture, x + 10, y + 32, z=4, scale=_SCALE, detail=detail, contents=opens
                )
            x += room + 6

    def _spread(self, place: Place, x: float, y: float, w: float, scale: float) -> Iterator[Piece]:
        zone, seat, cards = place
        for card, left in zip(cards, arrange.spread(len(cards), templates.W * scale, x, w, 8), strict=True):
            yield self._piece(card, zone.key(seat), left, y, scale, loose=y == _SHELF_TOP)

    def _tray(self, place: Place) -> Tray:
        zone, seat, cards = place
        return Tray(
            zone.name.capitalize(), tuple(self._piece(card, zone.key(seat), 0, 0, 1) for card in cards)
        )

    def _piece(self, card: Card, key: str, x: float, y: float, scale: float, loose: bool = False) -> Piece:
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
            loose=loose,
        )

    def prompt(self, view: Sight, decision: Decision) -> Prompt:
        offers = Offers(decision)
        if decision.question is not PICK:
            labels = labels_of(decision)
            for key in decision.options:
                offers.button(key, labels.get(key, str(key)), id=str(key) if key in labels else "")
            return offers.prompt(str(decision.about[0]))
        words, source, target = map(str, decision.about[:3])
        on_table = self.layout(view, decision.seat, decision).named(f"zone:{target}")
        cards = Offers(decision._replace(options=[key for key in decision.options if key != PASS]))
        cards.pick(lambda key: f"{source}/{key[1]}", onto=f"zone:{target}" if on_table else "")
        offers.moves, offers.barred = cards.moves, cards.barred
        offers.button(PASS, "Pass", "check", primary=True, id="pass")
        return offers.prompt(words, "Click a card, or drag it." if cards.moves else "")

    def narrate(self, event: Event, view: Sight) -> Narration | None:
        data = event.data
        match event.kind:
            case "turn":
                return Narration(f"Turn {view.turn}", heading=True, seconds=0)
            case "said":
                return Narration(data["title"], data["text"], "information-variant", seconds=1)
            case "rolled":
                who = f"{self.seat_names[event.seat]} rolls" if event.seat >= 0 else "The die shows"
                return Narration(f"{who} {data['result']}", f"On a d{data['sides']}.", "dice-5", seconds=0.8)
            case "chose":
                return Narration(
                    f"{self.seat_names[event.seat]}: {data['label']}", glyph="gesture-tap", seconds=0.6
                )
            case "counted":
                change, name = f"{data['amount']:+}", data["counter"]
                floater = Floater(f"{name}:{event.seat}", change, CURRENT)
                title = f"{self.seat_names[event.seat]}: {change} {name}"
                return Narration(
                    title, f"Now {data['total']}.", "counter", CURRENT, floaters=(floater,), seconds=0.7
                )
            case "moved":
                seen = event.secret or data["faces"]
                cards = (
                    listed(self._names(seen)) if all(seen) and len(seen) < 8 else counted(len(seen), "card")
                )
                whose = f"{self.seat_names[data['owner']]}: " if data["owner"] >= 0 else ""
                return Narration(whose + cards, f"From {data['source']} to {data['target']}.", "cards")
        return None

    def _names(self, cards: Sequence[str]) -> list[str]:
        return [
            f"{count} of " * (count > 1) + self.faces.name(card) for card, count in Counter(cards).items()
        ]

    def ending(self, outcome: Outcome) -> str:
        return f"How it ended: {outcome.ending}."

    def figures(self, view: Sight, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        return [
            (f"{self.seat_names[seat]}: {name}", str(count))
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
