"""The story of a finished game: who won and how, where it turned, and everybody's true routes."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tabletop.api import Epilogue, Exhibit, History, TurningPoint, counted

from ..content import KILLER, SURVIVORS
from ..odds import repel_chance
from ..view import View
from . import chances
from .cards import ART
from .details import Details
from .routes import Leg, RouteMap, Stretch

_ROUNDS_AT_A_TIME: Final = 3
_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
# The weight of what ended the game, which is always told.
_LAST: Final = 100


class _Turn(NamedTuple):
    """What may be a turning point. Of each kind, only the weightiest is told."""

    kind: str
    weight: float
    event: int
    room: str
    title: str
    text: str
    drawing: str


def _rooms(view: View) -> dict[str, str]:
    return {**{survivor.id: survivor.room for survivor in view.team}, view.killer: view.killer_room}


class Hindsight:
    def __init__(self, history: History[View], details: Details) -> None:
        self._history, self._events, self._details = history, history.events, details
        self._view, self._content = history.view, details.content
        self._views = [history.view_after(place) for place in range(len(history.events))]
        self._killer = self._content.killers[self._view.killer].name

    def epilogue(self) -> Epilogue:
        view, turns = self._view, self._turns()
        points = tuple(
            TurningPoint(
                each.event,
                each.title,
                each.text,
                f"Round {self._views[each.event].round}",
                ART.get(each.drawing),
            )
            for each in turns
        )
        killed = KILLER in self._history.outcome.winners
        headline = f"{self._killer} wins" if killed else "The survivors win"
        seating, winner = self._details.seating, KILLER if killed else SURVIVORS
        if seating.is_named(winner):
            side = self._killer.replace("The ", "the ", 1) if killed else "the survivors"
            headline = f"{seating.does(winner, 'win')} as {side}"
        drawing = ART.get(view.killer if killed else "rescue" if view.ending == "rescue" else "escape")
        title = "Where everyone really went"
        return Epilogue(headline, self._story(), drawing, points, title, tuple(self._exhibits(turns)))

    def _place(self, room: str) -> str:
        return self._details.place(self._view, room)

    @property
    def _victims(self) -> tuple[str, ...]:
        health = self._content.numbers.health
        return tuple(survivor.id for survivor in self._view.team if survivor.wounds >= health)

    def _story(self) -> str:
        view, team = self._view, self._details.names(tuple(each.id for each in self._view.team))
        when = f"in round {view.round}"
        if view.ending == "death" and (victims := self._victims):
            where = f" in {self._place(_rooms(view)[victims[0]])}" if len(victims) == 1 else ""
            return f"{self._killer} killed {self._details.names(victims)}{where} {when}, {self._shortfall()}."
        if view.ending == "time":
            return f"The discover deck ran out {when}, {self._shortfall()}."
        if view.ending == "rescue":
            return f"{team} held out until help arrived {when}, {self._margin()}."
        if view.ending in ("main_exit", "hidden_exit"):
            return f"{team} escaped by the {view.ending.replace('_', ' ')} {when}, {self._margin()}."
        return ""

    def _shortfall(self) -> str:
        """How near the survivors were to winning."""
        view, numbers = self._view, self._content.numbers
        keys = numbers.keys_to_escape - view.keys
        repairs = numbers.repairs - (view.team_secrets.repair if view.team_secrets else 0)
        if view.rescue:
            return f"with help {counted(view.rescue, 'round')} away"
        if keys <= 0:
            return "though the survivors had all the keys they needed"
        if repairs < keys:
            return f"with the radio {counted(repairs, 'repair')} short of working"
        return f"with the survivors {counted(keys, 'key')} short of escape"

    def _margin(self) -> str:
        view = self._view
        steps = min(view.board.killer_distance[view.killer_room][each.room] for each in view.team)
        return f"with the killer {counted(steps, 'step')} away" if steps else "with the killer in the room"

    # Turning points

    def _turns(self) -> list[_Turn]:
        best: dict[str, _Turn] = {}
        for place in range(len(self._events)):
            for turn in self._turns_at(place):
                if turn.kind not in best or turn.weight > best[turn.kind].weight:
                    best[turn.kind] = turn
        chosen: list[_Turn] = []
        while best and len(chosen) < 4:
            chosen.append(best.pop(max(best.values(), key=lambda turn: self._worth(turn, chosen)).kind))
        return sorted(chosen, key=lambda turn: turn.event)

    def _worth(self, turn: _Turn, chosen: list[_Turn]) -> float:
        """Less for each that is told of the same round already, so that the story covers the game."""
        rounds = [self._views[each.event].round for each in chosen]
        return turn.weight - 3 * rounds.count(self._views[turn.event].round)

    def _turns_at(self, place: int) -> Iterator[_Turn]:
        event, view, name = self._events[place], self._views[place], self._details.name
        data, late, needed = event.data, place / len(self._events), self._content.numbers.keys_to_escape
        match event.kind:
            case "searched" if not data["found"]:
                yield from self._near_miss(place, late)
            case "prowled":
                yield from self._passed_by(place, late)
            case "rolled":
                yield self._throw(place)
            case "trap" if event.secret:
                trap, room = self._content.traps[data["trap"]], data["room"]
                text = f"{name(event.secret)} sprang a {trap.name} in {self._place(room)}."
                yield _Turn("trap", 3 + 2 * trap.damage, place, room, "Trapped", text, f"trap-{data['trap']}")
            case "key" if data["keys"] <= needed and (who := self._doer(place, "drew items")):
                keys, room = data["keys"], _rooms(view)[who]
                rest = f"That left {needed - keys} to find." if keys < needed else "That made a full set."
                text = f"{name(who)} found it in {self._place(room)}. {rest}"
                yield _Turn("key", 2 + keys, place, room, f"The {_ORDINALS[keys - 1]} key", text, "key")
            case "radioed" if who := self._doer(place, "repaired"):
                text = f"{name(who)} mended it. Help was {counted(data['rounds'], 'round')} away."
                yield _Turn("radio", 9, place, view.board.radio, "The radio works", text, "toolbox")
            case "level":
                text = f"{self._killer} reached level {data['level']}."
                yield _Turn(
                    "level", 1 + late, place, view.killer_room, "The killer evolves", text, view.killer
                )
            # A fatal throw is told as a throw.
            case "died" if not place or self._events[place - 1].kind != "rolled":
                room = _rooms(view)[data["who"]]
                text = f"{name(data['who'])} was killed in {self._place(room)}{self._cause(place)}."
                yield _Turn("end", _LAST, place, room, "The killing blow", text, data["who"])
            case "rescue" if not data["rounds"]:
                text = "The countdown ended with all three still alive."
                yield _Turn("end", _LAST, place, view.board.radio, "Help arrives", text, "rescue")
            case "escaped":
                text = f"All three reached {self._place(view.team[0].room)} with the keys."
                yield _Turn("end", _LAST, place, view.team[0].room, "The way out", text, "escape")
            case "out of time":
                text = "There was nothing left to discover, and no help was coming."
                yield _Turn("end", _LAST, place, view.killer_room, "Out of time", text, view.killer)

    def _cause(self, place: int) -> str:
        """How a survivor died who had no throw."""
        if place and self._events[place - 1].kind == "paid":
            return ", in a panic that the killer turned into a wound"
        for event in reversed(self._events[:place]):
            match event.kind:
                case "trap":
                    return f" by a {self._content.traps[event.data['trap']].name}"
                case "searched":
                    return " on being found, before any dice were thrown"
                case "played":
                    return f" by {self._content.skills[event.data['card']].name}"
        return ""

    def _doer(self, place: int, kind: str) -> str:
        """Who last did something of a kind, shortly before an event."""
        recent = reversed(self._events[max(0, place - 4) : place])
        return next((str(event.data["who"]) for event in recent if event.kind == kind), "")

    def _near_miss(self, place: int, late: float) -> Iterator[_Turn]:
        view, room = self._views[place], self._events[place].data["room"]
        for survivor in view.team:
            if survivor.room in view.board.adjoining[room]:
                name, where = self._details.name(survivor.id), self._place(survivor.room)
                text = f"{self._killer} searched {room} with {name} next door, in {where}."
                yield _Turn(
                    "miss", 5 + late + survivor.wounds, place, room, "One door away", text, view.killer
                )

    def _passed_by(self, place: int, late: float) -> Iterator[_Turn]:
        """The killer came into somebody's room, and went on or ended the turn without searching it."""
        view, room = self._views[place], self._events[place].data["room"]
        if here := tuple(survivor.id for survivor in view.team if survivor.room == room):
            kinds = (event.kind for event in self._events[place + 1 : place + 30])
            then = next((kind for kind in kinds if kind in ("searched", "prowled", "round")), "")
            if then in ("prowled", "round"):
                text = (
                    f"{self._killer} stood beside {self._details.names(here)} in {room}, and did not search."
                )
                yield _Turn("passed", 5.5 + late, place, room, "In the same room", text, here[0])

    def _throw(self, place: int) -> _Turn:
        data, view = self._events[place].data, self._views[place]
        who, face, total, strength = data["who"], data["item"], data["total"], data["strength"]
        [survivor], items = (each for each in view.team if each.id == who), self._content.items
        rigged = items[data["snare"]].amount if data["snare"] else 0
        chance = repel_chance(self._content, who, survivor.fear, face, strength, rigged)
        armed, odds = f" with the {items[face].name}" if face else "", chances.percent(chance).lower()
        name = self._details.name(who)
        verb = "beat" if total > strength else "matched" if total == strength else "lost to"
        text = f"{name}'s defence of {total}{armed} {verb} an attack of {strength}."
        text += f" Chance to defend: {odds}."
        if total >= strength:
            title = "Against the odds" if chance < 0.5 else "Driven off"
            return _Turn("repelled", 8 - 4 * chance, place, survivor.room, title, text, face or who)
        if any(event.kind == "died" for event in self._events[place + 1 : place + 2]):
            title = "One short" if strength - total == 1 else "The last throw"
            return _Turn("end", _LAST, place, survivor.room, title, text, face or who)
        first = all(event.kind != "hurt" for event in self._events[:place])
        return _Turn(
            "hit", 6.5 if first else 3, place, survivor.room, "First blood" if first else "Wounded", text, who
        )

    # Routes

    def _exhibits(self, turns: list[_Turn]) -> Iterator[Exhibit]:
        """Routes are read from the positions, so that they hold whatever moved a figure."""
        played = [place for place, view in enumerate(self._views) if view.round]
        if not played:
            return
        routes, last = RouteMap(self._view, self._details), max(self._views[place].round for place in played)
        # Counted back from the end, so that the first exhibit to be seen is a full one.
        stretches: dict[int, list[int]] = {}
        for place in played:
            stretches.setdefault((last - self._views[place].round) // _ROUNDS_AT_A_TIME, []).append(place)
        began = _rooms(self._views[played[0]])
        for span in stretches.values():
            now, legs, keys = began, list[Leg](), list[str]()
            for place in span:
                before, now = now, _rooms(self._views[place])
                legs += [Leg(who, before[who], room) for who, room in now.items() if before[who] != room]
                if self._events[place].kind == "key" and (finder := self._doer(place, "drew items")):
                    keys.append(now[finder])
            points = {number: turn.room for number, turn in enumerate(turns, 1) if turn.event in span}
            dead = self._victims if span[-1] == played[-1] else ()
            first, final = self._views[span[0]].round, self._views[span[-1]].round
            label = f"Round {first}" if first == final else f"Rounds {first} to {final}"
            yield Exhibit(label, routes.picture(Stretch(legs, began, now, keys, points, dead)))
            began = now
