"""Arrange a position and script the answers and the dice, all through the real engine.

A survivor is one string: their room, then any items, `fear:N` and `wounds:N`, as in `anna="R3 lime fear:1"`.
Those not named are added, out of the way at the main exit, until there are three. Decks are listed from the
top. Every card comes out of its proper deck, so the census holds. Forced questions are answered for you.
"""

import attrs
import pytest
from tabletop.games.terrorscape import flow
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.board import TREASURE_SITES, ends, link
from tabletop.games.terrorscape.content import TEAM_SIZE
from tabletop.games.terrorscape.module import TerrorscapeRules
from tabletop.games.terrorscape.state import Clue

from tabletop.api import DONE, OMNISCIENT, PASS
from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.engine.options import settle_options
from tabletop.engine.segment import Checkpoint, run_segment

SETUP = prepare(find_game("terrorscape"))
SHIPPED = SETUP.content.value
SOURCES = SETUP.content.sources
PAIRINGS = [(killer, plan) for killer in SHIPPED.killers for plan in SHIPPED.maps]
TURNS = (q.TEAM_TURN, q.KILLER_TURN)
_EXTRAS = ("johnson", "william", "anna")


def rules_for(content=SHIPPED, **options):
    return TerrorscapeRules(content, settle_options(TerrorscapeRules.offered_options(content), options))


def with_numbers(**numbers):
    return attrs.evolve(SHIPPED, numbers=attrs.evolve(SHIPPED.numbers, **numbers))


class _LoadedDice(KeyedChance):
    def __init__(self, seed):
        super().__init__(seed)
        # The side that comes up, by the number of the roll.
        self.sides = {}

    def roll(self, stream, count, sides):
        return self.sides.get(count, super().roll(stream, count, sides))


class Play:
    def __init__(self, rules, state, seed=0):
        self.rules, self._dice = rules, _LoadedDice(seed)
        self.match = Match(rules, 2, seed, [run_segment(rules, self._dice, Checkpoint(state))])
        self.match._chance = self._dice
        # Every decision so far, the forced ones too.
        self.asked = []
        self._go_on()

    # What the players do

    def answer(self, *keys):
        for key in keys:
            self._answer(key)
            self._go_on()
        return self

    def do(self, *action):
        """One action of the survivors' turn, such as `do(q.MOVE, "anna", "R2")`."""
        return self.answer(action)

    def use(self, who, item, target=None):
        """The target can be left out if there is only one."""
        if target is None:
            [target] = [key[3] for key in self.options if key[:3] == (q.USE, who, item)]
        return self.do(q.USE, who, item, target)

    def end_team_turn(self):
        """The first survivor discovers, and keeps nothing."""
        self.answer(q.END)
        return self.answer(self.options[0], DONE) if self.question is q.DISCOVERER else self

    def end_round(self):
        """Both sides do nothing more, until the survivors' next turn."""
        if self.question is q.TEAM_TURN:
            self.end_team_turn()
        return self.answer(q.END) if self.question is q.KILLER_TURN else self

    def card(self, face, *keys, timing=None):
        """Play a skill, pay with the oldest cards in hand, and give the answers that follow."""
        if timing is None:
            [timing] = [timing for timing in self.view().uses(face) if timing != "attack"]
        return self.answer((q.PLAY, face, timing)).pay().answer(*keys)

    def pay(self):
        while self.question is q.PAY:
            self.answer(self.options[0])
        return self

    def dice(self, *faces):
        """Fix the next dice to be rolled."""
        rolled = dict(self.match.segments[-1].end.counts).get("defence", 0)
        die = self.rules.content.numbers.die
        self._dice.sides.update({rolled + place: die.index(face) for place, face in enumerate(faces)})
        return self

    def defend(self, who, *faces, item=PASS, card=PASS):
        """One whole attack. Dice that are not given show their lowest face."""
        numbers = self.rules.content.numbers
        self.dice(*faces, *[min(numbers.die)] * (numbers.dice - len(faces)))
        for question, key in (q.ATTACK_CARD, card), (q.DEFENDER, who), (q.DEFENCE_ITEM, item):
            if self.question is question or key != PASS:
                assert self.question is question, f"asked '{self.question.name}', not '{question.name}'"
                self._answer(key)
                while self.question is q.PAY:
                    self._answer(self.options[0])
        self._go_on()
        return self

    def stay(self):
        """Nobody flees."""
        while self.question is q.FLEE:
            self.answer(DONE)
        return self

    def refusal(self, *key):
        """Try an answer that must be refused, and give the reason."""
        with pytest.raises(IllegalAnswer) as refused:
            self.match.answer(key if len(key) > 1 else key[0])
        return refused.value.refusal.text

    def _answer(self, key):
        self.asked.append(self.match.decision)
        self.match.answer(key)

    def _go_on(self):
        # An attack waits for `defend`, which loads the dice.
        waits = (*TURNS, q.ATTACK_CARD, q.DEFENDER, q.DEFENCE_ITEM)
        while (decision := self.match.decision) and decision.forced and decision.question not in waits:
            self._answer(decision.options[0])

    # What they see

    @property
    def state(self):
        return self.match.state

    @property
    def killer(self):
        return self.state.killer

    @property
    def question(self):
        return self.match.decision and self.match.decision.question

    @property
    def seat(self):
        return self.match.decision.seat

    @property
    def options(self):
        return list(self.match.decision.options)

    def targets(self, *start):
        """The last part of each option that starts so, as in `targets(q.MOVE, "anna")`."""
        return {key[-1] for key in self.options if isinstance(key, tuple) and key[: len(start)] == start}

    def view(self, seat=OMNISCIENT):
        return self.rules.view(self.state, seat)

    def __getitem__(self, who):
        return self.state.survivor(who)

    def each(self, field):
        """One field of every survivor, in the order in which they were named."""
        return [getattr(survivor, field) for survivor in self.state.team]

    def events(self, kind):
        return [moment.event.data for moment in self.match.moments() if moment.event.kind == kind]

    def log(self, viewer):
        seen = (moment.event.seen_by(viewer) for moment in self.match.moments())
        return [event for event in seen if event]

    def was_asked(self, question):
        return any(decision.question is question for decision in self.asked)


