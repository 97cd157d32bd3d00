"""Putting a decision to a person: the words on the prompt bar, and an action for each gesture."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import attrs

from tabletop.catalog.watchdog import GAME_ERRORS, STALLS
from tabletop.controller.actions import ActionBook
from tabletop.controller.afterthoughts import open_afterthoughts
from tabletop.controller.cautions import fixed_warnings
from tabletop.controller.choosing import Choosing
from tabletop.controller.controls import Action, Controls
from tabletop.controller.move_captions import Steps, captioned, doubted_title
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Screen
from tabletop.controller.viewpoint import Viewpoint
from tabletop.engine.decisions import Decision
from tabletop.engine.tape import forget_tape
from tabletop.pieces.freehand import Freehand
from tabletop.pieces.gestures import PASSES, Barred, Button, Click, Drag, Gesture, Move, Prompt


@attrs.frozen
class Prompter:
    """Makes one screen's controls, and writes down in the book what each of them does."""

    _referee: Referee
    _viewpoint: Viewpoint
    _book: ActionBook
    # The people at this device, and how to give it to another of them.
    _company: Sequence[int]
    _pass_device: Callable[[int], None] | None
    # By the id of each action that makes moves.
    _steps: dict[str, Steps] = attrs.field(factory=dict, init=False)

    def _name(self, seat: int) -> str:
        return self._referee.game.seating.label(seat)

    def waiting_controls(self, *, with_notes: bool = False) -> Controls:
        jots = self._jots(self._referee.match.state) if with_notes else []
        return Controls((*self._stop_passing(), *jots), otherwise="Wait until it is your move.")

    def _jots(self, state: object) -> list[Action]:
        viewpoint, note = self._viewpoint, partial(self._referee.note, self._viewpoint.viewer)
        return [
            self._book.action(
                jot.gesture, partial(note, jot.name, jot.value), hint=jot.hint, quiet=True, title=jot.title
            )
            for jot in viewpoint.annotations(state).jots
        ]

    def ask(self, choosing: Choosing) -> tuple[Screen, Freehand | None]:
        decision, prompt = choosing.play.question, choosing.prompt
        assert decision is not None
        if prompt is None:
            return self._shared_window(choosing, decision), None
        who, table = (
            self._name(choosing.seat),
            self._viewpoint.table(choosing.play.preview.end.state, decision, choosing.page),
        )
        if choosing.doubted:
            warnings = *fixed_warnings(choosing.doubted), *(forfeit.text for forfeit in choosing.forfeits)
            name = doubted_title(table, prompt, choosing.doubted[0]) if self._viewpoint.outlines else ""
            return Screen(
                table, who, "Are you sure?", " ".join(warnings), self._confirm(choosing, name), True
            ), None
        marks, summary, advice = choosing.hint(prompt, table)
        controls = self._controls(choosing, decision, prompt, marks)
        controls, help = self._with_afterthoughts(choosing, controls, prompt.help)
        screen = Screen(table, who, prompt.text, summary or help, controls, True, advice=advice)
        return captioned(screen, self._steps) if self._viewpoint.outlines else screen, prompt.free

    def _with_afterthoughts(self, choosing: Choosing, controls: Controls, help: str) -> tuple[Controls, str]:
        offers = (
            [] if choosing.play.answers else open_afterthoughts(self._referee.game, self._referee.history)
        )
        actions = (
            self._move(
                move.gesture,
                partial(choosing.think_again, point, move),
                [(Prompt("", move_caption=afterthought.move_caption), move)],
            )
            for point, afterthought in offers
            for move in afterthought.moves
        )
        helps = dict.fromkeys((*(afterthought.help for _, afterthought in offers), help))
        return attrs.evolve(controls, actions=(*actions, *controls.actions)), " ".join(filter(None, helps))

    def _confirm(self, choosing: Choosing, move_name: str) -> Controls:
        book, gesture = self._book, choosing.doubted[0].gesture
        label = gesture.label if isinstance(gesture, Button) else "Do it anyway"
        actions = (
            book.action(Button(label), choosing.go_ahead, cost=move_name),
            book.action(Button("Go back", "undo-variant", primary=True), choosing.go_back),
        )
        if not choosing.forfeits:
            return Controls(actions)
        # Furthest from where the pointer is, so that a second click in the same place cannot hit it.
        for_good = partial(choosing.go_ahead, for_good=True)
        return Controls((book.action(Button("Yes, and stop warning", "bell-off"), for_good), *actions))

    def _shared_window(self, choosing: Choosing, decision: Decision) -> Screen:
        """A chance to respond, with every secret covered. It looks the same whatever the seat holds."""
        state, look = self._referee.match.state, self._referee.game.look
        text, passing = look.shared_prompt(decision)
        table = self._viewpoint.table(state)
        actions = (
            *([self._book.action(Click(PASSES), choosing.pass_once)] if table.named(PASSES) else ()),
            *self._look(choosing.seat),
            *self._pass_for_turn(choosing, decision),
            self._book.action(Button(passing, "check", primary=True), choosing.pass_once),
        )
        occasion = look.occasion(self._viewpoint.view(state), decision)
        controls = Controls(actions, otherwise="Look at your cards to respond, or pass.")
        return Screen(table, self._name(choosing.seat), text, occasion, controls, True)

    def _controls(
        self, choosing: Choosing, decision: Decision, prompt: Prompt, best: Mapping[Move, str]
    ) -> Controls:
        book, play, barred = self._book, choosing.play, list(prompt.barred)
        actions = (
            [book.action(Button("Take back", "undo-variant"), choosing.take_back)]
            if play.answers
            else self._stop_passing()
        )
        actions += self._look(choosing.seat)
        for move in prompt.moves:
            run = partial(choosing.propose, move)
            actions.append(
                self._move(move.gesture, run, [(prompt, move)], best.get(move, "") if best else "")
            )
        # Beside the gold button, so that it stays put whatever else the game offers.
        actions += self._pass_for_turn(choosing, decision)
        for move in prompt.moves:
            if move.opens_play and isinstance(move.gesture, Drag) and not move.warning:
                self._add_shortcuts(choosing, prompt, move, move.gesture.piece, actions, barred)
        actions += self._jots(play.preview.end.state)
        if prompt.free:
            quiet = (attrs.evolve(each, quiet=True) for each in actions)
            actions = [*self._other_seats(choosing.seat, decision), *quiet]
        return Controls(tuple(actions), tuple(barred), f"Not now. {prompt.text}", prompt.free is not None)

    def _move(self, gesture: Gesture, run: Callable[[], object], steps: Steps, rank: str = "") -> Action:
        first, last = steps[0][1], steps[-1][1]
        action = self._book.action(
            gesture,
            run,
            hint=last.hint,
            aside=first.aside,
            forecast=last.forecast,
            trail=last.trail,
            rank=rank,
            takes_back=last.takes_back,
        )
        self._steps[action.id] = steps
        return action

    def _add_shortcuts(
        self,
        choosing: Choosing,
        prompt: Prompt,
        move: Move,
        piece: str,
        actions: list[Action],
        barred: list[Barred],
    ) -> None:
        """Let one drop both open a play and answer its first question."""
        if not self._viewpoint.looks_ahead:
            return
        try:
            following = self._viewpoint.prompt(choosing.play.then(move.key, past_windows=True))
        except STALLS as stall:
            # Or the player would wait as long for every card, whenever the table is drawn.
            self._viewpoint.looks_ahead = False
            # Nobody has made the move, so it is not to be blamed.
            forget_tape(stall)
            raise
        except GAME_ERRORS:
            # An error in a card is reported if the card is played, not while it merely lies in a hand.
            return
        if following is None:
            return
        for second in following.moves:
            if isinstance(second.gesture, Click) and second.gesture.target:
                drag, run = Drag(piece, second.gesture.piece), partial(choosing.propose, move, second)
                actions.append(self._move(drag, run, [(prompt, move), (following, second)]))
        barred += [
            attrs.evolve(refused, gesture=Drag(piece, refused.gesture.piece))
            for refused in following.barred
            if isinstance(refused.gesture, Click) and refused.gesture.target
        ]

    # The buttons that no game asks for

    def _stop_passing(self) -> list[Action]:
        """Shows that a seat is passing for the rest of the turn, and lets it stop."""
        autopilot = self._referee.autopilot
        seats = [seat for seat in autopilot.passing() if seat in self._company]
        if not seats:
            return []
        button = Button(f"{', '.join(map(self._name, seats))}: stop passing", "debug-step-over")
        return [self._book.action(button, partial(autopilot.stop_passing, seats))]

    def _pass_for_turn(self, choosing: Choosing, decision: Decision) -> list[Action]:
        if decision.question.routine or not decision.question.window:
            return []
        return [self._book.action(Button("Pass for this turn", "debug-step-over"), choosing.pass_for_turn)]

    def _look(self, seat: int) -> list[Action]:
        if self._pass_device is None or self._viewpoint.shows(seat):
            return []
        return [self._book.action(Button("Look at my cards", "eye"), partial(self._pass_device, seat))]

    def _other_seats(self, seat: int, decision: Decision) -> list[Action]:
        """At an open decision, any of its people may have the device."""
        others = [each for each in decision.open_to if each in self._company and each != seat]
        if not (others and self._pass_device):
            return []
        book, following = self._book, min(others, key=lambda each: (each < seat, each))
        return [
            *(
                book.action(Click(f"seat:{each}"), partial(self._pass_device, each), quiet=True)
                for each in others
            ),
            book.action(
                Button("Next player", "account-arrow-right", True), partial(self._pass_device, following)
            ),
        ]
