"""The moves that a lesson could suggest just now, and what would be true of each."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Final

import attrs

from tabletop.catalog.lessons import LessonStep
from tabletop.controller import hints
from tabletop.controller.cautions import fixed_warnings
from tabletop.controller.choosing import Choosing
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.screen import Screen
from tabletop.engine.decisions import Decision, Key
from tabletop.pieces.gestures import Button, Click, Drag, Gesture, Move, Prompt

# A piece wider than this is a whole area, whatever it is called.
_AREA_WIDTH: Final = 420


@attrs.frozen
class Suggestion:
    """One gesture, and the answers that it gives."""

    move: Move
    # The answer to the play's next question, if the piece is dropped straight on its target.
    target: Move | None = None
    # The `normal` bot would give the same answers.
    usual: bool = False

    @property
    def keys(self) -> tuple[Key, ...]:
        return (self.move.key, self.target.key) if self.target else (self.move.key,)

    @property
    def gesture(self) -> Gesture:
        first, second = self.move.gesture, self.target and self.target.gesture
        if isinstance(first, Drag) and isinstance(second, Click):
            return Drag(first.piece, second.piece)
        return first

    def fits(self, step: LessonStep) -> bool:
        gesture, key = self.gesture, self.move.key
        names = gesture.names if isinstance(gesture, Button) else (gesture.piece,)
        return (
            (self.usual or not (step.advised or (step.aside and not step.insists)))
            and any(name.startswith(step.point) for name in names)
            and (gesture.onto if isinstance(gesture, Drag) else "").startswith(step.onto)
            and step.answer in ("", str(key[0] if isinstance(key, tuple) and key else key))
        )


def _warns(move: Move) -> bool:
    return bool(move.forfeits or fixed_warnings([move]))


def _in_order(prompt: Prompt, decision: Decision, usual: Key) -> list[Move]:
    """The usual answer, and then those that give nothing up. Each has its plainest gesture first."""
    moves = [move for move in prompt.moves if move.key in decision.options and not move.takes_back]
    return sorted(
        (move for move in moves if move.key == usual or not _warns(move)),
        key=lambda m: (m.key != usual, m.page is not None, bool(m.more), isinstance(m.gesture, Drag)),
    )


class Situation:
    """One question, as it is put to the learner."""

    def __init__(self, choosing: Choosing, prompt: Prompt, screen: Screen, awaited: set[str]) -> None:
        """`awaited` are the questions that the lesson has yet to explain, so that no drop may skip them."""
        decision = choosing.play.question
        assert decision is not None
        self._play, self._viewpoint, self._prompt = choosing.play, choosing.viewpoint, prompt
        self._look, self._awaited = choosing.viewpoint.game.setup.look, awaited
        self._gestures = {action.gesture for action in screen.controls.actions}
        self._decision = decision
        self.table, self.question = screen.table, decision.question.name
        self._opened: dict[Key, tuple[HalfPlay, list[Move]]] = {}

    @cached_property
    def _usual(self) -> Key:
        return hints.usual_answer(self._play.match.rules, self._play.preview)

    def suggestions(self) -> Iterator[Suggestion]:
        """The best first."""
        for move in () if self._prompt.free else _in_order(self._prompt, self._decision, self._usual):
            usual, targets = move.key == self._usual, self._targets(move)
            yield from (Suggestion(move, each, usual and not place) for place, each in enumerate(targets))
            if not targets:
                yield Suggestion(move, None, usual)

    def giving(self, key: Key) -> Suggestion | None:
        return next(
            (Suggestion(move) for move in _in_order(self._prompt, self._decision, key) if move.key == key),
            None,
        )

    def _targets(self, move: Move) -> list[Move]:
        """Where the piece could be dropped to answer the next question too, if that is what to do there."""
        if not (move.opens_play and isinstance(move.gesture, Drag)):
            return []
        drops = [each for each in self._gestures if isinstance(each, Drag)]
        if sum(each.piece == move.gesture.piece for each in drops) < 2:
            return []
        if move.key not in self._opened:
            play, targets = self._play.then(move.key, past_windows=True), []
            prompt, decision = self._viewpoint.prompt(play), play.question
            if prompt and decision and decision.question.name not in self._awaited:
                usual = hints.usual_answer(play.match.rules, play.preview)
                targets = [
                    each
                    for each in _in_order(prompt, decision, usual)
                    if isinstance(each.gesture, Click) and Suggestion(move, each).gesture in drops
                ]
            self._opened[move.key] = play, targets
        return self._opened[move.key][1]

    def facts(self, suggestion: Suggestion | None) -> dict[str, object]:
        facts = dict(self._told(self._play, suggestion.move.key if suggestion else None))
        if suggestion is None:
            return facts
        if suggestion.target:
            later = self._told(self._opened[suggestion.move.key][0], suggestion.target.key)
            # The play is already under way in the second question, so the first knows best what came before.
            facts = {**later, **facts}
        gesture, titles = suggestion.gesture, [self.title(name) for name in self.points(suggestion)]
        # The look may have a better name than its title for what is clicked, or dropped on.
        target = gesture.label if isinstance(gesture, Button) else facts.get("target") or titles[-1]
        piece = titles[0] if isinstance(gesture, Drag) else target
        return facts | {"piece": piece, "target": target, "hint": (suggestion.target or suggestion.move).hint}

    def _told(self, play: HalfPlay, key: Key | None) -> Mapping[str, object]:
        assert play.question is not None
        return self._look.lesson_facts(self._viewpoint.view(play.preview.end.state), play.question, key)

    def shows(self, point: str) -> bool:
        buttons = (name for each in self._gestures if isinstance(each, Button) for name in each.names)
        pieces = (name for piece in self.table.all_pieces() for name in piece.names)
        return any(name.startswith(point) for name in (*buttons, *pieces))

    def title(self, name: str) -> str:
        """What hovering calls a piece. Its id is never used, since the table does not show that."""
        pieces = (each for each in self.table.named(name) if each.picture.w <= _AREA_WIDTH)
        title = next((each.detail.title for each in pieces if each.detail), "")
        # It goes in the middle of a sentence.
        return f"a{title[1:]}" if title.startswith(("A ", "An ")) else title

    def points(self, suggestion: Suggestion) -> tuple[str, ...]:
        """What to ring, and for a drag, what the arrow leads to."""
        match suggestion.gesture:
            case Button() as button:
                return button.names[:1]
            case Click(piece):
                return (piece,)
            case Drag(piece, onto):
                landmark = self._look.landmarks.get(onto, "")
                return piece, landmark if self.table.named(landmark) else onto

    def how(self, suggestion: Suggestion) -> str:
        if isinstance(gesture := suggestion.gesture, Button):
            return f"Press “{gesture.label}”."
        facts = self.facts(suggestion)
        piece, target = facts["piece"] or "what is ringed in gold", facts["target"]
        where = f"onto {target}" if target else "along the arrow"
        words = f"Click {piece}" if isinstance(gesture, Click) else f"Drag {piece} {where}"
        # A card's name may end a sentence by itself.
        return words if words.endswith(("!", "?")) else f"{words}."
