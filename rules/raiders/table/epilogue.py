"""The story of a finished journey: how it ended, where it turned, and the route that it took."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tabletop.api import Epilogue, Exhibit, History, TurningPoint, counted, listed

from ..event_content import card_id
from ..view import View
from . import event_words, journal, route_map, style
from .details import Details
from .style import ART
from .voice import Voice, opening

_WANTS: Final = {"food": "hunger", "water": "thirst", "bleeding": "blood loss"}


class _Turn(NamedTuple):
    """What may be a turning point. Of each kind, only the weightiest is told, and of equals the latest."""

    kind: str
    weight: float
    title: str
    text: str
    drawing: str


class Story:
    def __init__(self, history: History[View], details: Details) -> None:
        self._history, self._events, self._view = history, history.events, history.view
        self._details, self._content = details, details.content
        # Everybody is shown the same ending, so it names the traveller.
        self._who = Voice.of(self._view).whom

    def epilogue(self) -> Epilogue:
        view, after = self._view, self._history.view_after
        if not view.at:
            return Epilogue()
        turns = self._turns()
        points = tuple(
            TurningPoint(place, turn.title, turn.text, f"Day {after(place).day}", ART.get(turn.drawing))
            for place, turn in turns
        )
        headline, story, drawing = self._verdict()
        picture = route_map.picture(self._history, self._content, [after(place).at for place, _ in turns])
        title = style.map_name(view.date) if view.date else "The journey"
        exhibits = *journal.pages(self._history, self._details), Exhibit("The route", picture)
        return Epilogue(headline, story, ART.get(drawing), points, title, exhibits)

    def _verdict(self) -> tuple[str, str, str]:
        """A headline, a sentence and a drawing."""
        view, who = self._view, self._who
        if view.ending == "haven":
            spare = view.last_day - view.day
            when = f"with {counted(spare, 'day')} to spare and" if spare else "on the last day, with"
            return (
                "",
                f"{opening(who)} reached the haven {when} {view.hp} HP left{self._band_fate()}.",
                "haven",
            )
        if view.ending == "storm":
            return "The storm wins", f"It caught {who} on day {view.day}, {self._shortfall()}.", "storm-near"
        if view.ending != "died":
            return "", "", "journey"
        where = f"on day {view.day}, {self._shortfall()}"
        if killer := self._killer():
            return "The raiders win", f"{self._name(killer)} cut {who} down {where}.", killer
        return "The wasteland wins", f"{opening(who)} {self._death()} {where}.", "grave"

    def _name(self, raider: str) -> str:
        return self._content.raiders[raider].name

    def _latest(self, kind: str, field: str) -> str:
        return next((str(event.data[field]) for event in reversed(self._events) if event.kind == kind), "")

    def _killer(self) -> str:
        return "" if self._latest("hurt", "cause") else self._latest("retaliated", "raider")

    def _death(self) -> str:
        cause, last = self._latest("hurt", "cause"), self._view.last_event
        if cause == "event" and last:
            return f"did not survive {self._content.events[last.event].name}"
        return f"died of {_WANTS.get(cause, 'exhaustion')}"

    def _band_fate(self) -> str:
        dead = len(self._content.raiders) - len(self._view.band.hp) - self._view.dead_before
        if not self._view.band.hp:
            return ", having killed every raider"
        return f", having killed {counted(dead, 'raider')}" * bool(dead)

    def _shortfall(self) -> str:
        view = self._view
        if view.masts_wanted:
            return f"with {counted(view.masts_wanted, 'mast')} still to signal from"
        steps = self._details.hexes_to_haven(view)
        return f"{steps} {'hex' if steps == 1 else 'hexes'} from the haven" if steps else "short of the haven"

    def _turns(self) -> list[tuple[int, _Turn]]:
        best: dict[str, tuple[int, _Turn]] = {}
        for place in range(len(self._events)):
            for turn in self._turns_at(place):
                if turn.kind not in best or turn.weight >= best[turn.kind][1].weight:
                    best[turn.kind] = place, turn
        return sorted(sorted(best.values(), key=lambda each: -each[1].weight)[:4])

    def _turns_at(self, place: int) -> Iterator[_Turn]:
        data, view = self._events[place].data, self._history.view_after(place)
        region = self._content.regions[view.region(view.at)].name if view.at else ""
        who, hero = self._who, opening(self._who)
        match self._events[place].kind:
            case "spawned":
                yield _Turn(
                    "arrival", 5, "Raiders!", f"{hero} crossed into their Territory in {region}.", "band"
                )
            case "met" if view.encounters == 1:
                yield _Turn("arrival", 3, "Ambushed", f"The raiders cornered {who} in {region}.", "ambush")
            case "signalled" if data["heard"] and not view.masts_wanted:
                yield _Turn(
                    "gate", 8, "The gate opens", f"The haven heard the last signal, from {region}.", "mast"
                )
            case "signalled" if data["heard"]:
                text = f"{hero} signalled from {region}, with {counted(view.masts_wanted, 'mast')} to go."
                yield _Turn("signal", 4, "The haven hears", text, "action-signal")
            case "paid":
                given = listed((self._content.items[face].name for face in data["items"]), "no Items")
                text = f"{hero} gave {given}, and risked the dice on {counted(data['tests'], 'roll')}."
                yield _Turn("paid", 4 + data["tests"] / 5, "Paying them off", text, "choice-pay")
            case "escaped":
                text = f"{hero} ran with {view.hp} HP left, and the raiders came hunting."
                yield _Turn("escape", 7 - 3 * view.hp / view.most_hp, "A getaway", text, "choice-run")
            case "killed":
                name, left = self._name(data["raider"]), len(view.band.hp)
                rest = f"{counted(left, 'raider')} still stood" if left else "That was the last of them"
                text = f"{rest}, and {who} had {view.hp} HP."
                yield _Turn("kill", 6 if left else 9, f"{name} falls", text, data["raider"])
            case "hurt" if data["cause"] in self._content.journey.nightly and view.hp:
                text = f"With none left, {who} lost {data['damage']} HP and was down to {view.hp}."
                weight = 4.5 + 2 * view.hp / view.most_hp
                yield _Turn(
                    "want",
                    weight,
                    f"No {data['cause'].title()}",
                    text,
                    style.region_drawing(view.region(view.at)),
                )
            case "resolved":
                event = self._content.events[data["event"]]
                way = event.ways[data["way"]]
                # A sequel has a story behind it, and a roll had something at stake.
                weight = 5.5 + bool(event.after) + 0.5 * bool(way.commit) + 0.25 * (not data["passed"])
                text = event_words.outcome(way, data["passed"], view)
                yield _Turn("event", weight, event.name, text, card_id(data["event"]))
            case "ended":
                yield self._end(region)

    def _end(self, region: str) -> _Turn:
        view = self._view
        if view.ending == "haven":
            steps = counted(len(view.route) - 1, "step")
            text = f"{opening(self._who)} walked in after {steps} across the wasteland."
            return _Turn("end", 100, "Safe at last", text, "haven")
        if view.ending == "storm":
            return _Turn("end", 100, "Out of time", f"The storm found {self._who} in {region}.", "storm-here")
        killer = self._killer()
        text = (
            f"{self._name(killer)} struck the last blow"
            if killer
            else f"{opening(self._who)} {self._death()}"
        )
        return _Turn("end", 100, "The end of the road", f"{text} in {region}.", "grave")
