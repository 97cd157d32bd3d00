"""How a decision is put to a person: the words, and the gesture that chooses each option."""

from collections.abc import Callable
from typing import Final

import attrs

from tabletop.engine.decisions import Key, Question, Refusal
from tabletop.pieces.freehand import Freehand
from tabletop.pieces.outline import Caption
from tabletop.pieces.table import Detail, Piece

# On the shared view, a click on a piece with this tag passes on a response window.
PASSES: Final = "passes"


@attrs.frozen
class Click:
    """Click a piece, named by id or tag."""

    piece: str
    # It is the play's target, so dropping the card on it says the same. See `Move.opens_play`.
    target: bool = attrs.field(default=False, eq=False)


@attrs.frozen
class Drag:
    """Drag one piece onto another. Clicking one and then the other does the same."""

    piece: str
    onto: str


@attrs.frozen
class Button:
    label: str
    glyph: str | None = None
    # The gold button. A prompt has at most one.
    primary: bool = False
    # If set, the player reads this and confirms first.
    warning: str = ""
    # A name that outlasts the label, for a lesson to point at.
    id: str = attrs.field(default="", kw_only=True)

    @property
    def names(self) -> tuple[str, ...]:
        """The id of its piece on the prompt bar, and then that piece's tags."""
        by_label = f"button:{self.label}"
        return (f"button:#{self.id}", by_label) if self.id else (by_label,)


Gesture = Click | Drag | Button


@attrs.frozen
class Forfeit:
    """Something that a move gives up without saying so. The player is warned once in a turn at most."""

    # A name that stays the same, such as "unused attack". A player can silence a kind for good.
    kind: str
    # Exactly what would be lost, in a short sentence.
    text: str
    # It is often right to give this up, so a warning in every turn would nag.
    once_a_game: bool = False


@attrs.frozen
class Move:
    """A gesture and the answer that it gives."""

    gesture: Gesture
    key: Key
    # The outcome in a few words, shown on the target before the drop.
    hint: str = ""
    # Another piece's id, and what to show on it meanwhile, such as the payment.
    aside: tuple[str, str] | None = None
    # The outcome in full, shown while the pointer is on the target.
    forecast: Detail | None = None
    # Laid on the table while the pointer is on the target, such as the route there.
    trail: tuple[Piece, ...] = ()
    # Further answers to the same question, for "all of them" and other counts.
    more: tuple[Key, ...] = ()
    # Instead of giving `key`, take it back out of the half-made play. `more` may replace it.
    takes_back: bool = False
    # It starts a play whose details are asked for at once, ahead of any response window. Dropping the
    # piece on a target of the next question answers both.
    opens_play: bool = False
    # If set, the player reads this and confirms first, as for a button's own warning.
    warning: str = ""
    # Instead of answering, it turns the question to this page, such as one with `key` picked but not yet
    # confirmed. See `Look.page_prompt`. The first page is "".
    page: str | None = None
    # It drops a piece at the end of a route. Of the like events that follow, one a step, the player is
    # shown only the last, so that the piece stays where they put it.
    arrives: bool = False
    # What it gives up. Unlike a `warning`, each is read once in a turn, and can be silenced.
    forfeits: tuple[Forfeit, ...] = attrs.field(default=(), kw_only=True)
    # A later question and the answer to it, which is given unless the player is asked anything first.
    then: tuple[Question, Key] | None = attrs.field(default=None, kw_only=True)


# Given a move and the title of its piece or button: what a phone calls the move, and what it costs.
# None keeps the usual words, and an empty title keeps the usual title.
MoveCaption = Callable[[Move, str], Caption | None]


def _usual_caption(move: Move, title: str) -> None:
    return None


@attrs.frozen
class Afterthought:
    """Gestures that change an answer which was presumed earlier in the turn. See `Look.presumed_answer`."""

    # The decision that was passed over.
    question: Question
    about: tuple[Key, ...]
    moves: tuple[Move, ...]
    # Goes ahead of the help on the prompt bar.
    help: str = ""
    # Said before a move that fair play could not go back past, and that so ends the offer early.
    last_call: str = "After this, it is too late to change an answer that was given for you."
    move_caption: MoveCaption = attrs.field(default=_usual_caption, kw_only=True, eq=False, repr=False)


@attrs.frozen
class Barred:
    """A gesture that the rules refuse."""

    gesture: Click | Drag
    refusal: Refusal
    # What the player might do about it.
    remedy: str = ""


@attrs.frozen
class Prompt:
    text: str
    help: str = ""
    # A piece's first drag is its obvious move, which a double-click makes.
    moves: tuple[Move, ...] = ()
    barred: tuple[Barred, ...] = ()
    # For an open decision, whose answers cannot be listed.
    free: Freehand | None = None
    # What Hint and Review call a move, such as "Discard Ember", given the title of its piece or button.
    # For an empty answer, they describe the gesture.
    move_name: Callable[[Move, str], str] = attrs.field(
        default=lambda move, title: "", kw_only=True, eq=False, repr=False
    )
    # By default, a phone calls a move what Hint does, and its cost is its `hint`.
    move_caption: MoveCaption = attrs.field(default=_usual_caption, kw_only=True, eq=False, repr=False)
    # What a seat in a browser reads in place of `text` and `help`, if those speak of the mouse.
    phone_text: str | None = attrs.field(default=None, kw_only=True)
    phone_help: str | None = attrs.field(default=None, kw_only=True)
