"""Faces for plain cards, in the shape of a poker card."""

import re
import zlib
from collections.abc import Callable
from functools import partial
from typing import Final, TypeAlias

import attrs

from tabletop.kit import playing_cards
from tabletop.kit.cards import Art, CardSet, PlainCard
from tabletop.kit.playing_cards import H, W
from tabletop.pieces import art, faces
from tabletop.pieces.colors import INK, TEXT, WHITE, darker, faded, ink_on, lighter
from tabletop.pieces.shapes import Align, Box, Drawing, Group, Linear, Photo, Picture, Pill, Shape, Text
from tabletop.pieces.table import Detail, Note

TEMPLATES: Final = {
    "classic": "Classic: art above the text",
    "poster": "Poster: art behind everything",
    "plain": "Plain: sparing of ink",
    "playing": "Playing card: rank, suit and pips",
    "picture": "Picture: only its image, if it has one",
}
# A card's text shrinks this far, which prints at 7.5 points. Hovering shows it in full.
_SMALLEST: Final = 5
_COLORS: Final = ("#2f86b8", "#b8452f", "#3d9150", "#8a55b5", "#c28a1e", "#2a9590", "#b8477f", "#66738a")
_EMBLEMS: Final = ("star-four-points", "hexagram", "rhombus-split", "creation", "flare", "octagram")
_PICTURED: Final = {
    word: glyph
    for glyph, words in {
        "sword": "sword blade knight warrior soldier attack weapon",
        "shield": "shield guard armour armor defence defense",
        "fire": "fire fireball flame burn dragon",
        "water": "water rain river sea island",
        "pine-tree": "forest tree wood land",
        "lightning-bolt": "lightning bolt storm shock energy",
        "auto-fix": "spell magic wizard mage witch",
        "heart": "heal heart life health",
        "treasure-chest": "gold coin treasure chest money item",
        "castle": "castle tower fort city town",
        "crown": "king queen crown",
        "skull": "skull death curse poison monster",
        "flask": "potion flask elixir",
        "paw": "beast creature wolf bear animal",
        "bird": "bird owl eagle crow",
        "key": "key",
        "sail-boat": "ship boat",
    }.items()
    for word in words.split()
}
_WHOLE: Final = Box(0, 0, W, H, 7)

# From an image's name, a box and a cell to the shape, as `Look.photo` does.
Developer: TypeAlias = Callable[[str, Box, tuple[int, int, int]], Photo | None]


def _by_name(choices: tuple[str, ...], name: str) -> str:
    return choices[zlib.crc32(name.encode("utf-8", "replace")) % len(choices)]


def _label(column: str) -> str:
    return column.replace("_", " ").strip().capitalize()


def _words(text: str, area: Box, size: int, color: str, weight: int = 500, align: Align = "center") -> Text:
    return Text(text, area.x, area.y, area.w, area.h, size, color, weight, align=align, smallest=_SMALLEST)


