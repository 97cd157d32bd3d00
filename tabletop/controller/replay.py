"""Looking back over a game, from what is stored of it."""

import contextlib
import secrets
from bisect import bisect_right
from random import Random

import attrs

from tabletop.bots import HUMAN, PLAYERS
from tabletop.controller.controls import Controls
from tabletop.controller.screen import Screen
from tabletop.controller.speech import sentence
from tabletop.controller.story import Line, Story
from tabletop.engine.chance import KeyedChance
from tabletop.engine.changes import MatchPoint
from tabletop.engine.match import Match
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.engine.segment import Checkpoint, run_segment
from tabletop.errors import InputError
from tabletop.storage import Manners, SavedGame

# Enough for any game that has an end, and quick to read.
_CHAPTERS_AT_FIRST = 3
_REDEALT = (
    "The original game is not over, so all that you could not see has been dealt afresh, "
    "and this game's history starts here."
)


def viewer_label(game: SavedGame, viewer: int) -> str:
    names = {PUBLIC: "As an onlooker", OMNISCIENT: "Everything shown"}
    return names.get(viewer) or f"As {game.setup.folder.seats[viewer].name}"


class Replay:
    """A timeline of the events that one viewer was told. Other seats' private events are no steps of it."""

    def __init__(self, game: SavedGame, viewer: int, near: int) -> None:
        self.game = attrs.evolve(game, match=game.match.copy())
        match = self.game.match
        self.no_secrets = bool(match.outcome) or viewer == OMNISCIENT
        self.viewers = [*range(match.seat_count), PUBLIC, OMNISCIENT] if self.no_secrets else [viewer]
        self.viewer, self.near = viewer, near
        self._chapters = _CHAPTERS_AT_FIRST
        self.steps: list[Line] = self._steps()
        self.step = len(self.steps) - 1

    def _steps(self) -> list[Line]:
        story = self._story = Story(self.game.setup, self.game.match)
        # A damaged chapter is reported if the player asks for it.
        with contextlib.suppress(InputError):
            for _ in range(self._chapters):
                if story.has_earlier(self.viewer):
                    story.reach_back(self.viewer)
        return story.log(self.viewer)

    @property
    def has_earlier(self) -> bool:
        """In a very long game, the timeline begins as only the latest part."""
        return self._story.has_earlier(self.viewer)

    def reach_back(self) -> None:
        """Add a chapter to the start of the timeline, and go to its end. It may raise InputError."""
        self._story.reach_back(self.viewer)
        self._chapters += 1
        before, self.steps = len(self.steps), self._story.log(self.viewer)
        self.go_to(len(self.steps) - before - 1)

    def whole_log(self) -> list[Line]:
        return self._story.whole_log(self.viewer)

    def look_as(self, viewer: int) -> None:
        if viewer not in self.viewers:
            raise ValueError("that view is secret until the game is over")
        place = self.steps[self.step].place if self.steps else 0
        self.viewer, self.near = viewer, viewer if viewer >= 0 else self.near
        self.steps = self._steps()
        self.go_to(bisect_right(self.steps, place, key=lambda line: line.place) - 1)

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.steps) - 1))

    def next_heading(self, direction: int) -> int:
        """The step at which the next or previous turn starts."""
        stop = len(self.steps) if direction > 0 else -1
        ahead = range(self.step + direction, stop, direction)
        return next((step for step in ahead if self.steps[step].narration.heading), stop - direction)

    def log(self) -> list[Line]:
        return self.steps[: self.step + 1]

    def screen(self) -> Screen:
        setup, (place, narration) = self.game.setup, self.steps[self.step]
        _, _, moment = next(self.game.match.timeline(place))
        view = setup.rules.view(moment.state, self.viewer)
        controls = Controls(otherwise="This is a replay. “Play from here” starts a game at this point.")
        return Screen(
            setup.gallery.dress(setup.look.layout(view, self.near, None)),
            "Replay",
            narration.title,
            narration.text,
            controls,
        )

    def branch(self) -> SavedGame | None:
        """A new game from the step on show, or None at the very end. The original is untouched."""
        game = self.game
        match = game.match.copy()
        _, number, moment = next(match.timeline(self.steps[self.step].place))
        match.rewind(MatchPoint(number, moment.read))
        if match.decision is None:
            return None
        players, manners = game.players, game.manners
        if HUMAN not in players:
            players = tuple(HUMAN if seat == self.near else player for seat, player in enumerate(players))
            manners = attrs.evolve(Manners.usual(players), open_hands=manners.open_hands)
        if self.no_secrets:
            return SavedGame(game.setup, match, players, manners)
        # A true copy could be played to its end, or conceded, to see the original's secrets and dice.
        seed, state = secrets.randbits(48), match.segments[-1].start.state.copy()
        match.rules.imagine(state, self.viewer, Random(secrets.randbits(64)))
        first = run_segment(match.rules, KeyedChance(seed), Checkpoint(state))
        return SavedGame(
            game.setup, Match(match.rules, match.seat_count, seed, [first]), players, manners, _REDEALT
        )


def log_text(game: SavedGame, viewer: int, lines: list[Line]) -> str:
    """A viewer's log, as plain text."""
    setup = game.setup
    text = [setup.folder.title + (f" (variant: {setup.content.variant})" if setup.content.variant else "")]
    text += [
        f"{seat.name}: {PLAYERS[player]}"
        for seat, player in zip(setup.folder.seats, game.players, strict=True)
    ]
    text.append(f"View: {viewer_label(game, viewer)}")
    if game.match.archive.start.segment:
        text.append("Older moves were dropped, to keep the game small enough to save.")
    for _, told in lines:
        text += ["", sentence(told)] if told.heading else [f"  {sentence(told)}"]
    return "\n".join(text) + "\n"
