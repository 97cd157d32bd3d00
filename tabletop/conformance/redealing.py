"""The check that `imagine` puts cards only where play could have put them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any, Final, NamedTuple

from tabletop.catalog import Setup
from tabletop.conformance.contents import holdings
from tabletop.conformance.faults import Fault, at
from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.rules import Rules
from tabletop.engine.runner import Runner

_SETUPS: Final = 2
_LEAST_GAMES: Final = 10
# The decisions at which each game is redealt. Most are early, before play has mixed the cards.
_REDEALT_AT: Final = (1, 2, 3, 4, 8, 16, 32)
# A right redeal is as likely as the real deal, so a card gets this far by luck once in a million at most.
_TOO_OFTEN: Final = 20
# The survey goes on while some card is misplaced in one game of this many.
_RAREST: Final = 5


class _Holding(NamedTuple):
    place: str
    card: str | int
    # At least this many.
    copies: int


class _Survey(Runner[Any]):
    """A random game's opening, noting where the cards really go, and where redeals put them."""

    def __init__(self, rules: Rules[Any, Any, Any], seed: int) -> None:
        super().__init__(rules, rules.new_state(), KeyedChance(seed), 10 * _REDEALT_AT[-1])
        self._rng = Random(seed)
        self._listener = self._note
        self._made, self._held = 0, Counter[tuple[str, str | int]]()
        # By how many decisions had been made.
        self.first_held: dict[_Holding, int] = {}
        self.imagined: list[tuple[int, _Holding]] = []

    def _note(self, *_: object) -> None:
        held = holdings(self.state)
        for (place, card), copies in held.items() - self._held.items():
            for least in range(1, copies + 1):
                self.first_held.setdefault(_Holding(place, card, least), self._made)
        self._held = held

    def _choose(self, decision: Decision) -> Key:
        self._note()
        if self._made + 1 in _REDEALT_AT:
            world = self.state.copy()
            self._rules.imagine(world, decision.seat, self._rng)
            self.imagined += [(self._made, holding) for holding in _moved_in(self._held, holdings(world))]
        self._made += 1
        return self._rules.sample(self._rules.view(self.state, decision.seat), decision, self._rng)

    def _goes_on(self) -> bool:
        return self._made < _REDEALT_AT[-1]


def _moved_in(
    real: Counter[tuple[str, str | int]], imagined: Counter[tuple[str, str | int]]
) -> Iterator[_Holding]:
    """Only what came from elsewhere: a guess at something such as a secret deck list may be anything."""
    surplus = Counter[str | int]()
    for place, card in real.keys() | imagined.keys():
        surplus[card] += imagined[place, card] - real[place, card]
    for (place, card), copies in imagined.items():
        if not surplus[card]:
            yield from (_Holding(place, card, least + 1) for least in range(real[place, card], copies))


def redeals_are_possible(setups: Sequence[Setup], seed: int) -> None:
    for setup in setups[:_SETUPS]:
        # An author cannot mend the redeal of the kit or of the free table. `sorting` covers the kit's.
        if setup.folder.has_code and not setup.rules.imagine.__module__.startswith("tabletop.kit."):
            with at("random games" + "".join(f", {key}={value}" for key, value in setup.options.items())):
                _survey(setup, seed)


def _survey(setup: Setup, seed: int) -> None:
    first_held: dict[_Holding, int] = {}
    imagined = Counter[tuple[int, _Holding]]()
    for games in count(1):
        game_seed = derive_seed(seed, f"opening {games}")
        with at(f"seed {game_seed}"):
            survey = _Survey(setup.rules, game_seed)
            survey.play()
        imagined.update(survey.imagined)
        for holding, made in survey.first_held.items():
            first_held[holding] = min(made, first_held.get(holding, made))
        misplaced = (
            (times, made, holding)
            for (made, holding), times in imagined.most_common()
            if first_held.get(holding, made + 1) > made
        )
        times, made, (place, card, copies) = next(misplaced, (0, 0, _Holding("", "", 0)))
        if times >= _TOO_OFTEN:
            cards = repr(card) if copies == 1 else f"{copies} or more of {card!r}"
            raise Fault(
                f"at decision {made + 1}, imagine() put {cards} in {place} in {times} of {games} games, but "
                "play had done so in none. Redeal each deck by itself, with the cards drawn from it."
            )
        if games >= _LEAST_GAMES and times * _RAREST < games:
            return
