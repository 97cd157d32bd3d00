"""Where the survivors could be, worked out from public clues alone.

A room's chance is above zero whenever the rules allow the survivor to be there, with any items that they
might hold. How far above is a judgement, by the weights below. Each survivor is followed separately, except
that the latest noises are explained jointly: if one survivor accounts for a noise, no other needs to.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import product
from random import Random
from typing import Final, NamedTuple, TypeAlias

import attrs

from .board import Board, distances, unblocked
from .content import Content
from .state import Clue

# Room to weight. A room that is ruled out is absent.
Weights: TypeAlias = dict[str, float]

# The share of survivors who stay put: where there is work, anywhere else, and after shedding fear.
_STAYS_AT_WORK, _STAYS_IDLE, _STAYS_RESTING = 0.72, 0.12, 0.93
# How much likelier than a plain room a room with work in it is, as somewhere to go.
_DRAW_OF_WORK: Final = 3.0
# The weight of going one step further than legs allow, by an item. Each further step is as unlikely again.
_BY_ITEM: Final = 0.02
# The chance of making noise: by searching, at the radio, and anywhere by discovering or healing.
_SEARCH_NOISE, _RADIO_NOISE, _ANY_NOISE = 0.6, 0.85, 0.08
_SPRINTS: Final = 0.25
# The weight of a noise that nobody is left beside: a decoy, or somebody who has moved on.
_DECOY: Final = 0.01
_LEAST: Final = 1e-12


class Legs(NamedTuple):
    """What is public about how one survivor gets about."""

    steps: int
    sprint: int
    finds_passages: bool
    quiet_search: bool


@attrs.frozen(cache_hash=True)
class Setting:
    """The parts of a game that never change."""

    board: Board
    team: tuple[str, ...]
    legs: tuple[Legs, ...]
    flee_steps: int
    # The most extra steps that items could ever give in a round, and the most that one discovery could.
    # Both allow for a card taken back from the discards.
    dashes: int
    dashes_per_discovery: int
    # Items that move a survivor come only by discovering, so the first rounds can have few of them.
    dashes_are_discovered: bool


def setting_of(content: Content, board: Board, team: Sequence[str]) -> Setting:
    characters = [content.survivors[name] for name in team]
    owned = [face for character in characters for face in character.starts_with]
    movers = {face: item for face, item in content.items.items() if item.effect == "dash"}
    dashes = sum(
        len(board.rooms)
        if item.reusable
        else item.amount * (item.search + item.discover + item.treasure + owned.count(face))
        for face, item in movers.items()
    )
    longest = max((item.amount for item in movers.values()), default=0)
    salvagers = sum(not movers.keys().isdisjoint(each.salvages) for each in characters)
    return Setting(
        board,
        tuple(team),
        tuple(
            Legs(content.numbers.steps, each.sprint, each.finds_passages, each.quiet_search)
            for each in characters
        ),
        content.numbers.flee_steps,
        dashes + longest * salvagers,
        longest * (1 + salvagers),
        not any(
            item.search or item.treasure or item.reusable or face in owned for face, item in movers.items()
        ),
    )


class Story(NamedTuple):
    """One account of a survivor: where it leaves them, and which of the latest signs it explains."""

    weights: Weights
    explains: frozenset[int] = frozenset()


@attrs.frozen(eq=False, slots=False)
class Belief:
    setting: Setting
    # For each survivor, accounts that exclude one another.
    stories: tuple[tuple[Story, ...], ...]
    # For each of the latest signs, the weight of its having no author.
    signs: tuple[float, ...] = ()
    round: int = 0
    # The clues so far of a survivors' turn that is under way, or None between turns.
    turn: tuple[Clue, ...] | None = None

    @cached_property
    def _cases(self) -> tuple[list[tuple[int, ...]], list[float]]:
        """Each way to pick one story for everybody, and its weight."""
        totals = [[sum(story.weights.values()) for story in stories] for stories in self.stories]
        cases = list(product(*(range(len(stories)) for stories in self.stories)))
        weights = []
        for case in cases:
            weight, explained = 1.0, frozenset[int]()
            for place, pick in enumerate(case):
                weight *= totals[place][pick]
                explained |= self.stories[place][pick].explains
            for sign, unexplained in enumerate(self.signs):
                if sign not in explained:
                    weight *= unexplained
            weights.append(weight)
        return cases, weights

    @cached_property
    def _marginals(self) -> tuple[Weights, ...]:
        shares = [[0.0] * len(stories) for stories in self.stories]
        for case, weight in zip(*self._cases, strict=True):
            for place, pick in enumerate(case):
                shares[place][pick] += weight
        found = []
        for stories, own_shares in zip(self.stories, shares, strict=True):
            weights: Weights = {}
            for story, share in zip(stories, own_shares, strict=True):
                for room, weight in _scaled(story.weights).items():
                    weights[room] = weights.get(room, 0) + weight * share
            found.append(_scaled(weights))
        return tuple(found)

    @cached_property
    def chances(self) -> dict[str, Weights]:
        """For each survivor, the chance of each room that they could be in now. Do not change it."""
        if self.turn is not None:
            blocks = self.turn[0].blocks
            return _after(self, Clue("masked", blocks=blocks)).chances
        return dict(zip(self.setting.team, self._marginals, strict=True))

    def sample(self, rng: Random) -> dict[str, str]:
        """A room for everybody. During the survivors' turn, it is where they last were."""
        [case] = rng.choices(*self._cases)
        picked = (stories[pick].weights for stories, pick in zip(self.stories, case, strict=True))
        rooms = (rng.choices(list(weights), list(weights.values()))[0] for weights in picked)
        return dict(zip(self.setting.team, rooms, strict=True))

    def settled(self) -> list[Weights]:
        return list(self._marginals)


