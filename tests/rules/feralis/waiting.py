"""Asks the rules whether a response could as well be made once the stack has resolved."""

from tabletop.games.feralis import questions as q

from tabletop.api import NO, OMNISCIENT, PASS, YES
from tabletop.engine.chance import KeyedChance
from tabletop.engine.segment import Checkpoint, run_segment

_OWN_PLAY = (q.TARGET, q.CATALYSE, q.BRING_IN, q.SACRIFICE, q.DEFEND)


class _Run:
    """One seat gives these answers, in turn, as each becomes possible. Everybody else passes."""

    def __init__(self, rules, state, seat, keys):
        self.rules, self.state, self.seat, self.keys = rules, state.copy(), seat, list(keys)
        # With the phase ending, the seat has a window once the stack is empty.
        self.state.closing, self.state.waiting = True, (seat,)
        self.waits, self.further = False, []

    def _answer(self, state, decision):
        if decision.seat == self.seat and not self.waits:
            if self.keys and self.keys[0] in decision.options:
                return self.keys.pop(0)
            if not (self.keys or self.further or decision.forced):
                own = decision.question in _OWN_PLAY or decision.question.window
                own &= decision.question is not q.TARGET or decision.about[0] != "ability"
                self.further = [key for key in decision.options if key not in (PASS, NO)] * own
        return next((key for key in (PASS, NO) if key in decision.options), decision.options[0])

    def step(self):
        start = Checkpoint(self.state)
        self.state = run_segment(self.rules, KeyedChance(0), start, (), self._answer).end.state

    def resolve(self):
        while (self.state.stack or self.state.triggers) and self.state.phase not in ("over", "between"):
            self.step()
        return self

    def later(self):
        self.waits = True
        self.resolve()
        self.waits = False
        turn = self.state.turn, self.state.phase
        while self.keys and (self.state.turn, self.state.phase) == turn and self.state.ending == "":
            self.step()
            self.resolve()
        return self

    def gains(self):
        own, enemy = self.state.sides[self.seat], self.state.sides[1 - self.seat]
        waits = [sum(egg.counter for egg in side.incubator) for side in (own, enemy)]
        return own.life, -enemy.life, -waits[0], waits[1]

    def result(self):
        sides = self.rules.view(self.state, OMNISCIENT).sides
        return [
            (
                sorted(
                    (*f.creature[1:4], f.attack, f.speed, f.constitution, sorted(f.keywords))
                    for f in side.field
                ),
                sorted((egg.card.face, egg.awakened) for egg in side.incubator),
                [sorted(card.face for card in pile) for pile in (side.hand, side.graveyard, side.abyss)],
                side.skills,
                side.catalysts,
            )
            for side in sides
        ]


def _responses(rules, state, seat, keys):
    """Each way to go on from these answers, up to a Catalyst and the skill that it charges."""
    further = _Run(rules, state, seat, keys).resolve().further
    powers = sum(isinstance(key, tuple) or key == q.ONE_SHOT for key in keys)
    yield keys
    for key in further:
        if isinstance(key, int) or key == YES or (powers == 1 and keys[0][0] == q.CATALYST != key[0]):
            yield from _responses(rules, state, seat, (*keys, key))


def urgent_responses(rules, state, decision):
    """Those that leave the seat's rival worse off, or the seat otherwise, than if they had waited."""
    seat = decision.seat
    for first in decision.options:
        for keys in _responses(rules, state, seat, (first,)) if first != PASS else ():
            now = _Run(rules, state, seat, keys).resolve()
            if (now.further and isinstance(now.further[0], int)) or not now.state.sides[seat].life:
                continue
            later = _Run(rules, state, seat, keys).later()
            ahead = any(a > b for a, b in zip(now.gains(), later.gains(), strict=True))
            if later.state.sides[1 - seat].life and (ahead or now.result() != later.result()):
                yield keys, now, later
