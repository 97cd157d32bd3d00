"""Arrange a position, script the answers and load the dice, all through the real engine.

Cards, crew members and faces are listed in one string, separated by spaces. Rage is written
(Natives, Film Crew). A question with one legal answer is answered for you, unless it is the turn itself.
The chances to expose in mid-card count as answers only after `watchfully()`.
A script fails unless the rules roll exactly the dice that it gives.
"""

from collections import Counter

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES
from tabletop.games.ferox.state import Turn

from tabletop.api import Card
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.engine.segment import Checkpoint, run_segment

from .fixture import PINNED, rules_for

TURNS = (q.TURN, q.REST_OF_TURN)


class LoadedDice(KeyedChance):
    def __init__(self, content, seed):
        super().__init__(seed)
        self.content = content
        self.faces = []

    def roll(self, stream, count, sides):
        assert self.faces, f"the script has no face for a {stream}"
        owner = stream.removesuffix(" die")
        die = self.content.numbers.crew_die if owner == "crew" else self.content.tribes[owner].die
        return die.index(self.faces.pop(0))


class LoadedMatch(Match):
    def __init__(self, rules, state, seed, dice):
        super().__init__(rules, 2, seed, [run_segment(rules, dice, Checkpoint(state))])
        self._chance = dice


class Play:
    def __init__(self, rules, state, seed=0):
        self.rules = rules
        self.dice = LoadedDice(rules.content, seed)
        self.match = LoadedMatch(rules, state, seed, self.dice)
        # Every decision so far, the forced ones too.
        self.asked = []
        self._stage = state.stage
        self._watchful = False
        self._answer_forced()

    # What the players do

    def answer(self, *keys, roll=""):
        self.dice.faces += roll.split()
        for key in keys:
            self._answer(key)
            self._answer_forced()
        if self.question in (*TURNS, q.DRAFT, None):
            assert not self.dice.faces, "the rules rolled fewer dice than the script gives"
        return self

    def watchfully(self):
        self._watchful = True
        return self

    def play(self, face, *keys, roll=""):
        return self.answer((q.PLAY, face), *keys, roll=roll)

    def expose(self, member, *keys):
        return self.answer((q.EXPOSE, member), *keys)

    def use(self, face, *keys, roll=""):
        return self.answer(self.use_of(face), *keys, roll=roll)

    def draw(self):
        return self.answer(q.DRAW)

    def end(self, *keys, roll=""):
        return self.answer(q.END, *keys, roll=roll)

    def draft(self):
        """Keep the first card of every offer."""
        while self.question is q.DRAFT:
            self.answer(self.options[0])
        return self

    def refusal(self, key):
        """Try an answer that must be refused, and give the reason."""
        with pytest.raises(IllegalAnswer) as refused:
            self.match.answer(key)
        return refused.value.refusal.text

    def cannot_play(self, face):
        return self.refusal((q.PLAY, face))

    def would_waste(self, face):
        """The warning on a card that may be played, if there is one."""
        assert (q.PLAY, face) in self.options
        lack = self.view(self.seat).why_wasted(face, self.state.turn.discount)
        return lack and lack.text

    def cannot_use(self, face):
        return self.refusal(self.use_of(face))

    def use_of(self, face):
        held = [card for card in (*self.state.gear.values(), *self.state.items) if card.face == face]
        return q.USE, min(held, key=lambda card: card.handle in self.state.turn.used).handle

    def _answer(self, key):
        self.asked.append(self.match.decision)
        self.match.answer(key)

    def _answer_forced(self):
        while self.match.decision and len(self.options) == 1 and self.question not in TURNS:
            self._answer(self.options[0])

    # What they see

    @property
    def state(self):
        return self.match.state

    @property
    def question(self):
        return self.match.decision and self.match.decision.question

    @property
    def seat(self):
        return self.match.decision.seat

    @property
    def options(self):
        decision = self.match.decision
        return list((decision if self._watchful else q.apart_from_asides(decision)[0]).options)

    @property
    def card_is_done(self):
        return self.question is q.REST_OF_TURN

    @property
    def rage(self):
        return self.state.rage[NATIVES], self.state.rage[CREW]

    @property
    def exposed(self):
        return set(self.state.exposed)

    @property
    def wounds(self):
        crew = self.rules.content.crew
        return {name: crew[name].hp - hp for name, hp in self.state.hp.items() if hp != crew[name].hp}

    @property
    def warriors(self):
        return {tribe: count for tribe, count in self.state.warriors.items() if count}

    @property
    def dead(self):
        """The dead on the encounter card where the test began."""
        return dict(Counter(self.state.dead[self._stage]))

    @property
    def gear(self):
        return {member: card.face for member, card in self.state.gear.items()}

    @property
    def items(self):
        return _listed(self.state.items)

    @property
    def encounter_ended(self):
        """Why the latest encounter ended, if one has."""
        return next((event["reason"] for event in reversed(self.events("encounter over"))), None)

    @property
    def windows(self):
        return [decision for decision in self.asked if decision.question is q.RESPOND]

    def hand(self, seat):
        return _listed(self.state.sides[seat].hand)

    def discard(self, seat):
        return _listed(self.state.sides[seat].discard)

    def deck(self, seat):
        """From the top down."""
        return " ".join(reversed(self.state.sides[seat].deck))

    def view(self, seat):
        return self.rules.view(self.state, seat)

    def events(self, kind):
        return [moment.event.data for moment in self.match.moments() if moment.event.kind == kind]


