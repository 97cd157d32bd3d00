"""What a session shows, and offers, while it waits."""

from collections.abc import Mapping, Sequence
from functools import partial

import attrs

from tabletop.catalog.watchdog import GAME_ERRORS, STALLS
from tabletop.controller import hints
from tabletop.controller.controls import Action, Controls
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.session import Session
from tabletop.engine.decisions import Decision
from tabletop.engine.match import CONCEDED
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.errors import InputError
from tabletop.pieces.gestures import Barred, Button, Click, Drag, Move, Prompt
from tabletop.pieces.table import Table


@attrs.frozen
class Screen:
    table: Table
    # The prompt bar: who must do what.
    who: str
    text: str
    help: str = ""
    controls: Controls = attrs.Factory(Controls)
    # A person at this screen has to act.
    urgent: bool = False


def seat_name(session: Session, seat: int) -> str:
    return session.setup.folder.seats[seat].name


def resting_screen(session: Session) -> Screen:
    play = session.play
    decision = play.question if play else None
    if play is None or decision is None or session.seating.curtain is not None:
        return _idle(session)
    who = seat_name(session, play.seat)
    state = play.preview.end.state
    prompt = session.prompt(play)
    if prompt is None:
        return _shared_window(session, decision)
    table = session.table(state, decision)
    if move := session.doubted:
        label = move.gesture.label if isinstance(move.gesture, Button) else "Do it anyway"
        go_back = Action(Button("Go back", "undo-variant", primary=True), partial(session.doubt, None))
        go_on = Action(Button(label), partial(session.make, move))
        return Screen(table, who, "Are you sure?", _warning(move), Controls((go_on, go_back)), True)
    best = hints.marks(prompt, session.advice or ())
    controls = _controls(session, play, decision, prompt, best)
    return Screen(table, who, prompt.text, _hint_words(session, best, table) or prompt.help, controls, True)


def _warning(move: Move) -> str:
    return move.warning or (move.gesture.warning if isinstance(move.gesture, Button) else "")


def _hint_words(session: Session, best: Mapping[Move, str], table: Table) -> str:
    if session.hint_wanted():
        return "Working out a hint…"
    if session.advice is None:
        return ""
    moves = "  ·  ".join(f"{mark}: {hints.in_words(move, table)}" for move, mark in best.items())
    return f"Chance to win. {moves}" if moves else "No hint could be worked out."


def passing_controls(session: Session) -> Controls:
    """Shows that a seat is passing for the rest of the turn, and lets it stop."""
    names = ", ".join(seat_name(session, seat) for seat in session.autopilot.passing())
    undo = Action(Button(f"{names}: stop passing", "debug-step-over"), session.autopilot.stop_passing)
    return Controls((undo,) if names else (), otherwise="Wait until it is your move.")


def verdict(session: Session) -> tuple[str, str]:
    """Who won a finished game, and how."""
    outcome = session.match.outcome
    assert outcome is not None
    people, solo = session.seating.people, len(session.game.players) == 1
    winners = " and ".join(seat_name(session, seat) for seat in outcome.winners)
    if len(people) == 1 and (outcome.winners or solo):
        headline = "You win" if people[0] in outcome.winners else "You lose"
    else:
        headline = f"Victory for {winners}" if winners else "Defeat" if solo else "A draw"
    if outcome.ending == CONCEDED and session.match.conceded_by is not None:
        return headline, f"{seat_name(session, session.match.conceded_by)} conceded."
    return headline, session.setup.look.ending(outcome)


def figures(session: Session) -> Sequence[tuple[str, str]]:
    setup, match = session.setup, session.match
    try:
        events = [moment.event for _, _, moment in match.timeline()]
    except InputError:
        # A damaged chapter must not keep the result from being shown.
        return ()
    return setup.look.figures(setup.rules.view(match.state, OMNISCIENT), events)


def _idle(session: Session) -> Screen:
    table, decision = session.table(session.match.state), session.match.decision
    if decision is None:
        result = Action(Button("Show the result", "trophy"), session.ask_for_result)
        return Screen(
            table, "Game over", *verdict(session), Controls((result,), otherwise="The game is over.")
        )
    # Whose decision it is may be a secret, so nobody is named.
    deciding = "The computer is deciding."
    if session.seating.people and len(session.game.players) == 2:
        deciding = "The other side is deciding."
    return Screen(table, "Waiting", deciding, "", passing_controls(session))


