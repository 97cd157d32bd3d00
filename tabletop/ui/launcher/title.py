"""A page's big title, with a few words and facts beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder
from tabletop.pieces.colors import CURRENT, darker, lighter
from tabletop.pieces.shapes import Box, Glyph, Linear, Shape, Text, Typeface
from tabletop.render.fonts import font
from tabletop.render.painting import SMOOTH, paint, qcolor
from tabletop.render.text import fit, metrics, width_of, wrap
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, size_in_units

_LARGEST, _SMALLEST = 100, 30
_TEXT_WIDTH, _LOW_TEXT_WIDTH = 440, 640
_LINE, _FACTS = 23, 32
_BACKING = Linear("#0b0c0f00", "#0b0c0f80", "#0b0c0fd0", across=True)


def facts_of(folder: GameFolder) -> list[tuple[str, str]]:
    """Each with its glyph."""
    blurb, seats = folder.blurb, len(folder.seats)
    # A table with no rules may leave any of its seats empty.
    players = "1 player" if seats == 1 else f"{seats} players" if folder.has_code else f"1 to {seats} players"
    facts = [
        ("account-multiple", blurb.players or players),
        ("clock-outline", f"About {blurb.minutes} minutes" if blurb.minutes else ""),
        ("alert-circle-outline", blurb.caution),
    ]
    return [fact for fact in facts if fact[1]]


@guarded
class TitleBlock(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.say("", "")

    def say(
        self,
        title: str,
        text: str,
        facts: Sequence[tuple[str, str]] = (),
        accent: str = CURRENT,
        typeface: Typeface = "heading",
    ) -> None:
        self._title = " ".join((title.upper() if typeface == "heading" else title).split())
        self._text, self._facts, self._accent, self._typeface = (
            " ".join(text.split()),
            facts,
            accent,
            typeface,
        )
        self.setAccessibleName(title)
        self.setAccessibleDescription(" ".join([text, *(f"{words}." for _, words in facts)]))
        self.update()

    def _paint_title(self, painter: QPainter, width: float, height: float) -> float:
        """Returns how far down it reaches."""
        typeface, size = self._typeface, round(max(_SMALLEST, min(_LARGEST, height / 0.84)))
        natural = max(1, width_of(self._title, size, 700, typeface))
        size = max(_SMALLEST, min(size, int(size * (width - 4) / natural)))
        words = metrics(size, 700, typeface).elidedText(self._title, Qt.TextElideMode.ElideRight, width)
        capitals = metrics(size, 700, typeface).tightBoundingRect("H").height()
        path, ink = QPainterPath(), QLinearGradient(0, 8, 0, 8 + capitals)
        path.addText(0, 8 + capitals, font(size, 700, typeface), words)
        # A variable font's outlines overlap.
        path.setFillRule(Qt.FillRule.WindingFill)
        ink.setColorAt(0, qcolor(lighter(self._accent, 0.7)))
        ink.setColorAt(1, qcolor(self._accent))
        painter.fillPath(path.translated(0, size / 22), qcolor(darker(self._accent, 0.68)))
        painter.fillPath(path, ink)
        return capitals + 8

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        width, below = min(w, _TEXT_WIDTH if h > 170 else _LOW_TEXT_WIDTH), _FACTS * bool(self._facts)
        lines = min(len(wrap(self._text, width, 16)), max(0, int((h - below - 62) // _LINE)))
        with painter_in_units(self) as painter:
            painter.setRenderHints(SMOOTH)
            y = self._paint_title(painter, w, h - below - lines * _LINE - 26) + 16
            # Text that is too long for its lines ends in an ellipsis.
            fitted = fit(Text(self._text, 0, 0, width, lines * 18, 16, smallest=16)).lines if lines else ()
            shapes: list[Shape] = []
            if width > _TEXT_WIDTH:
                # Such long lines leave the shaded part of the key art.
                reach = max((width_of(line, 16, 400) for line in fitted), default=0) + 8
                shapes.append(Box(0, y, reach, len(fitted) * _LINE, 6, fill=_BACKING))
            for line in fitted:
                shapes.append(Text(line, 0, y, w + 40, _LINE, 16, weight=400, align="left", shadow=True))
                y += _LINE
            x = 0.0
            for glyph, words in self._facts:
                shapes.append(Glyph(glyph, x + 8, y + 21, 16, fill=lighter(self._accent, 0.35)))
                shapes.append(Text(words, x + 23, y + 11, w - x - 23, 20, 14, "#e0dbd0", 600, align="left"))
                x += width_of(words, 14, 600) + 45
            paint(painter, shapes)
