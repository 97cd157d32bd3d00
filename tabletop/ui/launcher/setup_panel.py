"""The launcher's form for one game: its seats, options and variant."""

from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tabletop.authoring.links import follow_link
from tabletop.authoring.notices import notices
from tabletop.bots import HUMAN, PLAYERS
from tabletop.catalog import GameFolder, Setup, prepare_with
from tabletop.catalog.deck_options import card_pool
from tabletop.catalog.importing import blaming_code_in, fresh_code
from tabletop.catalog.lessons import has_lesson
from tabletop.catalog.trust import Untrusted
from tabletop.content import Content
from tabletop.disk import WriteError
from tabletop.engine.options import Option
from tabletop.errors import InputError
from tabletop.pieces.colors import MUTED
from tabletop.storage import Manners
from tabletop.storage.settings import note_variant, read_settings
from tabletop.ui.common import files, theme
from tabletop.ui.common.file_watcher import FileWatcher, watched_paths
from tabletop.ui.create.builder.chooser import DeckChooser
from tabletop.ui.create.own_games.commands import OwnGames, ask_for_trust

UNDO_MODES = {
    "casual": "Casual: go back any distance",
    "fair": "Fair: not past a roll, a reveal or another person",
}
_BETRAYAL = (
    "The game pauses for a response only when one can be played, so a pause can give it away. "
    "Stopping every time hides that, at the cost of more clicks."
)


def _form(parent: QWidget) -> QFormLayout:
    form = QFormLayout(parent)
    form.setContentsMargins(0, 0, 0, 0)
    form.setVerticalSpacing(5)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def _add_row(form: QFormLayout, name: str, field: QWidget, help: str = "") -> None:
    caption = theme.label(name, weight=600)
    caption.setFixedWidth(104)
    caption.setMinimumHeight(30)
    form.addRow(caption, field)
    if help:
        form.addRow(QWidget(), theme.label(help, 12, MUTED))