def _look_button(session: Session, seat: int) -> Action:
    return Action(Button("Look at my cards", "eye"), partial(session.seating.hand_over, seat))


def _pass_for_turn_button(session: Session, decision: Decision) -> list[Action]:
    if decision.question.routine or not decision.question.window:
        return []
    return [Action(Button("Pass for this turn", "debug-step-over"), session.pass_for_turn)]


def _shared_window(session: Session, decision: Decision) -> Screen:
    """A chance to respond, with every secret covered. It looks the same whatever the seat holds."""
    state = session.match.state
    text, passing = session.setup.look.shared_prompt(decision)
    actions = (
        _look_button(session, decision.seat),
        *_pass_for_turn_button(session, decision),
        Action(Button(passing, "check", primary=True), session.pass_once),
    )
    occasion = session.setup.look.occasion(session.view(state), decision)
    controls = Controls(actions, otherwise="Look at your cards to respond, or pass.")
    return Screen(session.table(state), seat_name(session, decision.seat), text, occasion, controls, True)


def _controls(
    session: Session, play: HalfPlay, decision: Decision, prompt: Prompt, best: Mapping[Move, str]
) -> Controls:
    actions = [] if play.answers else list(passing_controls(session).actions)
    barred = list(prompt.barred)
    if play.answers:
        actions.append(Action(Button("Take back", "undo-variant"), session.take_back))
    if not session.seating.shows(play.seat):
        actions.append(_look_button(session, play.seat))
    for move in prompt.moves:
        run = partial(session.doubt if _warning(move) else session.make, move)
        actions.append(
            Action(
                move.gesture,
                run,
                move.hint,
                move.aside,
                move.forecast,
                move.trail,
                rank=best.get(move, "") if best else "",
            )
        )
    # Beside the gold button, so that it stays put whatever else the game offers.
    actions += _pass_for_turn_button(session, decision)
    for move in prompt.moves:
        if move.opens_play and isinstance(move.gesture, Drag) and not move.warning:
            _add_shortcuts(session, play, move, move.gesture.piece, actions, barred)
    actions += [
        Action(jot.gesture, partial(session.jot, jot), jot.hint, quiet=True)
        for jot in session.annotations(play.preview.end.state).jots
    ]
    if prompt.free:
        actions = [
            *_seat_actions(session, play.seat, decision),
            *(attrs.evolve(each, quiet=True) for each in actions),
        ]
    return Controls(tuple(actions), tuple(barred), f"Not now. {prompt.text}", prompt.free, session.attempt)


def _seat_actions(session: Session, seat: int, decision: Decision) -> list[Action]:
    others = [each for each in decision.open_to if each in session.seating.people and each != seat]
    actions = [Action(Click(f"seat:{each}"), partial(session.take_seat, each), quiet=True) for each in others]
    if others:
        following = min(others, key=lambda each: (each < seat, each))
        actions.append(
            Action(Button("Next player", "account-arrow-right", True), partial(session.take_seat, following))
        )
    return actions


def _add_shortcuts(
    session: Session, play: HalfPlay, move: Move, piece: str, actions: list[Action], barred: list[Barred]
) -> None:
    """Let one drop both open a play and answer its first question."""
    if not session.looks_ahead:
        return
    try:
        following = session.prompt(play.then(move.key, past_windows=True))
    except STALLS:
        # Or the player would wait as long for every card, whenever the table is drawn.
        session.looks_ahead = False
        raise
    except GAME_ERRORS:
        # An error in a card is reported if the card is played, not while it merely lies in a hand.
        return
    finally:
        session.match.last_tried = ()
    if following is None:
        return
    for second in following.moves:
        if isinstance(second.gesture, Click) and second.gesture.target:
            drag = Drag(piece, second.gesture.piece)
            run = partial(session.make, move, second)
            actions.append(Action(drag, run, second.hint, move.aside, second.forecast, second.trail))
    barred += [
        attrs.evolve(refused, gesture=Drag(piece, refused.gesture.piece))
        for refused in following.barred
        if isinstance(refused.gesture, Click) and refused.gesture.target
    ]
