"""The choices that are kept in sight: the side, and each option that has drawings."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QMenu, QWidget

from tabletop.engine.options import Option
from tabletop.pieces.colors import MUTED, TEXT, lighter
from tabletop.pieces.shapes import Box, Glyph, Shape, Text
from tabletop.render.painting import paint
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.key_art import accent_of, app_drawing, picture_of, side_art
from tabletop.ui.common.painted import (
    EDGE,
    HALO,
    PLATE,
    PaintedButton,
    PictureButton,
    add_choice,
    heading,
    pop_up,
)
from tabletop.ui.common.zoom import painter_in_units, size_in_units
from tabletop.ui.launcher.next_game import ANY_SIDE, NextGame

HEADING_HEIGHT: Final = 28
_PORTRAIT_WIDTH, _PLATE_WIDTH, _GAP = 128, 220, 14
# More than these do not fit in a row, and are chosen from a list.
_MOST_PORTRAITS, _MOST_PLATES = 7, 2
_OWN_DECK: Final = "own deck"


class OptionPlate(PaintedButton):
    """One option's value, with a menu of the others."""

    def __init__(self, option: Option, game: NextGame, parent: QWidget) -> None:
        super().__init__(option.label, parent)
        self._option, self._game = option, game
        self.clicked.connect(self._offer)

    def _offer(self) -> None:
        menu, option, game = QMenu(self), self._option, self._game
        for value, text in option.choices.items():
            add_choice(menu, text, value in game.picked(option), partial(game.set_option, option.key, value))
        pop_up(menu, self)

    def shapes(self) -> Iterable[Shape]:
        w, h, option, game = self.w, self.h, self._option, self._game
        value = game.picked(option)[0]
        yield Box(0.5, 0.5, w - 1, h - 1, self.radius, fill=PLATE, stroke=EDGE)
        yield picture_of(game.folder, option.drawings.get(value, ""), "tune", Box(4, 4, h - 8, h - 8, 7))
        left, room = h + 6, w - h - 32
        yield Text(option.label, left, h / 2 - 17, room, 15, color=MUTED, align="left")
        yield Text(game.in_words(option, value), left, h / 2 - 2, room, 19, 15, weight=700, align="left")
        yield Glyph("chevron-down", w - 16, h / 2, 11, fill=TEXT)


