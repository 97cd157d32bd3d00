"""The story of a finished game: how it was won, its turning points, and a chart of both sides' strength."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

import attrs

from tabletop.api import Epilogue, Exhibit, History, TurningPoint, charts, counted

from ..content import CREW, NATIVES
from ..view import View
from .details import Details
from .moments import cause_of_death
from .style import ART, SEAT_COLORS, tribe_art
from .words import Words

_MOST_POINTS = 4


@attrs.frozen
class _Candidate:
    point: TurningPoint
    # The side that it set back, on whose line the chart marks it.
    against: int


def _warriors_alive(view: View) -> int:
    return sum(view.warriors.values()) + sum(view.reserves.values())


def _where(view: View) -> str:
    """A scenario may be weather, which nobody is at."""
    place = view.encounter
    return f"in the {place.name} encounter" if place.place == "scenario" else f"at the {place.name}"


class Story:
    def __init__(self, history: History[View], details: Details) -> None:
        self._history, self._seating = history, details.seating
        self._details = details
        self._words = Words(details.content)
        self._turns = self._places("turn")
        self._deaths = [
            place
            for place in self._places("hurt")
            if not history.view_after(place).hp[history.events[place].data["member"]]
        ]

    def _headline(self, winner: int) -> str:
        seating = self._seating
        if seating.is_named(winner):
            return f"{seating.does(winner, 'win')} as the {seating.side(winner)}"
        return f"The {seating.does(winner, 'win')}"

    def epilogue(self) -> Epilogue:
        winners, chosen = self._history.outcome.winners, self._turning_points()
        story, drawing = self._ending()
        return Epilogue(
            self._headline(winners[0]) if len(winners) == 1 else "",
            story,
            ART.get(drawing),
            tuple(each.point for each in chosen),
            "The toll on both sides",
            self._chart(chosen) if self._turns else (),
        )

    def _places(self, kind: str) -> list[int]:
        return [place for place, event in enumerate(self._history.events) if event.kind == kind]

    def _ending(self) -> tuple[str, str]:
        """A sentence, and the name of its drawing."""
        view, words = self._history.view, self._words
        if not view.route:
            return "", "crew"
        alive = [name for name, hp in view.hp.items() if hp]
        where, turn, scene = _where(view), view.turn.number, view.route[view.stage]
        match self._history.outcome.ending:
            case "rescued":
                who = words.fighters(alive) if len(alive) <= 3 else f"{len(alive)} of the {len(view.hp)} crew"
                health = sum(view.hp.values())
                left = f"{health} health left" + (" between them" if len(alive) > 1 else "")
                return f"{who} got away {where} on turn {turn}, with {left}.", scene
            case "warriors dead":
                return (
                    f"{len(alive)} of the crew saw the last warrior fall, {where} on turn {turn}.",
                    scene,
                )
            case "crew dead":
                last = self._history.events[self._deaths[-1]].data["member"] if self._deaths else ""
                who = f"{words.fighter(last)}, the last of the crew," if last else "The last of the crew"
                strongest = max(view.warriors, key=view.warriors.__getitem__)
                return f"{who} fell {where} on turn {turn}, {self._shortfall()}.", tribe_art(strongest)
        return "", scene

    def _shortfall(self) -> str:
        view = self._history.view
        if ahead := len(view.route) - view.stage - 1:
            return f"with {counted(ahead, 'encounter')} still ahead"
        if view.skulls_left and any(view.warriors.values()):
            return f"{counted(view.skulls_left, 'kill')} short of rescue"
        return "just as the way out opened"

    def _point(self, place: int, title: str, text: str, drawing: str, against: int) -> _Candidate:
        when = f"Turn {self._history.view_after(place).turn.number}"
        return _Candidate(
            TurningPoint(place, title, text, when, ART.get(drawing) or ART.get("crew")), against
        )

    def _turning_points(self) -> list[_Candidate]:
        """The most telling, each from a turn of its own."""
        by_turn: dict[str, _Candidate] = {}
        deaths = [self._death(place) for place in self._deaths]
        for each in (
            *self._finale(deaths),
            *deaths[:1],
            *self._best_turn(),
            *self._worst_turn(),
            *self._close_call(),
            *deaths[1:],
            *self._cleared(),
        ):
            by_turn.setdefault(each.point.when, each)
        return sorted(list(by_turn.values())[:_MOST_POINTS], key=lambda each: each.point.event)

    def _finale(self, deaths: list[_Candidate]) -> list[_Candidate]:
        match self._history.outcome.ending:
            case "crew dead":
                return deaths[-1:]
            case "rescued":
                return list(self._cleared())[:1]
            case "warriors dead":
                return [
                    self._point(
                        place, "The last warrior", "Every tribe had now fallen.", tribe_art(tribe), NATIVES
                    )
                    for place in self._places("killed")[-1:]
                    for tribe in self._history.events[place].data["tribes"][-1:]
                ]
        return []

    def _death(self, place: int) -> _Candidate:
        view, name = self._history.view_after(place), self._history.events[place].data["member"]
        text = f"Killed {cause_of_death(name, view, self._details)} {_where(view)}."
        left = sum(hp > 0 for hp in view.hp.values())
        text += f" That left {left} of the crew." if left else " Nobody was left."
        return self._point(place, f"{self._words.fighter(name)} dies", text, name, CREW)

    def _heaviest(self, tolls: dict[int, int]) -> tuple[list[int], int]:
        """The events of the turn whose tolls add up to most, and that sum."""
        totals = Counter[int]()
        for place, toll in tolls.items():
            totals[bisect_right(self._turns, place)] += toll
        turn, total = max(totals.items(), key=lambda each: each[1], default=(0, 0))
        return [place for place in tolls if bisect_right(self._turns, place) == turn], total

    def _drawing_at(self, place: int) -> str:
        """The card that was being played, or else the encounter."""
        view = self._history.view_after(place)
        return view.resolving[-1].face if view.resolving else view.route[view.stage]

    def _best_turn(self) -> Iterator[_Candidate]:
        events = self._history.events
        places, total = self._heaviest(
            {place: len(events[place].data["tribes"]) for place in self._places("killed")}
        )
        if total > 1:
            where = _where(self._history.view_after(places[0]))
            text = f"{total} warriors died in one turn {where}."
            yield self._point(places[0], "The bloodiest turn", text, self._drawing_at(places[0]), NATIVES)

    def _worst_turn(self) -> Iterator[_Candidate]:
        events = self._history.events
        places, total = self._heaviest(
            {place: events[place].data["amount"] for place in self._places("hurt")}
        )
        if total > 1:
            hurt = list(dict.fromkeys(events[place].data["member"] for place in places))
            who = self._words.fighters(hurt) if len(hurt) <= 2 else f"{len(hurt)} of the crew"
            text = f"{who} lost {total} health{' between them' * (len(hurt) > 1)} in one turn."
            yield self._point(places[0], "The hardest blow", text, self._drawing_at(places[0]), CREW)

    def _close_call(self) -> Iterator[_Candidate]:
        history = self._history
        for place in self._places("hurt"):
            name = history.events[place].data["member"]
            if history.view.hp[name] and history.view_after(place).hp[name] == 1:
                text = f"{self._words.fighter(name)} was down to 1 health, and lived to the end."
                yield self._point(place, "A close call", text, name, CREW)
                return

    def _cleared(self) -> Iterator[_Candidate]:
        """The latest first."""
        for place in reversed(self._places("encounter over")):
            view = self._history.view_after(place)
            title = "Rescued" if view.stage == len(view.route) - 1 else f"Past the {view.encounter.name}"
            dead, alive = len(view.dead[view.stage]), sum(hp > 0 for hp in view.hp.values())
            text = f"{alive} of the crew got through, leaving {counted(dead, 'warrior')} dead here."
            yield self._point(place, title, text, view.route[view.stage], NATIVES)

    def _chart(self, chosen: list[_Candidate]) -> tuple[Exhibit, ...]:
        # A turn's figures are those at its end, which is when the next begins.
        views = [*map(self._history.view_after, self._turns), self._history.view]
        first = views[0].turn.number - 1
        steps = [str(first + step) for step in range(len(views))]
        series = (
            charts.Series("Crew's health", [sum(view.hp.values()) for view in views], SEAT_COLORS[CREW]),
            charts.Series("Warriors left", list(map(_warriors_alive, views)), SEAT_COLORS[NATIVES]),
        )
        pins = [
            charts.Pin(str(number), bisect_right(self._turns, each.point.event), each.against)
            for number, each in enumerate(chosen, 1)
        ]
        return (Exhibit("Turn by turn", charts.timeline(steps, series, pins, across="Turn")),)
