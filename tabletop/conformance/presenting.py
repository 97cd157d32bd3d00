"""Checks on what a person is shown, and can do."""

from collections import Counter

from tabletop.conformance import perceiving
from tabletop.conformance.faults import Fault, at, require
from tabletop.conformance.trial import Stop, Trial
from tabletop.controller.ending import history_of
from tabletop.engine.decisions import Decision
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.pieces import anchors
from tabletop.pieces.gestures import Button, Drag, Move, Prompt
from tabletop.pieces.table import Table


def gestures_reach_every_option(trial: Trial) -> None:
    look = trial.setup.look
    for stop, decision in trial.decisions():
        with at(stop):
            view = trial.rules.view(stop.state, decision.seat)
            pages = list(perceiving.pages(look, view, decision.seat, decision))
            for table, prompt in pages:
                _require_unique_ids(table)
                for move in prompt.moves:
                    _require_pieces(move, table)
                    _require_legal(move, trial, stop, decision)
                _require_distinct_buttons(prompt)
            _require_every_option([prompt for _, prompt in pages], decision)


def _require_unique_ids(table: Table) -> None:
    for name, count in Counter(piece.id for piece in table.all_pieces()).most_common(1):
        require(count == 1, f"{count} pieces have the id '{name}'")


def _require_pieces(move: Move, table: Table) -> None:
    gesture = move.gesture
    if not isinstance(gesture, Button):
        for name in (gesture.piece, gesture.onto) if isinstance(gesture, Drag) else (gesture.piece,):
            require(table.named(name), f"the move for {move.key!r} needs '{name}', which is not on the table")


def _require_legal(move: Move, trial: Trial, stop: Stop, decision: Decision) -> None:
    if move.takes_back or move.page is not None:
        return
    if decision.open_to:
        with at(f"the move for {move.key!r}"):
            trial.match.extend(stop.segment, move.key)
    elif move.key not in decision.options:
        raise Fault(f"a move gives {move.key!r}, which is not an option")


def _require_every_option(pages: list[Prompt], decision: Decision) -> None:
    reached = {move.key for page in pages for move in page.moves if not move.takes_back and move.page is None}
    for key in decision.options:
        require(key in reached, f"no gesture gives the option {key!r}")


def _require_distinct_buttons(prompt: Prompt) -> None:
    buttons = [move.gesture for move in prompt.moves if isinstance(move.gesture, Button)]
    for name, count in Counter(button.id for button in buttons if button.id).most_common(1):
        require(count == 1, f"{count} buttons have the id '{name}'")
    primary = [button.label for button in buttons if button.primary]
    require(len(primary) <= 1, f"there is more than one primary button: {primary}")


def every_viewer_can_follow(trial: Trial) -> None:
    """Every event can be told, and each kind of event drawn, for every viewer."""
    look, rules = trial.setup.look, trial.rules
    drawn, named = Counter[tuple[str, int]](), {*look.sections}
    for stop in trial.stops:
        for moment in stop.moments:
            kind = moment.event.kind, moment.event.seat
            drawn[kind] += 1
            for viewer in (*trial.seats, PUBLIC, OMNISCIENT):
                if event := moment.event.seen_by(viewer):
                    with at(stop), at(f"the event '{event.kind}' for {viewer_name(viewer)}"):
                        view = rules.view(moment.state, viewer)
                        if told := look.narrate(event, view):
                            named.add(told.rule)
                            look.big_moment(event, view)
                        require(told or not look.sound(event, view), "it has a sound, but is not narrated")
                        if drawn[kind] == 1:
                            _require_unique_ids(look.layout(view, max(viewer, 0), None))
    with at(trial.stops[-1]):
        page = look.rules_page()
        if outcome := trial.match.outcome:
            look.ending(outcome)
            scores = list(trial.match.rules.seat_scores(trial.match.state))
            require(
                len(scores) in (0, trial.match.seat_count) and all(isinstance(each, int) for each in scores),
                f"seat_scores must give a whole number for each seat, or nothing. It gave {scores}.",
            )
            look.epilogue(history_of(rules, trial.match, trial.match.moments()))
    named |= {refusal.rule for _, decision in trial.decisions() for refusal in decision.refusals.values()}
    if ids := {rule for rule in named if anchors.is_id(rule)}:
        missing = min(ids - anchors.headings(page).keys(), default="")
        require(not missing, f"'{missing}' is named, but no heading of the rules page ends in {{{missing}}}")


def viewer_name(viewer: int) -> str:
    return {PUBLIC: "the public", OMNISCIENT: "a viewer who sees all"}.get(viewer, f"seat {viewer}")
