"""Arrange a position and script the answers, all through the real engine.

Cards are listed in one string. `a+` is awakened, `a!` is a Defender, and `a:2` has 2 damage or a counter
of 2. An answer may name a card instead of giving its handle. Seat 0 is "us" and has the turn. Forced
questions are answered for you, and quiet moments are passed unless the position is made with `quiet=True`.
"""

import re

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.state import Charge, Creature, Egg, Side, State

from tabletop.api import OMNISCIENT, PASS, Card
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.engine.segment import Checkpoint, run_segment

from .fixture import content_with, rules_for

US, THEM = 0, 1
# With four players: our partner, and the opponent who plays before us.
PARTNER, LAST = 2, 3
AESYR = 0
TURNS = (q.MAIN, q.BATTLE)


class Play:
    def __init__(self, rules, state, seed=0, quiet=False):
        self.rules, self.quiet = rules, quiet
        self.match = Match(
            rules, len(state.sides), seed, [run_segment(rules, KeyedChance(seed), Checkpoint(state))]
        )
        # Every decision so far, the forced ones too.
        self.asked = []
        self._go_on()

    # What the players do

    def answer(self, *keys):
        for key in keys:
            self._answer(self._key(key))
            self._go_on()
        return self

    def attack(self, name, target=AESYR, *keys):
        self._answer(self._key((q.ATTACK, name)))
        return self.answer(target, *keys)

    def incubate(self, name, face=q.CALL):
        return self.answer((q.INCUBATE, name), face)

    def use(self, name, *keys):
        return self.answer((q.SKILL, name), *keys)

    def catalyse(self, value, name, *keys):
        self._answer((q.CATALYST, value))
        return self.answer(name, *keys)

    def end(self, turns=1):
        for _ in range(turns):
            self.answer(q.END)
            while self.question is q.DISCARD:
                self.answer(self.options[0])
        return self

    def refusal(self, key):
        """Try an answer that must be refused, and give the reason."""
        with pytest.raises(IllegalAnswer) as refused:
            self.match.answer(self._key(key))
        return refused.value.refusal.text

    def _key(self, key):
        match key:
            case (q.ATTACK | q.SKILL as verb, str(name)):
                return verb, self.handle(name, self.seat)
            case str() if key not in self.options and any(isinstance(each, int) for each in self.options):
                return self.handle(key)
        return key

    def _answer(self, key):
        self.asked.append(self.match.decision)
        self.match.answer(key)

    def _go_on(self):
        while (decision := self.match.decision) and decision.question not in TURNS:
            if decision.question is q.QUIET_MOMENT and not self.quiet:
                self._answer(PASS)
            elif decision.forced:
                self._answer(decision.options[0])
            else:
                break

    # What they see

    @property
    def state(self):
        return self.match.state

    @property
    def us(self):
        return self.state.sides[US]

    @property
    def them(self):
        return self.state.sides[THEM]

    @property
    def life(self):
        return self.us.life, self.them.life

    @property
    def question(self):
        return self.match.decision and self.match.decision.question

    @property
    def seat(self):
        return self.match.decision.seat

    @property
    def options(self):
        return list(self.match.decision.options)

    @property
    def offered(self):
        """The options, with names for handles."""
        names = {handle: name for seat in range(self.state.seats) for name, handle in self._named(seat)}
        return {names.get(option, option) for option in self.options}

    def _named(self, seat):
        side = self.state.sides[seat]
        yield from ((creature.design, creature.handle) for creature in side.field)
        yield from ((charge.skill, charge.handle) for charge in side.skills)
        cards = (*(egg.card for egg in side.incubator), *side.graveyard, *side.abyss)
        yield from ((card.face, card.handle) for card in cards)

    def handle(self, name, seat=None):
        seats = range(self.state.seats) if seat is None else (seat,)
        [handle] = [handle for seat in seats for found, handle in self._named(seat) if found == name]
        return handle

    def view(self, seat=OMNISCIENT):
        return self.rules.view(self.state, seat)

    def __getitem__(self, name):
        """A creature on the Battlefield, as it stands."""
        return self.view().fighter(self.handle(name))

    def stats(self, name):
        return self[name].attack, self[name].speed, self[name].constitution

    def field(self, seat):
        return " ".join(c.design + "+" * c.awakened + "!" * c.defender for c in self.state.sides[seat].field)

    def eggs(self, seat):
        return " ".join(
            f"{e.card.face}{'+' * e.awakened}:{e.counter}" for e in self.state.sides[seat].incubator
        )

    def charges(self, seat):
        return [charge.counter for charge in self.state.sides[seat].skills]

    def pile(self, seat, name):
        """A hand, a Graveyard or the Abyss, in alphabetical order."""
        return " ".join(sorted(card.face for card in getattr(self.state.sides[seat], name)))

    def events(self, kind):
        return [moment.event.data for moment in self.match.moments() if moment.event.kind == kind]

    def was_asked(self, question):
        return [decision.seat for decision in self.asked if decision.question is question]


def _listed(cards):
    for word in cards.split():
        name, awakened, defender, number = re.fullmatch(r"(\w+)(\+?)(!?):?(\d*)", word).groups()
        yield name, bool(awakened), bool(defender), int(number or 0)


def _side(
    state, content, *, field="", eggs="", skills="", hand="", graveyard="", abyss="", deck="h " * 9, **rest
):
    side = Side(**{"aesyr": "idle", "life": content.numbers.life, **rest}, deck=deck.split()[::-1])
    for name, awakened, defender, damage in _listed(field):
        breed = content.creatures[name].breed
        side.field.append(Creature(state.new_handle(), name, awakened, breed, damage, defender=defender))
    for name, awakened, _, counter in _listed(eggs):
        time = content.creatures[name].face(awakened).time
        side.incubator.append(Egg(Card(state.new_handle(), name), awakened, counter, time))
    side.skills = [Charge(state.new_handle(), name, counter) for name, _, _, counter in _listed(skills)]
    side.hand = [Card(state.new_handle(), name) for name in hand.split()]
    side.graveyard = [Card(state.new_handle(), name, True) for name in graveyard.split()]
    side.abyss = [Card(state.new_handle(), name, True) for name in abyss.split()]
    return side


def position(cards=None, *, them=None, content=None, phase="main", quiet=False, **ours):
    """Our turn, some way into a game. Nobody has a Defender token or a Catalyst unless given one."""
    content = content or content_with(cards)
    assert not list(content.flaws())
    state = State([], phase=phase, turn=5, fierce_on_allies=True)
    state.sides = [_side(state, content, **ours), _side(state, content, **them or {})]
    return Play(rules_for(content), state, quiet=quiet)


def four(cards=None, *, them=None, partner=None, last=None, life=30, their_life=30, quiet=False, **ours):
    """The same for four players, who sit in the order: us, them, partner, last."""
    content = content_with(cards)
    assert not list(content.flaws())
    state = State([], phase="main", turn=9, fierce_on_allies=True)
    sides = zip((ours, them, partner, last), (life, their_life) * 2, strict=True)
    state.sides = [_side(state, content, life=total, **side or {}) for side, total in sides]
    return Play(rules_for(content, players="4"), state, quiet=quiet)


def new_game(content=None, seed=0, **options):
    rules = rules_for(content or content_with(), **options)
    return Play(rules, rules.new_state(), seed)


def first_turn(content=None, **options):
    return new_game(content, **options).answer(q.DONE, q.DONE)
