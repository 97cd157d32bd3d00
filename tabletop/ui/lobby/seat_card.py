"""One seat: who is played in it, who plays them, and how that person stands."""

from collections.abc import Iterable
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from tabletop.bots import BOTS
from tabletop.catalog.chairs import Chair
from tabletop.pieces.colors import CURRENT, MUTED, TEXT, darker, faded, lighter, mix
from tabletop.pieces.shapes import Box, Glyph, Group, Linear, Shape, Text
from tabletop.serving.lobby import COMPUTER, PHONE, SCREEN, Guest
from tabletop.storage.names import LONGEST_NAME, clean_name
from tabletop.ui.common import theme
from tabletop.ui.common.key_art import accent_of, app_drawing, picture_of, seat_color
from tabletop.ui.common.painted import pop_up, put
from tabletop.ui.common.zoom import size_in_units
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.parts import GlyphButton, Panel, Segments, person, whereabouts

LEAST_WIDTH, LEAST_HEIGHT, FULL_HEIGHT = 204, 196, 446
_KINDS: Final = {
    SCREEN: ("This screen", "monitor"),
    PHONE: ("Phone", "cellphone"),
    COMPUTER: ("Computer", "robot"),
}


class Character(NamedTuple):
    """What a seat's portrait shows."""

    caption: str
    # None if it will be a surprise.
    drawing: str | None
    # The label of the option that its arrows change, if it has any.
    option: str = ""


