"""How each event is told."""

from typing import Any, Final

from tabletop.api import Event, Floater, Lunge, Narration, colors, counted, listed

from ..view import View
from . import names, storm, style, sums
from .arrival_words import arrival_of
from .details import Details
from .voice import Voice

ENDINGS: Final = {
    "haven": "The journey ends at the haven.",
    "died": "The journey ends in a wasteland grave.",
    "storm": "The journey ends in the storm.",
}
# Events that are always told the same way: a title, a line, a glyph, a colour and the seconds to dwell.
_PLAIN: Final = {
    "decoyed": ("The decoy works", "The raiders do not move tonight.", "campfire", style.GOOD, 0.6),
    "pounced": ("Bad Luck", "The raiders close in at once.", "clover", style.BAD, 0.7),
    "caught": ("The raiders are too quick", "", "run-fast", style.BAD, 0.5),
}
# The same, with what the traveller does in place of the title.
_DEEDS: Final = {
    "camped": ("stay put", "", "tent", colors.MUTED, 0.2),
    "slipped": ("fail the climb", "No ground is gained.", "image-filter-hdr", style.BAD, 0.6),
    "recovered": ("recover", "", "campfire", style.GOOD, 0.1),
    "pressed on": ("press on", "", "run", colors.MUTED, 0.1),
    "fought": ("fight", "", "sword-cross", style.BAD, 0.1),
    "escaped": ("escape", "", "run-fast", style.GOOD, 0.4),
}


def over(who: str, text: str, color: str) -> Floater:
    return Floater(names.face(who), text, color, stays=True)


