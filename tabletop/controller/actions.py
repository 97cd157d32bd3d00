"""The seat's side of a screen's actions: what each id does."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from tabletop.controller.controls import Action
from tabletop.engine.decisions import Key
from tabletop.pieces.gestures import Gesture

_MOST_OVERTAKEN: Final = 4


class _Handler(NamedTuple):
    run: Callable[..., object]
    # The type of each argument.
    takes: tuple[type, ...] = ()
    # It belongs to the play that the screen was made for, and lapses with it.
    of_play: bool = False


class ActionBook:
    """Holds the actions of one seat's latest screen, and no others."""

    def __init__(self, owner: int) -> None:
        self._owner = owner
        # It counts this seat's own offers. The match's own point would count other seats' secret moves.
        self._serial = 0
        self._handlers: dict[str, _Handler] = {}
        self._gestures: list[Gesture] = []
        self._offered: tuple[object, list[Gesture]] = None, []
        # By their points, the gestures of the screens that only a teammate's move has put out of date.
        self._overtaken: dict[str, list[Gesture]] = {}
        self.commands: tuple[str, ...] = ()

    def clear(self) -> None:
        self._handlers, self._gestures, self.commands = {}, [], ()

    def action(self, gesture: Gesture, run: Callable[[], object], **details: Any) -> Action:
        action = Action(str(len(self._gestures)), gesture, **details)
        self._gestures.append(gesture)
        self._handlers[action.id] = _Handler(run, of_play=True)
        return action

    def command(
        self, name: str, run: Callable[..., object], *takes: type, offered: bool = True, of_play: bool = False
    ) -> None:
        """One that is not offered is taken all the same, so that it can say why it is of no use."""
        self._handlers[name] = _Handler(run, takes, of_play)
        if offered and name not in self.commands:
            self.commands += (name,)

    def point(self, play: object, *, resumed: bool = False) -> str:
        """Name the screen whose actions have been listed. The same offer keeps its name.

        If the play is `resumed` after a teammate's move, a gesture that crossed with that move still counts.
        """
        if play is not self._offered[0] or self._gestures != self._offered[1]:
            earlier = [*self._overtaken.items(), (self._point, self._offered[1])] if resumed else []
            self._overtaken = dict(earlier[-_MOST_OVERTAKEN:])
            self._serial += 1
            self._offered = play, self._gestures
        return self._point

    @property
    def _point(self) -> str:
        return f"{self._owner}.{self._serial}"

    def find(
        self, point: str, name: str, arguments: tuple[Key, ...], play: object
    ) -> Callable[[], object] | None:
        """What to run, unless the action is stale, foreign or malformed."""
        meant = {str(place): gesture for place, gesture in enumerate(self._overtaken.get(point, ()))}.get(
            name
        )
        if meant is not None and meant in self._gestures:
            point, name = self._point, str(self._gestures.index(meant))
        handler = self._handlers.get(name)
        if handler is None or point != self._point or (handler.of_play and play is not self._offered[0]):
            return None
        if len(arguments) != len(handler.takes) or not all(map(isinstance, arguments, handler.takes)):
            return None
        return partial(handler.run, *arguments)

    def spend(self) -> None:
        """Make the latest screen stale, so that an action which is sent twice counts once."""
        self._serial += 1
        self._overtaken = {}
        self.clear()