class SeatCard(Panel):
    # With its Chair, and 1 or -1.
    stepped = Signal(object, int)

    def __init__(self, hosting: Hosting, chair: Chair, parent: QWidget) -> None:
        super().__init__(parent)
        self._hosting, self._lobby, self.chair = hosting, hosting.lobby, chair
        folder = self._folder = hosting.room.setup.folder
        self.color = seat_color(hosting.lobby.chairs.index(chair))
        self._character = Character(chair.caption, chair.drawing)
        self.previous = GlyphButton("chevron-left", "", self, "#000000a8")
        self.next = GlyphButton("chevron-right", "", self, "#000000a8")
        self.previous.radius = self.next.radius = 15
        kinds = {kind: shown for kind, shown in _KINDS.items() if kind != COMPUTER or folder.has_bots}
        self.kinds = Segments(kinds, lighter(accent_of(folder), 0.15), self)
        self.name = QLineEdit(self, placeholderText="Name, if you like", maxLength=LONGEST_NAME)
        self.levels = Segments({bot: (bot.title(), "") for bot in BOTS}, "#b4b9c0", self)
        self.button = theme.button("")
        self.button.setParent(self)
        self.remove = GlyphButton("close", "", self)
        for signal, slot in (
            (self.previous.clicked, self._step),
            (self.next.clicked, self._step),
            (self.kinds.chosen, self._choose_kind),
            (self.levels.chosen, self._choose_level),
            (self.name.textEdited, self._typed),
            (self.name.editingFinished, self._named),
            (self.name.returnPressed, self.focusNextChild),
            (self.button.clicked, self._free_or_give),
            (self.remove.clicked, self._remove),
        ):
            signal.connect(slot)

    @property
    def controls(self) -> list[QWidget]:
        chosen = (*self.kinds.buttons.values(), self.name, *self.levels.buttons.values())
        return [self.previous, self.next, *chosen, self.button, self.remove]

    # What it says

    def follow(self, chair: Chair, character: Character) -> None:
        self.chair, self._character = chair, character
        sitter, guest, candidates = self._lobby.sitter(chair), self._lobby.guest_in(chair), self._candidates()
        self.kinds.follow(sitter.kind, chair.name)
        self.levels.follow(sitter.bot, f"Level of {chair.name}")
        self.name.setAccessibleName(f"Name of the person who plays {chair.name}")
        if not self.name.isModified() and clean_name(self.name.text()) != sitter.name:
            self.name.setText(sitter.name)
        self.name.setVisible(sitter.kind == SCREEN)
        self.levels.setVisible(sitter.kind == COMPUTER)
        words = "Free this seat" if guest else "Give to…"
        if not guest and len(candidates) == 1:
            words = f"Give to {candidates[0].label}"
        self.button.setAccessibleName(f"{chair.name}: {words}")
        self.button.setText((words if len(words) < 22 else f"{words[:20]}…").replace("&", "&&"))
        self.button.setVisible(sitter.kind == PHONE and bool(guest or candidates))
        self.remove.setVisible(guest is not None)
        self.remove.setAccessibleName(f"Remove {guest.label}" if guest else "")
        for arrow, word in ((self.previous, "previous"), (self.next, "next")):
            arrow.setVisible(bool(character.option))
            arrow.setAccessibleName(f"{character.option}: {word}")
            arrow.setAccessibleDescription(f"{chair.name}, {character.caption}")
        self.setAccessibleName(f"{chair.name}: {self.standing[0]}. {self.standing[1]}")
        self.kinds.buttons.get(sitter.kind, self).setAccessibleDescription(". ".join(self.standing[:2]))
        self.arrange()

    @property
    def standing(self) -> tuple[str, str, str]:
        """Who has it, how they stand, and a `person`'s mark."""
        sitter, guest = self._lobby.sitter(self.chair), self._lobby.guest_in(self.chair)
        if sitter.kind == SCREEN:
            alone = len(self._lobby.screen_chairs) == 1
            return sitter.name or ("You" if alone else "A person"), "At this screen", "ready"
        if sitter.kind == COMPUTER:
            return "Computer", "Ready", "ready"
        if guest:
            return guest.label, *whereabouts(guest)
        how = "Scan to take this seat" if self._hosting.listening else "Invite phones first"
        return "Waiting…", how, "waiting"

    def _candidates(self) -> list[Guest]:
        """Those who could have it without leaving another side."""
        held = {guest: self._lobby.chairs_of(guest) for guest in self._hosting.present}
        return [guest for guest, chairs in held.items() if all(c.seat == self.chair.seat for c in chairs)]

    def _advice(self) -> tuple[str, str]:
        """A glyph and a few words, for the room under the name."""
        lobby, sitter = self._lobby, self._lobby.sitter(self.chair)
        if sitter.kind == PHONE and lobby.started and not lobby.guest_in(self.chair):
            if sitter.stand_in:
                return "robot", "The computer plays it meanwhile."
            return "timer-sand", "Nobody plays it meanwhile."
        seats = {chair.seat for chair in (self.chair, *lobby.phone_chairs)}
        rivals = self._hosting.room.setup.have_secrets(seats)
        if sitter.kind == SCREEN and rivals and not self._hosting.room.manners.open_hands:
            return "eye-off", "Keep this screen turned away from your rivals."
        return "", ""

    # What it does

    def _step(self) -> None:
        self.stepped.emit(self.chair, 1 if self.sender() is self.next else -1)

    def _choose_kind(self, kind: str) -> None:
        guest = self._lobby.guest_in(self.chair)
        if guest and self._lobby.started and kind == SCREEN:
            words = f"{guest.label} will lose this seat, and this screen will show its secrets."
            choices = {"Take the seat": partial(self._give_to, SCREEN), "Leave it": None}
            theme.message(self.window(), self.chair.name, words, choices)
        else:
            self._give_to(kind)

    def _give_to(self, kind: str) -> None:
        lobby = self._lobby
        if kind == PHONE:
            lobby.give_to_phone(self.chair)
            self._hosting.invite()
        elif kind != lobby.sitter(self.chair).kind:
            (lobby.give_to_screen if kind == SCREEN else lobby.give_to_computer)(self.chair)
        self._hosting.apply()

    def _choose_level(self, bot: str) -> None:
        self._lobby.give_to_computer(self.chair, bot)
        self._hosting.apply()

    def _typed(self) -> None:
        # In a game, each change of name is saved, and drops any half-made play.
        if not self._lobby.started:
            self._named()

    def _named(self) -> None:
        sitter, typed = self._lobby.sitters.get(self.chair.id), self.name.isModified()
        self.name.setModified(False)
        if typed and sitter and sitter.kind == SCREEN:
            self._lobby.give_to_screen(self.chair, self.name.text())
            self._hosting.apply()

    def _free_or_give(self) -> None:
        candidates = self._candidates()
        if self._lobby.guest_in(self.chair):
            self._lobby.free(self.chair)
            self._hosting.apply()
        elif len(candidates) == 1:
            self._give_to_guest(candidates[0])
        else:
            menu = QMenu(self)
            for guest in candidates:
                words = f"{guest.label} ({guest.address})".replace("&", "&&")
                menu.addAction(words, partial(self._give_to_guest, guest))
            pop_up(menu, self.button)

    def _give_to_guest(self, guest: Guest) -> None:
        if guest in self._lobby.guests:
            self._lobby.give_to_guest(self.chair, guest)
            self._hosting.apply()

    def _remove(self) -> None:
        guest = self._lobby.guest_in(self.chair)
        if guest and self._lobby.started:
            words = f"{guest.label} will lose this seat, and will need the new code to come back."
            choices = {"Remove": partial(self._see_off, guest), "Keep": None}
            theme.message(self.window(), "Remove this player?", words, choices)
        elif guest:
            self._see_off(guest)

    def _see_off(self, guest: Guest) -> None:
        if guest in self._lobby.guests:
            self._lobby.remove(guest)
            self._hosting.apply()

    # Where it all goes

    def _boxes(self) -> tuple[Box, Box, Box]:
        """Of the portrait, the three kinds, and who has it."""
        w, h = size_in_units(self)
        gap, kinds, status = (8, 60, 126 if h > 400 else 100) if h > 320 else (5, 34, 86)
        portrait = Box(0, 0, w, h - kinds - status - 3 * gap)
        row = Box(6, portrait.h + gap, w - 12, kinds)
        return portrait, row, Box(6, row.y + kinds + gap, w - 12, status, 9)

    def arrange(self) -> None:
        portrait, row, status = self._boxes()
        y = max(4, portrait.h * 0.4 - 15)
        self.previous.place(6, y, 30, 30)
        self.next.place(portrait.w - 36, y, 30, 30)
        put(self.kinds, row.x, row.y, row.w, row.h)
        foot = status.y + status.h - (40 if status.h > 90 else 36)
        for widget in (self.name, self.button):
            put(widget, status.x + 8, foot, status.w - 16, 32)
        put(self.levels, status.x + 3, foot, status.w - 6, 32)
        self.remove.place(status.x + status.w - 28, status.y + 4, 24, 24)
        self.update()

    def shapes(self) -> Iterable[Shape]:
        (w, h), color, (portrait, _, status) = size_in_units(self), self.color, self._boxes()
        whole = Box(1, 1, w - 2, h - 2, 13)
        yield Box(1, 1, w - 2, h - 2, 13, fill=Linear(darker(color, 0.7), mix(color, "#101216", 0.9)))
        yield Group(tuple(self._portrait(portrait)), clip=whole)
        yield Box(1, 1, w - 2, h - 2, 13, stroke=Linear(lighter(color, 0.2), darker(color, 0.55)), width=2)
        name, state, mark = self.standing
        waiting = mark == "waiting"
        fill, stroke = (faded(CURRENT, 0.07), CURRENT) if waiting else ("#ffffff0e", None)
        yield Box(status.x, status.y, status.w, status.h, 9, fill=fill, stroke=stroke, dashed=True, width=1.5)
        kind = self._lobby.sitter(self.chair).kind
        glyph = "account" if kind == SCREEN else _KINDS[kind][1]
        badge = Box(status.x + 8, status.y + (8 if status.h > 90 else 4), status.w - 14, 42)
        glyph_of_advice, advice = self._advice()
        filled = kind != PHONE or not self.button.isHidden()
        if not (advice and status.h > 120) and filled:
            badge, advice = Box(badge.x, status.y, badge.w, status.h - 38), ""
        elif not (advice or filled):
            badge = Box(badge.x, status.y, badge.w, status.h)
        yield from person(badge, glyph, "#6a7078" if kind == COMPUTER else color, name, state, mark)
        if advice:
            y = badge.y + badge.h + 1
            yield Glyph(glyph_of_advice, badge.x + 17, y + 16, 15, fill=MUTED)
            yield Text(advice, badge.x + 42, y, badge.w - 42, 32, color=MUTED, align="left")

    def _portrait(self, box: Box) -> Iterable[Shape]:
        w, h, (caption, drawing, option) = box.w, box.h, self._character
        if drawing is None:
            yield app_drawing("surprise").at(box)
        else:
            yield picture_of(self._folder, drawing, "chess-pawn", box, self.color)
        shade = min(h, 96)
        yield Box(0, h - shade, w, shade, fill=Linear("#00000010", "#000000a8", "#000000e8"))
        inset, foot = 38 if option and h < 130 else 6, 24 if caption else 8
        size = 21 if h > 100 else 17
        yield Text(
            self.chair.name, inset, h - foot - 28, w - 2 * inset, 28, size, TEXT, 700, "classic", shadow=True
        )
        yield Text(caption, 6, h - 25, w - 12, 18, 13, lighter(self.color, 0.5), 600)