class Telling:
    def __init__(self, event: Event, view: View, details: Details) -> None:
        self._told, self._view, self._details, self._content = event, view, details, details.content
        self._voice = Voice.of(view)

    def narration(self) -> Narration:
        kind = self._told.kind
        if kind in _PLAIN:
            title, text, glyph, color, seconds = _PLAIN[kind]
            return Narration(title, text, glyph, color, seconds=seconds)
        if kind in _DEEDS:
            verb, text, glyph, color, seconds = _DEEDS[kind]
            return Narration(self._voice.opens(verb), text, glyph, color, seconds=seconds)
        told: Narration = getattr(self, "_" + kind.replace(" ", "_"))(**self._told.data)
        return told

    def _name(self, raider: str) -> str:
        return self._content.raiders[raider].name

    def _items(self, faces: Any) -> str:
        return listed((self._content.items[face].name for face in faces), "No Items")

    # The journey

    def _set_out(self) -> Narration:
        view = self._view
        first = (
            f"Signal from {counted(view.masts_needed, 'mast')}, then reach" if view.masts_needed else "Reach"
        )
        return Narration(
            self._voice.opens("set out"), f"{first} the haven by day {view.last_day}.", "hiking", style.ACCENT
        )

    def _dawn(self, day: int) -> Narration:
        text = storm.countdown(self._view) if storm.portent(self._view) else ""
        return Narration(f"Day {day}", text, "weather-sunset-up", style.ACCENT, heading=True, seconds=0.1)

    def _ended(self, ending: str) -> Narration:
        return Narration(ENDINGS[ending], glyph="flag-checkered", color=style.ACCENT, seconds=0.8)

    def _moved(self, cell: str) -> Narration:
        if cell == self._view.land.haven:
            # The ending says so.
            return Narration(seconds=0.3)
        place = self._details.cell_name(cell, self._view)
        text = "Raiders Territory." * (cell in self._view.land.territory)
        return Narration(f"{self._voice.opens('reach')}: {place}", text, "hiking", "#7cc4d8", seconds=0.3)

    def _tested(self, die: str, sides: int, value: int, shrank: bool) -> Narration:
        now = self._view.dice[die]
        # The dawn clears the tray, so the night's last die must have time to come to rest.
        last = self._view.rolled_for == "rest" and die in self._view.nightly_tests[-1:]
        return Narration(
            f"{die.title()} d{sides} rolls {value}",
            (f"It shrinks to a d{now}." if now else "It is used up.") * shrank,
            style.DICE[die].glyph,
            style.BAD if shrank else colors.MUTED,
            seconds=0.8 if shrank or last else 0.4,
        )

    def _raised(self, die: str, was: int) -> Narration:
        sides = self._view.dice[die]
        if sides == was:
            return Narration(f"{die.title()} can grow no more", glyph=style.DICE[die].glyph, seconds=0.1)
        floater = over(die, "Grows", style.GOOD)
        return Narration(
            f"{die.title()} grows to a d{sides}", "", style.DICE[die].glyph, style.GOOD, floaters=(floater,)
        )

    def _hurt(self, damage: int, cause: str) -> Narration:
        floaters = (over(names.TRAVELLER, f"Lose {damage}", style.BAD),)
        if not cause:
            return Narration(floaters=floaters, seconds=0.4)
        why = {"bleeding": "The wound is Bleeding.", "event": ""}.get(
            cause, f"There is no {cause.title()} left."
        )
        return Narration(
            f"{self._voice.opens('lose')} {damage} HP",
            why,
            "heart-broken",
            style.BAD,
            floaters=floaters,
            seconds=0.6,
        )

    def _healed(self, hp: int) -> Narration:
        floaters = (over(names.TRAVELLER, f"Heal {hp}", style.GOOD),)
        return Narration(
            f"{self._voice.opens('heal')} {hp} HP", "", "heart-plus", style.GOOD, floaters=floaters
        )

    def _bleeding(self, started: bool) -> Narration:
        title = f"{self._voice.opens('are')} Bleeding" if started else "The Bleeding stops"
        return Narration(title, "", "liquid-spot", style.BAD if started else style.GOOD)

    def _drew(self, item: str) -> Narration:
        return Narration(
            f"{self._voice.opens('get')}: {self._items([item])}", "", "package-variant", style.GOOD
        )

    def _left(self, item: str) -> Narration:
        return Narration(
            f"{self._voice.opens('leave')}: {self._items([item])}", glyph="package-variant", seconds=0.2
        )

    def _used(self, item: str) -> Narration:
        card = self._content.items[item]
        text = sums.boosted(self._view, card)
        return Narration(f"{self._voice.opens('use')}: {card.name}", text, card.glyph, style.GOOD)

    def _committed(self, kind: str, target: str, stars: int) -> Narration:
        against = f" against {self._name(target)}" if kind == "defense" and self._view.encounter else ""
        return Narration(
            f"{kind.title()}{against}: {style.stars(stars) if stars else 'no stars'}",
            f"{', '.join(sums.shares(self._view, self._content, kind))}.",
            "dice-multiple",
            style.STAR,
            seconds=1.2,
        )

    def _scavenged(self, found: bool) -> Narration:
        return (
            Narration()
            if found
            else Narration(
                f"{self._voice.opens('find')} nothing", "It can be tried again another day.", "magnify"
            )
        )

    def _signalled(self, heard: bool) -> Narration:
        if not heard:
            return Narration("Nobody hears", "It can be tried again another day.", "radio-tower", style.BAD)
        wanted = self._view.masts_wanted
        text = f"{counted(wanted, 'mast')} to go." if wanted else "Its gate is open."
        return Narration("The haven hears the signal", text, "radio-tower", style.GOOD, seconds=0.8)

    def _lured(self, direction: str) -> Narration:
        return Narration(
            "The raiders heard it too",
            f"They are one hex to the {direction}.",
            "skull",
            style.BAD,
            seconds=0.9,
        )

    # The page

    def _status(self, status: str) -> Narration:
        name, meaning = style.STATUSES[status]
        if status == "defeated":
            meaning = f"{self._voice.opens('gain')} the keyword {self._content.encounter.keyword}."
        return Narration(f"The raiders are {name}", meaning, "skull", style.ACCENT)

    def _spawned(self, direction: str) -> Narration:
        return Narration(
            "Raiders appear", f"They are to the {direction}, and Active.", "skull", style.BAD, seconds=0.9
        )

    def _met(self) -> Narration:
        told = arrival_of(self._view, self._content)
        return Narration(told.title, told.told, "skull", style.BAD, seconds=0.9)

    def _pursued(self, cell: str) -> Narration:
        title = "The raiders catch up" if cell == self._view.at else "The raiders come nearer"
        return Narration(title, "", "skull", style.BAD, seconds=0.5)

    def _withdrew(self, direction: str) -> Narration:
        return Narration(f"The raiders draw off {direction}", glyph="compass")

    def _paid(self, items: Any, tests: int) -> Narration:
        price = [self._items(items)] * bool(items) + [f"{counted(tests, 'roll')} of the dice"] * bool(tests)
        return Narration(
            self._voice.opens("pay"),
            f"{', and '.join(price) or 'Nothing'}.",
            "hand-coin",
            style.STAR,
        )

    def _struck(self, raider: str, stars: int, defense: int, damage: int) -> Narration:
        return Narration(
            f"{self._name(raider)} loses {damage} HP" if damage else f"{self._name(raider)} is unhurt",
            sums.struck(stars, defense, damage),
            "sword",
            style.STAR,
            floaters=(over(raider, f"Loses {damage}" if damage else "Unhurt", style.STAR),),
            lunges=(Lunge(names.TRAVELLER, names.raider(raider)),),
            seconds=0.8,
        )

    def _killed(self, raider: str) -> Narration:
        return Narration(f"{self._name(raider)} dies", "", "skull-crossbones", style.GOOD, seconds=0.7)

    def _unhorsed(self, raider: str) -> Narration:
        return Narration(
            f"{self._voice.opens('outflank')} {self._name(raider)}",
            "The whole attack gets through.",
            "run-fast",
            style.GOOD,
        )

    def _retaliated(self, raider: str, strength: int, damage: int) -> Narration:
        blocked = strength - damage
        text = (
            f"{self._voice.opens('lose')} {damage} HP."
            if damage
            else f"{self._voice.opens('block')} it."
            if strength
            else "It does no harm."
        )
        if damage and blocked:
            text = f"{self._voice.opens('block')} {blocked} damage, and {damage} gets through."
        color = style.BAD if damage else colors.MUTED
        return Narration(
            f"{self._name(raider)} strikes",
            text,
            "sword-cross",
            color,
            floaters=(over(names.TRAVELLER, "Blocked", colors.TEXT),) * (not damage),
            lunges=(Lunge(names.raider(raider), names.TRAVELLER),),
            seconds=0.45,
        )

    def _riposted(self, raider: str, damage: int) -> Narration:
        title, floater = self._view.who.knack_name or "Riposte", over(raider, f"Loses {damage}", style.STAR)
        return Narration(
            title,
            f"{self._name(raider)} loses {damage} HP.",
            "sword",
            style.STAR,
            floaters=(floater,),
            seconds=0.5,
        )

    def _stalled(self, until: int) -> Narration:
        text = f"Territory cannot wake the raiders until day {until} is over."
        return Narration(self._view.who.knack_name or "Sabotage", text, "wrench", style.GOOD, seconds=0.8)

    def _mended(self, raider: str, gains: Any) -> Narration:
        floaters = tuple(over(name, f"Heals {gain}", style.GOOD) for name, gain in gains)
        text = sums.alike("regain", ((self._name(name), gain) for name, gain in gains))
        return Narration(
            f"{self._name(raider)} heals them",
            text,
            "needle",
            style.BAD,
            floaters=floaters,
            seconds=0.6,
        )

    def _regained(self, items: Any) -> Narration:
        return Narration("The tribute is won back", f"{self._items(items)}.", "package-variant", style.GOOD)
