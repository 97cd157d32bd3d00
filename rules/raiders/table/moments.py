"""The events that take centre stage. Most rolls stay in the tray: only those on which much hangs are here."""

from collections.abc import Callable
from typing import Final

from tabletop.api import Actor, BigMoment, Event, Piece, colors, counted, listed, worded

from .. import odds
from ..content import Content, drawing_of
from ..state import Commit
from ..view import View
from . import pictures, storm, style
from .style import ART
from .voice import Voice, opening

_RED: Final = "#e0483a"
_GREEN: Final = "#5fc98a"
# An attack that is at least this likely to kill is staged, so that the stage gives no result away.
_LIKELY: Final = 0.3


class Moments:
    def __init__(self, event: Event, view: View, content: Content) -> None:
        self._event, self._data, self._view, self._content = event, event.data, view, content
        self._voice = Voice.of(view)

    def moment(self) -> BigMoment | None:
        makers: dict[str, Callable[[], BigMoment | None]] = {
            "set out": self._set_out,
            "dawn": self._dawn,
            "spawned": self._spawned,
            "committed": self._committed,
            "status": self._wiped_out,
            "ended": self._ended,
        }
        return makers[self._event.kind]() if self._event.kind in makers else None

    def _traveller(self, *, strikes: bool = False, falls: bool = False) -> Actor:
        health = f"{self._view.hp} of {self._view.most_hp} HP"
        return Actor(
            ART.get(drawing_of(self._view.traveller)),
            opening(self._voice.whom),
            health,
            strikes=strikes,
            falls=falls,
        )

    def _band(self, *, strikes: bool = False, falls: bool = False) -> Actor:
        living = self._view.band.hp
        caption = f"{len(living)} alive" if living else ""
        # The drawing of the whole band would bring its dead back.
        drawing = next(iter(living)) if 0 < len(living) < len(self._content.raiders) else "band"
        return Actor(ART.get(drawing), "The raiders", caption, strikes=strikes, falls=falls)

    def _set_out(self) -> BigMoment:
        view = self._view
        who, road = view.who, self._content.difficulties.get(view.difficulty)
        traveller = Actor(ART.get(drawing_of(view.traveller)), who.name, who.knack_name)
        way = Actor(
            ART.get(f"road-{view.difficulty}") or ART.get("journey"),
            road.name if road else "",
            counted(view.last_day, "day"),
        )
        masts = f"Signal from {counted(view.masts_needed, 'radio mast')}, then reach"
        goal = f"{masts if view.masts_needed else 'Reach'} the haven before the storm."
        return BigMoment(
            self._voice.opens("set out"),
            f"{style.map_name(view.date)}. {goal}" if view.date else goal,
            left=traveller,
            right=way,
            outcome=self._voice.quoting(worded(who, who.text)) * bool(who.knack_name),
        )

    def _dawn(self) -> BigMoment:
        view, near = self._view, storm.is_near(self._view)
        if sign := storm.portent(view):
            sky = Actor(ART.get(sign.drawing), f"Day {view.day}")
            return BigMoment(sign.title, sign.text, storm.COLOR, left=sky, outcome=storm.warning(view))
        return BigMoment(f"Day {view.day}", storm.countdown(view) * near, storm.COLOR * near)

    def _spawned(self) -> BigMoment:
        text = f"This is their Territory, and they are one hex to the {self._data['direction']}."
        whole = len(self._view.band.hp) == len(self._content.raiders)
        names = listed(self._content.raiders[name].name for name in self._view.band.hp)
        outcome = (
            f"{names} {'rides' if len(self._view.band.hp) == 1 else 'ride'} out after {self._voice.whom}."
        )
        return BigMoment(
            "Raiders!", text, _RED, left=Actor(ART.get("ambush")) if whole else self._band(), outcome=outcome
        )

    def _committed(self) -> BigMoment | None:
        commit = self._view.commit
        if commit is None or self._view.event:
            return None
        if commit.kind == "attack":
            return self._attack(commit)
        passed = commit.stars >= commit.need
        if commit.kind == "signal":
            mast = Actor(ART.get("mast"), "Radio mast")
            verdict = "The haven hears it!" if passed else "Too faint to be heard."
            return self._throw(
                commit, self._voice.opens("signal"), "to be heard", verdict, self._traveller(), mast
            )
        if commit.kind == "move" and not commit.target:
            verdict = f"{self._voice.opens('get away')}!" if passed else "Too slow."
            runner = Actor(ART.get("choice-run"), opening(self._voice.whom))
            return self._throw(commit, self._voice.opens("run"), "to escape", verdict, runner, self._band())
        return None

    def _attack(self, commit: Commit) -> BigMoment | None:
        sizes = tuple(sorted(roll.sides for roll in self._view.rolls))
        chance = odds.of_dice(self._content.dice.stars_for, sizes, commit.bonus).at_least(commit.need)
        kills, name = commit.stars >= commit.need, self._content.raiders[commit.target].name
        if chance < _LIKELY and not kills:
            return None
        raider = Actor(ART.get(commit.target), name, f"{commit.need - commit.defense} HP", falls=kills)
        verdict = f"{name} falls!" if kills else f"{commit.need - commit.stars} short of a kill."
        return self._throw(
            commit,
            f"{self._voice.opens('attack')} {name}",
            "to kill",
            verdict,
            self._traveller(strikes=True),
            raider,
        )

    def _throw(
        self, commit: Commit, title: str, aim: str, verdict: str, left: Actor, right: Actor
    ) -> BigMoment:
        """Its words and colour are the same however the dice fall, until the outcome."""
        stars_for = self._content.dice.stars_for
        dice = tuple(
            Piece(
                roll.die,
                pictures.thrown(roll, stars_for[roll.value]),
                0,
                0,
                rolled=True,
                other_faces=pictures.tumbling(roll.die, roll.sides),
            )
            for roll in self._view.rolls
        )
        text = f"It takes {style.stars(commit.need)} {aim}." + f" Items add {commit.bonus}." * bool(
            commit.bonus
        )
        outcome = f"{style.stars(commit.stars) if commit.stars else 'No stars'}. {verdict}"
        return BigMoment(title, text, colors.CURRENT, left=left, right=right, pieces=dice, outcome=outcome)

    def _wiped_out(self) -> BigMoment | None:
        if self._data["status"] != "defeated":
            return None
        return BigMoment(
            "The last raider falls",
            "Their supplies lie there for the taking, and the road is quiet.",
            _GREEN,
            left=self._traveller(),
            right=self._band(falls=True),
            outcome=f"{self._voice.opens('gain')} the keyword {self._content.encounter.keyword}.",
        )

    def _ended(self) -> BigMoment:
        view, voice = self._view, self._voice
        if view.ending == "haven":
            text = f"The gate closes behind {voice.whom} on day {view.day}."
            return BigMoment(
                "The haven", text, _GREEN, left=Actor(ART.get("haven")), outcome=f"{voice.opens('are')} safe."
            )
        if view.ending == "storm":
            sky, text = (
                Actor(ART.get("storm-near")),
                f"The last day is over, and {voice.does('are')} still outside.",
            )
            return BigMoment("The storm", text, storm.COLOR, left=sky, outcome="The journey is over.")
        how = (
            f"The raiders cut {voice.whom} down"
            if view.encounter
            else f"{opening(voice.whose)} strength gives out"
        )
        return BigMoment(
            voice.opens("die"),
            f"{how} on day {view.day}.",
            _RED,
            left=self._traveller(falls=True),
            right=self._band(strikes=True) if view.encounter else Actor(ART.get("grave")),
            outcome="The journey is over.",
        )
