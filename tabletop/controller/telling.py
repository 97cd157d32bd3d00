"""Playing the story back to one viewer: which events are staged, which are skipped, and what is heard."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Final

import attrs

from tabletop.controller import cues
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Frame
from tabletop.controller.story import Story
from tabletop.engine.secrecy import PUBLIC, Event
from tabletop.engine.segment import Moment
from tabletop.pieces.sounds import Sound

# Of the events that are passed over, a screen tells only this many, the latest.
_MOST_SKIPPED: Final = 100
# And of those that a seat missed behind the curtain, it watches only this many.
_MOST_MISSED: Final = 200


class Telling:
    def __init__(self, referee: Referee, viewer: int, story: Story) -> None:
        self._referee, self._viewer, self._story = referee, viewer, story
        # Somebody else has the device, so this viewer keeps their place in the story until it is back.
        self._away = False
        # Their place when it last came back, and whether they are still being told what they missed.
        self._back_at, self._catching_up = story.told, False
        # The places of the latest events that the people at this device have watched together.
        self.watched_together: deque[int] = deque(maxlen=_MOST_MISSED)
        self._skipped: deque[Moment[Any]] = deque(maxlen=_MOST_SKIPPED)
        # Events that the person watched while making their play.
        self._previewed: deque[Event] = deque()

    # Frames

    def next_staged(self, *, skip: bool) -> tuple[Moment[Any], Frame] | None:
        """A game that plays by itself has nothing else to show, so its frames are never skipped."""
        referee, story = self._referee, self._story
        while moment := story.tell_next():
            previewed = bool(self._previewed) and self._previewed.popleft() == moment.event
            if self._viewer == PUBLIC and (previewed or not skip):
                self.watched_together.append(story.told)
            if previewed or self._already_watched(moment.event):
                continue
            self._previewed.clear()
            if skip and not referee.plays_alone:
                # A secret one would push out another, and so could be counted.
                self._skipped += [] if story.is_secret(moment) else [moment]
            elif frame := story.frame(moment, staged=True):
                # On a table that is never won, a move that takes no time is simply there.
                if frame.narration.seconds or referee.setup.folder.ends or referee.plays_alone:
                    return moment, frame
                self._skipped.append(moment)
        return None

    def upcoming(self, *, skip: bool) -> Moment[Any] | None:
        """The event that is to be staged next. Those before it are passed over now."""
        if staged := self.next_staged(skip=skip):
            self._story.jump_to(self._story.told - 1)
        return staged[0] if staged else None

    def _already_watched(self, event: Event) -> bool:
        """On the shared view, where it showed all that this viewer may know of it."""
        together = self._catching_up and self._story.told in self.watched_together
        return together and event.seen_by(self._viewer) == event.seen_by(PUBLIC)

    def previews(self, moments: Sequence[Moment[Any]]) -> tuple[Frame, ...]:
        """A half-made play's events are shown as it grows, and not again once it is made."""
        frames = (self._story.frame(moment, staged=True) for moment in moments)
        return tuple(
            Frame(attrs.evolve(each.narration, spotlight=None), moment=each.moment) for each in frames if each
        )

    def play_made(self, previewed: Sequence[Event] | None) -> None:
        """A play is about to go to the referee. A pass on the shared view has no preview, and is no news."""
        if previewed is not None:
            self._story.news_from = self._story.told
            self._previewed = deque(previewed)

    def skipped_frames(self) -> tuple[Frame, ...]:
        return tuple(filter(None, (self._story.frame(moment, staged=False) for moment in self._skipped)))

    def screen_made(self, *, playing: bool) -> None:
        self._catching_up = self._catching_up and playing
        self._skipped.clear()

    def forget_previews(self) -> None:
        self._previewed.clear()

    def forget_frames(self) -> None:
        self._skipped.clear()

    # Sounds

    @property
    def overheard(self) -> bool:
        """Whether a rival could hear this device. One with a phone may well be in the same room."""
        return self._viewer >= 0 and any(seat != self._viewer for seat in self._referee.people)

    def sounds(self, shown: Sequence[Moment[Any]]) -> tuple[Sound, ...]:
        """Of the events that were skipped, and then of these."""
        game, moments = self._referee.game, [*self._skipped, *shown]
        if not self.overheard:
            return cues.of_events(game, moments, self._viewer)
        # Even the pauses between public sounds could tell what this viewer is being shown.
        return () if self._catching_up else cues.of_events(game, moments, PUBLIC)

    # Losing and finding one's place

    def start_afresh(self, same: int, *, apart: bool) -> None:
        """Only the first events still stand. `apart` is whether people play at other devices too."""
        self._previewed.clear()
        self._skipped.clear()
        story, length = self._story, self._referee.chronicle.length
        # Another device's undo may be of a secret move, and then nothing here may change.
        discreet = apart and not (self._away or self._referee.trouble)
        keeps_place = self._away or (discreet and story.told < same)
        story.retell(same, min(story.told, length) if keeps_place else length, discreet=discreet)
        self._back_at = min(self._back_at, length)
        while self.watched_together and self.watched_together[-1] > same:
            self.watched_together.pop()

    def step_away(self) -> None:
        self._away = True
        self._previewed.clear()
        self._skipped.clear()

    def take_over_from(self, other: "Telling") -> None:
        """A viewer who has missed something is told it first, from where they left off."""
        story, theirs, public = self._story, other._story, self._viewer == PUBLIC
        story.news_from = theirs.news_from if public else story.told
        # Nobody looks away from the public view.
        missed = not public and story.told < other._back_at
        story.jump_to(max(story.told, theirs.told - _MOST_MISSED) if missed else theirs.told)
        self._back_at, self._away, self._catching_up = story.told, False, missed
        # They are told afresh from this viewer's view, so they bring no secret along.
        self._skipped += () if missed else other._skipped