def _listed(cards):
    """In alphabetical order."""
    return " ".join(sorted(card.face for card in cards))


def position(
    seat,
    *,
    crew="",
    natives="",
    crew_deck="fight fight fight fight fight",
    natives_deck="engage engage engage engage engage",
    crew_discard="",
    natives_discard="",
    rage=(6, 5),
    exposed="guide pilot",
    hp=None,
    survivors=None,
    gear=None,
    items="",
    warriors=None,
    reserves=None,
    encounter=2,
    scenario=None,
    following=None,
    dead="",
    earlier_dead="",
    content=PINNED,
    **options,
):
    """The start of a seat's turn. Unless told otherwise, 3 red and 3 green warriors are exposed."""
    rules = rules_for(content, **options)
    state = rules.new_state()

    def cards(faces, public):
        first, state.handles = state.handles + 1, state.handles + len(faces.split())
        return [Card(handle, face, public) for handle, face in enumerate(faces.split(), first)]

    state.phase, state.turn, state.stage = "turn", Turn(1, seat), encounter - 1
    state.route = content.placed("first") + content.placed("middle")[:4] + content.placed("last")
    state.route[state.stage] = scenario or state.route[state.stage]
    if following:
        state.route[state.stage + 1] = following
    state.dead = [tuple(earlier_dead.split()), *[()] * 5]
    state.dead[state.stage] += tuple(dead.split())
    state.rage[NATIVES], state.rage[CREW] = rage
    piles = ((crew, crew_deck, crew_discard), (natives, natives_deck, natives_discard))
    for side, (hand, deck, discard) in zip(state.sides, piles, strict=True):
        side.hand, side.deck, side.discard = cards(hand, False), deck.split()[::-1], cards(discard, True)
    if survivors:
        state.hp = {name: full * (name in survivors.split()) for name, full in state.hp.items()}
    state.hp |= hp or {}
    state.exposed = [member for member in exposed.split() if state.hp[member]]
    state.gear = {member: cards(face, True)[0] for member, face in (gear or {}).items()}
    state.items = cards(items, True)
    state.warriors |= warriors or {"red": 3, "green": 3}
    for tribe, count in state.warriors.items():
        alive = state.reserves[tribe] - sum(bodies.count(tribe) for bodies in state.dead)
        state.reserves[tribe] = alive - count if reserves is None else reserves.get(tribe, 0)
    return Play(rules, state)


def crew_turn(hand="", **arrangement):
    return position(CREW, crew=hand, **arrangement)


def natives_turn(hand="", **arrangement):
    return position(NATIVES, natives=hand, **arrangement)


def new_game(content=PINNED, seed=0, **options):
    rules = rules_for(content, **options)
    return Play(rules, rules.new_state(), seed)
