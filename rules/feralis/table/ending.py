"""The story of a finished match: who won, what turned its last game, and both lives turn by turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from tabletop.api import Epilogue, Event, Exhibit, History, TurningPoint, charts, colors, counted

from ..teams import TEAMS, next_seat, team_of
from ..view import View
from . import captions, parts, team_names
from .details import Details
from .moments import is_grand_awakening
from .retelling import Players

_MOST_POINTS: Final = 4
_NAME_ROOM: Final = 110


class _Point(NamedTuple):
    event: int
    title: str
    text: str
    # Whose line of the chart it is pinned to.
    seat: int
    card: str
    awakened: bool = False


def epilogue(history: History[View], details: Details) -> Epilogue:
    starts = [place for place, event in enumerate(history.events) if event.kind == "game" and place]
    spans = [range(*ends) for ends in pairwise((0, *starts, len(history.events)))]
    games = [_Game(history, span, details) for span in spans if span]
    games = [game for game in games if game.turns]
    winners, view = history.outcome.winners, history.view
    aesyr = view.sides[winners[0]].aesyr if winners else ""
    headline = f"{side_names(view, details)[winners[0]]} wins" if aesyr else ""
    if aesyr and team_names.for_four(view):
        headline = f"{team_names.pair(view, winners[0], details.seating, _NAME_ROOM)} win"
    elif aesyr and details.seating.is_named(winners[0]):
        headline = details.seating.does(winners[0], "win")
    if not games:
        return Epilogue(headline, drawing=parts.drawing(aesyr))
    last, points = games[-1], games[-1].turning_points()
    return Epilogue(
        headline,
        _score(history, details) + last.story(),
        parts.drawing(aesyr),
        tuple(
            TurningPoint(
                each.event,
                each.title,
                each.text,
                f"Turn {last.turn_of(each.event)}",
                details.drawing(each.card, each.awakened),
            )
            for each in points
        ),
        "Life, turn by turn",
        tuple(game.exhibit(points if game is last else []) for game in games),
    )


def side_names(view: View, details: Details) -> list[str]:
    """Each team of two. In a duel each seat's person, or else its Aesyr, unless both have the same."""
    if team_names.for_four(view):
        return [team_names.short(view, team, details.seating) for team in TEAMS]
    seating, aesyr = (
        details.seating,
        [details.card(side.aesyr).title if side.aesyr else "" for side in view.sides],
    )
    distinct = all(aesyr) and aesyr[0] != aesyr[1] and not {*aesyr} & {*seating.names}
    return [
        name if distinct and not seating.is_named(seat) else seating.name(seat, _NAME_ROOM)
        for seat, name in enumerate(aesyr)
    ]


def _other(seat: int) -> int:
    """The team that a seat is not on."""
    return team_of(seat + 1)


def _score(history: History[View], details: Details) -> str:
    results, winners = history.view.results, history.outcome.winners
    if history.outcome.ending != "series":
        return ""
    won, lost = results.count(winners[0]), results.count(_other(winners[0]))
    winner = side_names(history.view, details)[winners[0]]
    return f"{winner} took the match by {counted(won, 'game')} to {lost}. "


