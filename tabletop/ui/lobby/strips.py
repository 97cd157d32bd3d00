"""What lies under the seats: the people who watch, and the warning that pauses can tell."""

from collections.abc import Iterable
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tabletop.pieces.colors import CURRENT, LEGAL, MUTED, TEXT
from tabletop.pieces.shapes import Box, Glyph, Shape, Text
from tabletop.serving.describing import PAUSES_TELL
from tabletop.serving.lobby import Guest
from tabletop.ui.common import theme
from tabletop.ui.common.painted import put
from tabletop.ui.common.zoom import size_in_units
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.parts import GlyphButton, Panel, Switch, person, plate, whereabouts

_CHIP_WIDTH, _LEAST_CHIP_WIDTH, _CHIP_HEIGHT, _GAP = 208, 108, 48, 8
_HEADING_WIDTH: Final = 246


class Watchers(Panel):
    """Every guest who has no seat."""

    def __init__(self, hosting: Hosting, parent: QWidget) -> None:
        super().__init__(parent)
        self._hosting, self._lobby = hosting, hosting.lobby
        self.switch = Switch("Let more people watch", self)
        self.switch.clicked.connect(self._allow)
        self.removers: dict[Guest, GlyphButton] = {}

    @property
    def controls(self) -> list[QWidget]:
        return [*self.removers.values(), self.switch]

    def follow(self) -> None:
        self.switch.setChecked(self._lobby.may_watch)
        old, self.removers = self.removers, {}
        for guest in self._lobby.guests:
            if not self._lobby.chairs_of(guest):
                button = self.removers[guest] = old.pop(guest) if guest in old else self._remover()
                button.setAccessibleName(f"Remove {guest.label}")
                button.setAccessibleDescription(whereabouts(guest)[0])
        for button in old.values():
            button.hide()
            button.deleteLater()
        self.arrange()

    def _remover(self) -> GlyphButton:
        button = GlyphButton("close", "", self)
        button.clicked.connect(self._remove)
        button.show()
        return button

    def _remove(self) -> None:
        self._lobby.remove(next(guest for guest, each in self.removers.items() if each is self.sender()))
        self._hosting.apply()

    def _allow(self) -> None:
        self._lobby.allow_watchers(self.switch.isChecked())
        self._hosting.apply()

    def _chips(self, w: float) -> list[Box]:
        """Beside the heading for as long as they fit, so that no seat moves as the host reaches for it."""
        count, step = len(self.removers), _CHIP_WIDTH + _GAP
        share = min(step, int(w - _HEADING_WIDTH - self.switch.natural_width() - 8) // max(1, count))
        if share - _GAP >= _LEAST_CHIP_WIDTH:
            return [Box(_HEADING_WIDTH + n * share, _GAP, share - _GAP, _CHIP_HEIGHT) for n in range(count)]
        left, top = 12, _CHIP_HEIGHT + 2 * _GAP
        places = (divmod(place, max(1, int((w - left) // step))) for place in range(count))
        return [
            Box(left + column * step, top + row * (_CHIP_HEIGHT + _GAP), _CHIP_WIDTH, _CHIP_HEIGHT)
            for row, column in places
        ]

    def natural_height(self, w: float) -> float:
        return max((chip.y for chip in self._chips(w)), default=_GAP) + _CHIP_HEIGHT + _GAP

    def arrange(self) -> None:
        w, _ = size_in_units(self)
        self.switch.place(w - self.switch.natural_width() - 12, 16, self.switch.natural_width(), 32)
        for button, chip in zip(self.removers.values(), self._chips(w), strict=True):
            button.place(chip.x + chip.w - 26, chip.y + 2, 24, 24)
        self.update()

    def shapes(self) -> Iterable[Shape]:
        w, h = size_in_units(self)
        seen = "everything" if self._hosting.room.manners.open_hands else "only what is public"
        yield plate(w, h)
        yield Glyph("eye", 30, 32, 24, fill=MUTED)
        yield Text("Watchers", 56, 10, 200, 24, 18, TEXT, 700, "classic", "left")
        yield Text(f"They see {seen}.", 56, 35, 186, 18, 13 if w > 480 else 12, MUTED, align="left")
        for guest, chip in zip(self.removers, self._chips(w), strict=True):
            yield Box(chip.x, chip.y, chip.w, chip.h, 9, fill="#ffffff0e")
            badge = Box(chip.x + 6, chip.y, chip.w - 30, chip.h)
            glyph = "eye" if guest.watching else "cellphone"
            if chip.w > 180:
                yield from person(badge, glyph, "#6a7078", guest.label, *whereabouts(guest))
            else:
                where, ink = (guest.address, LEGAL) if guest.present else ("Away", CURRENT)
                yield Text(guest.label, chip.x + 8, chip.y + 5, chip.w - 32, 20, 14, TEXT, 700, align="left")
                yield Text(where, chip.x + 8, chip.y + 26, chip.w - 12, 16, 12, ink, 600, align="left")


class Pauses(Panel):
    # With whether to stop at every chance to respond.
    toggled = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.warning = theme.label(PAUSES_TELL, 12)
        self.warning.setParent(self)
        self.switch = Switch("Stop at every chance to respond", self)
        self.switch.setAccessibleDescription(PAUSES_TELL)
        self.switch.clicked.connect(self.toggled)

    def follow(self, every_stop: bool) -> None:
        self.switch.setChecked(every_stop)
        self.update()

    def natural_height(self, w: float) -> float:
        return 52 if w > 800 else 80

    def arrange(self) -> None:
        (w, h), switch = size_in_units(self), self.switch.natural_width()
        if w > 800:
            put(self.warning, 56, 2, w - switch - 90, h - 4)
            self.switch.place(w - switch - 12, h / 2 - 16, switch, 32)
        else:
            put(self.warning, 56, 2, w - 62, h - 32)
            self.switch.place(50, h - 32, switch, 28)
        self.update()

    def shapes(self) -> Iterable[Shape]:
        (w, h), safe = size_in_units(self), self.switch.isChecked()
        yield plate(w, h)
        yield Glyph("shield-check" if safe else "alert", 30, h / 2, 22, fill=LEGAL if safe else CURRENT)
