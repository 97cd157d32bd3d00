"""Undoing, redoing, conceding and thinking again, for the people at one device.

Any words that are returned are to be told to them.
"""

from functools import partial

from tabletop.catalog.chairs import Chair
from tabletop.controller import requests
from tabletop.controller.afterthoughts import Plan, plans_since
from tabletop.controller.device import Device
from tabletop.controller.referee import Referee
from tabletop.controller.requests import Request
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.decisions import PASS, Key
from tabletop.errors import InputError


def _in_seat(chairs: frozenset[Chair], seat: int) -> frozenset[Chair]:
    return frozenset(chair for chair in chairs if chair.seat == seat)


def undo(referee: Referee, device: Device, seat: int | None) -> str:
    """Take back a seat's last choice at this device, or with no seat, anybody's here."""
    history, people, others = referee.history, device.people, device.others
    # The bots would play on at once from wherever it landed, and the game so far would be lost.
    if not people:
        if others:
            return "Undo is for a person's own moves, and nobody plays at this screen."
        return "Undo is for a person's moves. Take a seat first, under Seats."
    if referee.verdict:
        return "This try is over. Choose Try again to start afresh."
    try:
        choice = history.last_choice(seat, people if others else None)
        asked = history.concerned(choice) & others if others else others
        # Fair play guards rivals, so they can waive it. One at this same screen is not asked, and cannot.
        waived = len(device.company) == 1 and any(chair.seat not in device.company for chair in asked)
        if reason := history.why_not(choice, device.company, waived=waived):
            return reason
    except InputError as damage:
        return str(damage)
    by = (choice and _in_seat(people, choice.seat)) or people
    grant = partial(referee.undo, choice, people, asked)
    return referee.requests.make(Request(requests.UNDO, by, asked, grant))


def redo(referee: Referee, device: Device) -> str:
    """Whoever had to agree to the undo has to agree again."""
    if not referee.history.can_redo(device.people):
        return "There is nothing to redo."
    asked = referee.history.agreed & device.others
    return referee.requests.make(Request(requests.REDO, device.people, asked, referee.redo))


def concede(referee: Referee, device: Device, seat: int) -> str:
    """A shared seat or a team concedes only if all its people agree."""

    def grant() -> str:
        referee.concede(seat)
        return ""

    team = referee.setup.rules.seats_in_team(seat)
    asked = frozenset(chair for chair in device.others if chair.seat in team)
    return referee.requests.make(Request(requests.CONCEDE, _in_seat(device.people, seat), asked, grant))


def think_again(referee: Referee, point: MatchPoint, key: Key) -> None:
    """Change a presumed answer, and give the person's later answers again as far as they still fit."""
    match, autopilot = referee.match, referee.autopilot
    resting, presumed = match.decision, match.segment_at(point).decision
    assert resting is not None
    assert presumed is not None
    changed = Plan(Answered(resting.seat, presumed.question.name, key, chosen=True), presumed)
    plans = [changed, *plans_since(referee.game, point, resting.seat)]
    match.rewind(point)
    referee.take_up_changes()
    autopilot.plans.extend(plans)
    while referee.step():
        decision = match.decision
        if not autopilot.plans and decision and decision[:2] == resting[:2]:
            break
    else:
        return
    # The person has watched all this once. Only another seat's move would be news.
    if all(answer.seat == resting.seat or answer.key == PASS for answer in match.answers(point).values()):
        referee.start_afresh()
