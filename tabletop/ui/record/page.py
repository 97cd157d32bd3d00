"""The whole record: wins, best scores, and every finished game."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop.catalog import GameFolder, list_games
from tabletop.pieces.colors import CURRENT, MUTED, REFUSED, faded
from tabletop.pieces.phrases import counted
from tabletop.pieces.shapes import Box, Disc, Glyph, Linear, Radial, Shape, Text
from tabletop.render import contrast
from tabletop.storage.record import standings, words
from tabletop.storage.record.entries import RecordEntry, read_record, recorded_games
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, zoom_of
from tabletop.ui.record import marks
from tabletop.ui.record.game_list import GameList
from tabletop.ui.record.intake import Intake
from tabletop.ui.record.tables import ListingPlate, listings_for

_BANNER: Final = 132
_MARGIN: Final = 32
_RUN: Final = 10
_WIDTH_FOR_RUN: Final = 1000
_EMPTY: Final = "Finish a game and it is kept here, with its result and its replay."


def _summary(entries: Sequence[RecordEntry]) -> str:
    yours = standings.yours(entries)
    shared = sum(entry.counts for entry in entries) - len(yours)
    others = len(entries) - len(yours) - shared
    parts = (
        yours and marks.wins_in(standings.tally(yours).won, len(yours)),
        shared and f"{counted(shared, 'game')} with friends",
        others and f"{others:,} not counted",
    )
    return "  ·  ".join(part for part in parts if isinstance(part, str)) or "No finished games yet"


@guarded
class RecordPage(QWidget):
    # With the Path of a finished game's save.
    replay_wanted = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.summary = ""
        self.plates: list[ListingPlate] = []
        self._zoom = 1.0
        self._results: list[str] = []
        self._folders: dict[str, GameFolder] = {}
        self.filter = theme.chooser("Which game", {})
        self.filter.currentIndexChanged.connect(self._choose)
        self.games = GameList()
        self.games.watch_wanted.connect(self._watch)
        self.games.deletion_wanted.connect(self._offer_deletion)
        self.problem = theme.label(size=13, color=REFUSED)
        self.intake = Intake(self)
        self.intake.taken_in.connect(self.refresh)
        heading = theme.label("FINISHED GAMES", 12, MUTED, 700)
        listings = QWidget()
        self._listings = QVBoxLayout(listings)
        self._listings.setContentsMargins(0, 0, 6, 0)
        self._listings.addStretch()
        self._side = theme.scrolling(listings)
        self._side.setAccessibleName("Wins and best scores")
        # The arrow keys scroll it.
        self._side.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        above, right, self._columns = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        above.addWidget(heading, 1)
        above.addWidget(self.filter)
        right.addLayout(above)
        right.addWidget(self.games, 1)
        right.addWidget(self.problem)
        right.setSpacing(8)
        self._columns.addWidget(self._side, 2)
        self._columns.addLayout(right, 3)
        self.setFocusProxy(self.games)
        self._fit()
        on_zoom(self._fit)

    def show_game(self, folder: GameFolder | None) -> None:
        """With None, it shows every game."""
        self._folders = {each.id: each for each in list_games() if isinstance(each, GameFolder)}
        if folder:
            self._folders[folder.id] = folder
        self._list_choices(folder.id if folder else "")
        self._choose()

    def refresh(self) -> None:
        """Read the record again, and stay at the same place in it."""
        self._list_choices(self.filter.currentData() or "")
        self._read(self.games.currentIndex().row())

    def _list_choices(self, chosen: str) -> None:
        titles = {
            game: folder.title for game, folder in self._folders.items() if folder.ends or game == chosen
        }
        for game in recorded_games():
            if game not in titles and (entries := read_record(game).entries):
                titles[game] = entries[-1].title
        theme.refill(self.filter, {"": "All games"} | titles, chosen)

    def _choose(self) -> None:
        self._read(0)
        chosen = self.filter.currentData()
        self.intake.start([each for each in self._folders.values() if chosen in ("", each.id)])

    def _read(self, row: int) -> None:
        chosen = self.filter.currentData()
        records = [read_record(game) for game in ([chosen] if chosen else recorded_games())]
        entries = sorted((entry for record in records for entry in record.entries), key=lambda e: e.ended)
        self.problem.setText("\n".join(record.problem for record in records if record.problem))
        self.problem.setVisible(bool(self.problem.text()))
        self.games.fill(entries[::-1], titled=not chosen, row=row)
        self.summary = _summary(entries)
        self._results = [each.result for each in standings.yours(entries)[-_RUN:]]
        self.setAccessibleName(f"Your record. {self.summary}")
        self._lay_out_listings()
        self.update()

    def _lay_out_listings(self) -> None:
        for old in self.plates:
            old.setParent(None)
        listings = listings_for(self.games.entries[::-1], one_game=bool(self.filter.currentData()))
        self.plates = [ListingPlate(listing, self._zoom) for listing in listings]
        for place, plate in enumerate(self.plates):
            self._listings.insertWidget(place, plate)
            plate.show()
        self._side.setVisible(bool(self.plates))

    def _watch(self, entry: RecordEntry) -> None:
        if os.path.lexists(entry.replay):
            self.replay_wanted.emit(entry.replay)

    def _offer_deletion(self, entry: RecordEntry) -> None:
        question = f"Delete this game and its replay for good?\n\n{entry.title}: {words.headline(entry)}"
        theme.message(self, "Delete", question, {"Delete it": partial(self._delete, entry), "Keep it": None})

    def _delete(self, entry: RecordEntry) -> None:
        # Writing takes much of the app, which the launcher must not wait for.
        from tabletop.storage.record import keeping

        with theme.explaining(self, "Not deleted"):
            keeping.strike(entry.game, entry.id)
        self.refresh()

    def _fit(self) -> None:
        zoom = self._zoom = zoom_of(self)
        margin = round(_MARGIN * zoom)
        self._columns.setContentsMargins(margin, round((_BANNER + 16) * zoom), margin, round(14 * zoom))
        self._columns.setSpacing(round(20 * zoom))
        self._listings.setSpacing(round(12 * zoom))
        self.filter.setFixedSize(round(220 * zoom), round(32 * zoom))
        self.games.set_zoom(zoom)
        self._lay_out_listings()

    def _banner(self, w: float) -> list[Shape]:
        results = self._results[-marks.LATEST_SHOWN :] if w < _WIDTH_FOR_RUN else self._results
        run = len(results) * 30 * 1.15
        room, title = w - 2 * _MARGIN - 110 - run, self.filter.currentText().upper()
        shapes: list[Shape] = [
            Box(0, 0, w, _BANNER, fill=Linear("#3a2c12", "#1e1b18", "#14161a", across=True)),
            Disc(_MARGIN + 40, _BANNER / 2, 64, fill=Radial(faded(CURRENT, 0.35), faded(CURRENT, 0))),
            Box(0, _BANNER - 2, w, 2, fill=Linear(CURRENT, faded(CURRENT, 0.1), across=True)),
            Glyph("trophy", _MARGIN + 40, _BANNER / 2, 72, fill=Linear("#fbe29a", "#d9a02c")),
            Text("YOUR RECORD", _MARGIN + 100, 14, room, 18, 12, CURRENT, 700, align="left"),
            Text(title, _MARGIN + 100, 28, room, 62, 42, weight=700, typeface="heading", align="left"),
            Text(self.summary, _MARGIN + 100, 90, room, 26, 17, align="left"),
        ]
        if results:
            shapes.append(Text("Latest games", w - _MARGIN - 200, 38, 196, 20, 13, MUTED, align="right"))
            shapes += marks.run_of(results, w - _MARGIN - run, 64, 30)
        return shapes

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = self.width() / self._zoom, self.height() / self._zoom
        shapes = self._banner(w)
        if not self.games.entries:
            shapes += (
                Glyph("filmstrip", w / 2, h / 2, 64, fill="#3a3f47"),
                Text(_EMPTY, _MARGIN, h / 2 + 40, w - 2 * _MARGIN, 30, 17, MUTED),
            )
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), "black" if contrast.high else "#111317")
            marks.draw(painter, shapes, self._zoom)