def infer(setting: Setting, clues: Sequence[Clue]) -> Belief:
    return reduce(_after, clues, _at_the_start(setting))


@lru_cache(maxsize=64)
def _at_the_start(setting: Setting) -> Belief:
    return Belief(setting, _plainly([{setting.board.main_exit: 1.0} for _ in setting.team]))


def _plainly(maps: Sequence[Weights]) -> tuple[tuple[Story, ...], ...]:
    return tuple((Story(weights),) for weights in maps)


def _scaled(weights: Weights) -> Weights:
    """Adding up to 1, with no room that is possible rounded away."""
    total = sum(weights.values()) or 1.0
    return {room: max(_LEAST, weight / total) for room, weight in weights.items()}


# Beliefs compare by identity, so a game's clues are each worked through only once.
@lru_cache(maxsize=2048)
def _after(belief: Belief, clue: Clue) -> Belief:
    team = belief.setting.team
    if clue.kind == "turn":
        return Belief(belief.setting, _plainly(belief.settled()), round=belief.round + 1, turn=(clue,))
    if clue.kind in ("report", "masked"):
        return _after_a_turn(belief, clue)
    if belief.turn is not None:
        # Only a trap can place somebody in mid-turn.
        placed = {name: clue.rooms[0] for name in clue.who if clue.kind == "inside"}
        maps = [
            {placed[name]: 1.0} if name in placed else old
            for name, old in zip(team, belief.settled(), strict=True)
        ]
        start = belief.turn[0]
        if clue.kind == "unblocked":
            start = start._replace(
                blocks=tuple(door for door in start.blocks if door != "-".join(clue.rooms))
            )
        return Belief(
            belief.setting, _plainly(maps), round=belief.round, turn=(start, *belief.turn[1:], clue)
        )
    if clue.kind == "fled":
        return _after_flight(belief, clue)
    if clue.kind in ("inside", "outside"):
        stories = tuple(
            _narrowed(own, clue) if name in clue.who else own
            for name, own in zip(team, belief.stories, strict=True)
        )
        return attrs.evolve(belief, stories=stories)
    return belief


def _narrowed(stories: tuple[Story, ...], clue: Clue) -> tuple[Story, ...]:
    inside = clue.kind == "inside"
    narrowed = (
        Story({room: weight for room, weight in weights.items() if (room in clue.rooms) == inside}, explains)
        for weights, explains in stories
    )
    return tuple(story for story in narrowed if story.weights)


def _after_flight(belief: Belief, clue: Clue) -> Belief:
    setting, maps = belief.setting, belief.settled()
    graph = unblocked(setting.board, clue.blocks)
    for place, name in enumerate(setting.team):
        if name in clue.who:
            spread: Weights = {}
            for start, weight in maps[place].items():
                for room, steps in distances(graph, start).items():
                    if steps <= setting.flee_steps:
                        spread[room] = spread.get(room, 0) + weight * (1 if steps else 0.3)
            maps[place] = _scaled(spread)
    return Belief(setting, _plainly(maps), round=belief.round)


