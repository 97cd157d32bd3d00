"""Arrange a position and script the answers and the dice, all through the real engine.

The map is open ground, in two Regions that meet in the middle. Every die is a d8. Unless a test loads them,
Grit rolls 1 (no stars), the other dice 3 (one star, and no shrinking), and the compass points east.
"""

import attrs
import pytest
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.content import DICE
from tabletop.games.raiders.module import RaidersRules
from tabletop.games.raiders.state import Land

from tabletop.api import PASS, hexes
from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.engine.options import settle_options
from tabletop.engine.segment import Checkpoint, run_segment

SETUP = prepare(find_game("raiders"))
SHIPPED, SOURCES = SETUP.content.value, SETUP.content.sources
GRID = SHIPPED.grid
HERE, EAST, WEST, HAVEN = "E3", "E4", "E2", "A10"
FULL_HP = {name: raider.hp for name, raider in SHIPPED.raiders.items()}


def rules_for(content=SHIPPED, **options):
    rules = RaidersRules(content, settle_options(RaidersRules.offered_options(content), options))
    rules.seat_count = 1
    return rules


class _LoadedDice(KeyedChance):
    def __init__(self):
        super().__init__(0)
        # The side that comes up, by the stream and the number of its roll.
        self.sides = {}

    def roll(self, stream, count, sides):
        return self.sides.get((stream, count), {"grit": 0, "compass": 1}.get(stream, 2))


class Play:
    def __init__(self, rules, state):
        self.rules, self._dice = rules, _LoadedDice()
        self.match = Match(rules, 1, 0, [run_segment(rules, self._dice, Checkpoint(state))])
        self.match._chance = self._dice

    def answer(self, *keys):
        for key in keys:
            self.match.answer(key)
        return self

    def rolls(self, **streams):
        """Fix the next rolls of some dice, as in `luck=2` or `grit=(7, 1)`."""
        counts = dict(self.match.segments[-1].end.counts)
        for stream, values in streams.items():
            for place, value in enumerate(values if isinstance(values, tuple) else (values,)):
                side = hexes.DIRECTIONS.index(value) if stream == "compass" else value - 1
                self._dice.sides[stream, counts.get(stream, 0) + place] = side
        return self

    def commit(self, stars):
        """Roll exactly this many stars, up to 9 before Items, without shrinking a die."""
        dice = [die for die in self.options if die in DICE][: max(0, (stars - 1) // 3)]
        shares = [min(3, stars - 3 * place) for place in range(1 + len(dice))]
        self.rolls(**{die: 2 * share + 1 for die, share in zip(("grit", *dice), shares, strict=True)})
        return self.answer(*dice, q.ROLL)

    def attack(self, raider, stars):
        return self.answer((q.AIM, raider)).commit(stars)

    def take_the_hits(self):
        while self.question is q.STAKE and self.state.commit.kind == "defense":
            self.answer(PASS)
        return self

    def pass_the_day(self):
        return self.answer(q.STAY, q.RECOVER)

    def refusal(self, *key):
        """Try an answer that must be refused, and give the reason."""
        with pytest.raises(IllegalAnswer) as refused:
            self.match.answer(key if len(key) > 1 else key[0])
        return refused.value.refusal.text

    def events(self, kind, field):
        return [moment.event.data[field] for moment in self.match.moments() if moment.event.kind == kind]

    @property
    def state(self):
        return self.match.state

    @property
    def band(self):
        return self.state.band

    @property
    def view(self):
        return self.rules.view(self.state, 0)

    @property
    def question(self):
        return self.match.decision and self.match.decision.question

    @property
    def options(self):
        return list(self.match.decision.options)


def position(
    *, territory="", terrain=None, masts="", status="unseen", token="", raiders=None, items="", tribute="",
    deck="", content=SHIPPED, payment="alternate", **changes,
):  # fmt: skip
    """`raiders` changes their HP, and 0 kills. `deck` is from the top. A die's name sets its size."""
    rules = rules_for(content, payment=payment)
    state, (west, east, *_) = rules.new_state(), content.regions
    state.land = Land(
        tuple(west if GRID.places[cell][0] < GRID.columns else east for cell in GRID.cells),
        tuple((terrain or {}).get(cell, "open") for cell in GRID.cells),
        tuple(territory.split()),
        tuple(masts.split()),
        "A1",
        HAVEN,
    )
    state.band.status, state.band.at = status, token
    state.band.hp = {name: hp for name, hp in (state.band.hp | (raiders or {})).items() if hp}
    state.items, state.band.tribute = tuple(items.split()), tuple(tribute.split())
    for face in (*state.items, *state.band.tribute, *deck.split()):
        state.deck.remove(face)
    state.deck += reversed(deck.split())
    state.dice = {die: changes.pop(die, 8) for die in DICE}
    usual = {"at": HERE, "phase": "travel", "hp": 30, "most_hp": 30, "masts_needed": len(state.land.masts)}
    state = attrs.evolve(state, **(usual | changes))
    state.route = (state.at,)
    return Play(rules, state)


def encounter(status="active", **arrangement):
    """The raiders have been met in the day's travel."""
    return position(
        **{"status": status, "token": HERE, "encounter": "choice", "phase": "action"} | arrangement
    )


def combat(**arrangement):
    return encounter(**arrangement).answer(q.FIGHT)


def only(*living, **hp):
    """Raiders' HP, with all but these dead."""
    return {name: hp.get(name, full * (name in living)) for name, full in FULL_HP.items()}
