"""How each event is told."""

from typing import Final

from tabletop.api import Event, Floater, Narration, counted, listed
from tabletop.api import colors as c

from ..view import View
from ..words import filled
from . import names, places
from .details import Details
from .tokens import FEAR

ENDINGS: Final = {
    "death": "A survivor has died.",
    "time": "The discover deck ran out with no help coming.",
    "main_exit": "The survivors unlocked the main exit and escaped together.",
    "hidden_exit": "The survivors followed the Secret Map out of the hidden exit.",
    "rescue": "The survivors held out until help arrived.",
}
RED, BLUE, GREEN = "#ff6b5e", "#8fd0e8", "#7fd6a0"
_DECKS: Final = {"search": "searches", "discover": "discovers", "treasure": "opens a box"}


class Telling:
    """A method for each kind of event, named after it."""

    def __init__(self, event: Event, view: View, details: Details) -> None:
        self.event, self.data, self.view, self.details = event, event.data, view, details
        self.content = details.content
        self.killer = self.content.killers[view.killer].name

    def narration(self) -> Narration:
        told: Narration = getattr(self, self.event.kind.replace(" ", "_"))()
        return told

    @property
    def _name(self) -> str:
        return self.details.name(self.data["who"])

    @property
    def _item(self) -> str:
        return self.content.items[self.data["item"]].name

    @property
    def _room(self) -> str:
        return self._place(self.data["room"])

    def _place(self, room: str) -> str:
        return self.details.place(self.view, room)

    def _own(self, title: str, text: str = "", glyph: str = "account", seconds: float = 0.3) -> Narration:
        return Narration(title, text, glyph, self.content.survivors[self.data["who"]].color, seconds=seconds)

    def _on_panel(self, text: str, color: str) -> tuple[Floater, ...]:
        return (Floater(names.portrait(self.data["who"]), text, color, stays=True),)

    def _on_rooms(self, rooms: tuple[str, ...], text: str, color: str) -> tuple[Floater, ...]:
        # During an attack, the stage is over the map.
        shown = () if self.view.phase == "attack" else rooms
        return tuple(Floater(names.room(room), text, color, stays=True) for room in shown)

    # The course of the game

    def team(self) -> Narration:
        return Narration(
            f"{self.details.names(self.data['who'])} must survive",
            f"{self.killer} is outside.",
            "account-group",
            BLUE,
        )

    def round(self) -> Narration:
        return Narration(f"Round {self.data['number']}: the survivors", color=BLUE, heading=True)

    def killer_turn(self) -> Narration:
        return Narration(f"Round {self.view.round}: the killer", color=RED, heading=True)

    def report(self) -> Narration:
        rooms = self.data["rooms"]
        if self.data["firecracker"]:
            return Narration(
                "A firecracker!", "Every room counts as noisy.", "firework", c.CURRENT, seconds=1
            )
        if not rooms:
            return Narration("Silence", "The killer hears nothing.", "volume-off", seconds=0.7)
        floaters = self._on_rooms(rooms, "Noise", c.CURRENT)
        return Narration(
            "The killer hears noise",
            f"In {listed(map(self._place, rooms))}.",
            "alert",
            c.CURRENT,
            floaters=floaters,
            seconds=1.1,
        )

    def key(self) -> Narration:
        text = f"{self.data['keys']} of {self.content.numbers.keys_to_escape} are on the rack."
        if self.data["keys"] == self.content.numbers.keys_to_escape:
            text += f" Now they must all reach {self._place(self.view.board.main_exit)}."
        return Narration(
            "A key is found",
            text,
            "key-variant",
            c.CURRENT,
            floaters=(Floater(names.HOOKS, "A key", c.CURRENT, stays=True),),
            seconds=0.9,
        )

    def radioed(self) -> Narration:
        return Narration(
            "The radio works",
            f"Help is {counted(self.data['rounds'], 'round')} away.",
            "radio-tower",
            BLUE,
            seconds=1.2,
        )

    def rescue(self) -> Narration:
        left = self.data["rounds"]
        return Narration(
            f"Help is {counted(left, 'round')} away" if left else "Help has arrived",
            "",
            "car-emergency",
            BLUE,
            seconds=0.8,
        )

    def escaped(self) -> Narration:
        return Narration("The survivors escape", ENDINGS[self.data["by"]], "exit-run", GREEN, seconds=1.2)

    def out_of_time(self) -> Narration:
        return Narration("Time has run out", ENDINGS["time"], "timer-sand-complete", RED, seconds=1.2)

    # The survivors' own doings

    def moved(self) -> Narration:
        return self._own(f"{self._name} goes to {self.data['room']}", glyph="shoe-print")

    def rested(self) -> Narration:
        return self._own(f"{self._name} rests", glyph="sleep", seconds=0.15)

    def drew_items(self) -> Narration:
        found = listed(self.content.items[face].name for face in self.data["items"])
        return self._own(f"{self._name} {_DECKS[self.data['deck']]}", f"Finds {found}.", "magnify", 0.5)

    def kept(self) -> Narration:
        return self._own(f"{self._name} takes the {self._item}", glyph="bag-personal", seconds=0.5)

    def dropped(self) -> Narration:
        return self._own(f"{self._name} discards the {self._item}", glyph="delete")

    def gave(self) -> Narration:
        return self._own(
            f"{self._name} gives {self.details.name(self.data['to'])} the {self._item}",
            glyph="swap-horizontal",
        )

    def used(self) -> Narration:
        return self._own(
            f"{self._name} uses the {self._item}", glyph=self.content.items[self.data["item"]].glyph
        )

    def repaired(self) -> Narration:
        return self._own(
            f"{self._name} works on the radio",
            f"{self.data['repair']} of {self.content.numbers.repairs} repairs are done.",
            "cog",
            0.5,
        )

    def noise(self) -> Narration:
        return Narration(f"Noise in {self.data['room']}", "", "alert", c.CURRENT, seconds=0.4)

    def unblocked(self) -> Narration:
        return Narration(
            "A block is removed", f"From the door {self.data['door']}.", "hammer", BLUE, seconds=0.7
        )

    # What befalls them

    def fear(self) -> Narration:
        gained = self.data["gained"]
        return Narration(
            f"{self._name} gains {gained} fear",
            "",
            "ghost",
            FEAR,
            floaters=self._on_panel(f"+{gained} fear", FEAR),
            seconds=0.6,
        )

    def panic(self) -> Narration:
        floaters = self._on_rooms((self.data["room"],), "Scream", FEAR)
        return Narration(
            f"{self._name} panics",
            f"The scream comes from {self._room}.",
            "ghost",
            FEAR,
            floaters=floaters,
            seconds=1.1,
        )

    def located(self) -> Narration:
        floaters = self._on_rooms((self.data["room"],), self._name, FEAR)
        return Narration(
            f"{self._name} is given away",
            f"In {self._room}.",
            "shoe-print",
            FEAR,
            floaters=floaters,
            seconds=1.1,
        )

    def calmed(self) -> Narration:
        return self._own(f"{self._name} sheds all fear", glyph="ghost-off", seconds=0.5)

    def hurt(self) -> Narration:
        floaters = self._on_panel("Injured", RED)
        return Narration(f"{self._name} is injured", "", "heart-broken", RED, floaters=floaters, seconds=1)

    def healed(self) -> Narration:
        return Narration(
            f"{self._name} is healed",
            "",
            "heart-plus",
            GREEN,
            floaters=self._on_panel("Healed", GREEN),
            seconds=0.6,
        )

    def warded(self) -> Narration:
        return self._own(f"The {self._item} saves {self._name}", "It stops 1 damage.", "shield-star", 1)

    def died(self) -> Narration:
        return Narration(
            f"{self._name} dies", "", "skull", RED, floaters=self._on_panel("Dead", RED), seconds=1.5
        )

    def trap(self) -> Narration:
        trap = self.content.traps[self.data["trap"]]
        victim = self.details.name(self.event.secret) if self.event.secret else "Somebody"
        floaters = self._on_rooms((self.data["room"],), "Trap", RED)
        return Narration(
            f"{victim} springs a {trap.name}",
            f"In {self._room}. {filled(trap, trap.text)}",
            trap.glyph,
            RED,
            floaters=floaters,
            seconds=1.3,
        )

    # The killer

    def drew(self) -> Narration:
        kept, lost = (
            listed((self.content.skills[face].name for face in cards), "")
            for cards in self.event.secret or ((), ())
        )
        text = " ".join(filter(None, (kept and f"{kept}.", lost and f"No room for {lost}.")))
        return Narration(f"{self.killer} draws {counted(self.data['count'], 'card')}", text, "cards", RED)

    def played(self) -> Narration:
        face = self.data["card"]
        skill, use = self.content.skills[face], self.view.uses(face)[self.data["timing"]]
        picture = self.details.skill_picture(face, self.view)
        seconds = 0.4 if self.view.sees_killer else 1.7
        return Narration(
            f"{self.killer} plays {skill.name}",
            filled(use, use.short or use.text) + ".",
            skill.glyph,
            RED,
            spotlight=picture,
            seconds=seconds,
        )

    def paid(self) -> Narration:
        return Narration(
            f"{self.killer} discards {counted(self.data['count'], 'card')}", "To use a power.", "cards", RED
        )

    def level(self) -> Narration:
        level = self.content.killers[self.view.killer].levels[self.data["level"] - 1]
        floaters = (
            Floater(names.portrait(self.view.killer), f"Level {self.data['level']}", RED, stays=True),
        )
        text = filled(level, level.text or f"{level.short}.")
        return Narration(
            f"{self.killer} reaches level {self.data['level']}",
            text,
            "chevron-triple-up",
            RED,
            floaters=floaters,
            seconds=1.4,
        )

    def prowled(self) -> Narration:
        text = "A block is smashed on the way." if self.data["smashed"] else ""
        return Narration(f"{self.killer} goes to {self.data['room']}", text, "shoe-print", RED, seconds=0.55)

    def hid(self) -> Narration:
        text = (
            f"Now in {self._place(self.event.secret)}."
            if self.event.secret
            else f"Last seen in {self._place(self.data['left'])}."
        )
        return Narration(f"{self.killer} slips into stealth", text, "eye-off", RED, seconds=0.9)

    def reappeared(self) -> Narration:
        return Narration(f"{self.killer} reappears", f"In {self._room}.", "eye", RED, seconds=1)

    def searched(self) -> Narration:
        found, title = self.data["found"], f"{self.killer} searches {self.data['room']}"
        floaters = self._on_rooms((self.data["room"],), "Nobody", c.MUTED)
        return Narration(
            title,
            f"Finds {self.details.names(found)}.",
            "magnify",
            RED,
            floaters=floaters,
            seconds=1.2 if found else 0.8,
        )

    def sensed(self) -> Narration:
        rooms, found = self.data["rooms"], self.data["found"]
        area = (
            places.zone_name(rooms[0][0])
            if rooms and rooms == self.view.board.zone(rooms[0][0])
            else listed(rooms, "nowhere")
        )
        floaters = self._on_rooms(rooms, "Here?" if found else "Nobody", BLUE if found else c.MUTED)
        return Narration(
            f"{self.killer} senses {area}",
            f"Feels {self.details.names(found)} there.",
            "eye",
            RED,
            floaters=floaters,
            seconds=1.4,
        )

    def reached(self) -> Narration:
        rooms, found = self.data["rooms"], self.data["found"]
        floaters = self._on_rooms(rooms, "Here?" if found else "Nobody", FEAR if found else c.MUTED)
        return Narration(
            f"It reaches {self.details.names(found)}",
            f"In {', '.join(rooms)}.",
            "radar",
            RED,
            floaters=floaters,
            seconds=0.9,
        )

    def tracked(self) -> Narration:
        steps = self.data["steps"]
        return Narration(
            f"{self._name} is {counted(steps, 'step')} away",
            f"From {self._place(self.view.killer_room)}.",
            "shoe-print",
            RED,
            floaters=self._on_panel(counted(steps, "step"), BLUE),
            seconds=1.3,
        )

    def blocked(self) -> Narration:
        text = f"The block comes from {self.data['taken']}." if self.data["taken"] else ""
        return Narration(f"{self.killer} blocks {self.data['door']}", text, "fence", RED, seconds=0.6)

    def traps_laid(self) -> Narration:
        return Narration(
            f"{self.killer} lays traps",
            f"In {listed(self.data['rooms'], 'no room')}.",
            "spider-web",
            RED,
            seconds=0.9,
        )

    # An encounter

    def defends(self) -> Narration:
        return self._own(f"{self._name} defends", f"Against strength {self.view.strength}.", "shield", 0.7)

    def rolled(self) -> Narration:
        total, strength = self.data["total"], self.data["strength"]
        helps = [self.content.items[face].name for face in (self.data["item"], self.data["snare"]) if face]
        text = f"{total} against {strength}" + (f", with {listed(helps)}." if helps else ".")
        if total >= strength:
            if lost := self.content.numbers.repel_mill:
                text += f" The killer's deck loses {counted(lost, 'card')}."
            return Narration(f"{self._name} repels the killer", text, "dice-multiple", GREEN, seconds=2)
        return Narration(f"{self._name} is overpowered", text, "dice-multiple", RED, seconds=2)

    def fled(self) -> Narration:
        return Narration(
            "The encounter ends",
            f"{self.details.names(self.data['who'])} may have fled.",
            "run-fast",
            BLUE,
            seconds=0.6,
        )
