"""Leading a person through a lesson. They may make any move, so each step waits for its occasion."""

import operator
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.catalog.lessons import Lesson, LessonStep, asides_of, filled, list_lessons, read_lesson
from tabletop.controller.choosing import Choosing
from tabletop.controller.lesson_moves import Situation, Suggestion
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Remark, Screen
from tabletop.engine.decisions import Key
from tabletop.errors import InputError
from tabletop.pieces.phrases import counted
from tabletop.storage.lesson_place import LessonPlace

# For moves about which the lesson has nothing to say. They take turns, so that the bubble is seen to change.
FILLERS: Final = (
    "Your move. Here is a good one.",
    "The choice is yours. Here is one to try.",
    "Play on. The lesson will speak up when there is more to learn.",
)
_WATCH: Final = "Watch the table."
_JOINED: Final = "The computer has played your side up to here."
# The same words go with at most this many moves in a row.
_TRIES: Final = 2


def guide_for(referee: Referee) -> "LessonGuide | None":
    """A game whose lesson can no longer be read goes on without it."""
    game = referee.game
    if game.lesson is None or game.lesson.over:
        return None
    try:
        return LessonGuide(read_lesson(game.setup.folder.path, game.lesson.id), referee)
    except InputError as error:
        game.notice = f"The game goes on without its lesson. {error}"
        return None


@attrs.frozen
class _Shown:
    """A step that is in the bubble."""

    step: LessonStep
    # How many answers the player had given.
    since: int
    # For each way to do as it says, its answers and the step's words. The suggested way is first.
    ways: dict[tuple[Key, ...], str]