class CardFaces:
    def __init__(
        self, cards: CardSet, develop: Developer, drawings: Callable[[str], Drawing | None] | None = None
    ) -> None:
        """`drawings` finds a card's art by its id, as `Drawings.get` does."""
        self._set, self._develop, self._drawings = cards, develop, drawings
        self._details: dict[str, Detail] = {}
        self._kinds = {
            kind: place
            for place, kind in enumerate(dict.fromkeys(card.kind for card in cards.cards.values()))
        }
        self._firsts = {card.deck: card for card in reversed(cards.cards.values())}
        self._decks = list(dict.fromkeys(card.deck for card in cards.cards.values()))

    def name(self, card_id: str) -> str:
        return self._card(card_id).name

    def _card(self, card_id: str) -> PlainCard:
        # A game's history may hold a card that has since been deleted.
        return self._set.cards.get(card_id) or PlainCard(card_id, text="This card no longer exists.")

    def picture(self, card_id: str) -> Picture:
        return self.detail(card_id).picture or self.back()

    def detail(self, card_id: str) -> Detail:
        if card_id not in self._details:
            card = self._card(card_id)
            facts = {"kind": card.kind, "cost": card.cost, **card.fields}
            lines = "\n".join(f"{_label(column)}: {value}" for column, value in facts.items() if value)
            notes = tuple(Note("", text) for text in (card.words, lines) if text)
            self._details[card_id] = Detail(card.name, notes, self._face(card_id, card))
        return self._details[card_id]

    def back(self, deck: str = "") -> Picture:
        style, first = self._set.style, self._firsts.get(deck)
        if image := self._image(style.back or (first.back if first else None), _WHOLE):
            return faces.photo_card(image)
        place = self._decks.index(deck) if deck in self._firsts else 0
        return faces.card_back(
            darker(_COLORS[place % len(_COLORS)], 0.2) if place else style.back_color, style.back_glyph, W, H
        )

    def drawing(self, card_id: str) -> Drawing | None:
        """The card's art, if that is a drawing."""
        image = self._own_art(card_id, Drawing("").box)
        return image if isinstance(image, Drawing) else None

    def _image(self, image: Art | None, box: Box) -> Photo | Drawing | None:
        photo = self._develop(image.file, box, (image.across, image.down, image.cell)) if image else None
        if photo and photo.file.lower().endswith(".svg") and photo.cell[:2] == (1, 1):
            return Drawing(photo.file, box, photo.stamp)
        return photo

    def _own_art(self, card_id: str, box: Box, crops: bool = True) -> Photo | Drawing | None:
        """The picture that the card names, or else the drawing that is named after it."""
        if image := self._image(self._card(card_id).art, box):
            return attrs.evolve(image, crops=crops) if isinstance(image, Photo) else image
        drawing = self._drawings(card_id) if self._drawings else None
        return drawing and drawing.at(box)

    def _face(self, card_id: str, card: PlainCard) -> Picture:
        template = self._set.style.template
        if template == "picture" and (image := self._own_art(card_id, _WHOLE, crops=False)):
            return faces.photo_card(image)
        color = card.color or _COLORS[self._kinds.get(card.kind, 0) % len(_COLORS)]
        draw = {"poster": self._poster, "plain": self._plain, "playing": self._playing}.get(
            template, self._classic
        )
        return Picture(W, H, tuple(draw(card_id, card, color)), radius=7)

    def _art(self, card_id: str, color: str, area: Box, height: float = 0.46) -> Shape:
        image = self._own_art(card_id, area)
        if image is None:
            return art.poster(area, color, _glyph(self._card(card_id)), min(area.h * 0.62, 46), height=height)
        # Where it is clear, both black and white lines show on this.
        return Group((attrs.evolve(area, fill=lighter(color, 0.5)), image))

    def _classic(self, card_id: str, card: PlainCard, color: str) -> list[Shape]:
        stats, foot = _stats(card, color)
        split = _text_top(card, 92) if card.text else foot - 6
        return [
            art.frame(W, H, color, 7),
            self._art(card_id, color, Box(5, 29, W - 10, split - 30, 4)),
            *([art.paper(5, split + 1, W - 10, H - split - 6)] if card.text else []),
            *_heading(card, color, TEXT),
            _words(card.words, Box(9, split + 9, W - 18, foot - split - 11), 12, INK),
            *_kind(card, color, split),
            *stats,
        ]

    def _poster(self, card_id: str, card: PlainCard, color: str) -> list[Shape]:
        stats, foot = _stats(card, color)
        shade, split = darker(color, 0.8), _text_top(card, 102) if card.text else foot - 10
        return [
            art.frame(W, H, color, 7),
            self._art(card_id, color, Box(3, 3, W - 6, H - 6, 5), 0.38),
            Box(3, 3, W - 6, 38, 5, fill=Linear(faded(shade, 0.9), faded(shade, 0.6), faded(shade, 0))),
            *([Box(7, split, W - 14, H - split - 7, 4, fill=faded(shade, 0.85))] if card.text else []),
            *_heading(card, color, TEXT),
            _words(card.words, Box(10, split + 8, W - 20, foot - split - 10), 11, TEXT),
            *_kind(card, color, split),
            *stats,
        ]

    def _plain(self, card_id: str, card: PlainCard, color: str) -> list[Shape]:
        stats, foot = _stats(card, color)
        image = self._own_art(card_id, Box(7, 46, W - 14, 40 if card.text else foot - 50, 3))
        top = 88 if image else 46
        return [
            Box(0, 0, W, H, 7, fill=WHITE, stroke="#55524c", shadow=4),
            Box(7, 29, W - 14, 2, fill=color),
            *_heading(card, color, INK),
            _words(card.kind, Box(7, 32, W - 14, 13), 10, darker(color, 0.3), 700, "left"),
            *([image] if image else []),
            _words(card.words, Box(8, top, W - 16, foot - top - 2), 12, INK),
            *stats,
        ]

    def _playing(self, card_id: str, card: PlainCard, color: str) -> list[Shape]:
        # The cards of one suit share an emblem, whatever their names.
        suit = card.value("suit") or card.kind
        glyph, ink = playing_cards.suit_of(card) or (_glyph(PlainCard(suit) if suit else card), color)
        return playing_cards.face(
            card, card.glyph or glyph, card.color or ink, partial(self._own_art, card_id)
        )


