"""All that a viewer is shown at one time. It is plain data, and holds only what that viewer may know."""

from typing import Final

import attrs

from tabletop.controller.controls import Controls
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.drama import BigMoment, Epilogue
from tabletop.pieces.gestures import Gesture
from tabletop.pieces.sounds import Sound
from tabletop.pieces.table import Narration, Table

# How a hint's mark starts, on a move that another clearly beats.
WORSE: Final = "Worse"


@attrs.frozen
class Frame:
    """One event, as it is played on the table."""

    narration: Narration
    # The words under the narration's spotlight. The viewer's own cards have neither.
    caption: str = ""
    # Never for an event that is passed over.
    moment: BigMoment | None = None


@attrs.frozen
class Log:
    lines: tuple[Narration, ...] = ()
    # The index of the first line that is news.
    news_from: int = 0
    # Whether there are moves before the first line that can still be shown, and any that cannot.
    has_earlier: bool = False
    dropped: bool = False
    # Only for a playtester, since they count secret events: each line's place in the game, to pin a note to.
    places: tuple[int, ...] = ()


@attrs.frozen
class HandOver:
    """The curtain is drawn until this seat's person takes the screen."""

    seat_name: str
    # Its person's name, if they gave one.
    person: str = ""
    # Whether a person who is their partner may look too.
    with_partner: bool = False


@attrs.frozen
class Result:
    # As told to the people at this screen, such as "You win".
    verdict: str
    figures: tuple[tuple[str, str], ...]
    # It has a headline, and each turning point's `event` is its place in the game.
    epilogue: Epilogue


@attrs.frozen
class Trouble:
    """Play has stopped, and waits to be told whether to go on."""

    text: str
    # Nothing went wrong, but the game has played by itself for a long time.
    ran_on: bool = False


@attrs.frozen
class Remark:
    """What a lesson says."""

    text: str
    # The names of the pieces to point at. Two are the ends of a drag.
    points: tuple[str, ...] = ()
    # The move to try, and how to make it. With none, the person presses Next, unless it is `waiting`.
    gesture: Gesture | None = None
    how: str = ""
    last: bool = False
    # There is nothing to do but watch.
    waiting: bool = False
    title: str = ""
    # How many steps are done, and of how many.
    progress: tuple[int, int] = (0, 0)
    # With the last words, the id of the lesson that follows.
    next_lesson: str = ""


@attrs.frozen
class ChallengeStatus:
    title: str
    brief: str
    goal: str
    # How many turns are left, in words, if there is a limit.
    time: str
    hint: str
    # None until it is decided. Then the remark says why the solution works, or why the try has failed.
    solved: bool | None = None
    remark: str = ""


@attrs.frozen
class PlaceLever:
    label: str
    # The names of the cards that can be put there, by id.
    cards: dict[str, str]


@attrs.frozen
class CounterLever:
    label: str
    value: int
    least: int
    most: int


@attrs.frozen
class DieLever:
    label: str
    faces: tuple[str, ...]


@attrs.frozen
class PlaytestLevers:
    """What a playtester can change, each by the key that its command takes."""

    places: dict[str, PlaceLever] = attrs.Factory(dict)
    counters: dict[str, CounterLever] = attrs.Factory(dict)
    dice: dict[str, DieLever] = attrs.Factory(dict)
    bookmarks: tuple[str, ...] = ()


@attrs.frozen
class AdvisedMove:
    # How it stands, such as "Best" or "Played", and whether that is among the best.
    standing: str
    good: bool
    # Its chance of winning, in words.
    chance: str
    name: str
    reason: str


@attrs.frozen
class Advice:
    """A hint, or a review's remark."""

    title: str
    text: str = ""
    moves: tuple[AdvisedMove, ...] = ()
    footnote: str = ""

    @property
    def spoken(self) -> str:
        moves = (f"{each.standing}, {each.chance}: {each.name}. {each.reason}".strip() for each in self.moves)
        return " ".join(filter(None, (f"{self.title}.", self.text, *moves, self.footnote)))


@attrs.frozen
class ReviewMark:
    """A turning point, or a costly move."""

    step: int
    costly: bool
    summary: str
    remark: Advice


@attrs.frozen
class ReviewChart:
    title: str
    # Steps of the replay, and the chance of winning at each.
    curve: tuple[tuple[int, float], ...]
    marks: tuple[ReviewMark, ...]


@attrs.frozen
class ReplayPosition:
    step: int
    last_step: int
    # The steps at which the turns on either side start.
    previous_turn: int
    next_turn: int
    # The views that may be chosen, each with its label.
    viewers: tuple[tuple[int, str], ...]
    review: ReviewChart | None = None


@attrs.frozen
class Screen:
    table: Table
    # The prompt bar: who must do what.
    who: str = ""
    text: str = ""
    help: str = ""
    controls: Controls = attrs.Factory(Controls)
    # A person at this screen has to act.
    urgent: bool = False
    # The seat that a waiting screen waits for, if everybody may know that.
    awaited: int | None = None

    # Sent back with an action, so that one meant for another screen is refused.
    point: str = ""
    # The ids of the commands that make sense just now.
    commands: tuple[str, ...] = ()
    # Whose secrets are shown, and whose side of the table is nearest.
    viewer: int = PUBLIC
    near: int = 0
    players: tuple[str, ...] = ()
    # The seats of the people at this device.
    company: tuple[int, ...] = ()
    every_stop: bool = False

    # The events since the last screen.
    frames: tuple[Frame, ...] = ()
    # The table shows the last of them. Ask for the next screen once that has had its time.
    playing: bool = False
    # What to play as it is shown.
    sounds: tuple[Sound, ...] = ()
    # A rival may be in earshot of this device, so it must add no sounds of its own, as for a refusal.
    overheard: bool = False
    log: Log = Log()
    over: bool = False

    # Each of these two is sent once.
    message: str = ""
    result: Result | None = None

    # What another person asks for, such as an undo, and waits for this screen to agree to or refuse.
    request: str = ""

    # With trouble, the table is empty, and whatever was on show should stay.
    trouble: Trouble | None = None
    hand_over: HandOver | None = None
    remark: Remark | None = None
    challenge: ChallengeStatus | None = None
    advice: Advice | None = None
    levers: PlaytestLevers | None = None
    replay: ReplayPosition | None = None