class SetupPanel(QFrame):
    # With the Setup, the players and their Manners.
    started = Signal(object, object, object)
    # With the Setup.
    rules_wanted = Signal(object)
    lab_wanted = Signal(object)
    # With the GameFolder.
    lesson_wanted = Signal(object)
    # With the GameFolder, and the variant's folder or None.
    editor_wanted = Signal(object, object)
    # With the GameFolder, its Content, and the deck to start from, if any.
    builder_wanted = Signal(object, object, object)

    def __init__(self, folder: GameFolder, own_games: OwnGames) -> None:
        super().__init__()
        self._own_games = own_games
        self.setProperty("plate", True)
        self._folder = folder
        self._content: Content[Any] | None = None
        # What is amiss with its files, though it can be played.
        self._notices: list[str] = []
        self.options: dict[str, list[QComboBox]] = {}
        self.decks: dict[str, DeckChooser] = {}
        self._building_for: DeckChooser | None = None
        self.seats = [
            theme.chooser(seat.name, PLAYERS, "normal" if place else HUMAN)
            for place, seat in enumerate(folder.seats)
        ]
        self.variant = theme.chooser("Variant", {})
        self._list_variants(read_settings().variants.get(folder.id, ""))
        self._watcher = FileWatcher(self)
        self._watcher.changed.connect(self._files_changed)
        self.playtest = QCheckBox("Playtest: play every seat, and change anything")
        self.open_hands = QCheckBox("Open hands: everybody sees everything")
        self.every_stop = QCheckBox("Stop at every chance to respond")
        self.undo = theme.chooser("Undo", UNDO_MODES)
        self.betrayal = theme.label(_BETRAYAL, 12, MUTED)
        self.problem = theme.label(size=13, color="#ffb3aa")
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.play = theme.button("Play", "play", self._start, gold=True)
        self.play.setMinimumSize(150, 44)
        self.rules = theme.button("Rules", "book-open-variant", self._show_rules)
        self.lab = theme.button("Playtest lab", "flask", self._open_lab)
        self.edit = theme.button("Edit cards…", "pencil", self._open_editor)
        self.learn = theme.button("New to it? Learn in five minutes", "school", self._learn)
        self.more = theme.button("More", "dots-horizontal")
        self.more.setMenu(self._more_menu())
        self.trust = theme.button("Run its code…", "shield-alert", self._ask_for_trust)
        self._option_rows = QWidget()
        self._option_form = _form(self._option_rows)
        self._lay_out()
        for seat in self.seats:
            seat.currentIndexChanged.connect(self._seats_changed)
        self.playtest.toggled.connect(self._seats_changed)
        self.variant.currentIndexChanged.connect(self._variant_chosen)
        self._seats_changed()
        self._load()

    def _more_menu(self) -> QMenu:
        menu, folder, own_games = QMenu(self), self._folder, self._own_games
        menu.addAction("Export or print the cards…", self._export)
        if folder.has_code:
            menu.addAction("Lay it out for house rules", self._lay_out_freely)
        else:
            menu.addAction("Add rules…", partial(own_games.ask_for_new_game, folder))
        if not folder.bundled:
            menu.addAction("Show its folder", partial(files.reveal, folder.path))
            menu.addAction("Remove from the launcher…", partial(own_games.ask_to_remove, folder))
        return menu

    def _learn(self) -> None:
        self.lesson_wanted.emit(self._folder)

    def _export(self) -> None:
        if self._content and (setup := self._setup(with_decks=False)):
            self._own_games.export(setup)

    def _lay_out_freely(self) -> None:
        if self._content and (setup := self._setup(with_decks=False)):
            self._own_games.lay_out(setup)

    def _ask_for_trust(self) -> None:
        ask_for_trust(self, Untrusted(self._folder.title, self._folder.path), self._load)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(26, 16, 26, 20)
        column.setSpacing(8)
        heading = QHBoxLayout()
        heading.addWidget(
            theme.label(f"New game of {self._folder.title}", 26, weight=600, typeface="heading"), 1
        )
        heading.addWidget(self.learn)
        column.addLayout(heading)
        self.learn.setVisible(has_lesson(self._folder.path))
        rows = QWidget()
        form = _form(rows)
        for seat, chooser in zip(self._folder.seats, self.seats, strict=True):
            _add_row(form, seat.name, chooser)
            form.setRowVisible(chooser, self._folder.has_bots)
        for widget in (self.playtest, self.open_hands, self.every_stop, self.betrayal):
            form.addRow("", widget)
        # A lone seat has no hand to hide from anybody.
        form.setRowVisible(self.open_hands, len(self.seats) > 1)
        form.setRowVisible(self.playtest, self._folder.has_code)
        self._seat_form = form
        _add_row(form, "Undo", self.undo)
        _add_row(form, "Variant", self.variant)
        fields = QWidget()
        stack = QVBoxLayout(fields)
        stack.setContentsMargins(0, 0, 6, 0)
        for part in (self.problem, self.trust, rows, self._option_rows):
            stack.addWidget(part)
        stack.addStretch()
        self._scroller = theme.scrolling(fields)
        column.addWidget(self._scroller, 1)
        buttons = QHBoxLayout()
        for button in (self.rules, self.edit, self.lab, self.more):
            button.setMinimumHeight(36)
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.play)
        column.addSpacing(6)
        column.addLayout(buttons)
        self.lab.setVisible(self._folder.has_bots and self._folder.ends)

    def _players(self) -> tuple[str, ...]:
        return tuple(
            HUMAN if self.playtest.isChecked() or not self._folder.has_bots else seat.currentData()
            for seat in self.seats
        )

    def _seats_changed(self) -> None:
        self.undo.setCurrentIndex(
            self.undo.findData(
                "casual"
                if Manners.usual(self._players()).casual or not self._folder.ends or self.playtest.isChecked()
                else "fair"
            )
        )
        for widget in (self.every_stop, self.betrayal):
            self._seat_form.setRowVisible(
                widget,
                self._players().count(HUMAN) > 1 and self._folder.has_code and not self.playtest.isChecked(),
            )
        for field in (*self.seats, self.open_hands, self.undo):
            field.setEnabled(not self.playtest.isChecked())
        for seat in self.seats if self.playtest.isChecked() else ():
            theme.refill(seat, PLAYERS, HUMAN)

    @property
    def _variant(self) -> Path | None:
        return Path(self.variant.currentData()) if self.variant.currentData() else None

    def _list_variants(self, chosen: str) -> None:
        variants = {str(variant.path): variant.name for variant in self._folder.variants()}
        theme.refill(self.variant, {"": "The standard game", **variants}, chosen)

    def choose_variant(self, folder: Path | None) -> None:
        """It may be new."""
        self._list_variants(str(folder or ""))
        self._variant_chosen()

    def refresh(self) -> None:
        """Its files may have changed while it was out of sight."""
        self._list_variants(self.variant.currentData())
        self._load()

    def _variant_chosen(self) -> None:
        note_variant(self._folder.id, self._variant)
        self._load()

    def _read(self) -> Content[Any]:
        self._folder.require_trust()
        self._notices = notices(self._folder, self._variant)
        try:
            follow_link(self._folder.path)
        except WriteError as error:
            self._notices.append(f"{error} Until that is mended, the game keeps its old cards.")
        with fresh_code(self._folder.path):
            return self._folder.load(self._variant)

    def _files_changed(self) -> None:
        # Under a game, it is the game that follows its files.
        if not self.isVisible():
            return
        if self._content is not None:
            try:
                self._read()
            except InputError as error:
                self._report(f"{error}\nUntil that is mended, the game is played as it last loaded.")
                return
        self._load()

    def _open_editor(self) -> None:
        self.editor_wanted.emit(self._folder, self._variant)

    def _load(self) -> None:
        self._watcher.watch(watched_paths(self._folder, self._variant))
        chosen = {key: [box.currentData() for box in boxes] for key, boxes in self.options.items()}
        self.options.clear()
        self.decks.clear()
        self._building_for = None
        while self._option_form.rowCount():
            self._option_form.removeRow(0)
        self._content = None
        try:
            content = self._read()
            with blaming_code_in(self._folder.path):
                for option in self._folder.rules_class().offered_options(content.value):
                    if option.takes_deck:
                        self._add_deck_option(option, content, chosen.get(option.key, [""])[0])
                    else:
                        self._add_option(option, chosen.get(option.key, []))
            self._content = content
            # The options are made last, but come before the buttons.
            fields = [
                each
                for each in self._option_rows.findChildren(QWidget)
                if isinstance(each, QComboBox | QPushButton)
            ]
            for one, following in pairwise([self.variant, *fields]):
                self.setTabOrder(one, following)
            self._report("")
        except InputError as error:
            self._report(str(error))

    def _add_option(self, option: Option, chosen: list[str]) -> None:
        field = QWidget()
        grid = QGridLayout(field)
        grid.setContentsMargins(0, 0, 0, 0)
        boxes = self.options[option.key] = []
        for pick in range(option.picks):
            boxes.append(
                theme.chooser(option.label, dict(option.choices), chosen[pick] if pick < len(chosen) else "")
            )
            grid.addWidget(boxes[-1], *divmod(pick, 4))
        _add_row(self._option_form, option.label, field, option.help)

    def _add_deck_option(self, option: Option, content: Content[Any], chosen: str) -> None:
        box = theme.chooser(option.label, dict(option.choices))
        chooser = DeckChooser(option, self._folder.id, card_pool(self._folder, content), box)
        chooser.choose(chosen)
        chooser.builder_wanted.connect(self._build_for)
        self.options[option.key], self.decks[option.key] = [box], chooser
        _add_row(self._option_form, option.label, chooser, option.help)

    def _build_for(self, chooser: DeckChooser, start: object) -> None:
        self._building_for = chooser
        self.builder_wanted.emit(self._folder, self._content, start)

    def back_from_builder(self, saved_as: str | None) -> None:
        """The deck that was last worked on goes to the seat that opened the builder."""
        for chooser in self.decks.values():
            chooser.refresh()
        if self._building_for and saved_as is not None:
            self._building_for.choose_saved(saved_as)
        self._report("")

    def _report(self, problem: str) -> None:
        problem = problem or "\n".join(self._notices)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        if problem:
            self._scroller.verticalScrollBar().setValue(0)
        for button in (self.play, self.rules, self.lab, self.learn):
            button.setEnabled(self._content is not None)
        self.trust.setVisible(not self._folder.trusted)
        self.edit.setEnabled(self._folder.trusted)

    def _setup(self, with_decks: bool = True) -> Setup | None:
        # No watcher sees a disk get room again.
        if self._notices:
            self._load()
        if self._content is None:
            return None
        plain = {key: boxes for key, boxes in self.options.items() if key not in self.decks}
        options = {key: ",".join(box.currentData() for box in boxes) for key, boxes in plain.items()}
        try:
            if with_decks:
                options |= {key: chooser.value() for key, chooser in self.decks.items()}
            setup = prepare_with(self._folder, self._content, options)
        except InputError as error:
            self._report(str(error))
            return None
        self._report("")
        return setup

    def _start(self) -> None:
        if setup := self._setup():
            among_people = self._players().count(HUMAN) > 1
            manners = Manners(
                open_hands=self.open_hands.isChecked(),
                every_stop=among_people and self.every_stop.isChecked(),
                casual=self.undo.currentData() == "casual",
            )
            self.started.emit(
                setup,
                self._players()[: len(setup.folder.seats)],
                Manners.playtesting() if self.playtest.isChecked() else manners,
            )

    def _open_lab(self) -> None:
        if setup := self._setup():
            self.lab_wanted.emit(setup)

    def _show_rules(self) -> None:
        # An unplayable deck must not keep a player from the rules.
        if setup := self._setup(with_decks=False):
            self.rules_wanted.emit(setup)
