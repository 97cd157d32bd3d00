"""The story of a finished journey: how it ended, where it turned, and the route that it took."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tabletop.api import Epilogue, Exhibit, History, TurningPoint, counted, listed

from ..view import View
from . import route_map, style
from .details import Details
from .style import ART

_WANTS: Final = {"food": "hunger", "water": "thirst", "bleeding": "your wounds"}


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
        return Epilogue(
            headline, story, ART.get(drawing), points, "Your journey", (Exhibit("The route", picture),)
        )

    def _verdict(self) -> tuple[str, str, str]:
        """A headline, a sentence and a drawing."""
        view = self._view
        if view.ending == "haven":
            spare = view.last_day - view.day
            when = f"with {counted(spare, 'day')} to spare" if spare else "on the last day"
            return (
                "You win",
                f"You reached the haven {when} and {view.hp} HP left{self._band_fate()}.",
                "haven",
            )
        if view.ending == "storm":
            return "The storm wins", f"It caught you on day {view.day}, {self._shortfall()}.", "road-hard"
        if view.ending != "died":
            return "", "", "journey"
        where = f"on day {view.day}, {self._shortfall()}"
        if killer := self._killer():
            return "The raiders win", f"{self._name(killer)} cut you down {where}.", killer
        return "The wasteland wins", f"You died of {self._want()} {where}.", "grave"

    def _name(self, raider: str) -> str:
        return self._content.raiders[raider].name

    def _latest(self, kind: str, field: str) -> str:
        return next((str(event.data[field]) for event in reversed(self._events) if event.kind == kind), "")

    def _killer(self) -> str:
        return "" if self._latest("hurt", "cause") else self._latest("retaliated", "raider")

    def _want(self) -> str:
        return _WANTS.get(self._latest("hurt", "cause"), "exhaustion")

    def _band_fate(self) -> str:
        dead = len(self._content.raiders) - len(self._view.band.hp)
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
        match self._events[place].kind:
            case "spawned":
                yield _Turn(
                    "arrival", 5, "Raiders!", f"You crossed into their Territory in {region}.", "band"
                )
            case "met" if view.encounters == 1:
                yield _Turn("arrival", 3, "Ambushed", f"The raiders cornered you in {region}.", "ambush")
            case "signalled" if data["heard"] and not view.masts_wanted:
                yield _Turn(
                    "gate", 8, "The gate opens", f"The haven heard your last signal, from {region}.", "mast"
                )
            case "signalled" if data["heard"]:
                text = f"You signalled from {region}, with {counted(view.masts_wanted, 'mast')} to go."
                yield _Turn("signal", 4, "The haven hears you", text, "action-signal")
            case "paid":
                given = listed((self._content.items[face].name for face in data["items"]), "no Items")
                text = f"You gave {given}, and risked your dice on {counted(data['tests'], 'roll')}."
                yield _Turn("paid", 4 + data["tests"] / 5, "Paying them off", text, "choice-pay")
            case "escaped":
                text = f"You ran with {view.hp} HP left, and the raiders came hunting."
                yield _Turn("escape", 7 - 3 * view.hp / view.most_hp, "A getaway", text, "choice-run")
            case "killed":
                name, left = self._name(data["raider"]), len(view.band.hp)
                rest = f"{counted(left, 'raider')} still stood" if left else "That was the last of them"
                text = f"{rest}, and you had {view.hp} HP."
                yield _Turn("kill", 6 if left else 9, f"{name} falls", text, data["raider"])
            case "hurt" if data["cause"] in self._content.journey.nightly and view.hp:
                text = f"With none left, you lost {data['damage']} HP and were down to {view.hp}."
                weight = 4.5 + 2 * view.hp / view.most_hp
                yield _Turn(
                    "want",
                    weight,
                    f"No {data['cause'].title()}",
                    text,
                    style.region_drawing(view.region(view.at)),
                )
            case "ended":
                yield self._end(region)

    def _end(self, region: str) -> _Turn:
        view = self._view
        if view.ending == "haven":
            text = f"You walked in after {counted(len(view.route) - 1, 'step')} across the wasteland."
            return _Turn("end", 100, "Safe at last", text, "haven")
        if view.ending == "storm":
            return _Turn("end", 100, "Out of time", f"The storm found you in {region}.", "road-hard")
        killer = self._killer()
        text = f"{self._name(killer)} struck the last blow" if killer else f"You died of {self._want()}"
        return _Turn("end", 100, "The end of the road", f"{text} in {region}.", "grave")
