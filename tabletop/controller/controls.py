"""What each gesture would do just now."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import attrs

from tabletop.controller.commands import ATTEMPT
from tabletop.engine.decisions import Key, Refusal
from tabletop.pieces.gestures import Barred, Button, Click, Drag, Gesture
from tabletop.pieces.table import Detail, Piece


@attrs.frozen
class Action:
    # What to send back to take it.
    id: str
    gesture: Gesture
    hint: str = ""
    aside: tuple[str, str] | None = None
    forecast: Detail | None = None
    trail: tuple[Piece, ...] = ()
    # It changes only a player's own notes, so its piece does not glow.
    quiet: bool = False
    # Its standing and chance, if it is among the best moves of a hint.
    rank: str = ""
    # Sent back with the id.
    arguments: tuple[Key, ...] = ()
    # It takes a pick back out of the half-made play.
    takes_back: bool = False
    # The move in words, and what it costs. Beyond a button's label, only a phone is told these.
    title: str = attrs.field()
    cost: str = ""
    # The id of an earlier action that makes the very same move, so that a phone lists the move once.
    same: str = ""

    @title.default
    def _label(self) -> str:
        return self.gesture.label if isinstance(self.gesture, Button) else ""


@attrs.frozen
class Controls:
    """Looks gestures up by the pieces that they touch. Earlier actions win over later ones."""

    actions: tuple[Action, ...] = ()
    barred: tuple[Barred, ...] = ()
    # What to say of a gesture that nothing else accounts for.
    otherwise: str = ""
    # Anything may be dragged anywhere, and the connection says what that would do.
    free: bool = False

    def answering(self, key: Key) -> Action:
        return Action(ATTEMPT, Click(""), arguments=(key,))

    @property
    def buttons(self) -> list[tuple[Button, Action]]:
        return [(action.gesture, action) for action in self.actions if isinstance(action.gesture, Button)]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        """Where each piece's clicks and drags come among the actions."""
        places: dict[str, list[int]] = {}
        for place, action in enumerate(self.actions):
            if not isinstance(action.gesture, Button):
                places.setdefault(action.gesture.piece, []).append(place)
        return places

    def _actions_of(self, piece: Piece) -> list[Action]:
        places = {place for name in piece.names for place in self._places.get(name, ())}
        return [self.actions[place] for place in sorted(places)]

    def click(self, piece: Piece) -> Action | None:
        return next((action for action in self._actions_of(piece) if isinstance(action.gesture, Click)), None)

    def drags(self, piece: Piece) -> list[tuple[str, Action]]:
        """Each target's name and what dropping the piece there does. The first is the obvious move."""
        actions = self._actions_of(piece)
        return [(action.gesture.onto, action) for action in actions if isinstance(action.gesture, Drag)]

    def drag(self, piece: Piece, target: Piece) -> Action | None:
        return next((action for onto, action in self.drags(piece) if onto in target.names), None)

    def can_use(self, piece: Piece) -> bool:
        return any(name in self._places for name in piece.names)

    def glows(self, piece: Piece) -> bool:
        actions = [self.click(piece), *(action for _, action in self.drags(piece))]
        return any(action and not action.quiet for action in actions)

    def why_not(self, piece: Piece) -> Barred | None:
        """Why the piece is of no use at all just now, if the rules say."""
        return None if self.can_use(piece) else self._barred(map(Click, piece.names))

    def drop(self, piece: Piece, under: Sequence[Piece]) -> Action | Barred | None:
        """The result of letting a piece go over others, topmost first. None puts it back without a word."""
        if not self.drags(piece):
            return self.why_not(piece) or Barred(Click(piece.id), Refusal("{}", (self.otherwise,)))
        for target in under:
            drags = (Drag(name, onto) for name in piece.names for onto in target.names)
            if result := self.drag(piece, target) or self._barred(drags):
                return result
        return None

    def _barred(self, gestures: Iterable[Click | Drag]) -> Barred | None:
        wanted = set(gestures)
        return next((barred for barred in self.barred if barred.gesture in wanted), None)