class _Game:
    """One game's part of the history."""

    def __init__(self, history: History[View], span: range, details: Details) -> None:
        self._history, self._details = history, details
        self._events = {place: history.events[place] for place in span}
        self.turns = self._places("turn")
        self._number = len(history.view_after(span[0]).results) + 1
        self._last = next(iter(self._places("game over")), span[-1])
        self._end = history.view_after(self._last)
        self._names = side_names(self._end, details)
        self._blows = [place for place in self._places("lost life") if self._events[place].data.get("card")]

    def _side(self, seat: int) -> str:
        return self._names[team_of(seat)]

    def _player(self, seat: int) -> str:
        four = team_names.for_four(self._end)
        return self._details.seating.name(seat, _NAME_ROOM) if four else self._names[seat]

    def _places(self, kind: str) -> list[int]:
        return [place for place, event in self._events.items() if event.kind == kind]

    def _lives(self, place: int) -> list[int]:
        return [side.life for side in self._history.view_after(place).sides]

    def turn_of(self, place: int) -> int:
        return self._history.view_after(place).turn

    def _final(self) -> int | None:
        """The loss of life, or the resignation, that ended it."""
        endings = sorted([*self._places("lost life"), *self._places("resigned")])
        return (
            endings[-1] if endings and not self._lives(endings[-1])[self._events[endings[-1]].seat] else None
        )

    def _deed(self, event: Event) -> str:
        """What a loss of life was, as a sentence without its full stop."""
        victim, data = self._side(event.seat), event.data
        if event.kind == "resigned":
            return f"{self._player(event.seat)} gave up"
        if not data.get("card"):
            cause = " to an empty deck" if data["cause"] == "deck" else ""
            return f"{victim} lost {data['amount']} life{cause}"
        source = self._details.card(data["card"]).title
        if data["cause"] == "attack":
            return f"{source} struck {victim} for {data['amount']}"
        return f"{source} took {data['amount']} life from {victim}"

    def story(self) -> str:
        final, lives = self._final(), [side.life for side in self._end.sides]
        if final is None:
            return ""
        if not any(lives):
            fallen = "teams" if team_names.for_four(self._end) else "Aesyr"
            return f"Both {fallen} fell together in turn {self._end.turn}."
        winner = _other(self._events[final].seat)
        left = f"{'only ' * (lives[winner] <= 5)}{lives[winner]} life"
        return (
            f"{self._deed(self._events[final])} to end it in turn {self._end.turn}, "
            f"with {self._names[winner]} on {left}."
        )

    def _blow(self, place: int, title: str, after: str = "") -> _Point:
        event, lives = self._events[place], self._lives(place)
        source = event.data.get("card") or self._end.sides[event.seat].aesyr
        after = after or f", leaving {lives[event.seat]} life"
        return _Point(
            place,
            title,
            f"{self._deed(event)}{after}.",
            event.seat,
            source,
            event.data.get("awakened", False),
        )

    def turning_points(self) -> list[_Point]:
        """No two share an event, a title or a card."""
        found: list[_Point] = []
        for point in self._candidates():
            if not any(
                point.event == old.event or point.title == old.title or point.card == old.card
                for old in found
            ):
                found.append(point)
        return sorted(found[:_MOST_POINTS])

    def _candidates(self) -> Iterator[_Point]:
        """The most telling first."""
        final = self._final()
        if final is not None:
            resigned = self._events[final].kind == "resigned"
            yield self._blow(final, "Given up" if resigned else "The final blow", ", and the game was over")
        yield from self._comeback()
        yield from self._awakenings()
        yield from self._onslaught()
        if earlier := [place for place in self._blows if place != final]:
            for place in sorted(earlier[1:], key=lambda place: -self._events[place].data["amount"]):
                if self._is_much(self._events[place].data["amount"], 0.15):
                    yield self._blow(place, "A heavy blow")
            # Unless the game's first events have been dropped.
            if self.turn_of(self.turns[0]) == 1:
                yield self._blow(earlier[0], "First blood")
        yield from self._one_shots()
        for place in self._places("defeated"):
            event = self._events[place]
            said = f"{self._player(event.seat)} lost {self._details.card(event.data['card']).title}."
            yield _Point(place, "A creature falls", said, event.seat, event.data["card"])

    def _is_much(self, life: int, share: float) -> bool:
        return life >= share * self._details.content.full_life(self._end.seats)

    def _onslaught(self) -> Iterator[_Point]:
        """The turn, before the last, in which several blows took the most life from one player."""
        volleys: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for place in self._blows:
            if (turn := self.turn_of(place)) != self._end.turn:
                volleys[turn, team_of(self._events[place].seat)].append(place)
        totals = [(sum(self._events[n].data["amount"] for n in each), each) for each in volleys.values()]
        total, blows = max((each for each in totals if len(each[1]) > 1), default=(0, []))
        if self._is_much(total, 0.25):
            for place in blows:
                point = self._blow(place, "An onslaught")
                yield point._replace(
                    event=blows[0],
                    text=f"{self._side(point.seat)} lost {total} life to {len(blows)} blows in one turn.",
                )

    def _comeback(self) -> Iterator[_Point]:
        """The blow with which a winner who had been behind went ahead for good."""
        if not self._history.outcome.winners:
            return
        winner = team_of(self._history.outcome.winners[0])
        changes = sorted([*self._places("lost life"), *self._places("gained life")])
        leads = [(lives := self._lives(place))[winner] - lives[_other(winner)] for place in changes]
        ahead = max((step + 1 for step, lead in enumerate(leads) if lead <= 0), default=0)
        if 0 < ahead < len(changes) and min(leads) < 0 and changes[ahead] in self._blows:
            after = f". {self._names[winner]}, once {-min(leads)} behind, led from then on"
            yield self._blow(changes[ahead], "The tide turns", after)

    def _awakenings(self) -> Iterator[_Point]:
        """The first grand coming of each Awakening that went on to take much life, the worst first."""
        harm = Counter[tuple[int, str]]()
        for event in map(self._events.__getitem__, self._blows):
            if event.data["awakened"]:
                harm[_other(event.seat), event.data["card"]] += event.data["amount"]
        for (seat, design), amount in harm.most_common():
            if not self._is_much(amount, 0.25):
                return
            for place, event in self._events.items():
                same = (team_of(event.seat), event.data.get("card")) == (seat, design)
                if same and is_grand_awakening(event, self._history.view_after(place), self._details):
                    name, victim = self._details.card(design).title, self._names[_other(seat)]
                    said = f"{name} awoke. In all, that card took {amount} life from {victim}."
                    yield _Point(place, "An Awakening", said, seat, design, True)
                    break

    def _one_shots(self) -> Iterator[_Point]:
        content = self._details.content
        for place in self._places("announced"):
            event = self._events[place]
            aesyr = content.aesyr[event.data["card"]] if event.data["what"] == "aesyr" else None
            if aesyr and aesyr.ability.when == "one_shot":
                both = [self._player(seat) for seat in (event.seat, next_seat(event.seat, self._end.seats))]
                teams = [f"{name}'s team" for name in both if team_names.for_four(self._end)]
                players = Players(*both, *teams)
                said = captions.sentence(content, aesyr.ability, players)
                yield _Point(place, f"{aesyr.name}'s One-Shot", said, event.seat, event.data["card"])

    def exhibit(self, points: list[_Point]) -> Exhibit:
        """Each turn is shown as it ended, which is as the next one began."""
        lives = [self._lives(place) for place in (*self.turns, self._last)]
        first = self.turn_of(self.turns[0])
        steps = [str(first - 1 + step) if first + step > 1 else "Start" for step in range(len(lives))]
        tints = [
            colors.lighter(self._details.content.aesyr[side.aesyr].color, 0.25)
            for side in self._end.sides[:2]
        ]
        if tints[0] == tints[1]:
            tints[1] = colors.TEXT
        lines = [
            charts.Series(name, [both[seat] for both in lives], tints[seat])
            for seat, name in enumerate(self._names)
        ]
        pins = [
            charts.Pin(str(number), self.turn_of(point.event) - first + 1, team_of(point.seat))
            for number, point in enumerate(points, 1)
        ]
        return Exhibit(f"Game {self._number}", charts.timeline(steps, lines, pins, across="Turn", up="Life"))