@guarded
class Picks(QWidget):
    """Its contents start HALO in from its left, and end HALO above its foot."""

    # With a deck's Option, and the SavedDeck to edit, or None for a new deck.
    builder_wanted = Signal(object, object)

    def __init__(self, game: NextGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        self.portraits: dict[str, PictureButton] = {}
        self.plates: dict[str, OptionPlate] = {}
        # What the portraits choose, if not the side.
        self._option: Option | None = None
        self._filled_for: object = None
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._toggled)

    def follow(self) -> None:
        game = self._game
        if (now := (game.folder, game.sides, list(game.options.values()))) != self._filled_for:
            self._filled_for = now
            self._fill()
        if self._option:
            value = game.picked(self._option)[0]
            if own := self.portraits.get(_OWN_DECK):
                own.title = (
                    "Your own" if value in self._option.choices else game.in_words(self._option, value)
                )
            chosen = value if value in self._option.choices else _OWN_DECK
        else:
            chosen = ANY_SIDE if game.seat is None else game.seats[game.seat].id
        with QSignalBlocker(self._group):
            for value, portrait in self.portraits.items():
                portrait.setChecked(value == chosen)
        self.update()

    def _fill(self) -> None:
        game, folder = self._game, self._game.folder
        for button in (*self.portraits.values(), *self.plates.values()):
            self._group.removeButton(button)
            button.hide()
            button.deleteLater()
        self.portraits, self._option = {}, None
        drawn = (each for each in game.options.values() if each.drawings and each.picks == 1)
        featured = [each for each in drawn if each.seat is None or (each.seat == 0 and not game.sides)]
        featured.sort(key=lambda each: not each.takes_deck)
        # The choice of a character is the one that gets portraits.
        featured.sort(key=lambda each: each.seat is None or each.takes_deck)
        surprise = app_drawing("surprise").at
        if 0 < len(game.sides) < _MOST_PORTRAITS and folder.has_bots:
            for seat in game.sides:
                self._add(seat.id, side_art(folder, seat), seat.name, seat.goal)
            self._add(
                ANY_SIDE, surprise, "Surprise me", "Either side" if len(game.sides) == 2 else "Any side"
            )
        elif featured and len(featured[0].choices) < _MOST_PORTRAITS:
            option = self._option = featured.pop(0)
            order = list(option.drawings)
            for value in sorted(
                option.choices, key=lambda value: order.index(value) if value in order else -1
            ):
                name, text = option.drawings.get(value), option.choices[value]
                art = partial(picture_of, folder, name, "tune") if name else surprise
                self._add(value, art, text, option.notes.get(value, ""))
            if option.takes_deck:
                own = self._add(_OWN_DECK, partial(picture_of, folder, "", "cards"), "Your own")
                own.clicked.connect(self._offer_decks)
        self.plates = {each.key: OptionPlate(each, game, self) for each in featured[:_MOST_PLATES]}
        for plate in self.plates.values():
            plate.show()

    def _add(self, value: str, art: Callable[[Box], Shape], title: str, note: str = "") -> PictureButton:
        portrait = self.portraits[value] = PictureButton(art, title, note, self)
        self._group.addButton(portrait)
        portrait.show()
        return portrait

    def _toggled(self, button: QAbstractButton, checked: bool) -> None:
        value = next(value for value, portrait in self.portraits.items() if portrait is button)
        if checked and self._option is None:
            self._game.set(side=value)
        elif checked and self._option and value != _OWN_DECK:
            self._game.set_option(self._option.key, value)

    def _offer_decks(self) -> None:
        menu, option, game = QMenu(self), self._option, self._game
        assert option is not None
        for file, saved in game.decks.items():
            add_choice(
                menu, saved.deck.name, file in game.picked(option), partial(game.set_option, option.key, file)
            )
        menu.addSeparator()
        if chosen := game.decks.get(game.picked(option)[0]):
            edit = f"Edit {chosen.deck.name}…".replace("&", "&&")
            menu.addAction(edit, lambda: self.builder_wanted.emit(option, chosen))
        menu.addAction("Build a deck…", lambda: self.builder_wanted.emit(option, None))
        # Until a deck is chosen, the tick stays where it was.
        self.follow()
        pop_up(menu, self.portraits[_OWN_DECK])

    def shows(self, option: Option) -> bool:
        return option == self._option or option.key in self.plates

    @property
    def buttons(self) -> list[PaintedButton]:
        return [*self.portraits.values(), *self.plates.values()]

    def natural_width(self) -> float:
        portraits = len(self.portraits) * (_PORTRAIT_WIDTH + _GAP)
        return min(720, portraits) + (_PLATE_WIDTH + _GAP) * bool(self.plates) - _GAP + 2 * HALO

    def arrange(self) -> None:
        w, h = size_in_units(self)
        h -= HEADING_HEIGHT + HALO
        room = w - 2 * HALO + _GAP - (_PLATE_WIDTH + _GAP) * bool(self.plates)
        x, step = float(HALO), room / max(1, len(self.portraits))
        for portrait in self.portraits.values():
            portrait.place(x, HEADING_HEIGHT, step - _GAP, h)
            x += step
        height = (h - 10) / 2
        for place, plate in enumerate(self.plates.values(), _MOST_PLATES - len(self.plates)):
            plate.place(x, HEADING_HEIGHT + place * (height + 10), _PLATE_WIDTH, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = self._option
        words = "Choose your side" if option is None else option.label
        if option and option.takes_deck and option.seat == self._game.seat:
            words = "Choose your deck"
        color = lighter(accent_of(self._game.folder), 0.35)
        with painter_in_units(self) as painter:
            paint(painter, [heading(words, HALO, 10, size_in_units(self)[0], color)] * bool(self.portraits))
