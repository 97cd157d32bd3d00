"""Checks that an installed copy is whole, by using each part of it as a player would."""

import contextlib
import importlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Final

import segno
from PySide6.QtCore import QEvent
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.authoring.content_sheets import export_content
from tabletop.authoring.exporting import export_pdf, export_saved_object
from tabletop.authoring.links import import_cards
from tabletop.authoring.new_games import write_new_game
from tabletop.authoring.origins import Origin
from tabletop.bots import HUMAN
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import BrokenFolder, GameFolder, find_game, list_games, prepare
from tabletop.catalog.importing import describe_error
from tabletop.catalog.workers import Recipe
from tabletop.controller.hints import hint_query
from tabletop.controller.searches import Searches
from tabletop.disk import explaining_failure
from tabletop.lab.batch import Batch, run_batch
from tabletop.lab.publishing import html
from tabletop.lab.studies import Survey
from tabletop.paths import data_dir
from tabletop.render.drawings import fault_in
from tabletop.render.font_files import has_glyph
from tabletop.render.fonts import font
from tabletop.render.printing import PrintJob
from tabletop.serving.addresses import local_addresses
from tabletop.storage import SUFFIX, new_game, write_save
from tabletop.ui.app import application
from tabletop.ui.common.key_art import KEY_ART, app_drawing
from tabletop.ui.create.editor.window import EditorWindow
from tabletop.ui.create.lab.window import LabWindow
from tabletop.ui.lobby.qr_code import QrCode
from tabletop.ui.selftest.guest import join_a_seat
from tabletop.ui.selftest.puppet import Puppet
from tabletop.ui.settings import SettingsDialog
from tabletop.ui.window import MainWindow

_SEED: Final = 1
_MOST_GESTURES: Final = 5000


class CheckFailed(Exception):
    pass


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise CheckFailed(complaint)


def run_checks(moves: int | None, *, show: bool) -> Iterator[tuple[str, str]]:
    """Each check's name, and what went wrong in it, if anything."""
    application(*(() if show else ("-platform", "offscreen")))
    with _scratch_home():
        window = MainWindow()
        window.settings.animation, window.settings.muted = "off", True
        window.show()
        games = [game for game in list_games() if isinstance(game, GameFolder)]
        checks: dict[str, Callable[[], None]] = {
            "Fonts and pictures": _resources,
            "The launcher": partial(_launcher, window),
            **{
                f"{game.title}: play, save, reload and replay": partial(_play, window, game, moves)
                for game in games
            },
            "Lessons, the editor, the lab and the settings": partial(_side_windows, window, games),
            "The hard bot's workers": partial(_search, games),
            "A seat in a browser: the page, a picture and a move": partial(_guest, games),
            "Spreadsheets, printing, a new game and its report": _own_games,
            "A user's game folder, in worker processes": partial(_workers, games),
        }
        for name, check in checks.items():
            yield name, _fault_in(check)
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextlib.contextmanager
def _scratch_home() -> Iterator[None]:
    """An empty data folder inside the real one, which tests its path and leaves its contents alone."""
    real, before = data_dir(), os.environ.get("TABLETOP_HOME", "")
    with explaining_failure(real):
        real.mkdir(parents=True, exist_ok=True)
        os.environ["TABLETOP_HOME"] = scratch = tempfile.mkdtemp(prefix="selftest-", dir=real)
    try:
        yield
    finally:
        os.environ["TABLETOP_HOME"] = before
        shutil.rmtree(scratch, ignore_errors=True)


def _fault_in(check: Callable[[], None]) -> str:
    # Qt hands an error in an event handler to this hook, and carries on.
    errors: list[BaseException] = []
    usual, sys.excepthook = sys.excepthook, lambda _, error, __: errors.append(error)
    try:
        check()
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = usual
    return describe_error(errors[0]) if errors else ""


def _resources() -> None:
    families = [font(14, 500, typeface).family() for typeface in ("text", "heading", "classic")]
    _require(
        len(set(families)) == 3 and has_glyph("skull") and has_glyph("fa:hand-fist"), "a font is missing"
    )
    formats = {bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()}
    _require(formats >= {"png", "jpg", "svg"}, "a picture format cannot be read")
    # The speaker would keep quiet about this.
    importlib.import_module("miniaudio")


def _launcher(window: MainWindow) -> None:
    broken = [game.message for game in list_games() if isinstance(game, BrokenFolder)]
    _require(not broken, " ".join(broken))
    window.show_launcher()
    launcher = window.launcher
    assert launcher is not None
    for name in (KEY_ART, "create", "surprise"):
        _require(not fault_in(app_drawing(name)), f"the drawing {name} is missing")
    for tile in launcher.shelf.tiles:
        tile.click()
        window.grab()
    for turn in (
        launcher.show_create,
        launcher.show_friends,
        launcher.show_lessons,
        launcher.show_challenges,
        launcher.show_saved_games,
        launcher.show_record,
        launcher.show_play,
    ):
        turn()
        window.grab()
    # Apart from any lobby, which would listen on the network.
    code = QrCode(window)
    code.show_link("http://127.0.0.1/")
    code.deleteLater()


