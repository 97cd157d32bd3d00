"""Making a replay's page."""

from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller.replay import Replay
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.errors import InputError
from tabletop.storage import SavedGame
from tabletop.storage.settings import Settings
from tabletop.ui.common import theme
from tabletop.ui.host.pages import HostedGame, HostedReplay


def replay_of(page: HostedGame, viewer: int | None, settings: Settings) -> HostedReplay | None:
    """Play stops for it. If there can be none, the game's page says why, and goes on."""
    page.playback.hurry()
    page.playback.stop()
    seat = page.shared.seat
    try:
        with theme.busy():
            replay = Replay(page.game, seat.viewer if viewer is None else viewer, seat.viewpoint.near)
        if replay.steps:
            return HostedReplay(replay, settings)
        page.say("Nothing has happened yet.")
    except InputError as error:
        page.say(str(error))
    except GAME_ERRORS as error:
        page.say(f"This game's history cannot be shown ({type(error).__name__}).")
    page.playback.proceed()
    return None


def replay_from_the_start(game: SavedGame, settings: Settings) -> HostedReplay:
    """Raises InputError."""
    near = next(iter(game.people), 0)
    viewer = near if len(game.people) == 1 or not game.match.outcome else OMNISCIENT
    with theme.busy(), blaming_code_in(game.setup.folder.path):
        replay = Replay(game, viewer, near)
        if not replay.steps:
            raise InputError("Nothing happened in this game.")
        replay.go_to(0)
        return HostedReplay(replay, settings)
