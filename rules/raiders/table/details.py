"""What hovering shows, and the words for a hex."""

from collections.abc import Mapping
from functools import cache

import attrs

from tabletop.api import Detail, Note, Sources, counted, listed, source_note, worded

from ..content import GRIT, INVENTORY, SUPPLIES, Content, drawing_of
from ..view import View
from . import pictures, style
from .voice import Voice


class Details:
    def __init__(self, content: Content, sources: Sources) -> None:
        self.content, self.sources = content, sources
        # They depend on the content alone, and every layout asks for dozens.
        self._source = cache(self._source_note)
        self.item = cache(self._item)

    def _source_note(self, *path: str, **fields: str) -> Note:
        return source_note(self.sources, path, fields)

    def testing(self) -> str:
        return f"A test rolls a die, which shrinks one size on {self.content.dice.shrinks_on} or less."

    def shrinking(self) -> str:
        return f"On {self.content.dice.shrinks_on} or less it shrinks one size."

    def star_scale(self) -> str:
        """Which faces give how many stars."""
        scale = pictures.star_scale(self.content.dice)
        return " ".join(f"A roll of {rolls} gives {style.stars(stars)}." for rolls, stars in scale if stars)

    def _item(self, face: str) -> Detail:
        item = self.content.items[face]
        use = "It works while you carry it."
        if item.effect in SUPPLIES:
            use = "Put it on your Traveller board. That takes no action."
        elif item.effect == "boost":
            use = "You are offered it after a roll that it could help."
        elif item.effect == "sleep":
            use += " You go without on a night that should roll a die that is used up."
        notes = (
            Note("", worded(item, item.text)),
            Note("Use", use),
            self._source("items", face, name="name", effect="effect", amount="amount"),
        )
        return Detail(item.name, notes, pictures.item(face, item))

    def raider(self, name: str, view: View) -> Detail:
        card = self.content.raiders[name]
        notes = [
            Note(
                "",
                f"Its Defense blocks {style.stars(card.defense)}. Each star that gets through costs it 1 HP.",
            )
        ]
        if card.text:
            notes.append(Note(card.ability_name or "Ability", worded(card, card.text)))
        if card.ability == "mounted":
            how = "After your attack roll, you may make a second roll, staking the dice that you run with."
            notes.append(Note("Outflanking", f"{how} If it falls short, the attack is blocked as usual."))
        if card.healer:
            notes.append(
                Note("Healer", f"If you escape while {card.name} lives, every survivor heals fully.")
            )
        notes.append(
            self._source("raiders", name, hp="HP", defense="Defense", damage="damage", ability="ability")
        )
        hp = view.band.hp.get(name, 0)
        picture = pictures.raider(name, card, hp, view.damage_of(name) if hp else card.damage)
        return Detail(card.name, tuple(notes), picture)

    def die(self, name: str, view: View) -> Detail:
        rules, journey = self.content.dice, self.content.journey
        if name == GRIT:
            free = Note("", f"A d{rules.grit} that joins every roll for stars. It never shrinks.")
            return Detail("Grit", (free, self._source("dice", grit="its size", stars="stars")))
        sides = view.dice[name]
        state = "Used up."
        if sides:
            chance, stars = style.percent(view.shrink_chance(name)), sum(rules.stars_for[: sides + 1]) / sides
            state = (
                f"A d{sides}, worth {stars:.1f} stars on average. "
                f"Each roll has a {chance} chance to shrink it to {style.size(rules.smaller[sides])}."
            )
        kinds = [kind.title() for kind, dice in attrs.asdict(self.content.stakes).items() if name in dice]
        tested = [
            when
            for when, applies in (
                (f"each night, or you lose {journey.want} HP", name in journey.nightly),
                ("each night while you are hunted", name in journey.hunted and not view.knack("fleet")),
                ("to press on", name in journey.press_on),
                ("to bandage", name == "gear"),
                ("to pay the raiders", name in INVENTORY),
                ("when the raiders first appear", name == "luck"),
            )
            if applies
        ]
        notes = [
            Note("", state),
            Note("Stars", self.star_scale()),
            Note("Stake it on", listed(kinds, "nothing") + "."),
        ]
        if tested:
            notes.append(Note("Tested", "; ".join(tested).capitalize().replace(" hp", " HP") + "."))
        notes.append(self._source("dice", ladder="sizes", shrinks_on="shrinking", stars="stars"))
        return Detail(name.title(), tuple(notes))

    def knack(self, view: View) -> tuple[Note, ...]:
        who = view.who
        return (Note(who.knack_name, worded(who, who.text)),) * bool(who.text)

    def event_source(self, name: str) -> Note:
        return self._source("events", name, text="its words", ways="its choices")

    def traveller(self, view: View) -> Detail:
        journey, carry = self.content.journey, counted(view.carry, "Item")
        notes = (
            *self.knack(view),
            Note(
                "",
                f"At 0 HP the journey is over. Put a Supply here to use it. The pack holds {carry}.",
            ),
            Note("Bleeding", f"It costs {journey.bleeding} HP each night, until you bandage it."),
            self._source("journey", bleeding="Bleeding", want="hunger and thirst"),
        )
        return Detail(view.who.name, notes, pictures.scene(drawing_of(view.traveller), "hiking", style.TEAL))

    def band(self, view: View) -> Detail:
        name, meaning = style.STATUSES[view.band.status]
        notes = [Note("", meaning)]
        if view.stalled:
            notes.append(
                Note("Stalled", f"Territory cannot wake them until day {view.stalled_until} is over.")
            )
        if tonight := self.raiders_tonight(view):
            notes.append(Note("Tonight", tonight))
        if tests := view.nightly_tests[len(self.content.journey.nightly) :]:
            notes.append(Note("Sleepless", f"Each night also tests {listed(map(str.title, tests))}."))
        if paid := [self.content.items[face].name for face in view.band.tribute]:
            notes.append(Note("You have paid", f"{listed(paid)}. Kill them all to take that back."))
        return Detail(f"Raiders: {name}", tuple(notes), pictures.scene("band", "skull", style.BLOOD))

    def raiders_tonight(self, view: View) -> str:
        """What raiders on the prowl will do if the traveller goes no further, and why."""
        band, voice = view.band, Voice.of(view)
        if view.encounter or view.ending or band.status not in ("active", "hunting"):
            return ""
        if step := view.raiders_step(view.at):
            return (
                f"The raiders arrive tonight if {voice.does('stay')}."
                if step == view.at
                else "The raiders come one hex nearer tonight."
            )
        if view.decoy:
            return "The decoy holds the raiders tonight."
        region = self.content.regions[view.region(band.at)].name
        return f"The raiders stay put unless {voice.does('are')} in their Region, {region}."

    def hexes_to_haven(self, view: View) -> int | None:
        walks = self.content.grid.walks(view.land.haven, lambda cell: not view.terrain(cell).impassable)
        return walks.get(view.at)

    def gains(self, sizes: Mapping[str, int], items: int) -> str:
        """What a find or a reward lets you do, to follow "to"."""
        grown = [f"your {die.title()} die by {counted(each, 'size')}" for die, each in sizes.items() if each]
        found = [f"find {counted(items, 'Item')}"] * bool(items)
        return listed([*[f"grow {listed(grown)}"] * bool(grown), *found], "find nothing")

    def finds(self, cell: str, view: View) -> str:
        ground = view.terrain(cell)
        return self.gains({ground.raises: ground.amount} if ground.raises else {}, view.items_at(cell))

    def cell_name(self, cell: str, view: View) -> str:
        land = view.land
        return (
            "The haven"
            if cell == land.haven
            else "Radio mast"
            if cell in land.masts
            else view.terrain(cell).name
        )

    def cell_facts(self, cell: str, view: View) -> list[str]:
        ground, land, facts = view.terrain(cell), view.land, []
        if refusal := view.why_not_enter(cell):
            facts.append(refusal.text)
        elif cell == land.haven:
            facts.append("The gate is open. Enter, and you win.")
        if cell in land.masts:
            stars = self.content.journey.signal_stars
            facts.append(
                "You have signalled from here."
                if cell in view.signalled
                else f"A signal needs {style.stars(stars)}."
            )
        if stars := view.climb_needed(cell):
            facts.append(f"Climbing in needs a roll of {style.stars(stars)}.")
        if ground.toll:
            facts.append(f"Entering rolls your {ground.toll.title()} die, which may shrink.")
        if ground.has_finds:
            found = f"Scavenge with {style.stars(ground.stars)} to {self.finds(cell, view)}."
            facts.append("Already scavenged." if cell in view.scavenged else found)
        if cell in land.territory:
            facts.append("Raiders Territory.")
        return facts or ["Nothing to find, and nothing in the way."]

    def cell(self, cell: str, view: View) -> Detail:
        kind = view.land.terrains[self.content.grid.index[cell]]
        notes = (
            Note("", " ".join(self.cell_facts(cell, view))),
            Note("Region", f"{self.content.regions[view.region(cell)].name}."),
            self._source(**{f"terrains.{kind}.name": "the terrain", "map.columns": "the map"}),
        )
        return Detail(self.cell_name(cell, view), notes)
