"""The events that take centre stage. Each is made from the viewer's own event and view alone."""

from collections.abc import Callable

from tabletop.api import Actor, BigMoment, Event, Piece, colors, counted

from ..content import KILLER, SURVIVORS
from ..view import View
from ..words import filled
from . import cards, chances, props
from .cards import ART
from .details import Details
from .telling import BLUE, ENDINGS, GREEN, RED, opening_blows, player, sprung
from .tokens import FEAR


class Moments:
    def __init__(self, event: Event, view: View, details: Details) -> None:
        self._event, self._data, self._view, self._details = event, event.data, view, details
        self._content, self._monster = details.content, details.content.killers[view.killer]

    def moment(self) -> BigMoment | None:
        makers: dict[str, Callable[[], BigMoment | None]] = {
            "round": lambda: self._turn("The survivors' turn", SURVIVORS, BLUE),
            "killer turn": lambda: self._turn(f"{self._monster.name}'s turn", KILLER, RED),
            "prowled": self._walked_in,
            "searched": self._found,
            "rolled": self._rolled,
            "hurt": self._hurt,
            "trap": self._trap,
            "level": self._level,
            "radioed": self._radioed,
            "died": self._died,
            "escaped": lambda: self._escaped(self._data["by"]),
            "rescue": lambda: None if self._data["rounds"] else self._escaped("rescue"),
            "out of time": self._out_of_time,
        }
        return makers[self._event.kind]() if self._event.kind in makers else None

    def _turn(self, title: str, seat: int, color: str) -> BigMoment:
        name = player(self._view, seat, self._details)
        return BigMoment(title, f"Round {self._view.round}" + (name and f"  ·  Played by {name}"), color)

    def _killer(self, caption: str = "", *, strikes: bool = False, falls: bool = False) -> Actor:
        return Actor(ART.get(self._view.killer), self._monster.name, caption, strikes=strikes, falls=falls)

    def _survivor(self, who: str, caption: str = "", *, strikes: bool = False, falls: bool = False) -> Actor:
        return Actor(ART.get(who), self._details.name(who), caption, strikes=strikes, falls=falls)

    def _group(self, team: tuple[str, ...]) -> Actor:
        return self._survivor(team[0], f"With {self._details.names(team[1:])}" if team[1:] else "")

    @property
    def _room(self) -> str:
        return self._details.place(self._view, self._data["room"])

    def _walked_in(self) -> BigMoment | None:
        """The killer's view has nobody in any room, so the killer gets no moment and no pause."""
        here = tuple(survivor.id for survivor in self._view.team if survivor.room == self._data["room"])
        if not here:
            return None
        hiding = self._details.names(here)
        text = f"{self._monster.name} comes into {self._room}, but must search it to find {hiding}."
        return BigMoment("Not a sound", text, FEAR, left=self._killer(), right=self._group(here))

    def _found(self) -> BigMoment | None:
        if not (found := self._data["found"]):
            return None
        text = f"{self._monster.name} finds {self._details.names(found)} in {self._room}."
        opening = opening_blows(self._view)
        killer = self._killer(f"Strength {self._view.strength}", strikes=True)
        return BigMoment("Found!", text, RED, left=killer, right=self._group(found), outcome=opening)

    def _rolled(self) -> BigMoment | None:
        if not (encounter := self._view.encounter):
            return None
        attack, who, total = encounter.attack, self._data["who"], self._data["total"]
        name, repelled = self._details.name(who), attack.result == "repelled"
        best, needs = max(self._content.numbers.die), attack.strength - attack.aid
        faces = tuple(props.thrown(value, best) for value in sorted(set(self._content.numbers.die)))
        dice = tuple(
            Piece(f"die:{place}", props.thrown(value, best), 0, 0, rolled=True, other_faces=faces)
            for place, value in enumerate(attack.dice)
        )
        aid = (
            ", ".join(chances.helps(self._content, who, self._data["item"], self._data["snare"])) or "No item"
        )
        verdict = f"{name} drives the killer off!" if repelled else f"{name} is hit."
        # Its colour must not give the outcome away while the dice are still rolling.
        return BigMoment(
            f"{name} throws",
            f"The dice must make {needs} or more." if needs > 0 else "Any throw is enough.",
            colors.CURRENT,
            left=self._killer(f"Attack {attack.strength}", strikes=not repelled, falls=repelled),
            right=self._survivor(who, aid, strikes=repelled),
            pieces=dice,
            outcome=f"Defence {total} against attack {attack.strength}.\n{verdict}",
        )

    def _hurt(self) -> BigMoment:
        [survivor] = (each for each in self._view.team if each.id == self._data["who"])
        left = self._content.numbers.health - survivor.wounds
        text = f"{counted(left, 'more wound')} will kill, and end the game."
        return BigMoment(f"{self._details.name(survivor.id)} is injured", text, RED)

    def _trap(self) -> BigMoment:
        kind, who = self._data["trap"], self._event.secret
        trap, victim = self._content.traps[kind], self._details.name(who) if who else ""
        device = Actor(ART.get(f"trap-{kind}"), trap.name, strikes=bool(who))
        heard = f" {self._monster.name} now knows that somebody is there." * bool(who)
        return BigMoment(
            "A trap springs",
            f"{victim or 'Somebody'} sets it off in {self._room}.{heard}",
            RED,
            left=device if who else self._killer(),
            right=self._survivor(who) if who else device,
            outcome=sprung(trap, victim),
        )

    def _level(self) -> BigMoment:
        number = self._data["level"]
        level = self._monster.levels[number - 1]
        unlocked = self._details.skill_picture(level.unlock, self._view) if level.unlock else None
        return BigMoment(
            "The killer evolves",
            f"{self._monster.name} reaches level {number}.",
            RED,
            left=self._killer(f"Level {number}"),
            pieces=(Piece("unlocked", unlocked, 0, 0),) if unlocked else (),
            outcome=filled(level, level.text or f"{level.short}."),
        )

    def _radioed(self) -> BigMoment:
        text = f"Help will come if everybody lives for {counted(self._data['rounds'], 'more round')}."
        return BigMoment("The radio works", text, BLUE)

    def _died(self) -> BigMoment:
        who = self._data["who"]
        return BigMoment(
            f"{self._details.name(who)} dies",
            "The survivors lose if any one of them dies.",
            RED,
            left=self._killer(strikes=True),
            right=self._survivor(who, falls=True),
            outcome=f"{self._monster.name} wins.",
        )

    def _escaped(self, by: str) -> BigMoment:
        survivors = self._content.survivors
        team = tuple(
            Piece(who, cards.banner(who, each.glyph, each.color, each.name, 140, 170, 19), 0, 0)
            for who, each in ((survivor.id, survivors[survivor.id]) for survivor in self._view.team)
        )
        way = Actor(ART.get("rescue" if by == "rescue" else "escape"))
        title = "Rescued!" if by == "rescue" else "Escaped!"
        return BigMoment(title, ENDINGS[by], GREEN, left=way, pieces=team, outcome="The survivors win.")

    def _out_of_time(self) -> BigMoment:
        outcome = f"{self._monster.name} wins."
        return BigMoment("Time has run out", ENDINGS["time"], RED, left=self._killer(), outcome=outcome)