def _play(window: MainWindow, folder: GameFolder, moves: int | None) -> None:
    setup, rng = prepare(folder), Random(_SEED)
    _require(setup.look.rules_page(), "it has no rules page")
    window.play(new_game(setup, (HUMAN, *["normal"] * (len(setup.folder.seats) - 1)), _SEED))
    puppet = Puppet(window)
    for made in range(moves or (_MOST_GESTURES if setup.rules.ends else 20)):
        if puppet.game.match.outcome:
            break
        if made == 3:
            puppet = _save_and_reload(window, puppet)
        puppet.perform(puppet.any_action(rng))
        if made % 10 == 0:
            QApplication.processEvents()
    _require(not (data_dir() / "reports").exists(), "the rules or a bot raised an error")
    _require(moves or not setup.rules.ends or puppet.game.match.outcome, "the game did not end")
    _save_and_reload(window, puppet).page.replay_wanted.emit()
    _require(window.replay_page, "the replay does not open")
    window.grab()


def _save_and_reload(window: MainWindow, puppet: Puppet) -> Puppet:
    game, path = puppet.game, data_dir() / f"selftest{SUFFIX}"
    write_save(game, path)
    window.open(path)
    reopened = Puppet(window)
    _require(reopened.game is not game, "the save does not open")
    _require(reopened.game.match.state == game.match.state, "the save opens at another position")
    return reopened


def _side_windows(window: MainWindow, games: list[GameFolder]) -> None:
    for game in (game for game in games if game.has_code):
        window.teach(game)
        _require(
            window.page and window.page.lesson_bubble.remark, f"the lesson for {game.title} does not start"
        )
    window.workshop.design_tools.show_editor(games[0], None)
    window.workshop.design_tools.show_lab(prepare(games[0]))
    window.show_settings()
    for kind in (EditorWindow, LabWindow, SettingsDialog):
        opened: QWidget | None = window.findChild(kind)
        _require(opened, f"the {kind.__name__} does not open")
        assert opened is not None
        opened.grab()
        opened.close()


def _search(games: list[GameFolder]) -> None:
    setup = prepare(games[0])
    match = new_game(setup, ("normal",) * len(setup.folder.seats), _SEED).match
    advance(match, (), 0)
    searches = Searches(setup)
    search = searches.start(match.segments[-1], hint_query(setup.rules, match.segments[-1]), 0.2)
    while not searches.poll():
        time.sleep(0.01)
    searches.close()
    _require(search.findings and search.findings.iterations, "no worker answered")
    for game in (game for game in games if game.has_bots):
        # This bot needs each game's appraisal file.
        played = new_game(prepare(game), ("easy",) * len(game.seats), _SEED)
        advance(played.match, seat_bots(played.players, played.setup.rules, _SEED), 10)


def _guest(games: list[GameFolder]) -> None:
    _require(local_addresses(), "this computer's addresses cannot be listed")
    _require(segno.make_qr("tabletop").matrix, "no QR code can be made")
    join_a_seat(prepare(games[0]), _SEED)


def _workers(games: list[GameFolder]) -> None:
    copy = Path(data_dir(), "elsewhere", "my game")
    shutil.copytree(games[0].path, copy, ignore=shutil.ignore_patterns("__pycache__"))
    setup = prepare(find_game(copy))
    batch = Batch(Recipe.of(setup), ("random",) * len(setup.folder.seats), 4, _SEED)
    here, there = ([(record.digest, record.error) for record in run_batch(batch, jobs)] for jobs in (1, 2))
    errors = [error for _, error in here + there if error]
    _require(not errors, " ".join(errors[:1]))
    _require(here == there, "a worker plays differently")


def _own_games() -> None:
    folder = data_dir() / "made"
    setup = prepare(write_new_game(folder / "game", "Mine"))
    [book] = export_content(setup, folder / "cards.xlsx")
    [saved, *_] = export_saved_object(setup, folder / "cards.json")
    for file in (book, saved):
        cards = import_cards(Origin(file), folder / file.suffix[1:]).cards
        _require(len(cards) == len(setup.gallery.designs), f"{file.name} does not come back whole")
    [pdf] = export_pdf(setup, folder / "cards.pdf", PrintJob())
    _require(pdf.read_bytes().startswith(b"%PDF"), "no PDF was written")
    study = Survey(setup, Batch(Recipe.of(setup), ("normal", "normal"), 4, _SEED, tracks=True))
    for record in run_batch(study.batches[0], 1):
        study.add([record])
    _require(
        study.tallies[0].finished == 4 and "<svg" in html(study.document()), "the new game does not play"
    )
