"""The game that is chosen in the launcher, and how it is set up. Every page shows this one thing."""

import contextlib
import secrets
from functools import partial
from pathlib import Path
from typing import Any, Final

import attrs
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.bots import BOTS, HUMAN
from tabletop.catalog import GameFolder, SeatName, Setup, prepare_with
from tabletop.catalog.importing import blaming_code_in, fresh_code
from tabletop.catalog.saved_decks import SavedDeck, saved_decks
from tabletop.content import Content
from tabletop.disk import WriteError
from tabletop.engine.options import Option
from tabletop.engine.rules import Rules
from tabletop.errors import InputError
from tabletop.storage import Manners
from tabletop.storage.settings import LastSetup, note_setup, note_variant, read_settings, write_setting

# No seat's id can have a space.
ANY_SIDE: Final = "any side"
_PARTNER: Final = "normal"
UNDO_MODES: Final = {
    "": "Casual on your own, fair among people",
    "casual": "Casual: go back any distance",
    "fair": "Fair: not past a roll, a reveal or another person",
}


class NextGame(QObject):
    # Another game has been chosen, or its files have been read again.
    loaded = Signal()
    # That, or any choice has changed.
    changed = Signal()

    def __init__(self, folder: GameFolder, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = parent
        self._watcher: Any = None
        self.choose(folder)

    def choose(self, folder: GameFolder) -> None:
        """Until `load`, only what game.yaml says is known."""
        settings = read_settings()
        self.folder, self.choices = folder, settings.setups.get(folder.id, LastSetup())
        self.variant: Path | None = None
        # Their names, by folder.
        self.variants: dict[str, str] = {}
        self.content: Content[Any] | None = None
        self.options: dict[str, Option] = {}
        self.decks: dict[str, SavedDeck] = {}
        self.is_loaded, self._fault = False, ""
        # What is amiss with its files, though it can be played.
        self._notices: list[str] = []

    @property
    def problem(self) -> str:
        return self._fault or "\n".join(self._notices)

    @property
    def playable(self) -> bool:
        return self.content is not None or not self.is_loaded

    # Reading its files

    def load(self) -> None:
        # These bring in the importers, which the first sight of the launcher need not wait for.
        from tabletop.ui.common.file_watcher import FileWatcher, watched_paths

        folder, settings = self.folder, read_settings()
        self.variants = {str(variant.path): variant.name for variant in folder.variants()}
        wanted = str(self.variant or "") if self.is_loaded else settings.variants.get(folder.id, "")
        self.variant = Path(wanted) if wanted in self.variants else None
        if self._watcher is None:
            self._watcher = FileWatcher(self)
            self._watcher.changed.connect(self._files_changed)
        self._watcher.watch(watched_paths(folder, self.variant))
        self.is_loaded, self._fault, self.content, self.options = True, "", None, {}
        # Code that brings the app down must not be run again as soon as it next starts.
        risky = folder.has_code and not folder.bundled
        if risky:
            write_setting("game", "")
        try:
            content = self._read()
            with blaming_code_in(folder.path):
                self.options = {
                    each.key: each for each in folder.rules_class().offered_options(content.value)
                }
            self.content = content
        except InputError as error:
            self._fault = str(error)
        if risky or settings.game != folder.id:
            write_setting("game", folder.id)
        with_decks = any(option.takes_deck for option in self.options.values())
        self.decks = {saved.path.name: saved for saved in saved_decks(folder.id)} if with_decks else {}
        self.loaded.emit()
        self.changed.emit()

    def load_once(self) -> None:
        if not self.is_loaded:
            self.load()

    def _read(self) -> Content[Any]:
        from tabletop.authoring.links import follow_link
        from tabletop.authoring.notices import notices

        self.folder.require_trust()
        self._notices = notices(self.folder, self.variant)
        try:
            follow_link(self.folder.path)
        except WriteError as error:
            self._notices.append(f"{error} Until that is mended, the game keeps its old cards.")
        with fresh_code(self.folder.path):
            return self.folder.load(self.variant)

    def _files_changed(self) -> None:
        # Under a game, it is the game that follows its files.
        if not self._page.isVisible():
            return
        if self.content is not None:
            try:
                self._read()
            except InputError as error:
                self.report(f"{error}\nUntil that is mended, the game is played as it last loaded.")
                return
        self.load()

    def report(self, fault: str) -> None:
        self._fault = fault
        self.changed.emit()

    # Choosing

    def set(self, **changes: Any) -> None:
        self.remember(**changes)
        self.report("" if self.content else self._fault)

    def remember(self, **changes: Any) -> None:
        """For choices that no other page shows."""
        self.choices = attrs.evolve(self.choices, **changes)
        note_setup(self.folder.id, self.choices)

    def set_option(self, key: str, value: str) -> None:
        self.set(options=self.choices.options | {key: value})

    def set_variant(self, folder: Path | None) -> None:
        """It may be new."""
        note_variant(self.folder.id, folder)
        self.variant = folder
        self.load()

    def picked(self, option: Option) -> list[str]:
        """One value for each of its picks. A value that is no longer offered gives way to the default."""
        text = self.choices.options.get(option.key, "")
        values = [*(text.split(",") if option.picks > 1 else [text]), *[""] * option.picks][: option.picks]
        offered = {*option.choices, *(self.decks if option.takes_deck else ())}
        return [value if value in offered else option.default for value in values]

    def in_words(self, option: Option, value: str) -> str:
        return option.choices[value] if value in option.choices else self.decks[value].deck.name

    def _plain_options(self) -> dict[str, str]:
        return {key: ",".join(self.picked(each)) for key, each in self.options.items() if not each.takes_deck}

    # Who plays

    @property
    def seats(self) -> tuple[SeatName, ...]:
        """An option may leave some empty, or add some."""
        if self.content is None:
            return self.folder.seats
        try:
            with blaming_code_in(self.folder.path):
                return self.folder.with_seats(
                    self.folder.rules_class().seats_used(self._plain_options())
                ).seats
        except InputError:
            return self.folder.seats

    def is_in_play(self, option: Option) -> bool:
        """False for the deck of a seat that is empty."""
        return option.seat is None or option.seat < len(self.seats)

    def partners(self, seat: int) -> list[int]:
        """Only a game with teams has to be set up to tell."""
        if self.content is None or self.folder.rules_class().seats_in_team is Rules.seats_in_team:
            return []
        setup = self.preview()
        return [other for other in (setup.rules.seats_in_team(seat) if setup else ()) if other != seat]

    @property
    def takes_friends(self) -> bool:
        """Even one seat does, if it has parts for people to share."""
        if len(self.folder.seats) > 1:
            return True
        return self.content is not None and self.folder.rules_class().parts is not Rules.parts

    @property
    def sides(self) -> tuple[SeatName, ...]:
        return self.seats if self.folder.sides else ()

    @property
    def seat(self) -> int | None:
        """The person's, against the computer. None leaves it to chance."""
        ids = [seat.id for seat in self.sides]
        if ids and self.choices.side == ANY_SIDE:
            return None
        return ids.index(self.choices.side) if self.choices.side in ids else 0

    @property
    def opponent(self) -> str:
        return self.choices.opponent if self.choices.opponent in BOTS else LastSetup().opponent

    def against_the_computer(self) -> tuple[str, ...]:
        count, seat = len(self.seats), self.seat
        seat = secrets.randbelow(count) if seat is None else seat
        # The level that was chosen is the opponents'. An easier game should not bring a worse partner.
        friends = {seat: HUMAN} | dict.fromkeys(self.partners(seat), _PARTNER)
        return tuple(friends.get(place, self.opponent) for place in range(count))

    def with_decks_passed_on(self) -> dict[str, str]:
        """The options once everybody has moved up a seat, and taken their deck along."""
        count = len(self.seats)
        decks = {each.seat: each for each in self.options.values() if each.takes_deck}
        moves = [(decks.get(seat), decks.get((seat + 1) % count)) for seat in range(count)]
        passed = {
            to.key: self.picked(source)[0]
            for to, source in moves
            if to and source and to.choices == source.choices
        }
        return self.choices.options | (passed if len(passed) == count else {})

    def manners(self, players: tuple[str, ...]) -> Manners:
        choices, usual = self.choices, Manners.usual(players).casual or not self.folder.ends
        return Manners(casual={"casual": True, "fair": False}.get(choices.undo, usual))

    def setup(self, *, with_decks: bool = True) -> Setup | None:
        """None if there is a `problem`."""
        # No watcher sees a disk get room again.
        if self._notices or not self.is_loaded:
            self.load()
        if self.content is None:
            return None
        try:
            setup = prepare_with(self.folder, self.content, self._chosen(with_decks))
        except InputError as error:
            self.report(str(error))
            return None
        self.report("")
        return setup

    def preview(self) -> Setup | None:
        """As near to the choices as can be played. What is wrong with them is left for `setup` to say."""
        for options in (partial(self._chosen, True), partial(self._chosen, False), dict):
            with contextlib.suppress(InputError):
                return prepare_with(self.folder, self.content, options()) if self.content else None
        return None

    def _chosen(self, with_decks: bool) -> dict[str, str]:
        decks = (
            each for each in self.options.values() if each.takes_deck and with_decks and self.is_in_play(each)
        )
        return self._plain_options() | {each.key: self._deck(each) for each in decks}

    def _deck(self, option: Option) -> str:
        value = self.picked(option)[0]
        if value in option.choices:
            return value
        if self.decks[value].problem:
            raise InputError(self.decks[value].problem)
        return self.decks[value].deck.as_option()
