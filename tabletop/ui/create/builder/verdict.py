"""How the deck stands: each construction limit, and the curves."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.engine.decks import CardPool, Deck, Limit
from tabletop.pieces.colors import CURRENT, LEGAL, MUTED, REFUSED, TEXT, WHITE, darker, faded, lighter
from tabletop.pieces.shapes import Box, Glyph, Linear, Shape, Text
from tabletop.render.painting import paint
from tabletop.render.text import height_of
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, painter_in_units, scaled, size_in_units, zoomed
from tabletop.ui.create.builder.card_art import CardArt, Plate

_WARNING = "#ffb3aa"
_MOST_BARS = 10


@guarded
class LimitList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.limits: Sequence[Limit] = ()
        self._shapes: list[Shape] = []
        self.setAccessibleName("Limits")
        on_zoom(self._typeset)

    def follow(self, limits: Sequence[Limit]) -> None:
        # Broken ones first, so that no reason is scrolled out of sight behind a row of ticks.
        self.limits = sorted(limits, key=lambda limit: (not limit.problem, not limit.advice))
        self.setAccessibleDescription(
            " ".join(f"{each.label}. {each.problem or each.advice}" for each in self.limits)
        )
        self._typeset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._typeset()

    def _typeset(self) -> None:
        self._shapes, y, w = [], 3, max(40, size_in_units(self)[0] - 26)
        for limit in self.limits:
            note = limit.problem or limit.advice
            glyph, color = (
                ("close-circle", REFUSED)
                if limit.problem
                else ("alert", CURRENT)
                if note
                else ("check", LEGAL)
            )
            self._shapes.append(Glyph(glyph, 9, y + 7, 14 if note else 12, fill=color))
            tint = _WARNING if limit.problem else lighter(CURRENT, 0.3)
            for text, size, ink, weight in ((limit.label, 13, TEXT, 600), (note, 12, tint, 500)):
                if text:
                    height = height_of(text, w, size, weight)
                    self._shapes.append(Text(text, 23, y, w, height, size, ink, weight, align="left"))
                    y += height + 1
            y += 6
        self.setMinimumHeight(scaled(y))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_in_units(self) as painter:
            paint(painter, self._shapes)


class LimitsPanel(Plate):
    def __init__(self, art: CardArt) -> None:
        super().__init__(art)
        self.heading = theme.label(size=15, weight=700)
        self.list = LimitList()
        column = QVBoxLayout(self)
        zoomed(column.setContentsMargins, 11, 7, 4, 6)
        zoomed(column.setSpacing, 4)
        column.addWidget(self.heading)
        column.addWidget(theme.scrolling(self.list), 1)

    def follow(self, limits: Sequence[Limit]) -> None:
        broken = sum(bool(limit.problem) for limit in limits)
        advised = sum(bool(limit.advice) for limit in limits)
        words, color = (f"Playable: {advised} to look at", CURRENT) if advised else ("Ready to play", LEGAL)
        self.heading.setText(f"Not playable: {broken} to mend" if broken else words)
        self.heading.setStyleSheet(f"color: {_WARNING if broken else color}; background: transparent;")
        self.list.follow(limits)


@guarded
class Curve(Plate):
    """How many of the main section's cards have each value."""

    def __init__(self, place: int, pool: CardPool, art: CardArt) -> None:
        super().__init__(art)
        self._title = pool.rules.curves[place]
        self._values = {
            card.id: card.curves[place]
            for card in pool.cards.values()
            if "main" in card.sections and place < len(card.curves)
        }
        self._least = min(self._values.values(), default=0)
        self._most = max(self._values.values(), default=0)
        self._chosen: list[int] = []
        zoomed(self.setMinimumHeight, 86)
        zoomed(self.setMaximumHeight, 140)
        self.setAccessibleName(self._title)

    @property
    def bars(self) -> dict[str, int]:
        """The axis spans the whole pool, so that it holds still as the deck changes."""
        last = min(self._most, self._least + _MOST_BARS - 1)
        counts = Counter(min(value, last) for value in self._chosen)
        return {
            f"{value}+" if value == last < self._most else str(value): counts[value]
            for value in range(self._least, last + 1)
        }

    def follow(self, deck: Deck) -> None:
        self._chosen = [self._values[card] for card in deck.cards("main") if card in self._values]
        self.setAccessibleDescription(", ".join(f"{count} at {value}" for value, count in self.bars.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        w, h = size_in_units(self)
        floor, bars = h - 20, self.bars
        mean = f"mean {sum(self._chosen) / len(self._chosen):.1f}" if self._chosen else ""
        shapes: list[Shape] = [
            self.caption(self._title, w - 88),
            Text(mean, w - 82, 5, 70, 20, color=MUTED, align="right"),
            Box(10, floor, w - 20, 1, fill=faded(WHITE, 0.25)),
        ]
        step, tallest = (w - 20) / len(bars), max(4, *bars.values())
        for place, (value, count) in enumerate(bars.items()):
            x, height = 10 + place * step, (floor - 40) * count / tallest
            shapes.append(Text(value, x, floor + 2, step, 15, color=MUTED))
            if count:
                fill = Linear(lighter(self.accent, 0.25), darker(self.accent, 0.3))
                shapes.append(Box(x + 3, floor - height, step - 6, height, 2, fill=fill))
                shapes.append(Text(str(count), x, floor - height - 14, step, 14, weight=700))
        with painter_in_units(self) as painter:
            paint(painter, shapes)