def _after_a_turn(belief: Belief, report: Clue) -> Belief:
    setting, clues = belief.setting, belief.turn or ()
    signs: list[tuple[tuple[str, ...], float]] = [((room,), _DECOY) for room in report.rooms]
    signs += [(clue.rooms, _DECOY * 5) for clue in clues if clue.kind == "unblocked"]
    signs += [(clue.rooms, _LEAST) for clue in clues if clue.kind == "netted"]
    stories = tuple(
        tuple(_stories(report, signs, *_after_moving(belief, place, weights, report.blocks)))
        for place, weights in enumerate(belief.settled())
    )
    return Belief(setting, stories, tuple(weight for _, weight in signs), belief.round)


def _stories(
    report: Clue, signs: Sequence[tuple[tuple[str, ...], float]], quiet: Weights, loud: Weights
) -> Iterator[Story]:
    """A survivor explains nothing, or else ends in a room with a sign and explains every sign there."""
    if report.kind == "masked":
        quiet = {room: weight + loud[room] for room, weight in quiet.items()}
    yield Story(quiet)
    for room in quiet:
        if explains := frozenset(number for number, (rooms, _) in enumerate(signs) if room in rooms):
            yield Story({room: loud[room] if room in report.rooms else quiet[room]}, explains)


def _after_moving(
    belief: Belief, place: int, before: Weights, blocks: tuple[str, ...]
) -> tuple[Weights, Weights]:
    """The weight of ending the turn in each room without a sound, and with one."""
    setting, board = belief.setting, belief.setting.board
    name, legs = setting.team[place], setting.legs[place]
    said = {clue.kind for clue in belief.turn or () if name in clue.who}
    dashes = setting.dashes
    if setting.dashes_are_discovered:
        cards = belief.round - 1 + (belief.round if board.suitcase else 0)
        dashes = min(dashes, cards * setting.dashes_per_discovery)
    quiet: Weights = defaultdict(float)
    loud: Weights = defaultdict(float)
    for start, weight in before.items():
        stays, noise = _STAYS_IDLE, _ANY_NOISE
        if "inside" in said:
            stays = 0.6
        elif "rested" in said:
            stays = _STAYS_RESTING
        elif start == board.radio:
            stays, noise = _STAYS_AT_WORK, _RADIO_NOISE
        elif start in board.search_rooms:
            stays, noise = _STAYS_AT_WORK, _ANY_NOISE if legs.quiet_search else _SEARCH_NOISE
        ways = _ways(board, blocks, legs, start, dashes, partway="inside" in said)
        quiet[start] += weight * stays * (1 - noise)
        loud[start] += weight * stays * noise
        leaves = weight * (1 - stays)
        for room, silently, audibly in ways:
            quiet[room] += leaves * silently
            loud[room] += leaves * audibly
    return dict(quiet), dict(loud)


@lru_cache(maxsize=8192)
def _ways(
    board: Board, blocks: tuple[str, ...], legs: Legs, start: str, dashes: int, *, partway: bool
) -> tuple[tuple[str, float, float], ...]:
    """Each other room that a survivor could reach: its share of their moves, without a sound and with one."""
    graph = unblocked(board, blocks)
    on_foot, with_items = distances(graph, start), _steps_with_passages(board, blocks, legs, start)
    steps = legs.steps - partway
    weighted = []
    for room, least in with_items.items():
        if room == start or least > max(legs.steps, legs.sprint) + dashes:
            continue
        away, sound = on_foot.get(room, len(board.rooms)), _ANY_NOISE
        if away <= steps or (legs.finds_passages and room in board.passages[start]):
            weight = 1.0
        elif away <= legs.sprint - partway:
            weight, sound = _SPRINTS, 1 - _BY_ITEM / _SPRINTS
        else:
            weight = _BY_ITEM ** max(1, least - steps)
        at_work = room in board.search_rooms or room == board.radio
        weighted.append((room, weight * (_DRAW_OF_WORK if at_work else 1), sound))
    total = max(1.0, sum(weight for _, weight, _ in weighted))
    return tuple(
        (room, weight / total * (1 - sound), weight / total * sound) for room, weight, sound in weighted
    )


def _steps_with_passages(board: Board, blocks: tuple[str, ...], legs: Legs, start: str) -> dict[str, int]:
    """With a Flashlight, a passage costs the whole main action, or for one who finds passages, nothing."""
    graph, toll = unblocked(board, blocks), 0 if legs.finds_passages else max(legs.steps, legs.sprint)
    least, queue = {start: 0}, [start]
    for room in queue:
        for cost, others in ((1, graph[room]), (toll, board.passages[room])):
            for other in others:
                if least[room] + cost < least.get(other, 99):
                    least[other] = least[room] + cost
                    queue.append(other)
    return least