class LessonGuide:
    """What has been said is kept in the game, so it is saved with it. Undo brings steps back."""

    def __init__(self, lesson: Lesson, referee: Referee) -> None:
        game = referee.game
        assert game.lesson is not None
        self.lesson, self._referee, self._game = lesson, referee, game
        self._id, self._said = game.lesson.id, dict(game.lesson.said)
        self._seat = game.setup.folder.seat_index(lesson.seat)
        self._asides = asides_of(game.setup.folder.path, lesson)
        self._shown: _Shown | None = None
        self._suggested: Suggestion | None = None
        # The words that went with each move so far, by how many answers had been given.
        self._advice: dict[int, str] = {}
        self._closed_at: int | None = None
        # It has said its last words, and the player has moved on.
        self.ended = False
        referee.autopilot.awaited = self._awaited()

    @property
    def left(self) -> list[LessonStep]:
        """The steps that the lesson still waits for."""
        return [step for step in self.lesson.course if step.key not in self._said]

    @property
    def unsaid(self) -> list[LessonStep]:
        return [step for step in self.lesson.steps if not step.aside and step.key not in self._said]

    def _awaited(self) -> set[str]:
        """The questions that it has yet to explain."""
        return set() if self.ended else {step.when for step in self.unsaid}

    def acknowledge(self) -> None:
        if (shown := self._shown) and not shown.step.suggests:
            self._said[shown.step.key], self._shown = shown.since, None

    def end(self) -> None:
        self.ended, self._referee.cautions.suggested = True, None
        self._keep()

    def remark(self, choosing: Choosing | None, screen: Screen) -> Remark | None:
        """What to say of a screen. With no `choosing`, the player has nothing to do."""
        remark, self._referee.cautions.suggested = Remark(_WATCH, waiting=True), None
        if screen.over:
            self._catch_up(self._answers(None))
            remark = self._closing()
        elif choosing and choosing.seat == self._seat and choosing.play.question and choosing.prompt:
            remark = self._ask(choosing, screen)
        self._keep()
        if self.ended:
            return None
        total = len(self.lesson.course)
        done = total - len(self.left)
        return attrs.evolve(remark, title=self.lesson.title, progress=(done, total))

    def _keep(self) -> None:
        self._referee.autopilot.awaited = self._awaited()
        place = LessonPlace(self._id, dict(self._said), over=self.ended or self._closed_at is not None)
        if place != self._game.lesson:
            self._game.lesson = place
            self._referee.save_now()

    def _answers(self, choosing: Choosing | None) -> list[Key]:
        """All that the player has answered, down to their half-made play."""
        made = [each.key for each in self._game.match.answers().values() if each.seat == self._seat]
        return made + [entry.value for entry in (choosing.play.answers if choosing else ())]

    def _catch_up(self, answers: Sequence[Key]) -> tuple[Key, ...]:
        """Note what has been done or undone. Returns the answers that the step on show still needs."""
        now, shown = len(answers), self._shown
        self._said = {key: count for key, count in self._said.items() if count <= now}
        if self._closed_at is not None and now != self._closed_at:
            self.ended, self._closed_at = now > self._closed_at, None
        if shown is None or now <= shown.since:
            self._shown = shown if shown and now == shown.since else None
            return ()
        given = tuple(answers[shown.since :])
        followed = any(given[: len(keys)] == keys for keys in shown.ways)
        begun = [keys for keys in shown.ways if keys[: len(given)] == given]
        if begun and not followed:
            return begun[0]
        if not shown.step.aside and (followed or not shown.step.practice):
            self._said[shown.step.key] = shown.since + 1
        self._shown = None
        return ()

    def _ask(self, choosing: Choosing, screen: Screen) -> Remark:
        if choosing.doubted:
            return self._at_a_warning(choosing, screen)
        answers, prompt = self._answers(choosing), choosing.prompt
        assert prompt is not None
        begun, now = self._catch_up(answers), len(answers)
        self._closed_at = None
        situation = Situation(choosing, prompt, screen, self._awaited())
        # A drop may be made in two gestures, and a move may turn a page before it is confirmed.
        shown = self._shown
        keys = begun or (next(iter(shown.ways), ()) if shown and choosing.page else ())
        if shown and keys and (suggestion := situation.giving(keys[now - shown.since])):
            return self._suggest(shown.ways[keys], suggestion, situation, now)
        self._shown = None
        if len(self._game.match.choices) >= self.lesson.moves:
            return self._closing(now)
        if remark := self._first_to_fit(self.unsaid, situation, now):
            return remark
        if not self.left and not choosing.begun:
            return self._closing(now)
        if remark := self._first_to_fit(self._asides, situation, now):
            return remark
        suggestion, last = next(situation.suggestions(), None), self._earlier_advice(now)[-1:]
        words = next(each for each in (*FILLERS[now % len(FILLERS) :], *FILLERS) if each not in last)
        return (
            self._suggest(words, suggestion, situation, now)
            if suggestion
            else Remark(FILLERS[-1], waiting=True)
        )

    def _earlier_advice(self, now: int) -> list[str]:
        return [words for count, words in sorted(self._advice.items()) if count < now]

    def _first_to_fit(self, steps: Sequence[LessonStep], situation: Situation, now: int) -> Remark | None:
        behind = {step.id for step in self.lesson.steps if step.key in self._said}
        earlier = self._earlier_advice(now)
        for step in steps:
            due = step.when in ("", situation.question) and situation.table.turn >= step.turn
            if not due or (step.after and step.after not in behind):
                continue
            if not step.suggests:
                if remark := self._explain(step, situation):
                    self._shown = _Shown(step, now, {})
                    return remark
                continue
            ways = list(self._ways(step, situation))
            if ways and earlier[-_TRIES:] != [ways[0][1]] * _TRIES:
                self._shown = _Shown(step, now, {suggestion.keys: words for suggestion, words in ways})
                return self._suggest(ways[0][1], ways[0][0], situation, now)
        return None

    def _explain(self, step: LessonStep, situation: Situation) -> Remark | None:
        words, point = step.say, step.point
        if self.lesson.format > 1:
            facts = situation.facts(None)
            point = filled(point, facts)
            words = step.words(facts | {"piece": situation.title(point)})
            if not words or (step.point and not (point and situation.shows(point))):
                return None
        joins = self.lesson.start and not self._said
        return Remark(words, (point,) if point else (), how=_JOINED if joins else "")

    def _ways(self, step: LessonStep, situation: Situation) -> Iterator[tuple[Suggestion, str]]:
        """The moves of which the step is true, each with its words."""
        found = set()
        for suggestion in situation.suggestions():
            if suggestion.keys in found or not suggestion.fits(step):
                continue
            if words := step.say if self.lesson.format == 1 else step.words(situation.facts(suggestion)):
                found.add(suggestion.keys)
                yield suggestion, words

    def _suggest(self, words: str, suggestion: Suggestion, situation: Situation, now: int) -> Remark:
        self._suggested, self._referee.cautions.suggested = suggestion, suggestion.move.key
        self._advice = {count: said for count, said in self._advice.items() if count < now} | {now: words}
        return Remark(words, situation.points(suggestion), suggestion.gesture, situation.how(suggestion))

    def _at_a_warning(self, choosing: Choosing, screen: Screen) -> Remark:
        # The right card on the wrong target is not the move that was suggested.
        made = (move.key for move in choosing.doubted)
        meant = bool(self._suggested and all(map(operator.eq, made, self._suggested.keys)))
        button = next(button for button, _ in screen.controls.buttons[::-1] if button.primary != meant)
        advice = "If you accept that, go on." if meant else "You can still change your mind."
        words = f"The game warns you before a move that gives something up. {advice}"
        return Remark(words, button.names[:1], button, f"Press “{button.label}”.")

    def _closing(self, now: int | None = None) -> Remark:
        self._closed_at = len(self._answers(None)) if now is None else now
        course = [each for each in list_lessons(self._game.setup.folder.path) if not each.problem]
        ids = [each.id for each in course]
        following = course[ids.index(self._id) + 1 :] if self._id in ids else []
        words, missed = self.lesson.closing, len(self.left)
        if missed and self.lesson.format > 1:
            words = (
                f"The game has gone its own way, so {counted(missed, 'step')} of the lesson did not come up. "
                "To see it all, start again and make the suggested moves."
            )
        if not following:
            return Remark(words, how="That was the last lesson." * (len(ids) > 1 and not missed), last=True)
        return Remark(words, how=f"Next: {following[0].title}", last=True, next_lesson=following[0].id)
