"""How the killer's doings are told, encounters included."""

from tabletop.api import Floater, Narration, counted, listed, quoted
from tabletop.api import colors as c

from ..words import filled
from . import names, places
from .telling import BLUE, GREEN, RED, Telling, opening_blows
from .tokens import FEAR


class KillerTelling(Telling):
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
        # An attack card lies on the encounter's stage already, and a second would hide the odds.
        picture = None if self.data["timing"] == "attack" else self.details.skill_picture(face, self.view)
        seconds = 0.4 if self.view.sees_killer else 1.7
        return Narration(
            f"{self.killer} plays {skill.name}",
            quoted(filled(use, use.short or use.text).removesuffix(".") + "."),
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
            f"Finds {self.details.names(found)}. {opening_blows(self.view) if found else ''}".strip(),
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
        missed = self.details.never_sensed(tuple(survivor.id for survivor in self.view.team))
        floaters = self._on_rooms(rooms, "Here?" if found else "Nobody felt", BLUE if found else c.MUTED)
        return Narration(
            f"{self.killer} senses {area}",
            f"Feels {self.details.names(found)} there. {missed}".strip(),
            "eye",
            RED,
            floaters=floaters,
            seconds=1.4,
        )

    def reached(self) -> Narration:
        rooms, found = self.data["rooms"], self.data["found"]
        floaters = self._on_rooms(rooms, "Here?" if found else "Nobody", FEAR if found else c.MUTED)
        # Only a level's power acts as the turn ends, and a stealth card acts a turn after it is played.
        face = "" if self.view.phase == "draw" else self.view.playing or self.view.last_played
        cause = self.content.skills[face].name if face else f"{self.killer}'s prowling"
        return Narration(
            f"{cause} reaches {self.details.names(found)}",
            f"It covers {listed(rooms)}.",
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
        helps = [
            f"the {self.content.items[face].name}" for face in (self.data["item"], self.data["snare"]) if face
        ]
        text = f"Defence {total} against attack {strength}" + (f", with {listed(helps)}." if helps else ".")
        if total >= strength:
            if lost := self.content.numbers.repel_mill:
                text += f" The killer discards {counted(lost, 'card')} from its deck."
            return Narration(f"{self._name} drives the killer off", text, "dice-multiple", GREEN, seconds=2)
        return Narration(f"{self._name} is hit", text, "dice-multiple", RED, seconds=2)

    def fled(self) -> Narration:
        text = "" if self.view.sees_team else f"{self.details.names(self.data['who'])} may have fled."
        return Narration("The encounter ends", text, "run-fast", BLUE, seconds=0.6)