def _take(face, *piles):
    for pile in piles:
        if face in pile:
            # From the top, which spares the Key at the bottom of the search deck.
            return pile.pop(len(pile) - 1 - pile[::-1].index(face))
    raise ValueError(f"there is no '{face}' left")


def _stack(pile, faces):
    pile += [_take(face, pile) for face in faces.split()][::-1]


def _arrange_survivor(state, survivor, words):
    survivor.room, *rest = words.split()
    for word in rest:
        field, _, number = word.partition(":")
        if number:
            setattr(survivor, field, int(number))
        else:
            survivor.items += (_take(word, state.discover, state.search, state.treasure),)


def _arrange_killer(killer, cards, hand, deck, deck_size):
    killer.hand = [_take(face, cards) for face in hand.split()]
    _stack(cards, deck)
    spent = 0 if deck_size is None else len(cards) - deck_size
    killer.buried, killer.deck = cards[:spent], cards[spent:]


def position(
    killer="butcher",
    at=None,
    *,
    map="cabin",
    content=SHIPPED,
    phase="actions",
    level=1,
    hand="",
    deck="",
    deck_size=None,
    search="",
    discover="",
    discover_size=None,
    treasure="",
    discards="",
    keys=0,
    blocks="",
    noise="",
    traps=None,
    seed=0,
    **rest,
):
    """The survivors' turn of round 1, with no traps unless given as `{room: kind}`.

    The killer is `at` a room. Other keywords are survivors, or else fields of the state.
    """
    named = {name: rest.pop(name) for name in list(rest) if name in content.survivors}
    team = tuple(dict.fromkeys((*named, *_EXTRAS)))[:TEAM_SIZE]
    rules = rules_for(content, killer=killer, map=map, survivors=",".join(team))
    content = rules.content
    state, board = flow.new_state(content, killer, map, team), content.board(map)
    for name, words in named.items():
        _arrange_survivor(state, state.survivor(name), words)
    state.rack = tuple(_take("key", state.search, state.discover) for _ in range(keys))
    state.discards = tuple(_take(face, state.discover, state.search) for face in discards.split())
    # Unless a test says otherwise, what is discovered makes no noise.
    state.discover.sort(key=lambda face: not content.items[face].noisy)
    for pile, faces in (state.search, search), (state.discover, discover), (state.treasure, treasure):
        _stack(pile, faces)
    while discover_size is not None and len(state.discover) > discover_size:
        state.discards += (state.discover.pop(0),)
    state.killer.room, state.killer.level = at or board.hidden_exit, level
    _arrange_killer(state.killer, content.killers[killer].cards(level), hand, deck, deck_size)
    state.blocks = tuple(sorted(link(*ends(door)) for door in blocks.split()))
    state.noise, state.traps = tuple(sorted(noise.split())), tuple(sorted((traps or {}).items()))
    state.boxes = board.sites(*TREASURE_SITES) if content.killers[killer].treasure else ()
    state.phase, state.round, state.suitcase_up = phase, 1, bool(board.suitcase)
    # Clues that let inference find everybody where they have been put.
    placed = [Clue("inside", (survivor.id,), (survivor.room,)) for survivor in state.team]
    state.clues = (Clue("turn"), *placed, Clue("masked"))
    if phase == "actions":
        state.note(Clue("turn", blocks=state.blocks))
    return Play(rules, attrs.evolve(state, **rest), seed)


def hunt(killer="butcher", at=None, **arrangement):
    """The same, at the start of the killer's turn."""
    return position(killer, at, phase="stalk", **arrangement)


def fight(killer="butcher", at="R3", **arrangement):
    """The killer has just searched."""
    return hunt(killer, at, **arrangement).answer(q.SEARCH)


def new_game(killer="werewolf", map="cabin", survivors="anna,william,marco", *, content=SHIPPED, seed=0):
    rules = rules_for(content, killer=killer, map=map, survivors=survivors)
    return Play(rules, rules.new_state(), seed)
