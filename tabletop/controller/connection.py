"""All that the table's widgets have of a game. Only plain data crosses it."""

from typing import Protocol

import attrs

from tabletop.controller.screen import Screen
from tabletop.engine.decisions import Key
from tabletop.pieces.freehand import Freehand
from tabletop.pieces.shapes import Typeface


@attrs.frozen
class GameInfo:
    """What stays the same throughout a game, but for the names of its people."""

    id: str
    title: str
    seat_names: tuple[str, ...]
    # With the name of each seat's person, even while a bot stands in for them.
    seat_labels: tuple[str, ...]
    # Who can be given a seat: `human`, and each bot.
    player_labels: dict[str, str]
    accent: str
    typeface: Typeface
    # Where across the table an opponent's card is held up.
    spotlight_x: float
    has_bots: bool
    ends: bool
    playtest: bool
    has_teams: bool


class Connection(Freehand, Protocol):
    """On a screen whose controls are `free`, it also says what a drag or a menu would do."""

    @property
    def info(self) -> GameInfo: ...

    def next_screen(self, *, skip: bool = False) -> Screen:
        """The next frame to play, or else the table as it rests. `skip` passes over frames if it may."""

    def act(self, point: str, action: str, *arguments: Key) -> bool:
        """Take an action that the latest screen offered. Any other changes nothing, and gives False."""

    @property
    def busy(self) -> bool:
        """Whether there is any `work` to do."""

    def work(self, seconds: float) -> bool:
        """Let bots and searches get on for about this long, and say whether there is more to show."""

    def fail(self, error: BaseException) -> None:
        """A screen could not be drawn. The next one tells of the trouble."""

    def reach_back(self) -> None:
        """Add a chapter to the front of a very long game's log. Raises InputError if it is damaged."""

    def log_text(self) -> str:
        """The viewer's whole log. Raises InputError if a chapter is damaged."""

    def rules_page(self) -> str: ...
