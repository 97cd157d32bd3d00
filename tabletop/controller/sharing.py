"""Dividing a shared seat's decision among the people and the computer players that have its parts."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import attrs

from tabletop.bots import HUMAN
from tabletop.catalog.chairs import Chair
from tabletop.engine.decisions import Decision, Key, PartDecision, Refusal
from tabletop.engine.parts import Division
from tabletop.engine.segment import Segment
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import in_line
from tabletop.storage import SavedGame


class Share(NamedTuple):
    """What the people at one device may do at a decision."""

    # With the others' answers among its refusals. It may have no options left.
    decision: Decision
    # Whether the team waits for these people, and for which other parts it waits.
    pressing: bool
    waiting_for: tuple[int, ...]
    # The computer's parts, if these people may let them move first.
    may_yield_to: tuple[int, ...]
    # Whether other people cannot move until these say that they may.
    has_floor: bool = False


class Turn(NamedTuple):
    """A computer player's go at a shared seat's decision."""

    player: str
    # Cut down to its own answers. Any of the team's that are left mean that it has nothing more to do.
    segment: Segment[Any]
    own: tuple[Key, ...]


def not_yours(game: SavedGame, chair: Chair) -> Refusal:
    person = in_line(game.name_in(chair)) or "another player"
    player = person if game.player_in(chair) == HUMAN else "the computer"
    return Refusal("{} is played by {}.", (chair.name, player))


class Divided:
    """A paused segment's decision, and who plays each part of its seat."""

    def __init__(self, game: SavedGame, segment: Segment[Any], done: int | None = None) -> None:
        """`done` is a part whose player has let the others go on."""
        decision, rules = segment.decision, game.setup.rules
        assert decision is not None
        self._game, self._segment, self.decision = game, segment, decision
        self._chairs = [chair for chair in game.chairs_at(segment.end.state) if chair.seat == decision.seat]
        self._players = [game.player_in(chair) for chair in self._chairs]
        view = rules.view(segment.end.state, decision.seat)
        division = Division() if decision.open_to else rules.divide(view, decision)
        if done is not None and done == division.moving and done not in division.awaited:
            division = attrs.evolve(division, moving=None, cuts_short=())
        self.division = division
        self._owners = {key: division.owners.get(key) for key in decision.options}
        self.team_answers = tuple(key for key, part in self._owners.items() if part is None)
        self._able = {part for part in self._owners.values() if part is not None}
        due = {*division.awaited, *([] if division.moving is None else [division.moving])}
        # Nobody waits for parts that cannot move.
        self._due = due if due & self._able else set()
        self._awaited = self._due & {*division.awaited}

    def _people(self, parts: Iterable[int]) -> set[int]:
        return {part for part in parts if self._players[part] == HUMAN}

    def _bots(self, parts: Iterable[int]) -> set[int]:
        return {part for part in parts if self._players[part] != HUMAN}

    def characters(self, parts: Iterable[int]) -> str:
        return listed(self._chairs[part].name for part in sorted(parts))

    def labels(self, parts: Iterable[int]) -> str:
        """Each character, with its person's name."""
        named = ((self._chairs[part].name, self._person(part)) for part in sorted(parts))
        labels = [f"{name} ({person})" if person and person != name else name for name, person in named]
        # Any one of them may come forward.
        return " or ".join(labels) if self.division.nominates else listed(labels)

    def _person(self, part: int) -> str:
        return in_line(self._game.name_in(self._chairs[part])) * (self._players[part] == HUMAN)

    # People

    def share(self, parts: Collection[int]) -> Share:
        decision, moving, mine = self.decision, self.division.moving, {*parts}
        friends, own, bots = self._people(self._due) - mine, self._awaited & mine, self._bots(self._awaited)
        too_soon = None
        if friends:
            too_soon = Refusal("Wait for {}.", (self.labels(friends),))
        elif own and bots:
            too_soon = Refusal("Move {} first.", (self.characters(own),))
        # A person who is moving may finish before other people begin.
        mover = self._people(() if moving is None else (moving,))
        early = [key for key in self.division.cuts_short if mover and key in self._owners]
        kept_waiting = self._people(part for key in early if (part := self._owners[key]) is not None)
        held_up = bool(kept_waiting & mine and not mover & mine)
        refusals = dict(decision.refusals)
        refusals |= dict.fromkeys(early, Refusal("Wait for {}.", (self.labels(mover),))) if held_up else {}
        theirs = self._others_parts(mine)
        refusals |= {key: theirs[part] for key, part in self.division.owners.items() if part in theirs}
        refusals |= dict.fromkeys(self.team_answers, too_soon) if too_soon else {}
        options = tuple(key for key in decision.options if key not in refusals)
        narrowed = PartDecision.of(decision._replace(refusals=refusals), sorted(mine), options)
        if moving is not None and (held_up or moving in self._awaited - mine):
            return Share(narrowed, False, (moving,), ())
        may_yield_to = tuple(sorted(bots)) if own and not mover & self._awaited else ()
        if mover & mine and kept_waiting - mine:
            return Share(narrowed, True, (), may_yield_to, has_floor=True)
        waiting_for = (self._awaited & friends) or friends or (set() if options else self._able - mine)
        return Share(
            narrowed,
            bool(options and (own or not friends)),
            tuple(sorted(self._people(waiting_for) or waiting_for)),
            may_yield_to,
        )

    def _others_parts(self, mine: set[int]) -> dict[int, Refusal]:
        parts = {*range(len(self._players))} - mine
        barred = self._people(parts) if self.division.nominates else parts
        return {part: not_yours(self._game, self._chairs[part]) for part in barred}

    # The computer

    @property
    def keeps_bots_waiting(self) -> bool:
        """Whether a team's answer that was given now would cost the computer's parts their move."""
        return bool(self._bots(self._due))

    def turns(self, *, released: bool) -> list[Turn]:
        """The computer players that are to move now, in order. People go first, unless `released`."""
        moving, people = self.division.moving, self._people(self._able)
        if not (released or (moving is not None and self._players[moving] != HUMAN)):
            contested = people and not self.team_answers and not self._bots(self._due)
            if contested or self._people(self._due):
                return []
        order = sorted(self._bots(self._able), key=lambda part: (part != moving, part))
        return [self._turn(player) for player in dict.fromkeys(self._players[part] for part in order)]

    def _turn(self, player: str) -> Turn:
        parts = tuple(part for part, each in enumerate(self._players) if each == player)
        own = tuple(key for key, part in self._owners.items() if part in parts)
        must_move = self._awaited.intersection(parts) and self.division.moving not in self._awaited - {*parts}
        return Turn(player, self._cut_to((*own, *(() if must_move else self.team_answers)), parts), own)

    def team_turn(self) -> Turn:
        """For a seat with no person in it, once no part has anything more to do."""
        return Turn(self._players[0], self._cut_to(self.team_answers, ()), self.team_answers)

    def _cut_to(self, options: tuple[Key, ...], parts: tuple[int, ...]) -> Segment[Any]:
        return attrs.evolve(self._segment, decision=PartDecision.of(self.decision, parts, options))