def _text_top(card: PlainCard, usual: int) -> int:
    """The art gives way to a long text."""
    return max(36, usual - max(0, len(card.text) - 60) // 4)


def _glyph(card: PlainCard) -> str:
    """One that its name or kind speaks of, or else an emblem for its kind."""
    words = re.findall("[a-z]+", f"{card.name} {card.kind}".lower())
    named = (_PICTURED.get(word) or _PICTURED.get(word.removesuffix("s")) for word in words)
    return card.glyph or next(filter(None, named), _by_name(_EMBLEMS, card.kind or card.name))


def _heading(card: PlainCard, color: str, ink: str) -> list[Shape]:
    name = Text(
        card.name,
        7,
        2,
        W - (36 if card.cost else 14),
        27,
        16,
        ink,
        typeface="heading",
        align="left",
        smallest=_SMALLEST + 2,
    )
    if not card.cost:
        return [name]
    coin = lighter(color, 0.1)
    return [
        name,
        art.coin(W - 16, 15, 11, coin),
        _words(card.cost, Box(W - 26, 5, 20, 20), 14, ink_on(coin), 800),
    ]


def _kind(card: PlainCard, color: str, y: float) -> list[Shape]:
    kind = card.kind if len(card.kind) <= 18 else f"{card.kind[:17]}…"
    return (
        [Pill(kind, W / 2, y, darker(color, 0.6), stroke=lighter(color, 0.2), h=14, size=10)] if kind else []
    )


def _stats(card: PlainCard, color: str) -> tuple[list[Shape], float]:
    """The first few short columns, along the bottom, and where they start."""
    short = [(column, value) for column, value in card.fields.items() if 0 < len(value) <= 8][:4]
    shapes: list[Shape] = []
    for place, (column, value) in enumerate(short):
        w = min(52, (W - 12) / len(short))
        x = (W - w * len(short)) / 2 + w * place
        shapes += [
            Box(x + 1, H - 29, w - 2, 23, 4, fill=darker(color, 0.6), stroke=lighter(color, 0.2)),
            _words(_label(column), Box(x + 2, H - 28, w - 4, 9), 7, lighter(color, 0.75), 600),
            _words(value, Box(x + 2, H - 21, w - 4, 15), 13, WHITE, 800),
        ]
    return shapes, H - (30 if short else 6)
