"""Answers that are given for a person in passing, and that they may change a little later."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from tabletop.controller.foregone import discreet_view, may_be_spared
from tabletop.controller.undo import Undo
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.decisions import NO, PASS, Decision, Key
from tabletop.engine.tape import TapeEntry
from tabletop.pieces.gestures import Afterthought, Forfeit
from tabletop.storage import SavedGame

# The kind of forfeit.
LAST_CALL: Final = "last call"
_MOST_TRIAL_ANSWERS: Final = 50


class Plan(NamedTuple):
    """An answer that a person has given ahead of its question."""

    answer: Answered
    # The question as they saw it, if they have.
    seen: Decision | None = None

    def fits(self, decision: Decision) -> bool:
        seat, question, key, _ = self.answer
        if (seat, question) != (decision.seat, decision.question.name) or key not in decision.options:
            return False
        # With a new option, the same key might mean something else.
        return self.seen is None or (
            self.seen.about == decision.about and {*decision.options} <= {*self.seen.options}
        )


def presumed_answer(game: SavedGame, decision: Decision) -> Key | None:
    """The look's presumption, provided that the person will get their chance to change it."""
    if not may_be_spared(game, decision):
        return None
    key = game.setup.look.presumed_answer(discreet_view(game, game.match.state, decision), decision)
    if key is None or key not in decision.options:
        return None
    return key if game.forgiving or _fair_to_change(game.copy(), key) else None


def _fair_to_change(trial: SavedGame, key: Key) -> bool:
    """Whether the afterthought would come before anything that fair play cannot go back past."""
    match, point = trial.match, trial.match.point
    match.answer(key)
    while (decision := match.decision) and decision.question.window:
        if not _passes_unseen(trial, decision):
            return False
        match.answer(PASS)
    return any(place == point for place, _ in open_afterthoughts(trial, Undo(trial)))


def _passes_unseen(game: SavedGame, window: Decision) -> bool:
    """Whether it is passed for a person, and so is nobody's decision."""
    if window.seat not in game.people or window.question.private or window.question.routine:
        return False
    return not game.setup.look.worth_stopping(discreet_view(game, game.match.state, window), window)


def last_calls(game: SavedGame, undo: Undo, answers: Sequence[TapeEntry]) -> list[Forfeit]:
    """The afterthoughts that the game would still offer after this play, but that fair play would not."""
    resting = game.match.decision
    if resting is None or game.forgiving or not (before := open_afterthoughts(game, undo)):
        return []
    trial, left, decided = game.copy(), list(answers), False
    match, turn = trial.match, game.setup.turn(game.match.state, resting.seat)
    for _ in range(_MOST_TRIAL_ANSWERS):
        decision = match.decision
        if decision is None or game.setup.turn(match.state, resting.seat) != turn:
            break
        if left and (left[0].seat, left[0].name) == (decision.seat, decision.question.name):
            match.answer(left.pop(0).value)
        elif decision[:2] == resting[:2]:
            offered = game.setup.look.afterthoughts(
                game.setup.rules.view(match.state, resting.seat), decision
            )
            return [
                Forfeit(LAST_CALL, each.last_call)
                for point, each in before
                if any((other.question, other.about) == (each.question, each.about) for other in offered)
                and (decided or not Undo(trial).may_return(point, resting.seat))
            ]
        else:
            window = decision.question.window
            decided |= decision.seat != resting.seat and not (window and _passes_unseen(trial, decision))
            match.answer(next((key for key in (PASS, NO) if key in decision.options), decision.options[0]))
    return []


def open_afterthoughts(game: SavedGame, undo: Undo) -> list[tuple[MatchPoint, Afterthought]]:
    """Those that the pending decision offers, each with the place of the answer that it would change."""
    match, decision = game.match, game.match.decision
    if decision is None or decision.open_to:
        return []
    offered = game.setup.look.afterthoughts(game.setup.rules.view(match.state, decision.seat), decision)
    if not offered:
        return []
    names, found = {each.question.name for each in offered}, []
    for point, answer in _this_turn(game, decision.seat):
        if answer.question in names and not answer.chosen and undo.may_return(point, decision.seat):
            asked = match.segment_at(point).decision
            found += [
                (point, each)
                for each in offered
                if asked
                and (each.question, each.about) == (asked.question, asked.about)
                and all(move.key != answer.key and move.key in asked.options for move in each.moves)
            ]
    return found


def _this_turn(game: SavedGame, seat: int) -> Iterator[tuple[MatchPoint, Answered]]:
    """A seat's answers since the turn began."""
    match, first = game.match, game.match.point.segment
    turn = game.setup.turn(match.state, seat)
    while first > match.archive.start.segment:
        _, earlier = next(match.history(first - 1))
        if game.setup.turn(earlier.end.state, seat) != turn:
            break
        first -= 1
    return (each for each in match.answers(MatchPoint(first, 0)).items() if each[1].seat == seat)


def plans_since(game: SavedGame, point: MatchPoint, seat: int) -> list[Plan]:
    """What a person has said after a point. The answers that were given for them will be given again."""
    match, plans = game.match, []
    for place, answer in match.answers(point).items():
        if place > point and answer.seat == seat:
            segment = match.segment_at(place)
            asked = segment.decision
            if asked is None:
                break
            view = discreet_view(game, segment.end.state, asked)
            presumed = game.setup.look.presumed_answer(view, asked) == answer.key
            if answer.chosen or not (asked.forced or asked.question.window or presumed):
                plans.append(Plan(answer, asked))
    return plans
