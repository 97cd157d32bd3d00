"""The lobby's two bars: its title above, and below, who is ready and the button that starts the game."""

from collections.abc import Iterable
from typing import Final

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.catalog import GameFolder
from tabletop.pieces.colors import CURRENT, INK, LEGAL, MUTED, darker
from tabletop.pieces.phrases import listed
from tabletop.pieces.shapes import Box, Disc, Glyph, Linear, Shape, Text
from tabletop.render.fonts import font
from tabletop.render.text import width_of
from tabletop.serving.lobby import COMPUTER
from tabletop.ui.common import theme
from tabletop.ui.common.key_art import accent_of
from tabletop.ui.common.painted import put
from tabletop.ui.common.zoom import size_in_units, zoom_of, zoomed
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.parts import Panel

_METAL: Final = Linear("#24272c", "#141619")
_MOST_DOTS: Final = 8


class LobbyHeader(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.folder: GameFolder | None = None
        self.back = theme.button("Back", "chevron-left")
        self.other = theme.button("Another game", "cards-playing")
        self.swap = theme.button("Change places", "swap-horizontal")
        self.more = theme.button("More options", "tune")
        self.rules = theme.button("Rules", "book-open-variant")
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, 16, 0, 16, 1)
        zoomed(row.setSpacing, 8)
        for button in (self.back, self.other, self.swap, self.more, self.rules):
            zoomed(button.setMinimumHeight, 34)
            row.addWidget(button)
        row.insertStretch(1)

    def shapes(self) -> Iterable[Shape]:
        (w, h), folder, zoom = size_in_units(self), self.folder, zoom_of(self)
        yield Box(0, 0, w, h, fill=_METAL)
        if folder is None:
            return
        left, typeface = self.back.geometry().right() / zoom + 20, folder.blurb.typeface
        room = self.other.x() / zoom - left - 12
        title = min(room, width_of(folder.title, 23, 700, typeface) + 2)
        yield Box(0, h - 1, w, 1, fill=darker(accent_of(folder), 0.35))
        yield Text(folder.title, left, 8, title, h - 16, 23, accent_of(folder), 700, typeface, "left")
        if room - title > 170:
            yield Box(left + title + 15, 14, 1, h - 28, fill="#44484e")
            yield Text("Play with friends", left + title + 31, 0, 140, h, 16, weight=700, align="left")


def readiness(hosting: Hosting) -> tuple[list[bool], str, str]:
    """Whether each seat is ready, that in words, and what starting now would mean."""
    lobby = hosting.lobby
    guests = {chair: lobby.guest_in(chair) for chair in lobby.phone_chairs}
    empty = [chair.name for chair, guest in guests.items() if not guest]
    ready = [chair not in guests or guests[chair] in hosting.present for chair in lobby.chairs]
    count = f"{sum(ready)} of {len(ready)} seats {'is' if sum(ready) == 1 else 'are'} ready."
    if guests and not hosting.listening:
        return ready, count, "Press Invite phones, so that friends can take their seats."
    if empty:
        names = listed(empty) if len(empty) < 4 else f"{len(empty)} seats"
        until = f"until {'a phone takes the seat' if len(empty) == 1 else 'phones take them'}."
        if hosting.room.setup.folder.has_bots:
            return ready, count, f"Start now, and the computer plays {names} {until}"
        return ready, count, f"Start now, and {names} will stay empty {until}"
    if hosting.away:
        return (
            ready,
            count,
            f"Start now, and the game waits for {listed(each.label for each in hosting.away)}.",
        )
    if guests and not lobby.screen_chairs:
        return ready, "Everybody is ready.", "This screen will be the shared board, and will show no secrets."
    here = {chair.seat for chair in lobby.screen_chairs}
    if hosting.room.setup.have_secrets(here) and not hosting.room.manners.open_hands:
        return ready, "Everybody is ready.", "A curtain hides the table whenever this screen changes hands."
    return ready, "Everybody is ready.", "Hands are open." * hosting.room.manners.open_hands


class LobbyFooter(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._ready: list[bool] = []
        self.count, self.meaning = theme.label(size=17, weight=700), theme.label(size=13, color=MUTED)
        self.count.setWordWrap(False)
        self.play = theme.button("Start the game", "play", gold=True)
        zoomed(self.play.setFont, font(18, 700))
        for widget in (self.count, self.meaning, self.play):
            widget.setParent(self)

    def follow(self, hosting: Hosting | None, playable: bool) -> None:
        self._ready, count, meaning = readiness(hosting) if hosting else ([], "", "")
        self.count.setText(count)
        self.meaning.setText(meaning)
        self.play.setAccessibleDescription(f"{count} {meaning}")
        self.play.setEnabled(bool(playable and hosting and hosting.listening == hosting.wanted))
        alone = hosting and all(each.kind == COMPUTER for each in hosting.lobby.sitters.values())
        self.play.setText("Watch the computer" if alone else "Start the game")
        self.arrange()

    @property
    def _dots(self) -> list[bool]:
        return self._ready if len(self._ready) <= _MOST_DOTS and size_in_units(self)[0] > 1000 else []

    def arrange(self) -> None:
        w, h = size_in_units(self)
        left, count = (
            24 + 28 * len(self._dots) + 10 * bool(self._dots),
            width_of(self.count.text(), 17, 700) + 8,
        )
        put(self.play, w - 248, 10, 224, h - 20)
        put(self.count, left, 0, count, h)
        put(self.meaning, left + count + 8, 0, w - left - count - 268, h)
        self.update()

    def shapes(self) -> Iterable[Shape]:
        w, h = size_in_units(self)
        yield Box(0, 0, w, h, fill=_METAL)
        yield Box(0, 0, w, 1, fill="#3a3e44")
        for place, ready in enumerate(self._dots):
            x = 36 + 28 * place
            yield (
                Disc(x, h / 2, 11, fill=LEGAL)
                if ready
                else Disc(x, h / 2, 10, stroke=CURRENT, width=2, dashed=True)
            )
            if ready:
                yield Glyph("check-bold", x, h / 2, 12, fill=INK)
